"""A solution in six stages, each done right. A mistake replaces one of them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from ..rules import points
from ..solving.cascade import play_all

Points = int | Fraction
Compare = Callable[[list[str], list[str]], int]

# Wide padding can give millions of matches. So many already score more than any answer may be.
MATCH_COUNT_CAP = 70_000
_PADDED_ID = re.compile(r"\s\s[0-9]+:$")


def held_among_winning(winning: list[str], held: list[str]) -> int:
    winners = set(winning)
    return len([piece for piece in held if piece in winners])


def winning_among_held(winning: list[str], held: list[str]) -> int:
    return held_among_winning(held, winning)


def distinct_shared(winning: list[str], held: list[str]) -> int:
    return len(set(winning) & set(held))


def equal_pairs(winning: list[str], held: list[str]) -> int:
    times_among_winning = Counter(winning)
    return sum(times_among_winning[piece] for piece in held)


class Pieces(NamedTuple):
    """A line cut into pieces, and the way its program compares them."""

    winning: list[str]
    held: list[str]
    compare: Compare

    @property
    def matches(self) -> int:
        return self.compare(self.winning, self.held)


class WrittenCard(NamedTuple):
    """A card's line as it was written, which is all that a user's program sees."""

    place: int
    id: int | None
    label: str  # with its colon
    winning_text: str
    held_text: str
    pieces: Pieces  # read rightly

    @property
    def has_padded_id(self) -> bool:
        return _PADDED_ID.search(self.label) is not None


class Scored(NamedTuple):
    """The lines that a program handles, and what it has made of each."""

    lines: list[WrittenCard]
    matches: list[int]
    score: Callable[[list[int]], Sequence[Points]]

    @property
    def points(self) -> Sequence[Points]:
        return self.score(self.matches)


_right_piles = lru_cache(maxsize=16)(play_all)  # most suspects leave the cascade as it is


class Solution(NamedTuple):
    lines: Callable[[list[WrittenCard]], list[WrittenCard]] = lambda lines: lines
    split: Callable[[WrittenCard], Pieces] = lambda line: line.pieces
    matches: Callable[[WrittenCard, Pieces], int] = lambda _, pieces: pieces.matches
    score: Callable[[list[int]], Sequence[Points]] = lambda counts: list(map(points, counts))
    cascade: Callable[[Scored], list[int]] = lambda cards: _right_piles(tuple(cards.matches))
    total: Callable[[Scored, list[int]], Sequence[Points]] = lambda _, piles: piles


def overflowed(number: int, bits: int, signed: bool) -> int:
    """What is left of a number in an integer type of that width."""
    lowest = -(1 << (bits - 1)) if signed else 0
    return (number - lowest) % (1 << bits) + lowest


def overflowing_sum(terms: list[int], bits: int, signed: bool) -> list[int]:
    """How much each term changes a total that is kept in such a type."""
    totals = (overflowed(total, bits, signed) for total in accumulate(terms, initial=0))
    return [after - before for before, after in pairwise(totals)]
