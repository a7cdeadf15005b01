"""Follows up a crash: finds a small deck that causes it, or a reason that is not the deck."""

from dataclasses import replace
from decimal import Decimal

from ..answers.line import Value
from ..answers.printed_numbers import Stream, printed_right
from ..decks import TrialDeck, filled_up
from ..missing import misses_something
from ..run_result import Run, filled_lines
from ..verdict import Crashed, Reaction, Reason, SampleRun, Unclear
from .narrowing import length_to_keep, smallest, working_neighbour
from .neighbours import without_padded_ids
from .program import Program
from .reacting import reaction
from .symptoms import (
    is_same_crash,
    needs_jupyter,
    needs_the_site,
    took_a_card_for_a_file,
    trips_on_an_empty_string,
    wants_typing,
    was_refused_by_pip,
)


def fails_before_reading(program: Program) -> bool:
    """Whether it fails whatever the deck is, as when it does not compile.

    No deck is then to blame, and a search for one could take minutes.
    """
    trials, task, large = program.trials, program.task, program.decks[0]
    first = trials.run(large)
    if not first.failed or first.read_input or _excuse(first) or program.printed_right(large):
        return False

    without_deck = trials.run_without_deck()

    def results(run: Run) -> list[Value]:
        """The numbers that it may have worked out from the deck, as in `Part 1: 20`."""
        output = task.readings[0](run, len(large.cards))
        return [
            each.value for at, each in output.items() if each.direct and at.stream is Stream.STDOUT
        ]

    def fails_alike(run: Run) -> bool:
        is_as_long = len(filled_lines(run.stdout)) == len(filled_lines(without_deck.stdout))
        prints_alike = is_as_long and results(run) == results(without_deck)
        return is_same_crash(run, first) and prints_alike and not misses_something(run)

    # A C program may end in the same segmentation fault for a deck that it cannot cope with and for
    # a missing one. So also try a single simple card, and the person's own deck.
    layout = replace(without_padded_ids(large.layout), ending="")
    decks = filter(None, [filled_up([], 1, layout), task.runnable_own])
    if not fails_alike(without_deck):
        return False
    return all(fails_alike(trials.run(deck)) for deck in decks)


def failure_that_comes_and_goes(program: Program, deck: TrialDeck) -> Crashed | None:
    """If only one of two runs on a deck fails, any search for a deck to blame would go astray."""
    task = program.task
    runs = program.trials.run(deck), program.trials.repeat(deck)
    failures = [run for run in runs if run.failed]
    if not failures or not any(run.succeeded for run in runs):
        return None
    if task.part in printed_right(failures[0], deck, task.readings):
        return None  # it failed only after the one answer that is asked for
    return Crashed(failures[0], comes_and_goes=True)


def crash_verdict(program: Program, large: TrialDeck) -> Crashed | Unclear:
    trials = program.trials
    first_crash = trials.run(large)
    reason = _excuse(first_crash)
    # Such a reason counts only if the program fails on all of the first decks. But it may contact
    # the site on only some, if it submits only an answer that looks real.
    if reason and (program.fails_on_all_survey_decks() or reason is Reason.NEEDS_THE_SITE):
        return Unclear(reason, run=first_crash)
    if by_chance := failure_that_comes_and_goes(program, large):
        return by_chance

    def crashes_alike(deck: TrialDeck) -> bool:
        is_alike = is_same_crash(trials.run(deck), first_crash)
        return is_alike and program.ends_badly(deck) and not program.may_have_answered(deck)

    def error(deck: TrialDeck) -> Decimal:
        return Decimal(1 if program.ends_badly(deck) else 0)

    runs_on_own = program.runs_on_own()
    trials.shorten_time_limit()
    length = length_to_keep(program, large, error)
    small = smallest(program, large, crashes_alike, length)
    neighbour = working_neighbour(program, large, small, error, length)
    run = trials.run(small)
    on_empty_string = trips_on_an_empty_string(run)
    if neighbour or trials.has_succeeded():
        return Crashed(run, small, neighbour, on_empty_string, runs_on_own)

    # It has failed on every trial deck, so none of them is to blame.
    if runs_on_own:
        return Unclear(Reason.OWN_DECK_ONLY, run=run)
    if wants_typing(first_crash) and not program.printed_right(large):
        return Unclear(Reason.WANTS_TYPING, run=run)
    tells_of_it = run.stdout.strip() and reaction(trials, large) is Reaction.FOLLOWS_THE_DECK
    sample = SampleRun(small, run) if tells_of_it else None
    return Crashed(run, on_empty_string=on_empty_string, sample=sample)


def _excuse(run: Run) -> Reason | None:
    """Why a program may fail on every deck through no fault of its logic."""
    if needs_the_site(run):
        return Reason.NEEDS_THE_SITE
    if was_refused_by_pip(run):
        return Reason.INSTALLS
    if took_a_card_for_a_file(run):
        return Reason.ASKS_FOR_A_FILE
    if run.could_not_start or misses_something(run):
        # A program that asks for a day, say, may make a file's name of the card that it is given.
        return Reason.WANTS_TYPING if wants_typing(run) else Reason.NOT_FOUND
    return Reason.NEEDS_JUPYTER if needs_jupyter(run) else None
