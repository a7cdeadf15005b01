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
            # Each deck costs a run, so try first those on which the fault is most likely to show.
            likeliest = [deck for deck in plan.decks.values() if _is_likely(deck, plan, small)]
            if all(program.grade(deck, part) is Grade.RIGHT for deck in likeliest):
                continue
            cells = [_cell(program, deck, part) for deck in plan.decks.values()]
            if (first_wrong := _first_wrong(plan, cells, part)) is not None:
                return Table(plan, cells, first_wrong)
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


def _first_wrong(plan: TablePlan, cells: list[Cell], part: int | None) -> int | None:
    """The column of the first wrong number, from 0, or None if no number is wrong.

    If it is unknown which part the program answers, a number is wrong only once both parts are
    ruled out. Under the right answers 0, 1, 2 for part 1 and 12, 13, 14 for part 2, the numbers
    0, 1, 4 rule out part 2 with the 0, and part 1 with the 4. So the 4 is the first wrong one.
    """
    followed = {part} if part else set(PARTS)  # the parts that all numbers so far are right for
    for at, (deck, cell) in enumerate(zip(plan.decks.values(), cells, strict=True)):
        if not isinstance(cell, NoAnswer):  # a crash, say, is not the fault that is being reported
            followed = {each for each in followed if cell == deck.answers[each]}
            if not followed:
                return at
    return None
