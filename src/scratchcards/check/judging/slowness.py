"""Follows up a stop, by trying decks with far fewer copies to count.

A slow program, an endless loop, and a wrong one whose piles grow hugely all look the same when they
are stopped. On such decks, only the slow one is right.
"""

from dataclasses import replace

from ...rules import PARTS
from ..decks import TrialDeck, drawn, filled_up
from ..small_decks import SMALL_DECKS, WITHOUT_A_MATCH
from ..verdict import Correct, Reaction, SampleRun, Stall, TooSlow, Unclear, Wrong
from .first_fault import tried_on
from .large_decks import LIGHT_DECKS
from .program import Finding, Program
from .reacting import reaction
from .task import OwnRole

# Three decks on which even a slow program should finish. They are of full length, since it may
# expect that, but only their first few cards can have a match.
_CARDS_AT_THE_START = (12, 13, 14)  # how many those are, in each of the three decks
_TOTAL_AT_THE_START = 60  # about what those cards come to, with their copies


def follow_up_a_stop(too_slow: TooSlow, program: Program) -> Finding:
    # No run could tell more if it had printed both answers, or was right on all the light decks.
    if len(too_slow.right_parts) == len(PARTS) or too_slow.lighter_decks >= LIGHT_DECKS:
        return Finding(too_slow, program)
    trials, task = program.trials, replace(program.task, own_role=OwnRole.NOT_RUN)
    length = len(too_slow.deck.cards)
    blank = filled_up([], length, task.layout)
    if _stalls(program, blank):
        return Finding(_stall_without_matches(program, too_slow), program)
    trials.shorten_time_limit()
    if endless := _stall_on_a_match(program, blank):
        return Finding(endless, program)

    starts = [
        drawn(cards, _TOTAL_AT_THE_START, seed=cards, layout=task.layout)
        for cards in _CARDS_AT_THE_START
    ]
    lighter = [filled_up(start.cards, length, task.layout) for start in starts]
    finding = tried_on(lighter, trials, task)
    match finding.verdict:
        case Wrong() | Unclear(sample=SampleRun()):
            return finding
        case Correct():
            return Finding(replace(too_slow, lighter_decks=len(lighter)), finding.program)
        case _:
            return Finding(too_slow, program)


def _stalls(program: Program, deck: TrialDeck) -> bool:
    return program.trials.run(deck).was_stopped and not program.may_have_answered(deck)


def _stall_without_matches(program: Program, too_slow: TooSlow) -> TooSlow:
    """For a program that was stopped on a large deck, and also on one without any match."""
    trials, task = program.trials, program.task
    full_time = trials.time_limit
    trials.shorten_time_limit()
    if reaction(trials, too_slow.deck) is Reaction.NONE:
        return replace(too_slow, stall=Stall.ALWAYS)
    short = filled_up(WITHOUT_A_MATCH, task.fixed_length, task.layout)
    run = trials.run_to_show(short, full_time)
    if not _stalls(program, short):
        return too_slow
    return TooSlow(run, short, too_slow.right_parts, stall=Stall.ON_ANY_CARDS)


def _stall_on_a_match(program: Program, blank: TrialDeck) -> TooSlow | None:
    """The first small deck on which the program is stopped, which points to an endless loop.

    It is known to finish `blank`, a large deck without any match.
    """
    trials, task = program.trials, program.task
    on_blank, length = trials.run(blank), task.fixed_length
    if trials.run(filled_up(WITHOUT_A_MATCH, length, task.layout)).status != on_blank.status:
        length = len(blank.cards)  # it fails on a short deck, so it needs the full length
    for cards in SMALL_DECKS:
        deck = filled_up(cards, length, task.layout)
        run = trials.run_to_show(deck)
        if _stalls(program, deck):
            # If the deck without a match took nearly as long, the program may just be slow to
            # start.
            is_clear = run.flooded or on_blank.seconds <= run.seconds / 2
            return TooSlow(run, deck, stall=Stall.ON_A_MATCH) if is_clear else None
    return None
