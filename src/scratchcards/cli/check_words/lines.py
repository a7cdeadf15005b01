"""A line of a report, and the pieces of it that a terminal shows in colour."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...words import printable
from ..causes import wrapped

COLUMNS = 80


class Mark(NamedTuple):
    start: int
    end: int
    style: str  # as rich names it


class Line(NamedTuple):
    text: str
    marks: Sequence[Mark] = ()


def paragraph(text: str) -> list[Line]:
    return [Line(line) for line in wrapped(printable(text))]


def rows_taken(lines: Iterable[Line]) -> int:
    """A terminal wraps a long line, such as a card's."""
    return sum(1 + max(len(line.text) - 1, 0) // COLUMNS for line in lines)
