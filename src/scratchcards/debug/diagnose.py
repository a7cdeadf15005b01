"""From a wrong number to its likely causes, without a word of the right one."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from ..reading.deck import Deck
from .replay import SUSPECTS, Replay, Suspect

CARD_LIMIT = 1_000
EXAMPLE_ANSWERS = {1: 13, 2: 30}

Evidence = list[tuple[Replay, Decimal]]  # decks, and the number that a program gave for each


class Cause(NamedTuple):
    mistakes: tuple[str, ...]
    message: str


class Finding(NamedTuple):
    verdict: str
    causes: list[Cause]


_PARTS_SWAPPED = Cause(
    ("parts-swapped",),
    "This number answers the other part. Check which part your program prints where.",
)
_EXAMPLE_ANSWER = Cause(
    ("example-answer",),
    "This is an answer to the six-card example, so your program still reads the example. "
    "Point it at your own input.",
)


def diagnose(deck: Deck, given: dict[int, Decimal]) -> dict[int, Finding]:
    replay = Replay(deck)
    evidence = {part: [(replay, number)] for part, number in given.items()}
    findings = {}
    for part, number in given.items():
        right = int(replay.answer(part))
        if number == right:
            findings[part] = Finding("correct", [])
            continue
        found = [_EXAMPLE_ANSWER] if number in EXAMPLE_ANSWERS.values() else []
        found += causes(part, evidence, replay)
        findings[part] = Finding("too-high" if number > right else "too-low", found)
    return findings


def causes(part: int, evidence: dict[int, Evidence], shown: Replay) -> list[Cause]:
    """What gives all of a part's numbers, likeliest first, told in terms of the deck `shown`."""
    suspects = fitting(part, evidence[part])
    both = fitting(3 - part, evidence.get(3 - part, []), suspects)
    fit_both = {frozenset(_names(suspect)) for suspect in both}

    def rank(suspect: Suspect) -> tuple[bool, int, int]:
        fits_both = any(names.issuperset(_names(suspect)) for names in fit_both)
        return not fits_both, len(suspect), -sum(spelling.odds for spelling in suspect)

    singles = {suspect[0].name for suspect in suspects if len(suspect) == 1}
    needed = [each for each in suspects if len(each) == 1 or singles.isdisjoint(_names(each))]
    by_names: dict[tuple[str, ...], Suspect] = {}
    for suspect in sorted(needed, key=rank):
        by_names.setdefault(_names(suspect), suspect)
    swapped = all(number == replay.answer(3 - part) for replay, number in evidence[part])
    found = [Cause(names, _message(suspect, shown)) for names, suspect in by_names.items()]
    return [_PARTS_SWAPPED, *found] if swapped else found


def fitting(part: int, evidence: Evidence, suspects: Iterable[Suspect] = SUSPECTS) -> list[Suspect]:
    return [
        suspect
        for suspect in suspects
        if all(replay.gives(part, suspect, number) for replay, number in evidence)
    ]


def _names(suspect: Suspect) -> tuple[str, ...]:
    return tuple(spelling.name for spelling in suspect)


def _message(suspect: Suspect, shown: Replay) -> str:
    """A paragraph for each mistake."""
    paragraphs = []
    for spelling in suspect:
        where = shown.first_card(suspect, spelling)
        shows = f" This first shows {where}." if where else ""
        paragraphs.append(f"{spelling.does}{shows} {spelling.fix}")
    return "\n".join(paragraphs)
