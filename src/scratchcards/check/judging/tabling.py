"""Tries a wrong program on rows of decks, for a table of its numbers under the right ones."""

from contextlib import suppress

from ...rules import PARTS
from ..clues import Cell, NoAnswer, Table
from ..decks import TrialDeck
from ..table_plans import TablePlan, TablePlans
from .program import Program
from .trials import OutOfRuns


def first_wrong_table(
    program: Program, part: int | None, plans: TablePlans, small: TrialDeck
) -> Table | None:
    """For the first row with a wrong number. If the part is unknown: that follows neither part."""
    with suppress(OutOfRuns):
        for plan in plans:
            # Each deck costs a run, so a row is passed over if its likeliest decks are right.
            likeliest = [deck for deck in plan.decks.values() if _is_likely(deck, plan, small)]
            if all(program.is_right(deck, part) for deck in likeliest):
                continue
            cells = [_cell(program, deck, part) for deck in plan.decks.values()]
            if (first_wrong := _first_wrong(plan, cells, part)) is not None:
                return Table(plan, cells, first_wrong)
    return None


def part_that_it_follows(program: Program, plans: TablePlans) -> int | None:
    """For a number with no label: the part that it is right for on the whole row of matches."""
    # The last deck is the likeliest to be wrong, so trying it first saves runs.
    decks = list(reversed(plans.matches.decks.values()))
    for part in PARTS:
        if len(decks) > 1 and all(
            program.answer(each, None) == each.answers[part] for each in decks
        ):
            return part
    return None


def _is_likely(deck: TrialDeck, plan: TablePlan, small: TrialDeck) -> bool:
    """A fault tends to show on a row's last deck, or on one that starts as the small one does."""
    start = deck.match_counts[: len(small.cards)]
    is_like_small = start == small.match_counts and sum(start) == sum(deck.match_counts)
    return is_like_small or deck is plan.decks[max(plan.decks)]


def _cell(program: Program, deck: TrialDeck, part: int | None) -> Cell:
    if program.is_too_slow(deck):
        return NoAnswer.STOPPED
    if not program.finishes(deck):
        return NoAnswer.CRASHED
    answer = program.answer(deck, part)
    return NoAnswer.MISSING if answer is None else answer


def _first_wrong(plan: TablePlan, cells: list[Cell], part: int | None) -> int | None:
    """Where the numbers stop following the last part that they could have been meant for."""
    followed = {part} if part else set(PARTS)
    for at, (deck, cell) in enumerate(zip(plan.decks.values(), cells, strict=True)):
        if not isinstance(cell, NoAnswer):  # that would be another fault than the one reported
            followed = {each for each in followed if cell == deck.answers[each]}
            if not followed:
                return at
    return None
