"""From a large deck that a program fails on, to a small one or to a reason that is not the deck."""

from decimal import Decimal

from ..decks import TrialDeck
from ..missing import misses_something
from ..run import Run
from ..verdict import Crashed, Reason, Unclear
from .narrowing import narrowed
from .program import Program
from .symptoms import (
    could_not_start,
    is_same_crash,
    wants_a_session,
    wants_typing,
)


def crash_verdict(program: Program, large: TrialDeck) -> Crashed | Unclear:
    trials = program.trials
    first_crash = trials.run(large)
    fails_all_survey = all(trials.run(deck).failed for deck in program.survey_decks)
    if fails_all_survey and (reason := _excuse(first_crash)):
        return Unclear(reason, run=first_crash)

    def crashes_alike(deck: TrialDeck) -> bool:
        return is_same_crash(trials.run(deck), first_crash)

    def error(deck: TrialDeck) -> Decimal:
        return Decimal(0 if program.finishes(deck) else 1)

    small, neighbour = narrowed(program, large, crashes_alike, error)
    run = trials.run(small)
    printed_right = program.printed_right(large)
    if neighbour or trials.has_succeeded():
        return Crashed(run, small, neighbour, printed_right)

    # It has failed on every trial deck, so none of them is worth showing.
    own = program.task.runnable_own
    if own and trials.run(own).succeeded:
        return Unclear(Reason.OWN_DECK_ONLY, run=run, printed_right=printed_right)
    if wants_typing(first_crash) and not printed_right:
        return Unclear(Reason.WANTS_TYPING, run=run)
    return Crashed(run, deck=None, neighbour=None, printed_right=printed_right)


def _excuse(run: Run) -> Reason | None:
    """Why a program may fail on every deck through no fault of its logic."""
    if wants_a_session(run):
        return Reason.USES_AOCD
    if could_not_start(run) or misses_something(run):
        # A program that asks for a file's name takes the first card for it.
        return Reason.WANTS_TYPING if wants_typing(run) else Reason.NOT_FOUND
    return None
