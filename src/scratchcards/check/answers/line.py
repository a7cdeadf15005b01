"""The numbers on one line of output, and which part the words around each of them name."""

import re
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from ...mistakes import numbers
from ...rules import other_part

Value = Decimal | str  # a string is a word such as NaN, printed where a number should be

# Such a word counts only if no other word follows it: "None of these" is a sentence.
NOT_A_NUMBER = r"-?\b(?:nan|none|null|nil|undefined|inf|infinity)\b(?!\s*[a-z])|\[object\s\w+\]"
_PART_LABEL = r"""
    # Part 1, part_one, Part A, Part I
    part[\s_#-]*0?(?:{digit}(?![0-9])|(?:{word}|{letter}|{roman})(?![a-z]))
    # P1, pt.1, D4P1, 04a, first part
    | (?<![a-z0-9])(?:(?:(?:d|day)?0?4)?pt?\.?{digit}|0?4{letter}|{ordinal}\s(?:part|star))
      (?![a-z0-9])
    # Answer 1:, task1 =
    | (?:answer|result|solution|star|task|puzzle)[\s_#]*{digit}(?=\s*[:=])
"""
_LABELS = {
    1: _PART_LABEL.format(digit=1, word="one", letter="a", roman="i", ordinal="first"),
    2: _PART_LABEL.format(digit=2, word="two", letter="b", roman="ii", ordinal="second"),
}
# An "aside" has digits, but is no count of anything on the deck.
_ASIDE = r"""
    # 12:30:01
    [0-9]+:[0-9]{2}:[0-9]{2}(?:[.,][0-9]+)?
    # version 1.0.0, but not 11.024.379
    | (?![0-9]{1,3}(?:\.[0-9]{3})+\b)[0-9]{1,9}(?:\.[0-9]+){2,}
    # the addresses 0x7f3a5c and Card@1b6d3586
    | \b0x[0-9a-f]+ | @[0-9a-f]{6,}
    # progress: [3/7] and 50%
    | \[\s*[0-9]+/[0-9]+\] | [0-9]{1,3}%
    # 1.2 ms, 3 seconds, 4 kB; but in "first 13 second 30", the word is no unit
    | [0-9][0-9.,]{0,20}(?:e-[0-9]+)?\s?(?!second\b.*[0-9])
      (?:[nuµμm]?s|(?:milli|micro|nano|m)?sec(?:ond)?s?|[kmg]i?b)\b
    # took 7, Time: 0.5
    | \b(?:time|took|elapsed|duration)\W{1,3}[0-9][0-9.,]{0,20}(?:e-[0-9]+)?(?:\s?[nuµμm]?s\b)?
"""
_SIGN = r"(?<![^\s(\[=,:])-"  # a minus, but not the dash of "2023-12"
# Words that may stand before an answer, as in `Part 1, the total is 13`.
_ANSWER_WORDS = re.compile(
    r"(?:\W|_|[0-9]|answer|result|solution|total|sum|final|score|points|(?:scratch)?cards"
    r"|day|the|is|of|for)*",
    re.IGNORECASE,
)


class Number(NamedTuple):
    value: Value
    part_label: int | None  # the part that the words on its line name
    # Whether only words like "result" stand between it and its label, or the start of the line.
    # That holds in `Part 1 result: 13` and `Total: 13`, but not in `Part 1 read 13 lines`.
    direct: bool


class ReadLine(NamedTuple):
    # The line without what changes from deck to deck: "Part 1: 13 (2 ms)" gives "Part1:#(@)".
    outline: str
    numbers: list[Number]
    heading: int | None  # the part that it announces for the lines below, as "Part 1:" does


class _Token(NamedTuple):
    """A number, or a part's label."""

    before: str  # the text since the token before it, with an @ for each time, size or the like
    text: str
    part: int | None  # None for a number


