"""A deck's answers, and how to get them from cards that are already in memory."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from ..reading.problems import DeckWarning
from ..rules import Card, points
from .cascade import play_all


class Answer(NamedTuple):
    """A deck's answers. It cannot be changed.

    Attributes:
        part1: The points of all the cards, or None if only part 2 was asked for.
        part2: How many cards you end up with, or None if only part 1 was asked for.
        cards: How many cards the deck has.
        warnings: Each `DeckWarning`, in the order of their lines.
    """

    part1: int | None
    part2: int | None
    cards: int
    warnings: tuple[DeckWarning, ...]

    def __repr__(self) -> str:
        # Python will not print an int of over 4,300 digits, but it will print a Decimal.
        from decimal import Decimal

        part1 = None if self.part1 is None else Decimal(self.part1)
        part2 = None if self.part2 is None else Decimal(self.part2)
        return f"Answer(part1={part1}, part2={part2}, cards={self.cards}, warnings={self.warnings})"


# These tell a type checker which parts cannot be None. When the program runs, each is an `Answer`.
if TYPE_CHECKING:

    class WithPartOne(Answer):
        part1: int

    class WithPartTwo(Answer):
        part2: int

    class BothParts(Answer):
        part1: int
        part2: int


def part_one(cards: Iterable[Card]) -> int:
    """The answer to part 1: the points of all the cards.

    Args:
        cards: The cards from `parse`, in their order.

    Raises:
        TypeError: It was given text, and not cards.
    """
    return sum(map(points, _match_counts(cards)))


def part_two(cards: Iterable[Card]) -> int:
    """The answer to part 2: how many cards you end up with.

    Args:
        cards: The cards from `parse`, in their order.

    Raises:
        TypeError: It was given text, and not cards.
    """
    return sum(copies(cards))


def copies(cards: Iterable[Card]) -> list[int]:
    """How many of each card you end up with, the original included.

    Args:
        cards: The cards from `parse`, in their order.

    Raises:
        TypeError: It was given text, and not cards.
    """
    return play_all(_match_counts(cards))


def _match_counts(cards: Iterable[Card]) -> Iterator[int]:
    for card in [cards] if isinstance(cards, str | bytes) else cards:
        if not hasattr(card, "matches"):
            raise TypeError("this takes cards, not text: pass it scratchcards.parse(text)")
        yield card.matches
