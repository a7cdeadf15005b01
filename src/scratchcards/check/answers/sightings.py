"""The numbers in a program's output, each with a place that is the same from run to run."""

import re
from collections import Counter
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from ...mistakes import numbers
from ..project.running import Run

_COLOUR = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")
_BRACKETS = re.compile(r"[\[({][^\[\](){}]*[\])}]")
_ABOUT_A_CARD = re.compile(r"\W*card\W*[0-9]+\W.*[0-9]", re.IGNORECASE)
_NOT_A_NUMBER = r"-?\b(?:nan|none|null|nil|undefined|inf|infinity)\b(?!\s*[a-z])|\[object\s\w+\]"
# A bare "not found" is not enough: a parser's "substring not found" is a real crash.
_MISSING = re.compile(
    r"no ?such ?file|ENOENT|(file|directory|module|class|kind:|python was) ?not ?found"
    r"|(not|n't) (open|find (the |or load main )?(file|path|module|class))|not recognized as",
    re.IGNORECASE,
)
# A line such as "Part:" or "Day (1-25):", which does not say which one, is asking for it.
_QUESTION = re.compile(
    r"\?|\b(enter|choose|select|(file ?)?name|path)\b|^\W*(day|part)\W*(1([/,-]| or )[0-9]+\W*)?$",
    re.IGNORECASE,
)
_MANY_NUMBERS = 12  # on one line are a dump
_MANY_LINES = 30  # of one kind are a listing; a program that runs every day prints up to 25

_LABEL = r"""
    part[\s_#-]*0?(?:{digit}(?![0-9])|(?:{word}|{letter}|{roman})(?![a-z]))
    | (?<![a-z0-9])(?:pt?\.?{digit}|0?4{letter}|{ordinal}\s(?:part|star))(?![a-z0-9])
    | (?:answer|result|solution|star|task|puzzle)[\s_#]*{digit}(?=\s*[:=])
"""
# Times of day, durations and sizes in bytes. In "first 13 second 30", "second" is no unit.
_MEASURE = r"""
    [0-9]+:[0-9]{2}:[0-9]{2}(?:[.,][0-9]+)?
    | [0-9][0-9.,]{0,20}(?:e-[0-9]+)?\s?(?!second\b.*[0-9])
      (?:[nuµμm]?s|(?:milli|micro|nano|m)?sec(?:ond)?s?|[kmg]i?b)\b
    | \b(?:time|took|elapsed|duration)\W{1,3}[0-9][0-9.,]{0,20}(?:e-[0-9]+)?(?:\s?[nuµμm]?s\b)?
"""
# Words that may lead up to an answer without making it something else.
_ANSWER_WORDS = re.compile(
    r"(?:\W|_|[0-9]|answer|result|solution|total|sum|final|score|points|(?:scratch)?cards"
    r"|day|the|is|of|for)*",
    re.IGNORECASE,
)


STDOUT = 1  # as a stream; standard error is 0
Value = Decimal | str  # a string is a word such as NaN


class Place(NamedTuple):
    stream: int
    kind: str  # the line, with a # for each number
    from_end: int  # which line of that kind
    position: int  # which number on it

    @property
    def lead(self) -> str:
        """The line up to the number."""
        return "#".join(self.kind.split("#")[: self.position + 1])


class Sighting(NamedTuple):
    value: Value
    label: int | None  # the part that the words around it name
    direct: bool  # nothing but words like "result" stands between it and its label or line start
    listed: bool = False  # it is in one of many like lines, such as a line for each card


def screen_lines(output: str) -> list[str]:
    """The lines as a terminal would leave them: no colour, and none that was written over."""
    lines = _COLOUR.sub("", output).split("\n")
    return [line.rstrip("\r").rpartition("\r")[2] for line in lines]


def last_lines(run: Run) -> str:
    """The end of what a failed run said."""
    lines = [line[:200] for line in screen_lines(run.stderr or run.stdout) if line.strip()]
    return "\n".join(lines[-15:])


def misses_something(run: Run) -> bool:
    """Whether it says that a file, a module or a program was not found."""
    return _MISSING.search(last_lines(run)) is not None


def wants_typing(run: Run) -> bool:
    """Whether a run failed just after asking a question, or for want of another line of input."""
    asks = _QUESTION.search(run.stdout.rstrip().rpartition("\n")[2])
    return run.read_input and bool(asks or re.search("EOF|No line found", run.stderr))


