"""What a program's times say: whether it is in an endless loop, or only needs to be waited for."""

from dataclasses import replace

from ..cards import plain_card
from ..decks import TrialDeck, filled_up
from ..verdict import TooSlow
from .task import Task
from .trials import Trials

LONGEST_WAIT = 90  # seconds, on the person's own deck
WAIT_FOR_BLANK_CARDS = 30  # seconds, once a run has been stopped
_LONGEST_ADVISED_WAIT = 600  # seconds
_TINY_DECKS = ([1, 0], [2, 1, 0])  # as match counts


def own_time_limit(trials: Trials, own: TrialDeck) -> float:
    """A program that handles each copy by itself is right too, but needs longer for a real deck."""
    needed = _seconds_needed(trials, own.answers[2])
    if needed >= LONGEST_WAIT:  # waiting would not help
        return trials.time_limit
    return max(trials.time_limit, min(3 * needed, LONGEST_WAIT))


def endless_loop(trials: Trials, task: Task, length: int | None) -> TooSlow | None:
    """For a program that finishes blank cards, but not the same few cards with a match."""
    for match_counts in _TINY_DECKS:
        deck = filled_up(list(map(plain_card, match_counts)), length, task.layout)
        run = trials.run(deck)
        if run.was_stopped:
            blank = trials.run(filled_up([], len(deck.cards), task.layout))
            # If both take nearly all of the time, it is only a toss-up which one is stopped.
            if not blank.was_stopped and (run.flooded or blank.seconds <= run.seconds / 2):
                return TooSlow(run, deck, printed_right=[], is_endless=True)
            break
    return None


def with_times(too_slow: TooSlow, trials: Trials, most_copies: int) -> TooSlow:
    """Adds what the other runs say. No deck that is to come wins more than `most_copies`."""
    if not trials.times():
        return too_slow
    explains_the_stop = _seconds_needed(trials, too_slow.deck.answers[2]) > too_slow.run.seconds
    needed = _seconds_needed(trials, max(most_copies, too_slow.deck.answers[2]))
    would_do = explains_the_stop and needed <= _LONGEST_ADVISED_WAIT and not too_slow.run.flooded
    return replace(too_slow, finished_others=True, enough_seconds=2 * needed if would_do else None)


def _seconds_needed(trials: Trials, copies: int) -> float:
    """For a deck that wins so many, if each copy takes as long as on the heaviest deck so far."""
    times = trials.times()
    start_up = min(times.values())
    heaviest = max(times, key=lambda deck: deck.answers[2])
    return start_up + (times[heaviest] - start_up) * copies / heaviest.answers[2]
