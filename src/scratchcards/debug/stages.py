"""A solution in six stages, each done right. A mistake replaces one of them."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ..rules import piles, points

Points = int | Fraction
Compare = Callable[[list[str], list[str]], int]


def held_among_winning(winning: list[str], held: list[str]) -> int:
    return sum(map(set(winning).__contains__, held))


def winning_among_held(winning: list[str], held: list[str]) -> int:
    return held_among_winning(held, winning)


def distinct_shared(winning: list[str], held: list[str]) -> int:
    return len(set(winning) & set(held))


def equal_pairs(winning: list[str], held: list[str]) -> int:
    return sum(map(Counter(winning).__getitem__, held))


class Sides(NamedTuple):
    """A line cut into pieces, and the way its program compares them."""

    winning: list[str]
    held: list[str]
    compare: Compare


class Line(NamedTuple):
    """A card's line as it was written, which is all that a user's program sees."""

    place: int
    id: int | None
    label: str  # with its colon
    winning_text: str
    held_text: str
    sides: Sides  # read rightly


class Scored(NamedTuple):
    """The lines that a program handles, and what it has made of each."""

    lines: list[Line]
    matches: list[int]
    points: list[Points]


class Solution(NamedTuple):
    lines: Callable[[list[Line]], list[Line]] = lambda lines: lines
    split: Callable[[Line], Sides] = lambda line: line.sides
    matches: Callable[[Line, Sides], int] = lambda _, sides: sides.compare(*sides[:2])
    score: Callable[[int], Points] = points
    cascade: Callable[[Scored], list[int]] = lambda cards: piles(cards.matches)
    total: Callable[[Scored, list[int]], Sequence[Points]] = lambda _, piles: piles
