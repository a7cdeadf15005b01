"""Makes a failing deck smaller and plainer, for as long as it still fails."""

from collections.abc import Callable, Iterator

from ..generate import Sides
from ..rules import matching
from .decks import TrialDeck, crafted_decks, plain_card, without_match

Pass = Callable[[list[Sides]], Iterator[list[Sides]]]
_TRIES_A_SIZE = 12


def shrink(deck: TrialDeck, fails: Callable[[TrialDeck], bool], keep_length: bool) -> TrialDeck:
    """Every change makes `_size` smaller, so this ends."""
    for crafted in crafted_decks(len(deck.cards) if keep_length else None):
        if _size(crafted) < _size(deck) and fails(crafted):
            deck = crafted
            break

    passes: list[Pass] = [_cut_end, _blank_cards, _drop_cards, _tidy_numbers, _drop_matches]
    if keep_length:
        passes = [_blank_cards, _tidy_numbers, _drop_matches]
    before = None
    while deck is not before:
        before = deck
        for change in passes:
            while smaller := _first_failing(deck, change, fails):
                deck = smaller
    return deck


def _size(deck: TrialDeck) -> tuple[int, int, int]:
    counts = [len(matching(*card)) for card in deck.cards]
    untidy = sum(card != plain_card(count) for card, count in zip(deck.cards, counts, strict=True))
    return len(deck.cards), sum(counts), untidy


def _first_failing(
    deck: TrialDeck, change: Pass, fails: Callable[[TrialDeck], bool]
) -> TrialDeck | None:
    size = _size(deck)
    changed = (TrialDeck(cards) for cards in change(deck.cards) if cards and cards != deck.cards)
    return next((each for each in changed if _size(each) < size and fails(each)), None)


def _stretches(places: list[int]) -> Iterator[set[int]]:
    """All the places, then halves, quarters and so on; of each size a few, from the end."""
    size = len(places)
    while size:
        for end in range(len(places), 0, -size)[:_TRIES_A_SIZE]:
            yield set(places[max(0, end - size) : end])
        size //= 2


def _cut_end(cards: list[Sides]) -> Iterator[list[Sides]]:
    for halvings in range(1, 4):
        yield cards[: len(cards) - (len(cards) >> halvings)]


def _drop_cards(cards: list[Sides]) -> Iterator[list[Sides]]:
    for stretch in _stretches(list(range(len(cards)))):
        yield [card for place, card in enumerate(cards) if place not in stretch]


def _replace(cards: list[Sides], others: list[Sides]) -> Iterator[list[Sides]]:
    for stretch in _stretches([i for i, card in enumerate(cards) if card != others[i]]):
        yield [others[i] if i in stretch else card for i, card in enumerate(cards)]


def _blank_cards(cards: list[Sides]) -> Iterator[list[Sides]]:
    return _replace(cards, [plain_card(0)] * len(cards))


def _tidy_numbers(cards: list[Sides]) -> Iterator[list[Sides]]:
    return _replace(cards, [plain_card(len(matching(*card))) for card in cards])


def _drop_matches(cards: list[Sides]) -> Iterator[list[Sides]]:
    for place, card in enumerate(cards):
        for number in reversed(matching(*card)):
            yield [*cards[:place], without_match(number, card), *cards[place + 1 :]]
