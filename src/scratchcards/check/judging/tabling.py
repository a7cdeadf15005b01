"""Runs a wrong program on the decks of a table, to show its numbers under the right ones."""

from contextlib import suppress

from ...rules import PARTS
from ..clues import Cell, NoAnswer, Table
from ..decks import TrialDeck
from ..grades import Grade
from ..table_plans import TablePlan, TablePlans
from .program import Program
from .trials import OutOfRuns


def first_wrong_table(
    program: Program, part: int | None, plans: TablePlans, small: TrialDeck
) -> Table | None:
    """The first of these tables in which the program has a wrong number.

    If its part is unknown, the numbers must fit neither part.
    """
    with suppress(OutOfRuns):
        for plan in plans:
            if len(plan.decks) < 2:  # the report shows one wrong number already
                continue
            # Each deck costs a run, so try first those on which the fault is most likely to show.
            likeliest = [deck for deck in plan.decks.values() if _is_likely(deck, plan, small)]
            if all(program.grade(deck, part) is Grade.RIGHT for deck in likeliest):
                continue
            cells = [_cell(program, deck, part) for deck in plan.decks.values()]
            if part and (wrong := _wrong_columns(plan, cells, part)):
                return Table(plan, cells, first_wrong=wrong[0])
            if not part and all(_wrong_columns(plan, cells, each) for each in PARTS):
                return Table(plan, cells, first_wrong=None)
    return None


def part_that_it_follows(program: Program, plans: TablePlans) -> int | None:
    """For a number with no label: the part that it is right for on a whole table of decks."""
    # The last deck is the likeliest to be wrong, so trying it first saves runs.
    decks = list(reversed(plans.matches.decks.values()))
    for part in PARTS:
        if len(decks) > 1 and all(
            program.answer(each, None) == each.answers[part] for each in decks
        ):
            return part
    return None


def _is_likely(deck: TrialDeck, plan: TablePlan, small: TrialDeck) -> bool:
    """A fault tends to show on a table's last deck, or on one like the small deck that failed."""
    start = deck.match_counts[: len(small.cards)]
    is_like_small = start == small.match_counts and sum(start) == sum(deck.match_counts)
    return is_like_small or deck is plan.decks[max(plan.decks)]


def _cell(program: Program, deck: TrialDeck, part: int | None) -> Cell:
    answer, run = program.answer(deck, part), program.trials.run(deck)
    if answer is not None and program.grade(deck, part) is not Grade.NO_ANSWER:
        return answer
    if program.broke_off(deck):
        return NoAnswer.STOPPED if run.was_stopped else NoAnswer.CRASHED
    return NoAnswer.MISSING


def _wrong_columns(plan: TablePlan, cells: list[Cell], part: int) -> list[int]:
    """Counted from 0. A crash, say, is not the fault that is being reported."""
    answers = [deck.answers[part] for deck in plan.decks.values()]
    numbers = {at: cell for at, cell in enumerate(cells) if not isinstance(cell, NoAnswer)}
    return [at for at, number in numbers.items() if number != answers[at]]
