import pytest

from scratchcards import parse
from scratchcards.check.cards import plain_card
from scratchcards.check.decks import deck_of, drawn
from scratchcards.check.layout import Layout


@pytest.mark.parametrize("length", [187, 201, 223])
def test_the_decks_keep_the_promises_and_have_what_the_example_hides(length):
    cards = parse(drawn(length, 8000, length, Layout()).text, strict=True)
    assert {(len({*card.winning}), len({*card.held})) for card in cards} == {(10, 25)}
    assert (len(cards), cards[0].matches, cards[-2].matches) == (length, 10, 1)
    assert [card.matches for card in cards].count(0) % 2 == 1
    assert any(card.winning[0] < 10 > card.held[0] for card in cards)


def test_no_win_reaches_past_the_end():
    assert deck_of([plain_card(10)] * 4, Layout()).match_counts == [3, 2, 1, 0]
