"""Grades a program on deck after deck. The first fault decides the verdict."""

from dataclasses import replace

from ..decks import TrialDeck
from ..grades import Grade
from ..verdict import Reason, TooSlow, Unclear
from .crash import crash_verdict, failure_that_comes_and_goes
from .program import Finding, Program
from .sampling import sample, sample_without_an_answer
from .wrong_answer import wrong_finding


def first_fault(program: Program) -> Finding | None:
    """For a program that has been surveyed. None if it passes all its decks."""
    trials, task, decks = program.trials, program.task, program.decks
    all_succeeded = all(trials.run(deck).succeeded for deck in program.survey_decks)
    if all_succeeded and (by_chance := failure_that_comes_and_goes(program, decks[0])):
        return Finding(by_chance, program)
    if finding := _fault_on(list(program.survey_decks), program):
        return finding
    further_decks = decks[len(program.survey_decks) :] if program.finder.choices else []
    for deck in further_decks:
        may_wait = deck.is_own and task.may_wait
        trials.run(deck, trials.time_limit_for_own(deck) if may_wait else None)
        if finding := _fault_on([deck], program):
            return finding

    obstacle = program.obstacle
    if obstacle and obstacle.reason is Reason.NO_ANSWER:
        obstacle = replace(obstacle, sample=sample(program))
    return Finding(obstacle, program) if obstacle else None


def _fault_on(decks: list[TrialDeck], program: Program) -> Finding | None:
    """A bad end is shown first, then a wrong answer, and then the lack of one.

    If one part is asked for, a wrong answer to it comes before all else.
    """
    bad_ends = list(filter(program.ends_badly, decks))
    stopped = [deck for deck in bad_ends if program.trials.run(deck).was_stopped]
    if program.task.part and bad_ends and not stopped and program.task.undamaged_own:
        decks = [*decks, program.task.undamaged_own]  # it is run after a crash in any case
    wrong = [(deck, part) for deck in decks for part in program.parts_graded(Grade.WRONG, deck)]

    if wrong and (program.task.part or not bad_ends):
        return wrong_finding(program, *wrong[0])
    if stopped:
        return Finding(_too_slow(program, stopped[0]), program)
    if bad_ends:
        return Finding(crash_verdict(program, bad_ends[0]), program)
    if unclear := _lack_of_an_answer(decks, program):
        return Finding(unclear, program)
    return None


def _lack_of_an_answer(decks: list[TrialDeck], program: Program) -> Unclear | None:
    """For a part whose answer the survey did find."""
    for deck in decks:
        for part in program.finder.choices:
            if program.grade(deck, part) is Grade.RIGHT or program.is_excused(deck, part):
                continue
            if program.is_from_a_failed_test(part):
                return Unclear(Reason.OWN_DECK_ONLY, run=program.trials.run(deck))
            shown = sample_without_an_answer(program, deck, part)
            return Unclear(Reason.NO_ANSWER, part=part, sample=shown)
    return None


def _too_slow(program: Program, deck: TrialDeck) -> TooSlow:
    earlier = program.decks[: program.decks.index(deck)]
    lighter = [each for each in earlier if each.answers[2] < deck.answers[2]]
    passed = [each for each in lighter if program.passes(each)]
    right_parts = program.parts_graded(Grade.RIGHT, deck)
    return TooSlow(program.trials.run(deck), deck, right_parts, lighter_decks=len(passed))
