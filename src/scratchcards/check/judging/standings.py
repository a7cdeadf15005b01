"""Sums up how each part stands, from the runs that were made to reach the verdict."""

from ...rules import PARTS
from ..decks import TrialDeck
from ..standing import Standing, State
from ..verdict import Correct, Crashed, Reason, Unclear, Verdict, Wrong, failing_deck
from .early_answer import EarlyAnswer
from .program import Program

# What was printed before a failure is compared on at most so many decks, the large ones first. A
# small deck is thus used only for want of large ones, since a number near 0 resembles nothing.
_EARLY_DECKS = 3


def standings(program: Program, verdict: Verdict, large: list[TrialDeck]) -> dict[int, Standing]:
    """By part. `large` are the large decks, whether or not the program got that far."""
    tried = program.trials.decks()
    large = [deck for deck in dict.fromkeys(large + program.survey_decks) if deck in tried]
    by_part = {}
    for part in PARTS:
        settled = _from_the_verdict(program, verdict, part)
        by_part[part] = settled or _from_the_runs(program, verdict, large, part)
    return by_part


def _from_the_verdict(program: Program, verdict: Verdict, part: int) -> Standing | None:
    if part not in program.task.parts:
        return Standing(State.NOT_ASKED)
    match verdict:
        case Wrong(part=None):
            return Standing(State.UNLABELLED)
        case Wrong() if verdict.part == part:
            return Standing(State.WRONG_AS_SHOWN)
        case Correct() if part in program.parts:
            return Standing(State.RIGHT, verdict.decks)
        case Crashed(comes_and_goes=True):
            return Standing(State.IN_DOUBT)
        case Unclear(reason=Reason.PRINTS_NOTHING):
            return Standing(State.NOT_FOUND)
        case Unclear(reason=Reason.NO_ANSWER) if verdict.part in (None, part):
            return Standing(State.NOT_FOUND)
    if program.finder.choices and part not in program.parts:
        return Standing(State.NOT_FOUND)
    return None


def _from_the_runs(
    program: Program, verdict: Verdict, large: list[TrialDeck], part: int
) -> Standing:
    """For a part that the verdict is not about.

    Only a large deck can tell against it, since a right program may be written for a fixed length.
    But a small one is enough to keep it from being called right.
    """
    read = _decks_read(program, part)
    if wrong := [deck for deck in read if not program.is_right(deck, part)]:
        if not any(deck in large for deck in wrong) or program.is_from_a_failed_test(part):
            return Standing(State.IN_DOUBT)
        by_position = program.finder.choices[part].by_position
        return Standing(State.WRONG_BY_POSITION if by_position else State.WRONG)

    telling = list(dict.fromkeys(large + _shown_decks(verdict)))
    cut_short = [deck for deck in telling if not program.finishes(deck)]
    if not cut_short:
        return Standing(State.RIGHT, len(read)) if read else Standing(State.IN_DOUBT)
    if state := _against_its_early_answer(program, cut_short[:_EARLY_DECKS], part):
        return Standing(state)

    # Where the answer's usual place is of no help, it is looked for anywhere in the output.
    unread = cut_short if read else telling
    lacking = [deck for deck in unread if part not in program.printed_right(deck)]
    if not lacking:
        return Standing(State.RIGHT, len(read) + len(unread))
    broken_off = [deck for deck in lacking if deck in large and deck in cut_short]
    # The report of a wrong answer shows no failure, so its last lines cannot refer to one.
    if not broken_off or isinstance(verdict, Wrong):
        return Standing(State.IN_DOUBT)
    was_stopped = program.trials.run(broken_off[0]).was_stopped
    return Standing(State.STOPPED_FIRST if was_stopped else State.FAILED_FIRST)


def _shown_decks(verdict: Verdict) -> list[TrialDeck]:
    if isinstance(verdict, Crashed) and verdict.sample:
        return [verdict.sample.deck]
    deck = failing_deck(verdict)
    return [deck] if deck else []


def _decks_read(program: Program, part: int) -> list[TrialDeck]:
    """The decks on which the program finished, and printed a number in that part's usual place.

    A deck that is damaged, or is written in another way than the person's own, does not count.
    """
    if part not in program.parts:
        return []
    task = program.task
    fair = [
        deck
        for deck in program.trials.decks()
        if deck.layout == task.layout and (not deck.is_own or deck is task.undamaged_own)
    ]
    return [
        deck for deck in fair if program.finishes(deck) and program.answer(deck, part) is not None
    ]


def _against_its_early_answer(
    program: Program, cut_short: list[TrialDeck], part: int
) -> State | None:
    """None if nothing that it printed before a failure or a stop may be a wrong answer."""
    early = EarlyAnswer(program, cut_short, part)
    suspect = early.suspect()
    if suspect is None:
        return None
    if early.wrong_program():
        return State.WRONG
    needs_a_label = suspect.depends_on_deck and not suspect.is_labelled_as(part)
    return State.UNLABELLED if needs_a_label else State.IN_DOUBT
