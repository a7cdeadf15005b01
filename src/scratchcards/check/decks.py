"""The decks that a program is tried on. Like real ones, they have no win past the end."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import log2
from random import Random

from ..generate import Shape, Sides, draw_card, typical_matches
from ..mistakes.replay import Replay
from ..reading.deck import Deck
from ..rules import Card, matching, piles, points
from .layout import Layout

WINNING = tuple(range(21, 31))
HELD = tuple(range(61, 86))
LENGTHS = (204, 187, 223, 200, 211, 196, 198, 219)  # where the person's own length is not known
LIGHT = 8_000  # cards won in all: quick even for a program that handles each copy by itself


class TrialDeck:
    def __init__(self, cards: Iterable[Sides], layout: Layout, own: Deck | None = None) -> None:
        """Takes away any match that would win past the end, unless the deck is the person's own."""
        self.cards, self.layout, self.is_own = list(cards), layout, own is not None
        for following, card in enumerate(self.cards[:-11:-1] if not own else []):
            self.cards[-1 - following] = with_at_most(following, card)
        self.counts = [len(matching(*card)) for card in self.cards]
        self.answers = {1: sum(map(points, self.counts)), 2: sum(piles(self.counts))}
        self._own = own

    def changed(self, cards: Iterable[Sides]) -> "TrialDeck":
        return TrialDeck(cards, self.layout)

    @cached_property
    def parsed(self) -> Deck:
        ids = range(1, len(self.cards) + 1)
        cards = [Card(at, *self.cards[at - 1], self.counts[at - 1]) for at in ids]
        return self._own or Deck(cards, self.layout.lines(self.cards), list(ids), ())

    @cached_property
    def text(self) -> str:
        return self.layout.alone().joined(self.parsed.texts)

    @cached_property
    def replay(self) -> Replay:
        return Replay(self.parsed)


def plain_card(matches: int) -> Sides:
    """A card with nothing to trip over: two digits throughout, and the matches first."""
    return WINNING, WINNING[:matches] + HELD[matches:]


BLANK = plain_card(0)  # a card without a match


def with_at_most(matches: int, card: Sides) -> Sides:
    winning, held = card
    spare = (n for n in (*HELD[matches:], *range(98, 9, -1)) if n not in winning + held)
    lost = dict(zip(matching(*card)[matches:], dict.fromkeys(spare), strict=False))
    return winning, tuple(lost.get(number, number) for number in held)


def swapped(card: Sides, one: int, other: int) -> Sides:
    """The card with two numbers exchanged wherever they stand, which keeps its matches."""
    winning, held = (tuple({one: other, other: one}.get(n, n) for n in side) for side in card)
    return winning, held


def filled_up(cards: list[Sides], length: int | None, layout: Layout) -> TrialDeck:
    """These cards, and then blank ones up to the length, if one is given."""
    return TrialDeck((cards + [BLANK] * length)[:length] if length else cards, layout)


def easy_decks(length: int | None, layout: Layout) -> Iterator[TrialDeck]:
    """Decks that hide most mistakes, as the example does."""
    for counts in ((4, 2, 2, 1, 0, 0), (3, 0, 0, 0, 1, 0, 0)):
        yield filled_up(list(map(plain_card, counts)), length, layout)


def drawn(length: int, total: int, seed: int, layout: Layout) -> TrialDeck:
    """A random deck with about `total` for part 2, and with what only some real decks have."""
    shape, random = Shape(length), Random(seed)
    drafts, run = [], max(10, round(log2(total)) - 2)  # a run of wins doubles piles as it goes
    for _ in range(24):
        counts = list(typical_matches(shape, random, run))
        counts[-2:-1] = [1] * (length > 1)  # the last card is won
        counts[0] = min(shape.most_matches, length - 1)
        drafts.append(counts)
    # An even number of cards without a match hides a mistake that adds 2^31 for each.
    counts = min(drafts, key=lambda c: (c.count(0) % 2 == 0, abs(log2(sum(piles(c)) / total))))
    cards = [draw_card(shape, matches, random) for matches in counts]
    card = cards[middle := length // 2]
    card = swapped(card, card[0][0], 7)  # both sides start with padding
    cards[middle] = card if card[1][0] == 7 else swapped(card, card[1][0], 2)
    return TrialDeck(cards, layout)
