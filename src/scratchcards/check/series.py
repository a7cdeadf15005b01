"""The test decks: a short series in which each deck adds one thing to those before it.

So the first deck that a program gets wrong says which rule it breaks. People run these by hand,
from the site or from `examples/test-decks`. `check` starts from them to shrink a deck or to find a
loop. No two in a row share an answer, or a program that still read the first would pass the second.
"""

from typing import NamedTuple

from ..rules import PARTS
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


class Hint(NamedTuple):
    rule: str  # that the deck tests; unlike the places, it is true of any program
    usual_places: str

    def __str__(self) -> str:
        return f"{self.rule} The usual places for a mistake are {self.usual_places}."


class TestDeck(NamedTuple):
    adds: str
    hints: dict[int, Hint]  # by part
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
    return swapped(plain_card(2), BLANK.winning[0], 4)


def _for_both_parts(rule: str, usual_places: str) -> dict[int, Hint]:
    return dict.fromkeys(PARTS, Hint(rule, usual_places))


SERIES = (
    TestDeck(
        adds="cards without a match",
        hints={
            1: Hint(
                "A card without a match is worth no points.",
                "what such a card scores, and a match that is found where there is none",
            ),
            2: Hint(
                "Every card counts once, even if it wins nothing.",
                "where the cards are counted, and an empty line that is taken for a card",
            ),
        },
        cards=_plain(0, 0),
    ),
    TestDeck(
        adds="one match",
        hints={
            1: Hint(
                "A number that stands on both sides is a match, and one match is worth one point.",
                "how a line is cut up, how its two sides are compared, and the formula for the "
                "points",
            ),
            2: Hint(
                "One match wins one copy of the next card, and a card that wins still counts "
                "itself.",
                "how a line is cut up, how its two sides are compared, and how the cards are "
                "added up",
            ),
        },
        cards=_plain(1, 0, 0),
    ),
    TestDeck(
        adds="several matches on one card",
        hints={
            1: Hint(
                "Each match after the first doubles the points: 1, 2, 4, 8.",
                "the count of the matches, and the formula for the points",
            ),
            2: Hint(
                "Three matches win one copy of each of the next three cards.",
                "the start and the end of the loop over the cards that are won",
            ),
        },
        cards=_plain(3, 0, 0, 0, 0),  # the last is won only by a run that is too long
    ),
    TestDeck(
        adds="matches on several cards in a row",
        hints={
            1: Hint(
                "Each card is scored by itself, and the points of all the cards are added up.",
                "a count that does not start afresh for each card, and a total that does",
            ),
            2: Hint(
                "Each copy of a card wins just what its original wins, even if that is the last "
                "card.",
                "what is added to a card that is won, and where the wins stop",
            ),
        },
        cards=_plain(2, 2, 1, 0),
    ),
    TestDeck(
        adds="matches after a card without a match",
        hints=_for_both_parts(
            "The cards after one without a match count just as they would anywhere else.",
            "a loop that stops at such a card, and a value that is left over from the card before",
        ),
        cards=_plain(0, 1, 1, 0, 1, 0),
    ),
    TestDeck(
        adds="a match between the last winning number and the last held number",
        hints=_for_both_parts(
            "It makes no difference where on its side a match stands.",
            "a slice or a loop that stops too soon, and a line end that sticks to the last number",
        ),
        cards=[_with_last_numbers_matching(), BLANK],
    ),
    TestDeck(
        adds="numbers of one digit",
        hints=_for_both_parts(
            "A number matches only itself, and the spaces before it mean nothing.",
            "an empty piece between two spaces, and a 7 that is found inside a 67",
        ),
        cards=[
            with_one_digit_at(0),
            with_one_digit_at(1),
            _with_one_digit_matching(),
            BLANK,
            BLANK,
        ],
    ),
    TestDeck(
        adds="ten matches, which is the most that a card can have",
        hints=_for_both_parts(
            "The rules are the same for any number of matches.",
            "a table or a limit that was made for a few matches, and ids of two digits",
        ),
        cards=_plain(MOST_MATCHES, *[0] * MOST_MATCHES),
    ),
    TestDeck(
        adds="the full length, with long ids and all the numbers up to 99 in no order",
        hints=_for_both_parts(
            "The rules are the same for every card, whatever its id and its numbers are.",
            "ids of three digits, and a limit on the number of cards or on the size of a number",
        ),
        cards=None,
    ),
)
