"""Makes a failing deck smaller and plainer, for as long as it still fails."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import TypeVar

from ...generate import Sides
from ...rules import matching
from ..decks import BLANK, HELD, WINNING, TrialDeck, filled_up, plain_card, swapped, with_at_most

T = TypeVar("T")
Cards = list[Sides]
_TRIES_A_SIZE = 12


def shrink(
    deck: TrialDeck,
    fails: Callable[[TrialDeck], bool],
    keep_length: bool,
    may_go_on: Callable[[], bool],
) -> TrialDeck:
    """Every change makes `_size` smaller, so this ends."""

    def first_failing(deck: TrialDeck, changed: Iterator[TrialDeck]) -> TrialDeck | None:
        size, in_time = _size(deck), takewhile(lambda _: may_go_on(), changed)
        return next((each for each in in_time if _size(each) < size and fails(each)), None)

    crafted = (filled_up(each, len(deck.cards) * keep_length, deck.layout) for each in _crafted())
    deck = first_failing(deck, crafted) or deck
    changes = [_blank_cards] if keep_length else [_cut_end, _blank_cards, _drop_cards]
    before = None
    while deck is not before:
        before = deck
        for change in (*changes, _tidy_cards, _drop_matches, _tidy_numbers):
            while smaller := first_failing(
                deck, map(deck.changed, filter(None, change(deck.cards)))
            ):
                deck = smaller
    return deck


def odd_numbers(card: Sides) -> list[tuple[int, int]]:
    """Each number that a plain card would not have in that place, with the one that it would."""
    winning, held = card
    others = [pair for pair in zip(held, HELD, strict=True) if pair[0] not in winning]
    return [pair for pair in (*zip(winning, WINNING, strict=True), *others) if pair[0] != pair[1]]


def moved(card: Sides, side: int, start: int, end: int) -> Sides:
    """The card with two places of one side (0 winning, 1 held) exchanged.

    A number that a plain card has in one of the places stays there, so the card gets no odder.
    """
    sides = [list(card[0]), list(card[1])]
    numbers, plain = sides[side], (WINNING, HELD)[side]
    numbers[start], numbers[end] = numbers[end], numbers[start]
    result = tuple(sides[0]), tuple(sides[1])
    tidy = swapped(result, numbers[start], plain[start]) if numbers[start] == plain[end] else result
    return swapped(tidy, tidy[side][end], plain[end]) if card[side][start] == plain[start] else tidy


def match_places(card: Sides, side: int) -> list[int]:
    return [place for place, number in enumerate(card[side]) if number in card[1 - side]]


def _crafted() -> Iterator[Cards]:
    """Small decks, the smallest first, that between them show most mistakes in a few runs."""
    one, two = plain_card(1), plain_card(2)
    short_first, short_second = (swapped(swapped(BLANK, WINNING[n], 7), HELD[n], 2) for n in (0, 1))
    last_match = moved(moved(one, 0, 0, len(WINNING) - 1), 1, 0, len(HELD) - 1)
    yield from ([BLANK], [short_second], [short_first], [BLANK, BLANK])
    for first in (one, short_second, short_first, swapped(one, WINNING[0], 4), last_match):
        yield [first, BLANK]
    yield from ([first, second, BLANK] for first in (one, two) for second in (BLANK, one))
    for length in (4, 5, 8, 11, 14, 18, 26, 34):  # piles about double from card to card
        yield [plain_card(10)] * length


def _size(deck: TrialDeck) -> tuple[int, int, int, int]:
    cards = [card for card in deck.cards if card != BLANK]
    places = sum(sum(match_places(card, 0) + match_places(card, 1)) for card in cards)
    return len(deck.cards), sum(deck.counts), places, sum(len(odd_numbers(card)) for card in cards)


def _stretches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """All the items, then halves, quarters and so on; of each size a few, from the end."""
    size = len(items)
    while size:
        for end in range(len(items), 0, -size)[:_TRIES_A_SIZE]:
            yield items[max(0, end - size) : end]
        size = (size + 1) // 2 if size > 1 else 0


def _replace(cards: Cards, others: Cards) -> Iterator[Cards]:
    for stretch in _stretches([at for at, card in enumerate(cards) if card != others[at]]):
        yield [others[at] if at in stretch else card for at, card in enumerate(cards)]


def _blank_cards(cards: Cards) -> Iterator[Cards]:
    return _replace(cards, [BLANK] * len(cards))


def _tidy_cards(cards: Cards) -> Iterator[Cards]:
    return _replace(cards, [plain_card(len(matching(*card))) for card in cards])


def _cut_end(cards: Cards) -> Iterator[Cards]:
    for halvings in range(1, 9):
        yield cards[: len(cards) - (len(cards) >> halvings)]


def _drop_cards(cards: Cards) -> Iterator[Cards]:
    for stretch in _stretches(range(len(cards))):
        yield [card for at, card in enumerate(cards) if at not in stretch]


def _drop_matches(cards: Cards) -> Iterator[Cards]:
    for at, card in enumerate(cards):
        winning, held = card
        if count := len(matching(*card)):
            backwards = with_at_most(count - 1, (winning, held[::-1]))[1][::-1]
            without_first = [(winning, backwards)] * (card != plain_card(count))
            for fewer in (with_at_most(count - 1, card), *without_first):
                yield [*cards[:at], fewer, *cards[at + 1 :]]


def _tidy_numbers(cards: Cards) -> Iterator[Cards]:
    """Moves matches forward, and makes the other numbers plain."""
    for at, card in enumerate(cards):
        tidier = []
        for side in (0, 1):
            taken = match_places(card, side)
            for place in taken:
                free = [each for each in range(place) if each not in taken]
                ends = (free[0], free[len(free) // 2], free[-1]) if free else ()
                tidier += [moved(card, side, place, end) for end in ends]
        for stretch in _stretches(odd_numbers(card)):
            tidy = card
            for _, plain in stretch:  # an earlier swap may have changed what stands there
                now = {wanted: number for number, wanted in odd_numbers(tidy)}
                tidy = swapped(tidy, now.get(plain, plain), plain)
            tidier.append(tidy)
        yield from ([*cards[:at], each, *cards[at + 1 :]] for each in tidier)
