"""Makes a failing deck smaller and plainer, for as long as it still fails.

A *plain* card has ordinary numbers in rising order, with its matches first. A *blank* card is a
plain one without a match. An *odd* number is one that a plain card would not have in that position.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from ..cards import (
    BLANK,
    MOST_MATCHES,
    Side,
    TrialCard,
    match_positions,
    moved,
    odd_numbers,
    plain_card,
    swapped,
    with_at_most,
    with_card,
)
from ..decks import TrialDeck, deck_of, filled_up
from ..small_decks import SMALL_DECKS

T = TypeVar("T")
Cards = list[TrialCard]
_STRETCHES_A_SIZE = 12  # the most that are tried of one size, since each costs a run


class _Size(NamedTuple):
    """Of two decks, the smaller is the one with less in the first field where they differ."""

    cards: int
    matches: int
    match_positions: int  # added up, so that matches move to the front
    odd_numbers: int


def shrink(
    deck: TrialDeck,
    fails: Callable[[TrialDeck], bool],
    keep_length: bool,
    may_go_on: Callable[[], bool],
) -> TrialDeck:
    """Each step gives a smaller deck than the last, so this comes to an end."""
    layout = deck.layout

    def first_failing(candidates: Iterable[TrialDeck], smaller_than: TrialDeck) -> TrialDeck | None:
        size = _size(smaller_than)
        for candidate in candidates:
            if not may_go_on():
                break
            if _size(candidate) < size and fails(candidate):
                return candidate
        return None

    def shrunk_by(step: Callable[[Cards], Iterator[Cards]], deck: TrialDeck) -> TrialDeck:
        while True:
            candidates = (deck_of(cards, layout) for cards in step(deck.cards) if cards)
            smaller = first_failing(candidates, smaller_than=deck)
            if smaller is None:
                return deck
            deck = smaller

    length = len(deck.cards) if keep_length else None
    small_decks = (filled_up(cards, length, layout) for cards in _starting_points())
    deck = first_failing(small_decks, smaller_than=deck) or deck

    steps = [_blank_cards] if keep_length else [_cut_end, _blank_cards, _drop_cards]
    steps += [_plain_cards, _drop_matches, _plainer_numbers]
    while True:
        before = deck
        for step in steps:
            deck = shrunk_by(step, deck)
        if deck is before:
            return deck


def _starting_points() -> Iterator[Cards]:
    """If one of these fails already, it saves the many runs that shrinking a large deck takes."""
    yield from SMALL_DECKS
    # For faults that take large piles, which about double from card to card on these decks.
    for length in (5, 8, 11, 14, 18, 26, 34):
        yield [plain_card(MOST_MATCHES)] * length


def _size(deck: TrialDeck) -> _Size:
    cards = [card for card in deck.cards if card != BLANK]
    return _Size(
        cards=len(deck.cards),
        matches=sum(deck.match_counts),
        match_positions=sum(sum(match_positions(card, side)) for card in cards for side in Side),
        odd_numbers=sum(len(list(odd_numbers(card))) for card in cards),
    )


# The steps. Each gives ways to make the cards smaller or plainer, the boldest first.


def _cut_end(cards: Cards) -> Iterator[Cards]:
    """Without the last half, the last quarter, and so on."""
    for halvings in range(1, 9):
        cut = len(cards) // 2**halvings
        yield cards[: len(cards) - cut]


def _drop_cards(cards: Cards) -> Iterator[Cards]:
    for stretch in _stretches(range(len(cards))):
        yield [card for place, card in enumerate(cards) if place not in stretch]


def _blank_cards(cards: Cards) -> Iterator[Cards]:
    return _partly_replaced(cards, [BLANK] * len(cards))


def _plain_cards(cards: Cards) -> Iterator[Cards]:
    return _partly_replaced(cards, [plain_card(card.matches) for card in cards])


def _drop_matches(cards: Cards) -> Iterator[Cards]:
    """One card loses its last match. A card that is not plain is also tried without its first."""
    for place, card in enumerate(cards):
        if not card.matches:
            continue
        fewer = card.matches - 1
        yield with_card(cards, place, with_at_most(fewer, card))
        if card != plain_card(card.matches):
            without_first = _held_reversed(with_at_most(fewer, _held_reversed(card)))
            yield with_card(cards, place, without_first)


def _plainer_numbers(cards: Cards) -> Iterator[Cards]:
    for place, card in enumerate(cards):
        for plainer in (*_matches_moved_forward(card), *_odd_numbers_made_plain(card)):
            yield with_card(cards, place, plainer)


def _matches_moved_forward(card: TrialCard) -> Iterator[TrialCard]:
    """Each match goes right to the front, half way there, or one step."""
    for side in Side:
        taken = match_positions(card, side)
        for start in taken:
            if free := [position for position in range(start) if position not in taken]:
                for end in (free[0], free[len(free) // 2], free[-1]):
                    yield moved(card, side, start, end)


def _odd_numbers_made_plain(card: TrialCard) -> Iterator[TrialCard]:
    for stretch in _stretches(list(odd_numbers(card))):
        plainer = card
        for target in stretch:
            # Look again at what stands there, since each swap may change a second position too.
            for odd in odd_numbers(plainer):
                if odd.plain == target.plain:
                    plainer = swapped(plainer, odd.number, odd.plain)
        yield plainer


def _partly_replaced(cards: Cards, replacements: Cards) -> Iterator[Cards]:
    differing = [place for place, card in enumerate(cards) if card != replacements[place]]
    for stretch in _stretches(differing):
        changed = cards.copy()
        for place in stretch:
            changed[place] = replacements[place]
        yield changed


def _stretches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """All the items, then their halves, their quarters and so on.

    Of each size, only a few are given, and those nearest the end come first.
    """
    size = len(items)
    while size:
        ends = range(len(items), 0, -size)
        for end in ends[:_STRETCHES_A_SIZE]:
            yield items[max(0, end - size) : end]
        size = (size + 1) // 2 if size > 1 else 0


def _held_reversed(card: TrialCard) -> TrialCard:
    return card.with_side(Side.HELD, reversed(card.held))
