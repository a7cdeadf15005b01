"""What a stopped run means: whether the program is in a loop, or only needs to be waited for."""

from dataclasses import replace

from ..decks import TrialDeck, filled_up
from ..small_decks import SMALL_DECKS, WITHOUT_A_MATCH
from ..verdict import Reaction, Stall, TooSlow
from .reacting import reaction
from .task import Task
from .trials import Trials

LONGEST_WAIT = 90  # seconds, on the person's own deck


def own_time_limit(trials: Trials, own: TrialDeck) -> float:
    """A program that handles each copy by itself is right too, but needs longer for a real deck."""
    times = trials.times()
    if not times:
        return trials.time_limit
    start_up = min(times.values())
    heaviest = max(times, key=lambda deck: deck.answers[2])
    needed = start_up + (times[heaviest] - start_up) * own.answers[2] / heaviest.answers[2]
    if needed >= LONGEST_WAIT:  # waiting would not help
        return trials.time_limit
    return max(trials.time_limit, min(3 * needed, LONGEST_WAIT))


def stall_without_matches(trials: Trials, task: Task, too_slow: TooSlow) -> TooSlow:
    """For a program that was stopped on a large deck, and on as many blank cards."""
    full_time = trials.time_limit
    trials.shorten_time_limit()
    if reaction(trials, too_slow.deck) is Reaction.NONE:
        return replace(too_slow, stall=Stall.ALWAYS)
    short = filled_up(WITHOUT_A_MATCH, task.fixed_length, task.layout)
    run = trials.run(short, full_time)
    return TooSlow(run, short, stall=Stall.ON_ANY_CARDS) if run.was_stopped else too_slow


def stall_on_a_match(trials: Trials, task: Task, blank: TrialDeck) -> TooSlow | None:
    """For a program that finishes that blank deck: the first small deck that it does not."""
    on_blank, length = trials.run(blank), task.fixed_length
    if trials.run(filled_up(WITHOUT_A_MATCH, length, task.layout)).status != on_blank.status:
        length = len(blank.cards)  # which it is written for
    for cards in SMALL_DECKS:
        deck = filled_up(cards, length, task.layout)
        run = trials.run(deck)
        if run.was_stopped:
            # If both take nearly all of the time, it is only a toss-up which one is stopped.
            is_clear = run.flooded or on_blank.seconds <= run.seconds / 2
            return TooSlow(run, deck, stall=Stall.ON_A_MATCH) if is_clear else None
    return None
