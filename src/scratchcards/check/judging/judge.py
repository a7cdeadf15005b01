"""Gives the judgement on a program: its verdict, and how each of its parts stands."""

from ..decks import TrialDeck
from ..spoilers import Spoilers
from ..verdict import Correct, Crashed, Judgement, Reaction, TooSlow, Unclear, Verdict, Wrong
from .first_fault import tried_on
from .large_decks import large_decks
from .reacting import reaction
from .slowness import follow_up_a_stop
from .standings import standings
from .task import Task
from .trials import Trials


def judge(trials: Trials, task: Task) -> Judgement:
    decks = list(large_decks(task))
    verdict, program = tried_on(decks, trials, task)
    if isinstance(verdict, TooSlow):
        verdict, program = follow_up_a_stop(verdict, program)
    reacts = _reaction(verdict, trials, decks[0])
    return Judgement(
        verdict=verdict,
        standings=standings(program, verdict, reacts, decks),
        spoilers=_spoilers(task, reacts),
        reaction=reacts,
        always_fails=trials.has_always_failed(),
    )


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
