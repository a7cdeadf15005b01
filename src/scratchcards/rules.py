"""The game. Nothing here reads or prints."""

from collections.abc import Iterable
from typing import NamedTuple


class Card(NamedTuple):
    """One scratchcard. `matches` counts the held numbers that are also winning numbers."""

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
    """The first match is worth one point, and each further match doubles that."""
    return 1 << (matches - 1) if matches else 0


class Cascade:
    """Each copy of a card with m matches wins one copy of each of the next m cards.

    All copies of a card win the same cards, so a whole pile is played at once. Rather than add
    that pile to m others, we add it to `incoming`, and note the place at which it stops.
    """

    def __init__(self) -> None:
        self.place = 0  # of the card played last
        self.incoming = 0  # copies won of the next card
        self.stopping: dict[int, int] = {}  # place -> incoming copies that reach no further

    def play(self, matches: int) -> int:
        """Play the next card, and return its pile: the original and the copies won."""
        pile = 1 + self.incoming
        self.place += 1
        last_won = self.place + matches
        self.stopping[last_won] = self.stopping.get(last_won, 0) + pile
        self.incoming += pile - self.stopping.pop(self.place, 0)
        return pile


def piles(match_counts: Iterable[int]) -> list[int]:
    """The pile of each card in a deck with these numbers of matches."""
    return list(map(Cascade().play, match_counts))


def copies(cards: Iterable[Card]) -> list[int]:
    """How many of each card you end up with, the original included."""
    return piles(card.matches for card in cards)


def part_one(cards: Iterable[Card]) -> int:
    """The points of all the cards."""
    return sum(card.points for card in cards)


def part_two(cards: Iterable[Card]) -> int:
    """How many cards you end up with."""
    return sum(copies(cards))
