from hypothesis import given, settings
from hypothesis import strategies as st

from scratchcards import parse
from scratchcards.check.cards import BLANK, plain_card
from scratchcards.check.decks import drawn
from scratchcards.check.judging.neighbours import neighbours
from scratchcards.check.judging.shrink import shrink as shrink_while
from scratchcards.check.layout import Layout

LARGE = drawn(200, 8000, 1, Layout())


def shrink(deck, fails, keep_length, tries=2000):
    left = iter(range(tries, 0, -1))
    return shrink_while(deck, fails, keep_length, lambda: next(left, 0))


def test_the_smallest_deck_for_a_rule_is_found():
    assert shrink(LARGE, lambda deck: 6 in deck.match_counts, False).cards == [
        plain_card(6),
        *[BLANK] * 6,
    ]
    assert shrink(LARGE, lambda deck: len(deck.cards) > 76, False).cards == [BLANK] * 77


def test_only_the_number_that_matters_stays():
    def fails(deck):
        return any(held[12] == 44 and 44 not in winning for winning, held in deck.cards)

    held = (*BLANK.held[:12], 44, *BLANK.held[13:])
    assert shrink(LARGE, fails, False).cards == [(BLANK.winning, held)]


def test_the_length_can_be_kept():
    small = shrink(LARGE, lambda deck: 6 in deck.match_counts, True)
    assert (len(small.cards), sum(small.match_counts)) == (200, 6)


def test_a_deck_that_alone_fails_is_left_as_it_is():
    assert shrink(LARGE, lambda deck: deck.cards == LARGE.cards, False, tries=100) is LARGE


@settings(max_examples=15)
@given(st.integers(2, 12), st.randoms(use_true_random=False))
def test_every_deck_that_is_tried_is_valid(length, random):
    def fails(deck):
        cards = parse(deck.text, strict=True)
        assert [card.matches for card in cards] == deck.match_counts
        assert {(len({*card.winning}), len({*card.held})) for card in cards} == {(10, 25)}
        return len(deck.cards) == length and random.random() < 0.1

    small = shrink(drawn(length, 50, length, Layout()), fails, False)
    for neighbour in neighbours(small, False):
        fails(neighbour.deck)
        assert neighbour.deck.text != small.text
