"""Replays mistakes on one deck, alone and in pairs."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import ceil, floor
from typing import Any

from ..reading.deck import Deck
from ..rules import Card
from .catalogue import SPELLINGS
from .numbers import rounding
from .registry import Spelling
from .stages import (
    MATCH_COUNT_CAP,
    Pieces,
    Points,
    Scored,
    Solution,
    WrittenCard,
    distinct_shared,
    held_among_winning,
)

Suspect = tuple[Spelling, ...]  # one mistake, or two from different stages

_READING = ("split", "matches")
_SPELLINGS_IN_A_READING_PAIR = 8


def _can_pair(first: Spelling, second: Spelling) -> bool:
    if first.stage == second.stage or first.name == second.name:
        return False
    # Such a pair is replayed on the text of every line, which is too slow for every spelling.
    is_reading_pair = first.stage in _READING and second.stage in _READING
    return not is_reading_pair or first.index < _SPELLINGS_IN_A_READING_PAIR


NO_MISTAKE: Suspect = ()
SINGLES: list[Suspect] = [(spelling,) for spelling in SPELLINGS]
_OTHER_STAGES = {1: ("lines", "score"), 2: ("lines", "score", "cascade", "total")}  # by part


@cache
def all_suspects() -> list[Suspect]:
    """There are thousands, so they are listed only once a wrong number calls for them."""
    return SINGLES + [pair for pair in combinations(SPELLINGS, 2) if _can_pair(*pair)]


class Replay:
    def __init__(self, deck: Deck) -> None:
        self.cards = len(deck.cards)
        self._names = deck.names
        self._lines = list(map(_written, range(self.cards), deck.cards, deck.texts))
        # There are thousands of suspects, so all that two of them share is remembered.
        self._counts: dict[object, list[int]] = {}  # by the functions that split and compare
        self._alike: dict[tuple[int, ...], Suspect] = {}  # by the match counts that it gives
        self._stand_ins: dict[Suspect, Suspect] = {}
        self._answers: dict[tuple[int, Suspect], Points] = {}

    def answer(self, part: int, suspect: Suspect = NO_MISTAKE) -> Points:
        """Suspects that must give the same number are worked out only once."""
        if (part, suspect) not in self._answers:
            reading = self._stand_in(tuple(each for each in suspect if each.stage in _READING))
            alike = (*reading, *(each for each in suspect if each.stage in _OTHER_STAGES[part]))
            if (part, alike) not in self._answers:
                terms = self._results(alike, "score" if part == 1 else "total")
                self._answers[part, alike] = sum(terms)
            self._answers[part, suspect] = self._answers[part, alike]
        return self._answers[part, suspect]

    def giving(self, part: int, number: Decimal, suspects: list[Suspect]) -> list[Suspect]:
        """The suspects that give this number. Half a point may have been cut off or rounded up."""
        exact, leeway = Fraction(number), rounding(number)
        low, high = floor(exact) - leeway, ceil(exact) + leeway
        return [
            suspect
            for suspect in suspects
            if low - 1 < (answer := self.answer(part, suspect)) < high + 1
            if leeway or exact in (answer, floor(answer), ceil(answer))
        ]

    def chance(self, part: int, number: Decimal, suspects: list[Suspect]) -> Fraction:
        """How often a random number within a half of this one would be given by some suspect."""
        exact = floor(number)
        low, high = exact - abs(exact) // 2, exact + abs(exact) // 2 + 1
        answers = {self.answer(part, suspect) for suspect in suspects} - {self.answer(part)}
        given = {cut(each) for each in answers if low <= each <= high for cut in (floor, ceil)}
        return Fraction(max(1, len(given)) * (1 + 2 * rounding(number)), high - low + 1)

    def first_card(self, suspect: Suspect, spelling: Spelling) -> str | None:
        """Where one of the suspect's mistakes first changes the outcome of its own stage."""
        without = tuple(other for other in suspect if other != spelling)
        results = (self._results(each, spelling.stage) for each in (suspect, without))
        if spelling.stage == "lines":
            places = set.symmetric_difference(*({line.place for line in each} for each in results))
        else:
            rows = zip(self._results(suspect, "lines"), *results, strict=True)
            places = {line.place for line, wrong, right in rows if wrong != right}
        if not places:
            return None
        place = min(places)
        return f"on card {self._names[place]}" if place < self.cards else "after the last card"

    def _stand_in(self, reading: Suspect) -> Suspect:
        """The first way of misreading that gave the same match counts. Many do, on any one deck."""
        if reading not in self._stand_ins:
            counts = tuple(self._results(reading, "matches"))
            self._stand_ins[reading] = self._alike.setdefault(counts, reading)
        return self._stand_ins[reading]

    def _results(self, suspect: Suspect, stage: str) -> Sequence[Any]:
        """What that stage gives for each line."""
        stages: dict[str, Any] = {each.stage: each.function for each in suspect}
        solution = Solution(**stages)
        lines = solution.lines(self._lines)
        if stage == "lines":
            return lines
        known = self._match_counts(solution)
        matches = [known[line.place] for line in lines]
        if stage in ("split", "matches"):
            return matches
        cards = Scored(lines, matches, solution.score)
        if stage == "score":
            return cards.points
        piles = solution.cascade(cards)
        return piles if stage == "cascade" else solution.total(cards, piles)

    def _match_counts(self, solution: Solution) -> list[int]:
        """Cutting text is the slow stage, and most suspects share theirs with many others."""
        key = solution.split, solution.matches
        if key not in self._counts:
            counts = (solution.matches(line, solution.split(line)) for line in self._lines)
            # The 0 is for a blank line at the end.
            self._counts[key] = [*(min(count, MATCH_COUNT_CAP) for count in counts), 0]
        return self._counts[key]


def _written(place: int, card: Card, text: str) -> WrittenCard:
    left, _, held_text = text.partition("|")
    label, colon, winning_text = left.rpartition(":")
    winning, held = list(map(str, card.winning)), list(map(str, card.held))
    each_counts = held_among_winning(winning, held) == card.matches  # else --repeats once
    pieces = Pieces(winning, held, held_among_winning if each_counts else distinct_shared)
    return WrittenCard(place, card.id, label + colon, winning_text, held_text, pieces)