def read_line(text: str, separators: str) -> ReadLine:
    """`separators` are the characters that may stand between groups of digits, as in `21,485`."""
    tokens, rest = _tokens(text, separators)
    outline = _outline(tokens, rest)
    if tokens and not tokens[0].part and tokens[-1].part:
        found = _numbers_before_labels(tokens, separators)
    else:
        found = _numbers_after_labels(tokens, separators)
    return ReadLine(outline, found, _heading(tokens, outline))


def without_asides(text: str) -> str:
    """The text without its times, sizes, addresses and the like."""
    return re.sub(_ASIDE, " ", text, flags=re.IGNORECASE | re.VERBOSE)


def under_label(part: int, text: str) -> str:
    """The text from that part's first label up to the next label of the other part."""
    flags = re.IGNORECASE | re.VERBOSE
    label = re.search(_LABELS[part], text, flags)
    if label is None:
        return ""
    after_it = text[label.end() :]
    other_label = re.search(_LABELS[other_part(part)], after_it, flags)
    return after_it[: other_label.start()] if other_label else after_it


def _tokens(text: str, separators: str) -> tuple[list[_Token], str]:
    """The line's numbers and labels, and the text after the last of them."""
    tokens = []
    before, end = "", 0
    for found in _token_pattern(separators).finditer(text):
        before += text[end : found.start()]
        end = found.end()
        if found["aside"]:
            before += "@"
            continue
        part = None
        if not found["value"]:
            part = 1 if found["one"] else 2
        tokens.append(_Token(before, found[0], part))
        before = ""
    return tokens, before + text[end:]


@cache
def _token_pattern(separators: str) -> re.Pattern[str]:
    value = f"(?:{_SIGN})?{numbers.pattern(separators)}|{NOT_A_NUMBER}"
    return re.compile(
        f"(?P<one>{_LABELS[1]})|(?P<two>{_LABELS[2]})|(?P<aside>{_ASIDE})|(?P<value>{value})",
        re.IGNORECASE | re.VERBOSE,
    )


def _outline(tokens: list[_Token], rest: str) -> str:
    """The line with a # for each number, and without what changes along with the numbers."""
    outline = "".join(token.before + (token.text if token.part else "#") for token in tokens) + rest
    outline = re.sub(r"s\b|\s", "", outline)  # the s of a plural, and padding with spaces
    return re.sub(r"([^\w#])\1+", r"\1", outline)  # padding with dots or dashes


def _numbers_after_labels(tokens: list[_Token], separators: str) -> list[Number]:
    """For a line such as `Part 1: 9 matches, 13 points`.

    Both numbers get the label, but only the 9 follows it directly.
    """
    found = []
    part_label, label_is_used = None, False
    for token in tokens:
        if token.part:
            part_label, label_is_used = token.part, False
        else:
            direct = bool(_ANSWER_WORDS.fullmatch(token.before)) and not label_is_used
            found.append(Number(_value(token, separators), part_label, direct))
            label_is_used = part_label is not None
    return found


def _numbers_before_labels(tokens: list[_Token], separators: str) -> list[Number]:
    """For a line such as `13 (part 1), 30 (part 2)`."""
    found = []
    part_label = None
    for token in reversed(tokens):
        if token.part:
            part_label = token.part
        else:
            found.append(Number(_value(token, separators), part_label, direct=False))
    return found[::-1]


def _heading(tokens: list[_Token], outline: str) -> int | None:
    """`Part 2` and `Day 4 part 2:` announce an answer, but `Day 4 part 2` is only a title."""
    labels = [token for token in tokens if token.part]
    if len(labels) != 1 or not tokens[-1].part:
        return None
    if len(tokens) == 1 or outline.endswith(":"):
        return labels[0].part
    return None


def _value(token: _Token, separators: str) -> Value:
    if re.fullmatch(NOT_A_NUMBER, token.text, re.IGNORECASE):
        return token.text
    return numbers.value(token.text, separators)
