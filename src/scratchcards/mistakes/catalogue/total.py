"""Mistakes in adding up the piles."""

from ..registry import HIDDEN, SEEN, mistake
from ..stages import Points, Scored, overflowed, overflowing_sum


@mistake(
    "total",
    "It counts only the cards that were won.",
    "Count the originals too: every pile starts with one.",
    SEEN,
)
def originals_left_out(cards: Scored, piles: list[int]) -> list[int]:
    return [pile - 1 for pile in piles]


@mistake(
    "total",
    "It adds up each pile times the card's points.",
    "Add up the piles alone: the question is how many cards there are.",
    SEEN,
)
def points_times_copies(cards: Scored, piles: list[int]) -> list[Points]:
    return [each * pile for each, pile in zip(cards.points, piles, strict=True)]


@mistake(
    "total",
    "It counts only the piles of cards that have a match.",
    "Count every pile, also where the card wins nothing.",
)
def losing_cards_left_out(cards: Scored, piles: list[int]) -> list[int]:
    return [pile if matches else 0 for pile, matches in zip(piles, cards.matches, strict=True)]


@mistake(
    "total",
    "It adds up the cards' ids, not their piles.",
    "If the piles are kept in a map, add up its values rather than its keys.",
    SEEN,
    first=(1, 0),
)
def ids_summed(cards: Scored, piles: list[int], first: int) -> list[int]:
    return list(range(first, first + len(piles)))


@mistake(
    "total",
    "It counts each card once, and no copy at all.",
    "Check that matches are found, that the copies are stored, and that the total adds up the "
    "piles rather than counting them.",
    SEEN,
    extra=(0, 1),  # 1 if an empty last line is counted too
)
def only_originals_counted(cards: Scored, piles: list[int], extra: int) -> list[int]:
    counted = [1] * len(piles)
    if counted:
        counted[-1] += extra
    return counted


@mistake(
    "total",
    "It keeps the piles or their total in an integer type that is too small, so they wrap around.",
    "Use a type of 64 bits.",
    HIDDEN,
    bits=(16, 32),
    signed=(True, False),
    in_total=(True, False),
)
def overflow(cards: Scored, piles: list[int], bits: int, signed: bool, in_total: bool) -> list[int]:
    if in_total:
        return overflowing_sum(piles, bits, signed)
    return [overflowed(pile, bits, signed) for pile in piles]
