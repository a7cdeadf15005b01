"""The game, as the puzzle states it. Nothing here reads or prints."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

PARTS = (1, 2)


class Card(NamedTuple):
    """One scratchcard. It cannot be changed.

    Attributes:
        id: The number in its label, or None if it has none.
        winning, held: The numbers left and right of its bar, in the order written.
        matches: How many of the held numbers are also winning numbers.
        points: What it is worth in part 1.
    """

    id: int | None
    winning: tuple[int, ...]
    held: tuple[int, ...]
    matches: int

    @property
    def points(self) -> int:
        return points(self.matches)


def matching(winning: Iterable[int], held: Iterable[int]) -> list[int]:
    """The held numbers that are also winning numbers, in the order held."""
    winners = set(winning)
    return [number for number in held if number in winners]


def points(matches: int) -> int:
    """Part 1: the first match is worth one point, and each further match doubles that."""
    return 1 << (matches - 1) if matches else 0


def piles(match_counts: Sequence[int]) -> list[int]:
    """Part 2: every copy of a card with m matches wins one copy of each of the next m cards.

    A card's pile is its original and its copies. No card is won past the end of the deck.
    """
    pile = [1] * len(match_counts)
    for card, matches in enumerate(match_counts):
        for won in range(card + 1, min(card + 1 + matches, len(pile))):
            pile[won] += pile[card]
    return pile


def other_part(part: int) -> int:
    return 2 if part == 1 else 1
