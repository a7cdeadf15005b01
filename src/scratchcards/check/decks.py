"""The decks that a program is tried on: *trial decks*, which we make, and the person's *own*."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import log2
from random import Random
from typing import NamedTuple

from ..generate import Shape, draw_card, typical_matches
from ..mistakes.replay import Replay
from ..reading.deck import Deck
from ..rules import Card, piles, points
from .cards import BLANK, MOST_MATCHES, TrialCard, all_different, swapped, with_at_most
from .layout import Layout

FULL_SIZE = 100  # cards; a deck with fewer is an example, and has no id of three digits
REAL_LENGTHS = (204, 187, 223, 200, 211, 196, 198, 219)  # for when the person's own is not known
_DRAFTS = 24  # how many random decks `drawn` makes, to keep the best


@dataclass(frozen=True, eq=False)
class TrialDeck:
    """Make one with `deck_of`, or with `own_deck` for the person's own."""

    cards: list[TrialCard]
    layout: Layout
    as_read: Deck | None = None  # from the person's file

    @property
    def is_own(self) -> bool:
        return self.as_read is not None

    @property
    def is_blank(self) -> bool:
        return all(card == BLANK for card in self.cards)

    @cached_property
    def written_cards(self) -> list[TrialCard]:
        """The cards as the program gets them, with no two alike.

        In `cards`, all the blank ones are equal, which makes it easy to tell which are blank.
        """
        return self.cards if self.is_own else all_different(self.cards)

    @cached_property
    def match_counts(self) -> list[int]:
        return [card.matches for card in self.cards]

    @cached_property
    def answers(self) -> dict[int, int]:
        """By part."""
        return {1: sum(map(points, self.match_counts)), 2: sum(piles(self.match_counts))}

    @cached_property
    def parsed(self) -> Deck:
        """The deck as `reading` would give it, had it been read from a file."""
        if self.as_read is not None:
            return self.as_read
        cards = [
            Card(card_id, card.winning, card.held, card.matches)
            for card_id, card in enumerate(self.written_cards, 1)
        ]
        names = list(range(1, len(cards) + 1))
        return Deck(cards, self.layout.lines(self.written_cards), names, warnings=())

    @cached_property
    def text(self) -> str:
        """The deck as a file of its own."""
        lines = self.as_read.texts if self.as_read else self.layout.lines(self.written_cards)
        return self.layout.alone().joined(lines)

    @cached_property
    def replay(self) -> Replay:
        return Replay(self.parsed)


def deck_of(cards: Iterable[TrialCard], layout: Layout) -> TrialDeck:
    """These cards, less any match that would win past the end, which no real deck has."""
    kept = list(cards)
    for following in range(min(MOST_MATCHES, len(kept))):
        place = len(kept) - 1 - following
        kept[place] = with_at_most(following, kept[place])
    return TrialDeck(kept, layout)


def own_deck(deck: Deck, layout: Layout) -> TrialDeck:
    """The person's deck just as it is, with whatever is odd about it."""
    return TrialDeck([TrialCard(card.winning, card.held) for card in deck.cards], layout, deck)


def filled_up(cards: list[TrialCard], length: int | None, layout: Layout) -> TrialDeck:
    """These cards. If a length is given, they are cut to it, or followed by blank cards."""
    if length is None:
        return deck_of(cards, layout)
    return deck_of((cards + [BLANK] * length)[:length], layout)


def reordered(deck: TrialDeck) -> TrialDeck:
    """The same cards in another order, which changes part 2 but not part 1."""
    cards = deck.cards.copy()
    # The first and last cards stay, as many faults lie there. Of two neighbours, the one with more
    # matches goes first, so no win reaches further than before.
    for place in range(1, len(cards) - 2, 2):
        if cards[place].matches < cards[place + 1].matches:
            cards[place], cards[place + 1] = cards[place + 1], cards[place]
    return deck_of(cards, deck.layout)


class Edges(NamedTuple):
    """How many matches a deck's first cards have, and how many its last.

    Each group must be closed: none of its cards may win a card beyond the group.
    """

    first: tuple[int, ...] = ()
    last: tuple[int, ...] = ()


_NO_EDGES = Edges()


def drawn(
    length: int, total: int, seed: int, layout: Layout, edges: Edges = _NO_EDGES
) -> TrialDeck:
    """A random deck whose answer to part 2 is about `total`.

    It has things that only some real decks have, such as a card with ten matches. It gets the
    `edges` only if there is room between them for such a card.
    """
    random = Random(seed)
    if length - len(edges.first + edges.last) <= MOST_MATCHES:
        edges = _NO_EDGES
    between = Shape(cards=length - len(edges.first + edges.last))

    def draft() -> list[int]:
        return [*edges.first, *_draft_match_counts(between, total, random), *edges.last]

    def doublings_off(match_counts: list[int]) -> float:
        return abs(log2(sum(piles(match_counts)) / total))

    drafts = [draft() for _ in range(_DRAFTS)]
    # In 32 bits, `1 << -1` adds 2^31 for each card without a match. On an even number of such cards
    # that cancels out, and the mistake would not show.
    showing_overflow = [each for each in drafts if each.count(0) % 2 == 1]
    best = min(showing_overflow or drafts, key=doublings_off)
    return with_random_numbers(best, random, layout)


def with_random_numbers(match_counts: list[int], random: Random, layout: Layout) -> TrialDeck:
    cards = [TrialCard(*draw_card(Shape(), matches, random)) for matches in match_counts]
    middle = len(cards) // 2
    cards[middle] = _starting_with_one_digit(cards[middle])
    return deck_of(cards, layout)


def _draft_match_counts(shape: Shape, total: int, random: Random) -> list[int]:
    """The first card has the most matches that a card can have, and the last card is won."""
    # Within a run of cards that win each other, the piles about double from card to card.
    run_length = max(10, round(log2(total)) - 2)
    match_counts = list(typical_matches(shape, random, run_length))
    if shape.cards > 1:
        match_counts[-2] = 1
    match_counts[0] = min(MOST_MATCHES, shape.cards - 1)
    return match_counts


def _starting_with_one_digit(card: TrialCard) -> TrialCard:
    """The same matches, but each side starts with a short number, and so with an extra space."""
    card = swapped(card, card.winning[0], 7)
    if card.held[0] == 7:
        return card
    return swapped(card, card.held[0], 2)
