"""The nine test decks, which people run by hand, from the site or from `examples/test-decks`.

Each deck adds one thing to those before it, so the first that a program gets wrong says which rule
it breaks. That works only if the earlier decks are free of that thing. So up to the deck that adds
it, the numbers are in rising order, have two digits, stay below 64, and match on one card alone.

No two decks in a row share an answer, or a program that still read the first would pass the second.
"""

from collections.abc import Iterable
from functools import cache
from itertools import chain, cycle, islice
from random import Random
from typing import NamedTuple

from scratchcards.check.cards import TrialCard
from scratchcards.check.decks import TrialDeck, with_random_numbers
from scratchcards.check.layout import Layout
from scratchcards.generate import Shape

FULL_LENGTH = 200  # of the last deck, unless another length is asked for
# The match counts of the last deck, which are repeated up to its length. The first card of each
# link wins the first of the next, so one chain runs through the deck, and the order of the cards
# matters everywhere. No other card wins beyond its link, which keeps the piles small enough for a
# slow program.
_LINKS = (
    (3, 1, 0),
    (1,),
    (7, 2, 1, 0, 0, 1, 0),
    (2, 0),
    (10, 0, 3, 0, 1, 0, 0, 2, 0, 0),
    (5, 3, 2, 1, 0),
    (9, 0, 0, 1, 0, 3, 0, 0, 0),
    (4, 0, 1, 0),
    (8, 1, 0, 4, 0, 0, 0, 0),
    (6, 2, 0, 0, 1, 0),
)


class Pattern(NamedTuple):
    """The numbers that a card must have, by their positions from 0. The rest are drawn."""

    winning: dict[int, int]
    held: dict[int, int]


class TestDeck(NamedTuple):
    adds: str
    patterns: list[Pattern] | None  # one for each card; None for the full-size deck
    is_in_order: bool = True
    highest: int = 63


def _matching(*numbers: int) -> Pattern:
    """A card whose two sides start with these numbers."""
    return Pattern(dict(enumerate(numbers)), dict(enumerate(numbers)))


_NO_MATCH = _matching()
_TEN_MATCHES = Pattern(
    winning=dict(enumerate([17, 11, 19, 14, 10, 16, 13, 18, 12, 15])),
    held=dict(zip(range(1, 21, 2), [12, 16, 10, 19, 15, 11, 18, 14, 17, 13], strict=True)),
)

SERIES = (
    TestDeck("cards without a match", [_NO_MATCH] * 2),
    TestDeck("one match", [_matching(12), _NO_MATCH, _NO_MATCH]),
    # The last card is won only by a program that wins too many.
    TestDeck("several matches on one card", [_matching(11, 14, 18), *[_NO_MATCH] * 4]),
    TestDeck(
        "matches on several cards",
        [_matching(10, 15), _matching(13, 17), _matching(19), _NO_MATCH, _matching(16), _NO_MATCH],
    ),
    TestDeck(
        "numbers in no order, with matches at the ends of the sides",
        [
            Pattern(winning={9: 14}, held={24: 14}),
            Pattern(winning={9: 17}, held={0: 17}),
            Pattern(winning={0: 11}, held={24: 11}),
            _NO_MATCH,
            _NO_MATCH,
        ],
        is_in_order=False,
    ),
    TestDeck(
        "numbers of every size, from 1 to 99",
        [
            Pattern(winning={0: 4, 3: 99, 6: 5}, held={0: 5, 4: 4, 9: 99}),
            Pattern(winning={4: 1}, held={7: 1}),
            # Each side has the padding of a short number, and a long number with that digit.
            Pattern(winning={0: 7, 5: 93}, held={0: 9, 8: 71}),
            Pattern(winning={2: 7}, held={5: 9}),
            _NO_MATCH,
        ],
        is_in_order=False,
        highest=98,
    ),
    TestDeck(
        "numbers that also stand on another card, or are the card's own id",
        [
            Pattern(winning={2: 15}, held={3: 1, 11: 16}),
            Pattern(winning={5: 12}, held={6: 12, 14: 15}),
            Pattern(winning={1: 12, 7: 16}, held={17: 12}),
            Pattern(winning={3: 4}, held={}),
            _NO_MATCH,
        ],
        is_in_order=False,
        highest=98,
    ),
    TestDeck(
        "ten matches, which is the most that a card can have",
        [_TEN_MATCHES, *[_NO_MATCH] * 10],
        is_in_order=False,
        highest=98,
    ),
    TestDeck("the full length, with ids of three digits and one long chain of wins", None),
)


@cache
def written(place: int, layout: Layout, length: int | None = None) -> TrialDeck:
    """The deck in that place of the series. Cards without a match fill it up to a given length."""
    test_deck = SERIES[place]
    if test_deck.patterns is None:
        match_counts = islice(cycle(chain(*_LINKS)), length or FULL_LENGTH)
        return with_random_numbers(list(match_counts), Random(0), layout)
    patterns = test_deck.patterns + [_NO_MATCH] * ((length or 0) - len(test_deck.patterns))
    random = Random(place)
    cards: list[TrialCard] = []
    seen: set[frozenset[int]] = set()
    while len(cards) < len(patterns):
        card = _drawn_card(test_deck, patterns[len(cards)], len(cards) + 1, random)
        # No two real cards have a side alike, so a right program may look a card up by one.
        if seen.isdisjoint(map(frozenset, card)):
            seen.update(map(frozenset, card))
            cards.append(card)
    return TrialDeck(cards, layout)


def _drawn_card(test_deck: TestDeck, pattern: Pattern, card_id: int, random: Random) -> TrialCard:
    """Only a multiple of 3 is drawn to win, and none to be held. So no drawn number matches."""
    taken = {card_id, *pattern.winning.values(), *pattern.held.values()}
    free = [number for number in range(20, test_deck.highest + 1) if number not in taken]

    def side(size: int, fixed: dict[int, int], choices: Iterable[int]) -> tuple[int, ...]:
        # Of all that `Random` has, only `random()` gives the same values in every Python.
        numbers = sorted(choices, key=lambda _: random.random())[: size - len(fixed)]
        if test_deck.is_in_order:
            numbers.sort()
        for position in sorted(fixed):
            numbers.insert(position, fixed[position])
        return tuple(numbers)

    return TrialCard(
        winning=side(Shape().winning, pattern.winning, (n for n in free if n % 3 == 0)),
        held=side(Shape().held, pattern.held, (n for n in free if n % 3 != 0)),
    )
