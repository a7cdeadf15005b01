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
    """How long to wait on the person's own deck, going by how long the earlier decks took.

    A program that handles each copy by itself is right too, but needs far longer for a real deck.
    """
    times = trials.times()
    if not times:
        return trials.time_limit
    start_up = min(times.values())
    heaviest = max(times, key=lambda deck: deck.answers[2])
    needed = start_up + (times[heaviest] - start_up) * own.answers[2] / heaviest.answers[2]
    if needed >= LONGEST_WAIT:  # it would be stopped anyway, so do not keep the person waiting
        return trials.time_limit
    return max(trials.time_limit, min(3 * needed, LONGEST_WAIT))


def stall_without_matches(trials: Trials, task: Task, too_slow: TooSlow) -> TooSlow:
    """For a program that was stopped on a large deck, and also on one without any match."""
    full_time = trials.time_limit
    trials.shorten_time_limit()
    if reaction(trials, too_slow.deck) is Reaction.NONE:
        return replace(too_slow, stall=Stall.ALWAYS)
    short = filled_up(WITHOUT_A_MATCH, task.fixed_length, task.layout)
    run = trials.run_to_show(short, full_time)
    if not run.was_stopped:
        return too_slow
    return TooSlow(run, short, too_slow.printed_right, stall=Stall.ON_ANY_CARDS)


def stall_on_a_match(trials: Trials, task: Task, blank: TrialDeck) -> TooSlow | None:
    """The first small deck on which the program is stopped, which points to an endless loop.

    It is known to finish `blank`, a large deck without any match.
    """
    on_blank, length = trials.run(blank), task.fixed_length
    if trials.run(filled_up(WITHOUT_A_MATCH, length, task.layout)).status != on_blank.status:
        length = len(blank.cards)  # it fails on a short deck, so it needs the full length
    for cards in SMALL_DECKS:
        deck = filled_up(cards, length, task.layout)
        run = trials.run_to_show(deck)
        if run.was_stopped:
            # If the deck without a match took nearly as long, the program may just be slow to
            # start.
            is_clear = run.flooded or on_blank.seconds <= run.seconds / 2
            return TooSlow(run, deck, stall=Stall.ON_A_MATCH) if is_clear else None
    return None
