"""A line of a report, and the pieces of it that a terminal shows in colour."""

from collections.abc import Sequence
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
