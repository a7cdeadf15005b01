import pytest

from scratchcards import parse
from scratchcards.check.cards import Side, moved, plain_card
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


@pytest.mark.parametrize(
    "card", [plain_card(0), plain_card(10), moved(plain_card(1), Side.HELD, 0, 22)]
)
def test_no_two_cards_are_written_alike(card):
    deck = deck_of([card] * 1000, Layout())
    cards = parse(deck.text, strict=True)
    assert len({frozenset(each.held) for each in cards}) == 1000
    assert [each.matches for each in cards] == deck.match_counts


def test_the_cards_of_a_short_deck_differ_in_a_plain_pattern():
    cards = parse(deck_of([plain_card(0)] * 12, Layout()).text)
    assert [card.held for card in cards] == [tuple(range(n, n + 25)) for n in range(61, 73)]
