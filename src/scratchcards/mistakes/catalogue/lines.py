"""Mistakes in which lines a program takes for cards."""

from ..registry import HIDDEN, SEEN, mistake
from ..stages import Pieces, WrittenCard, distinct_shared


@mistake(
    "lines",
    "It skips the lines with a padded id, as a pattern does that allows one space after 'Card'.",
    r"Allow any run of spaces there: 'Card\s+(\d+):'.",
    SEEN + HIDDEN,
)
def padded_ids_skipped(lines: list[WrittenCard]) -> list[WrittenCard]:
    return [line for line in lines if not line.has_padded_id]


@mistake(
    "lines",
    "It never handles the last card.",
    "Check the loop's bound, and that the last line is kept with or without a line end.",
)
def last_line_dropped(lines: list[WrittenCard]) -> list[WrittenCard]:
    return lines[:-1]


@mistake(
    "lines",
    "It counts one card too many, most often an empty line at the end of the file.",
    "Skip empty lines, and check that there are no more piles than cards.",
)
def blank_line_counted(lines: list[WrittenCard]) -> list[WrittenCard]:
    return [*lines, WrittenCard(len(lines), None, "", "", "", Pieces([], [], distinct_shared))]
