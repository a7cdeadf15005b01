"""The test decks: a short series in which each deck adds one thing to those before it.

So the first deck that a program gets wrong says where to look. People run these by hand, from the
site or from `examples/test-decks`. `check` starts from them to shrink a deck or to find a loop.
"""

from typing import NamedTuple

from .cards import (
    BLANK,
    MOST_MATCHES,
    Side,
    TrialCard,
    moved,
    plain_card,
    swapped,
    with_one_digit_at,
)
from .decks import TrialDeck, drawn, filled_up
from .layout import Layout

FULL_LENGTH = 200  # of the last deck, unless another length is asked for
_LIGHT_TOTAL = 8_000  # about what part 2 comes to on the last deck, so that slow programs finish


class TestDeck(NamedTuple):
    adds: str
    where_to_look: dict[int, str]  # by part
    cards: list[TrialCard] | None  # None for a full deck that is drawn at random

    def written(self, layout: Layout, length: int | None = None) -> TrialDeck:
        """If a length is given, cards without a match follow up to that length."""
        if self.cards is None:
            return drawn(length or FULL_LENGTH, _LIGHT_TOTAL, seed=0, layout=layout)
        return filled_up(self.cards, length, layout)


def _plain(*match_counts: int) -> list[TrialCard]:
    return [plain_card(matches) for matches in match_counts]


def _with_last_numbers_matching() -> TrialCard:
    card = plain_card(1)
    for side in Side:
        card = moved(card, side, 0, len(card[side]) - 1)
    return card


def _with_one_digit_matching() -> TrialCard:
    return swapped(plain_card(1), BLANK.winning[0], 4)


def _for_both_parts(sentence: str) -> dict[int, str]:
    return {1: sentence, 2: sentence}


SERIES = (
    TestDeck(
        adds="cards without a match",
        where_to_look={
            1: "Look at what a card scores when it has no match, and at whether your program "
            "finds a match where there is none.",
            2: "Look at how the cards are counted: each original counts once even if it wins "
            "nothing, and an empty line is not a card.",
        },
        cards=_plain(0, 0),
    ),
    TestDeck(
        adds="one match",
        where_to_look={
            1: "Look at how a line is cut up, how the numbers of its two sides are compared, and "
            "what the first match is worth.",
            2: "Look at how a line is cut up, how the numbers of its two sides are compared, and "
            "which card one match wins: the very next one, even if that is the last.",
        },
        cards=_plain(1, 0),
    ),
    TestDeck(
        adds="several matches on one card",
        where_to_look={
            1: "Look at your formula for the points: each match after the first doubles them.",
            2: "Look at where your loop over the cards that are won starts and ends: three "
            "matches win one copy of each of the next three cards.",
        },
        cards=_plain(3, 0, 0, 0, 0),  # the last is won only by a run that is too long
    ),
    TestDeck(
        adds="matches on several cards in a row",
        where_to_look={
            1: "Look at what is kept from one card to the next: the total goes on, but the "
            "matches and the points start afresh.",
            2: "Look at what a card adds to each card that it wins: copies win too, so it adds "
            "its whole pile to the pile that is already there.",
        },
        cards=_plain(2, 2, 1, 0),
    ),
    TestDeck(
        adds="matches after a card without a match",
        where_to_look=_for_both_parts(
            "Look at what your loop does on a card without a match: it must go on to the next "
            "card, and use nothing that was left over from the card before."
        ),
        cards=_plain(0, 1, 1, 0, 1, 0),
    ),
    TestDeck(
        adds="a match between the last winning number and the last held number",
        where_to_look=_for_both_parts(
            "Look at the end of each side: a slice or a loop may stop too soon, or the line end "
            "may still be stuck to the last number."
        ),
        cards=[_with_last_numbers_matching(), BLANK],
    ),
    TestDeck(
        adds="numbers of one digit",
        where_to_look=_for_both_parts(
            "Look at how numbers are cut out and compared: two spaces in a row must not give an "
            "empty piece, and a 7 must not be found inside a 67."
        ),
        cards=[with_one_digit_at(0), with_one_digit_at(1), _with_one_digit_matching(), BLANK],
    ),
    TestDeck(
        adds="ten matches, which is the most that a card can have",
        where_to_look=_for_both_parts(
            "Look at any table, list of cases or limit that was made for a few matches, and at "
            "whether ids of two digits are read."
        ),
        cards=_plain(MOST_MATCHES, *[0] * MOST_MATCHES),
    ),
    TestDeck(
        adds="the full length, with long ids and all the numbers up to 99 in no order",
        where_to_look=_for_both_parts(
            "Print what your program makes of each card, find the first card that goes wrong, and "
            "look at what is new about its id, its numbers or its matches."
        ),
        cards=None,
    ),
)
