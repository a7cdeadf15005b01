"""The numbers in a program's output, each with a place that is the same from run to run."""

import re
from collections import Counter
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from ..debug import numbers
from .running import Run

_COLOUR = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_ABOUT_A_CARD = re.compile(r"\W*card\W*[0-9]+\W.*[0-9]", re.IGNORECASE)
_LONGEST_LINE = 2_000  # characters; a longer one is a dump, not an answer
_MANY = 10  # so many lines of one kind are a line for each card

_LABEL = r"""
    part[\s_#-]*0?(?:{digit}(?![0-9])|(?:{word}|{letter}|{roman})(?![a-z]))
    | (?<![a-z0-9])(?:pt?\.?{digit}|0?4{letter}|{ordinal}\s(?:part|star))(?![a-z0-9])
    | (?:answer|result|solution|star|task|puzzle)[\s_#]*{digit}(?=\s*[:=])
"""
_MEASURE = r"""
    [0-9]+:[0-9]{2}:[0-9]{2}(?:[.,][0-9]+)?
    | [0-9][0-9.,]{0,20}(?:e-[0-9]+)?\s?
      (?:[nuµμm]?s|(?:milli|micro|nano|m)?sec(?:ond)?s?|[kmg]i?b)\b
    | \b(?:time|took|elapsed|duration)\W{1,3}[0-9][0-9.,]{0,20}(?:e-[0-9]+)?(?:\s?[nuµμm]?s\b)?
"""
# Words that may lead up to an answer without making it something else.
_ANSWER_WORDS = re.compile(
    r"(?:\W|_|[0-9]|answer|result|solution|total|sum|final|score|points|(?:scratch)?cards"
    r"|day|the|is|of|for)*",
    re.IGNORECASE,
)


class Place(NamedTuple):
    stream: int
    kind: str  # the line, with its numbers blanked
    from_end: int  # which line of that kind
    position: int  # which number on it


class Sighting(NamedTuple):
    value: Decimal
    order: tuple[int, int, int]  # standard error counts as coming first
    label: int | None
    direct: bool  # nothing but words like "result" stands between it and its label or line start
    per_card: bool


class _Line(NamedTuple):
    kind: str
    numbers: list[tuple[Decimal, int | None, bool]]  # value, label, direct
    heading: int | None  # a label with no number after it


def screen_lines(output: str) -> list[str]:
    """The lines as a terminal would leave them: no colour, and none that was written over."""
    lines = _COLOUR.sub("", output).split("\n")
    return [line.rstrip("\r").rpartition("\r")[2] for line in lines]


def sightings(run: Run, cards: int, separators: str) -> dict[Place, Sighting]:
    """In the order printed."""
    found = {}
    for stream, output in enumerate((run.stderr, run.stdout)):
        lines, heading = [], None
        for text, per_card in _sifted(output, cards):
            line = _read_line(text, heading, separators)
            lines.append((line, per_card))
            heading = line.heading
        later = Counter(line.kind for line, _ in lines)
        for row, (line, per_card) in enumerate(lines):
            later[line.kind] -= 1
            for position, (value, label, direct) in enumerate(line.numbers):
                place = Place(stream, line.kind, later[line.kind], position)
                found[place] = Sighting(value, (stream, row, position), label, direct, per_card)
    return found


@lru_cache(maxsize=8)
def _sifted(output: str, cards: int) -> list[tuple[str, bool]]:
    """The lines worth reading, and whether each is one of a line for every card."""
    texts = [text for text in screen_lines(output) if re.search(r"\w", text)]
    families = [_family(text) for text in texts]
    alike = Counter(families)
    later, sifted = alike.copy(), []
    for text, family in zip(texts, families, strict=True):
        later[family] -= 1
        repeated = alike[family] >= min(_MANY, max(cards, 3))
        # Bare answers may follow a bare line for each card.
        left_over = later[family] < alike[family] % cards <= 2
        per_card = (repeated and not left_over) or _ABOUT_A_CARD.match(text) is not None
        if later[family] < _MANY and len(text) <= _LONGEST_LINE:
            sifted.append((text, per_card))
        elif sifted and sifted[-1][0]:
            sifted.append(("", True))  # a heading does not reach across skipped lines
    return sifted


def _family(text: str) -> str:
    """A line without its numbers. Lists of any length are one family."""
    blanked = re.sub("[0-9]+", "#", text).replace(" ", "")
    return re.sub(r"([\[({:])[#,'\"]*", r"\1", blanked)


def _read_line(text: str, label: int | None, separators: str) -> _Line:
    kind, end, lead, open_label = "", 0, "", False
    labels: list[tuple[int, int]] = []  # each with how many numbers stand before it
    found: list[tuple[Decimal, int | None, bool]] = []
    for token in _tokens(separators).finditer(text):
        between, end = text[end : token.start()], token.end()
        kind, lead = kind + between, lead + between
        if token.lastgroup == "number":
            direct = _ANSWER_WORDS.fullmatch(lead) is not None
            found.append((numbers.value(token[0], separators), label, direct))
            # Only the first number after a label can be direct: "next" is no answer word.
            kind, lead, open_label = kind + "#", "" if label is None else "next", False
        elif token.lastgroup == "measure":
            kind += "@"
        else:
            label = 1 if token.lastgroup == "one" else 2
            labels.append((label, len(found)))
            kind, lead, open_label = kind + token[0], "", True
    if open_label and labels[0][1]:  # each label follows its number: "13 (part 1)"
        found = [
            (value, next(label for label, before in labels if position < before), False)
            for position, (value, _, _) in enumerate(found)
        ]
    # Padding changes with the width of the numbers.
    kind = re.sub(r"([^\w#])\1+", r"\1", "".join((kind + text[end:]).split()))
    # "Day 4 part 2" is a title, but "Day 4 part 2:" announces the answer.
    heads = open_label and len(labels) == 1 and (not found or kind.endswith(":"))
    return _Line(kind, found, label if heads else None)


@cache
def _tokens(separators: str) -> re.Pattern[str]:
    one = _LABEL.format(digit=1, word="one", letter="a", roman="i", ordinal="first")
    two = _LABEL.format(digit=2, word="two", letter="b", roman="ii", ordinal="second")
    number = rf"(?:(?<![^\s(\[=,])-)?{numbers.pattern(separators)}"
    return re.compile(
        rf"(?P<one>{one})|(?P<two>{two})|(?P<measure>{_MEASURE})|(?P<number>{number})",
        re.IGNORECASE | re.VERBOSE,
    )
