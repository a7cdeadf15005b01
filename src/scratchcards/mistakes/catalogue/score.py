"""Mistakes in turning each card's matches into points."""

from fractions import Fraction
from itertools import accumulate

from ...rules import points
from ..registry import HIDDEN, SEEN, mistake
from ..stages import MATCH_COUNT_CAP, Points, overflowing_sum

_HALF = Fraction(1, 2)


@mistake(
    "score",
    "A card with no match scores half a point, which is what 2 to the power of -1 gives.",
    "Give a card with no match no points.",
    SEEN,
)
def half_point(counts: list[int]) -> list[Points]:
    return [points(m) or _HALF for m in counts]


@mistake(
    "score",
    "It doubles for the first match too.",
    "Let the first match give one point, and double only for each further match.",
    guarded=(True, False),
)
def doubled_once_more(counts: list[int], guarded: bool) -> list[int]:
    return [0 if guarded and not m else 1 << m for m in counts]


@mistake(
    "score",
    "It takes one off the power of two, where it should take one off the exponent.",
    "Put the subtraction in brackets: '2 ** (m - 1)', not '2 ** m - 1'.",
    SEEN,
)
def power_minus_one(counts: list[int]) -> list[int]:
    return [(1 << m) - 1 for m in counts]


@mistake(
    "score",
    "A card with no match scores one point, as if every card started at one.",
    "Give a card with no match no points.",
)
def no_match_scores_one(counts: list[int]) -> list[int]:
    return [points(m) or 1 for m in counts]


@mistake(
    "score",
    "It writes a power with '^', which in its language is exclusive or.",
    "Use the language's power function, or a left shift.",
    HIDDEN,
    less=(1, 0),
    guarded=(True, False),
)
def caret_is_xor(counts: list[int], less: int, guarded: bool) -> list[int]:
    return [0 if guarded and not m else 2 ^ (m - less) for m in counts]


@mistake(
    "score",
    "It multiplies the number of matches by two, where it should double again and again.",
    "Start at one point for the first match, and double for each further match.",
    less=(0, 1),
    guarded=(True, False),
)
def times_two(counts: list[int], less: int, guarded: bool) -> list[int]:
    return [0 if guarded and not m else 2 * (m - less) for m in counts]


@mistake(
    "score",
    "It scores each card by all the matches so far, those of earlier cards too.",
    "Set the count back to zero, or empty the list of matches, at the start of each card.",
    SEEN,
    guarded=(False, True),
)
def matches_not_reset(counts: list[int], guarded: bool) -> list[int]:
    so_far = zip(counts, accumulate(counts), strict=True)
    return [0 if guarded and not m else points(min(total, MATCH_COUNT_CAP)) for m, total in so_far]


@mistake(
    "score",
    "For a card with no match it shifts by minus one, which gives a huge number instead of zero.",
    "Give a card with no match no points, and shift only for the others.",
    SEEN + HIDDEN,
    bits=(32, 64),
    signed=(True, False),
    wraps=(True, False),
)
def shift_by_minus_one(counts: list[int], bits: int, signed: bool, wraps: bool) -> list[int]:
    top_bit = (-1 if signed else 1) << (bits - 1)
    scores = [points(m) or top_bit for m in counts]
    return overflowing_sum(scores, bits, signed) if wraps else scores


@mistake(
    "score",
    "It keeps the total in an integer type that is too small for it, so the total wraps around.",
    "Use a type of 64 bits.",
    name="overflow",
    signed=(True, False),
)
def points_overflow(counts: list[int], signed: bool) -> list[int]:
    return overflowing_sum(list(map(points, counts)), 16, signed)
