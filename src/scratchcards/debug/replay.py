"""Replays mistakes on one deck, alone and in pairs."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import combinations
from math import ceil, floor
from typing import Any

from ..reading.deck import Deck
from ..rules import Card
from .mistakes import SPELLINGS, Spelling
from .stages import Line, Points, Scored, Sides, Solution, distinct_shared, held_among_winning

Suspect = tuple[Spelling, ...]  # one mistake, or two from different stages; () is no mistake

SUSPECTS: list[Suspect] = [
    *((spelling,) for spelling in SPELLINGS),
    *(pair for pair in combinations(SPELLINGS, 2) if pair[0].stage != pair[1].stage),
]
_PART_TWO_ONLY = ("cascade", "total")
# Wide padding can give millions of matches. So many already score more than any answer may be.
_MOST_MATCHES = 70_000


class Replay:
    def __init__(self, deck: Deck) -> None:
        self._names = deck.names
        self._lines = list(map(_line, range(len(deck.cards)), deck.cards, deck.texts))
        self._matches: dict[object, list[int]] = {}
        self._answers: dict[tuple[int, Suspect], Points] = {}

    def answer(self, part: int, suspect: Suspect = ()) -> Points:
        if part == 1:
            suspect = tuple(each for each in suspect if each.stage not in _PART_TWO_ONLY)
        if (part, suspect) not in self._answers:
            terms = self._results(suspect, "score" if part == 1 else "total")
            self._answers[part, suspect] = sum(terms)
        return self._answers[part, suspect]

    def gives(self, part: int, suspect: Suspect, number: Decimal) -> bool:
        """A total with half a point in it may be printed as it is, cut or rounded."""
        answer = self.answer(part, suspect)
        return number in (answer, floor(answer), ceil(answer))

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
        return (
            f"on card {self._names[place]}" if place < len(self._names) else "after the last card"
        )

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
        cards = Scored(lines, matches, list(map(solution.score, matches)))
        if stage == "score":
            return cards.points
        piles = solution.cascade(cards)
        return piles if stage == "cascade" else solution.total(cards, piles)

    def _match_counts(self, solution: Solution) -> list[int]:
        """Cutting text is the slow stage, and most suspects share theirs with many others."""
        key = solution.split, solution.matches
        if key not in self._matches:
            counts = (solution.matches(line, solution.split(line)) for line in self._lines)
            # The 0 is for a blank line at the end.
            self._matches[key] = [*(min(count, _MOST_MATCHES) for count in counts), 0]
        return self._matches[key]


def _line(place: int, card: Card, text: str) -> Line:
    left, _, held_text = text.partition("|")
    label, colon, winning_text = left.rpartition(":")
    winning, held = list(map(str, card.winning)), list(map(str, card.held))
    each_counts = held_among_winning(winning, held) == card.matches  # else --repeats once
    sides = Sides(winning, held, held_among_winning if each_counts else distinct_shared)
    return Line(place, card.id, label + colon, winning_text, held_text, sides)
