"""The survey is the first runs of a program. They show where it prints its answers.

The program gets three decks, and then the first again. Take these four runs:

    Deck 1    Day 4    Part 1: 21485    done in 31
    Deck 2    Day 4    Part 1: 19002    done in 28
    Deck 3    Day 4    Part 1: 23760    done in 35
    Deck 1    Day 4    Part 1: 21485    done in 29

The 4 of `Day 4` does not depend on the deck. The last number differs between the two runs on deck
1, so it is a timing. `answers.choosing` picks the number after `Part 1:`, and from then on that can
be read and graded on any deck.

The answers are looked for in the runs that got to their end. If there is none, they are looked for
in what the program printed before it broke off. A number that is in doubt is not kept.
"""

from dataclasses import replace
from functools import partial

from ...rules import PARTS
from ..answers.broken_off import is_nothing, may_be_an_answer
from ..answers.candidates import Candidate
from ..answers.choosing import Chosen, choose
from ..answers.doubts import beyond_doubt, rival
from ..answers.finder import AnswerFinder
from ..answers.following import ReadRuns, read_runs
from ..answers.printed_numbers import Reading
from ..decks import TrialDeck, reordered
from ..missing import misses_something
from ..run_result import Run
from ..verdict import Reaction, Reason, Unclear
from .other_decks import why_it_ignores_our_decks
from .program import Program, right_answers
from .reacting import reaction
from .symptoms import has_stray_status
from .task import Task
from .trials import Trials

_SURVEY_DECKS = 3


def survey(program: Program) -> Program:
    decks = _run_first_decks(program)
    program = replace(program, survey_decks=decks)
    program = replace(program, fails_late=_fails_late(program))
    if ended := [deck for deck in decks if not program.broke_off(deck)]:
        return _with_answers(program, ended)
    return _with_answers_before_the_break(program, decks)


def _run_first_decks(program: Program) -> list[TrialDeck]:
    """A stop ends the survey, since each takes the whole time limit.

    But if one part is asked for, the program may have printed that, and been stopped in the other.
    """
    decks = []
    for deck in program.decks[:_SURVEY_DECKS]:
        decks.append(deck)
        if program.trials.run(deck).was_stopped:
            part = program.task.part
            if not part or not _with_answers_before_the_break(program, [deck]).finder.choices:
                break
    return decks


def _fails_late(program: Program) -> bool:
    """Whether it always fails, but only after all its answers, as a test of fixed answers does."""
    if not program.fails_on_all_survey_decks():
        return False
    parts, *on_other_decks = map(program.printed_right, program.survey_decks)
    if not parts or any(each != parts for each in on_other_decks):
        return False
    if len(parts) == len(PARTS) or has_stray_status(program.trials.run(program.decks[0])):
        return True
    # It printed only one part, and may have failed while working out the other. But if it runs to
    # its end on the person's own deck, and prints no more there, it has no other part.
    own = program.task.runnable_own
    if own is None or not program.runs_on_own():
        return False
    return set(program.printed_right(own)) <= set(parts)


def _with_answers(program: Program, decks: list[TrialDeck]) -> Program:
    """From the runs on these decks, all of which got to their end."""
    first, found = decks[0], _read(program, decks)
    by_order = partial(_part_by_order, program, found.readings[0])
    chosen = choose(found.candidates, program.task.part, by_order)
    kept = beyond_doubt(found, chosen, program.task.part, broke_off=False)
    if obstacle := why_it_ignores_our_decks(program, found, chosen):
        kept = {part: each for part, each in kept.items() if part in each.candidate.right_parts}
    # If the two runs on the first deck gave different answers and the first was right, keep the
    # second. Otherwise a program that is right only at times could pass.
    for part, choice in kept.items():
        was_right_at_first = choice.candidate.values[first] in right_answers(first, part)
        if was_right_at_first and not choice.candidate.is_repeatable:
            program.trials.remember(first, program.trials.repeat(first))
    obstacle = obstacle or _part_in_doubt(program.task, found.candidates, chosen, kept)
    return replace(program, finder=AnswerFinder(kept, found.readings), obstacle=obstacle)


def _with_answers_before_the_break(program: Program, decks: list[TrialDeck]) -> Program:
    """From the runs on these decks, all of which broke off."""

    def follows_the_deck(candidate: Candidate) -> bool:
        """`Part 1: 54` for every deck may answer another puzzle, but `Part 1: 0` does not."""
        if len(decks) == 1 or candidate.depends_on_deck:
            return True
        finds_nothing = all(map(is_nothing, candidate.values.values()))
        return finds_nothing and reaction(program.trials, decks[0]) is not Reaction.NONE

    found = _read(program, decks)
    candidates = list(filter(may_be_an_answer, found.candidates))
    chosen = choose(candidates, program.task.part, part_by_order=lambda _: None)
    kept = beyond_doubt(found, chosen, program.task.part, broke_off=True)
    kept = {part: choice for part, choice in kept.items() if follows_the_deck(choice.candidate)}
    return replace(program, finder=AnswerFinder(kept, found.readings))


def _part_in_doubt(
    task: Task, candidates: list[Candidate], chosen: Chosen, kept: Chosen
) -> Unclear | None:
    """If a part may have been printed, but no number was kept for it."""
    if None in kept:
        return None
    if not any(part in chosen for part in task.parts):
        return Unclear(Reason.NO_ANSWER, part=task.part)
    for part in task.parts:
        if part in kept:
            continue
        other_number = rival(part, candidates, chosen)
        if other_number or part in chosen:
            is_fixed = other_number is not None and not other_number.depends_on_deck
            return Unclear(Reason.NO_ANSWER, part=part, same_on_all_decks=is_fixed)
    return None


def _read(program: Program, decks: list[TrialDeck]) -> ReadRuns:
    runs = {deck: program.trials.run(deck) for deck in decks}
    return read_runs(program.task.readings, runs, _second_run(program.trials, decks[0]))


def _second_run(trials: Trials, deck: TrialDeck) -> Run:
    """It tells timings from answers. The first stands in for one that is slow, or of no use."""
    first = trials.run(deck)
    if first.was_stopped or (first.failed and misses_something(first)):
        return first
    second = trials.repeat(deck)
    return second if second.succeeded == first.succeeded else first


def _part_by_order(program: Program, read: Reading, candidate: Candidate) -> int | None:
    """2 if the number changes when the same cards come in another order, and 1 if not."""
    first, value = next(iter(candidate.values.items()))
    seen = read(program.trials.run(reordered(first)), len(first.cards)).get(candidate.address)
    if seen is None:
        return None
    return 1 if seen.value == value else 2