@lru_cache(maxsize=32)
def sightings(run: Run, cards: int, separators: str) -> dict[Place, Sighting]:
    """In the order printed, with standard error first."""
    found = {}
    for stream, output in enumerate((run.stderr, run.stdout)):
        lines, heading = [], None
        for text, listed in _worth_reading(output, cards):
            kind, seen, heading = _read_line(text, heading, separators)
            lines.append((kind, [each._replace(listed=listed) for each in seen]))
        later = Counter(kind for kind, _ in lines)
        for kind, seen in lines:
            later[kind] -= 1
            for position, each in enumerate(seen if len(seen) < _MANY_NUMBERS else []):
                found[Place(stream, kind, later[kind], position)] = each
    return found


@lru_cache(maxsize=8)
def _worth_reading(output: str, cards: int) -> list[tuple[str, bool]]:
    """Without dumps, and with only the last few of many like lines, which are marked as listed."""

    def undumped(brackets: re.Match[str]) -> str:
        is_dump = len(re.findall("[0-9]+", brackets[0])) >= min(max(cards, 5), 20)
        return "[]" if is_dump else brackets[0]

    shown = _BRACKETS.sub(undumped, "\n".join(screen_lines(output)))
    texts = [text[:2000] for text in shown.split("\n") if re.search(r"\w", text)]
    # A line's family is the line without its numbers. Lists of any length are one family.
    families = [re.sub(r"(?<![Pp]art )[0-9][0-9, '\"]*|\s", "", text) for text in texts]
    alike = Counter(families)
    later, kept = alike.copy(), [("", True)]
    for text, family in zip(texts, families, strict=True):
        later[family] -= 1
        # Bare answers may follow a bare line for each card.
        left_over = later[family] < alike[family] % cards <= 2
        many = alike[family] >= min(_MANY_LINES, max(cards, 3)) and not left_over
        if later[family] < _MANY_LINES:
            kept.append((text, many or _ABOUT_A_CARD.match(text) is not None))
        elif kept[-1][0]:
            kept.append(("", True))  # a heading does not reach across skipped lines
    return kept


def _read_line(
    text: str, label: int | None, separators: str
) -> tuple[str, list[Sighting], int | None]:
    """The line's kind, its numbers, and the label that it passes on as a heading."""
    kind, end, lead, open_label = "", 0, "", False
    labels: list[tuple[int, int]] = []  # each with how many numbers stand before it
    found: list[Sighting] = []
    for token in _tokens(separators).finditer(text):
        between, end = text[end : token.start()], token.end()
        kind, lead = kind + between, lead + between
        if token.lastgroup in ("number", "word"):
            value = token["word"] or numbers.value(token[0], separators)
            found.append(Sighting(value, label, _ANSWER_WORDS.fullmatch(lead) is not None))
            # Only the first number after a label can be direct: "next" is no answer word.
            kind, lead, open_label = kind + "#", "" if label is None else "next", False
        elif token.lastgroup == "measure":
            kind += "@"
        else:
            label = 1 if token.lastgroup == "one" else 2
            labels.append((label, len(found)))
            kind, lead, open_label = kind + token[0], "", True
    if open_label and labels[0][1]:  # each label follows its number: "13 (part 1)"
        after = [next(part for part, before in labels if at < before) for at in range(len(found))]
        found = [Sighting(each.value, part, False) for each, part in zip(found, after, strict=True)]
    # Padding changes with the width of the numbers, and a plural with their size.
    kind = re.sub(r"([^\w#])\1+", r"\1", re.sub(r"s\b|\s", "", kind + text[end:]))
    # "Day 4 part 2" is a title, but "Day 4 part 2:" announces the answer.
    heads = open_label and len(labels) == 1 and (not found or kind.endswith(":"))
    return kind, found, label if heads else None


@cache
def _tokens(separators: str) -> re.Pattern[str]:
    one = _LABEL.format(digit=1, word="one", letter="a", roman="i", ordinal="first")
    two = _LABEL.format(digit=2, word="two", letter="b", roman="ii", ordinal="second")
    number = rf"(?:(?<![^\s(\[=,])-)?{numbers.pattern(separators)}"
    return re.compile(
        rf"(?P<one>{one})|(?P<two>{two})|(?P<measure>{_MEASURE})|(?P<number>{number})"
        rf"|(?P<word>{_NOT_A_NUMBER})",
        re.IGNORECASE | re.VERBOSE,
    )


def by_pattern(run: Run, pattern: re.Pattern[str], part: int) -> dict[Place, Sighting]:
    """In place of all sightings: the first group of the pattern's last match, if it is a number."""
    shown = "\n".join(screen_lines(run.stderr) + screen_lines(run.stdout))
    text = [match[1] or "" for match in pattern.finditer(shown)][-1:]
    try:
        is_word = re.fullmatch(_NOT_A_NUMBER, text[0], re.IGNORECASE)
        value = text[0] if is_word else numbers.pasted(text[0])
    except (IndexError, ValueError):
        return {}
    return {Place(STDOUT, "#", 0, 0): Sighting(value, part, direct=True)}
