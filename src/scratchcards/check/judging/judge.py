"""Gives the judgement on a program: its verdict, and how each of its parts stands.

The survey finds where the program prints its answers. Each part is then graded on one large deck
after another. The first fault gives the verdict, and a program without any is correct.
"""

from ..decks import TrialDeck
from ..spoilers import Spoilers
from ..verdict import Correct, Crashed, Judgement, Reaction, TooSlow, Unclear, Verdict, Wrong
from .crash import fails_before_reading
from .first_fault import first_fault
from .large_decks import large_decks
from .program import Finding, Program
from .reacting import reaction
from .sampling import may_print_another_answer, sample
from .slowness import follow_up_a_stop
from .standings import standings
from .survey import survey
from .task import Task
from .trials import Trials


def judge(trials: Trials, task: Task) -> Judgement:
    decks = list(large_decks(task))
    verdict, program = _finding(Program(trials, task, decks))
    reacts = _reaction(verdict, trials, decks[0])
    return Judgement(
        verdict=verdict,
        standings=standings(program, verdict, reacts, decks),
        spoilers=_spoilers(task, reacts),
        reaction=reacts,
        always_fails=trials.has_always_failed(),
    )


def _finding(program: Program) -> Finding:
    first_run = program.trials.run(program.decks[0])
    if fails_before_reading(program):  # as after a syntax error
        return Finding(Crashed(first_run, before_reading=True), program)

    program = survey(program)
    if fault := first_fault(program):
        if isinstance(fault.verdict, TooSlow):
            return follow_up_a_stop(fault.verdict, program)
        return fault

    correct = Correct(
        right_on_own=program.right_on_own(),
        late_failure=first_run if first_run.failed else None,
        runs_on_own=program.runs_on_own(),
        sample=sample(program) if may_print_another_answer(program) else None,
    )
    return Finding(correct, program)


def _reaction(verdict: Verdict, trials: Trials, first: TrialDeck) -> Reaction:
    """How much shows that the program reads our decks. If little does, the verdict may not stand.

    Finding that out can take two more runs, so it is taken from the verdict where that settles it.
    """
    match verdict:
        case Correct() | TooSlow(right_parts=[_, *_]):
            return Reaction.FOLLOWS_THE_DECK
        case Crashed(before_reading=True):
            return Reaction.NONE
        case Unclear() if verdict.reason.gets_nowhere:
            return Reaction.NONE
        case Wrong(same_on_all_decks=True) | Unclear(same_on_all_decks=True):
            return min(reaction(trials, first), Reaction.FOLLOWS_IN_PART)
        case _:
            return reaction(trials, first)


def _spoilers(task: Task, reacts: Reaction) -> Spoilers:
    """The numbers to hide. A program that may read an unknown deck may print answers to that."""
    answers = tuple(task.own.answers.values()) if task.own else ()
    reads_own_deck = task.undamaged_own and reacts is Reaction.FOLLOWS_THE_DECK
    return Spoilers(answers, has_unknown_answers=not reads_own_deck)
