"""What happens to each card of a deck. Every view is drawn from this."""

from math import log2, log10
from typing import NamedTuple

from ..reading.deck import Deck
from ..rules import Card, copies, matching, part_one

CARD_LIMIT = 10_000
DIGIT_LIMIT = 20_000_000  # in a view of the whole deck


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

    def runs(self) -> list[list[Step]]:
        """The deck, cut wherever no win crosses. Each run starts at a card that nobody wins."""
        runs: list[list[Step]] = []
        for step in self.steps:
            if step.pile == 1:
                runs.append([])
            runs[-1].append(step)
        return runs

    def height(self, step: Step) -> float:
        """The pile on a log scale, above 0 and up to 1."""
        return (1 + log2(step.pile)) / (1 + log2(self._tallest))

    def is_too_large(self) -> bool:
        """Whether the whole deck has too many digits to show. A pile shows once for each win."""
        digits = sum(
            (1 + log10(step.pile)) * (1 + len(step.wins)) + len(step.card.winning + step.card.held)
            for step in self.steps
        )
        return digits > DIGIT_LIMIT

    def card_json(self, step: Step) -> dict[str, object]:
        return {
            "card": step.name,
            "matching": step.matching,
            "points": step.card.points,
            "copies": step.pile,
            "wins": [won.name for won in self.won(step)],
            "copies_from": {str(source.name): source.pile for source in self.sources(step)},
        }
