"""What happens to each card of a deck. Every view is drawn from this."""

from functools import cache
from math import log2, log10
from pathlib import Path
from typing import NamedTuple

from ..reading.deck import Deck, Limit, parse
from ..rules import Card, matching
from ..solving.answer import copies, part_one

EXAMPLE = Path(__file__).with_name("assets") / "example.txt"
EXPLAIN_LIMIT = Limit(cards=10_000, megabytes=10)
WHOLE_VIEW_DIGITS = 20_000_000  # at most, in a table, a page or JSON of every card


def is_example(cards: list[Card]) -> bool:
    return cards == _example_cards()


@cache
def _example_cards() -> list[Card]:
    return parse(EXAMPLE.read_bytes())


class Step(NamedTuple):
    """One card's turn."""

    place: int  # from 0
    name: int
    card: Card
    matching: list[int]
    pile: int
    wins: range  # places, without those past the end


class Explanation:
    def __init__(self, deck: Deck) -> None:
        piles = copies(deck.cards)
        self.steps: list[Step] = []
        for place, card in enumerate(deck.cards):
            numbers = matching(card.winning, card.held)
            if len(numbers) > card.matches:  # the deck was read with --repeats once
                numbers = list(dict.fromkeys(numbers))
            wins = range(place + 1, min(place + 1 + card.matches, len(piles)))
            self.steps.append(Step(place, deck.names[place], card, numbers, piles[place], wins))
        self.warnings = deck.warnings
        self.part1 = part_one(deck.cards)
        self.part2 = sum(piles)
        self._tallest = max(piles)
        self._reach = max(len(step.wins) for step in self.steps)

    def sources(self, step: Step) -> list[Step]:
        """The cards that win this one."""
        earlier = self.steps[max(0, step.place - self._reach) : step.place]
        return [source for source in earlier if step.place in source.wins]

    def won(self, step: Step) -> list[Step]:
        return self.steps[step.wins.start : step.wins.stop]

    @property
    def is_example(self) -> bool:
        return is_example([step.card for step in self.steps])

    @property
    def is_small(self) -> bool:
        """Whether there is room to write each card's name and pile at its bar."""
        return len(self.steps) <= 20

    @property
    def is_to_scale(self) -> bool:
        """Beside a taller pile than this, the bars of small piles would all look alike."""
        return self._tallest <= 24

    def height(self, step: Step) -> float:
        """How tall the pile is drawn, above 0 and up to 1."""
        if self.is_to_scale:
            return step.pile / self._tallest
        return (1 + log2(step.pile)) / (1 + log2(self._tallest))

    def is_too_large(self) -> bool:
        """Whether the whole deck has too many digits to show. A pile shows once for each win."""
        digits = sum(
            (1 + log10(step.pile)) * (1 + len(step.wins)) + len(step.card.winning + step.card.held)
            for step in self.steps
        )
        return digits > WHOLE_VIEW_DIGITS

    def card_json(self, step: Step) -> dict[str, object]:
        return {
            "card": step.name,
            "matching": step.matching,
            "points": step.card.points,
            "copies": step.pile,
            "wins": [won.name for won in self.won(step)],
            "copies_from": {str(source.name): source.pile for source in self.sources(step)},
        }
