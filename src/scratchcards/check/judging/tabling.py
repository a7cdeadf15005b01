"""Tries a wrong program on rows of decks, for a table of its numbers under the right ones."""

from contextlib import suppress

from ...rules import PARTS
from ..decks import TrialDeck
from ..leads import Cell, NoAnswer, Table
from ..rows import Row, Rows
from .program import Program
from .trials import OutOfRuns


def first_wrong_table(
    program: Program, part: int | None, rows: Rows, small: TrialDeck
) -> Table | None:
    """For the first row with a wrong number. If the part is unknown: that follows neither part."""
    with suppress(OutOfRuns):
        for row in rows:
            # Each deck costs a run, so a row is passed over if its likeliest decks are right.
            likeliest = [deck for deck in row.decks.values() if _is_likely(deck, row, small)]
            if all(program.is_right(deck, part) for deck in likeliest):
                continue
            cells = [_cell(program, deck, part) for deck in row.decks.values()]
            if (first_wrong := _first_wrong(row, cells, part)) is not None:
                return Table(row, cells, first_wrong)
    return None


def part_that_it_follows(program: Program, rows: Rows) -> int | None:
    """For a number with no label: the part that it is right for on the whole row of matches."""
    decks = list(reversed(rows.matches.decks.values()))  # the last is the likeliest to be wrong
    for part in PARTS:
        if len(decks) > 1 and all(
            program.answer(each, None) == each.answers[part] for each in decks
        ):
            return part
    return None


def _is_likely(deck: TrialDeck, row: Row, small: TrialDeck) -> bool:
    """A fault tends to show on a row's last deck, or on one that starts as the small one does."""
    start = deck.match_counts[: len(small.cards)]
    is_like_small = start == small.match_counts and sum(start) == sum(deck.match_counts)
    return is_like_small or deck is row.decks[max(row.decks)]


def _cell(program: Program, deck: TrialDeck, part: int | None) -> Cell:
    if program.is_too_slow(deck):
        return NoAnswer.STOPPED
    if not program.finishes(deck):
        return NoAnswer.CRASHED
    answer = program.answer(deck, part)
    return NoAnswer.MISSING if answer is None else answer


def _first_wrong(row: Row, cells: list[Cell], part: int | None) -> int | None:
    """Where the numbers stop following the last part that they could have been meant for."""
    followed = {part} if part else set(PARTS)
    for column, (deck, cell) in enumerate(zip(row.decks.values(), cells, strict=True)):
        if not isinstance(cell, NoAnswer):  # that would be another fault than the one reported
            followed = {each for each in followed if cell == deck.answers[each]}
            if not followed:
                return column
    return None
