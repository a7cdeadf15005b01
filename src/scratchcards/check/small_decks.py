"""Small decks of ordinary numbers, which between them show most mistakes.

To find a small deck that a program gets wrong, or loops on, `check` tries these first.
"""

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


def _plain(*match_counts: int) -> list[TrialCard]:
    return [plain_card(matches) for matches in match_counts]


def _with_last_numbers_matching() -> TrialCard:
    card = plain_card(1)
    for side in Side:
        card = moved(card, side, 0, len(card[side]) - 1)
    return card


def _with_one_digit_matching() -> TrialCard:
    return swapped(plain_card(2), BLANK.winning[0], 4)


WITHOUT_A_MATCH = _plain(0, 0)
SMALL_DECKS = (
    WITHOUT_A_MATCH,
    _plain(1, 0, 0),
    _plain(3, 0, 0, 0, 0),  # the last card is won only by a program that wins too many
    _plain(2, 2, 1, 0),
    _plain(0, 1, 1, 0, 1, 0),
    [_with_last_numbers_matching(), BLANK],
    [with_one_digit_at(0), with_one_digit_at(1), _with_one_digit_matching(), BLANK, BLANK],
    _plain(MOST_MATCHES, *[0] * MOST_MATCHES),
)
