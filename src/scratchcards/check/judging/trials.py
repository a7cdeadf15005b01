"""The runs of one check: each deck is run once, and time and runs are kept within limits."""

import time
from collections.abc import Callable
from typing import NamedTuple

from ..decks import TrialDeck
from ..run_result import Run
from . import terminal

RUN_LIMIT = 120
TIME_LIMIT = 10  # seconds a run, for a command that builds nothing
LONGEST_WAIT = 90  # seconds, on the person's own deck

# Runs the program on a deck, for at most so many seconds. With None, it gets no cards at all.
Runner = Callable[[TrialDeck | None, float], Run]

_MOST_RUNS_TO_SHRINK = RUN_LIMIT - 30  # the rest are kept for finding a clue
_MOST_SECONDS_TO_SHRINK = 60
# The search for a smaller deck also ends once it has passed both of these. So a quick program gets
# more than 50 runs, as long as 5 seconds are not up, and a slow one gets more than 5 seconds, as
# long as 50 runs are not used.
_FAIR_RUNS, _FAIR_SECONDS = 50, 5


class TimeLimits(NamedTuple):
    """In seconds. The first run may have to build the whole project."""

    first: float
    later: float

    def after_a_stop(self, first_run: Run) -> "TimeLimits":
        """The limits for the rest of the check, once a first run has been stopped.

        The long limit is spent by then. And a program that fell silent early had no slow build.
        """
        if self.first == self.later:
            return self
        needed = max(TIME_LIMIT, _room_for(first_run.last_printed or first_run.seconds))
        limit = min(self.later, needed)
        return TimeLimits(first=limit, later=limit)


def _room_for(seconds: float) -> float:
    """A safe limit for work that has been seen to take so long."""
    return 3 + 3 * seconds


class OutOfRuns(Exception):
    """The limit on runs is reached.

    The verdict is known by then, and only the search for a clue is cut short.
    """


class _Key(NamedTuple):
    text: str
    is_own: bool  # the person's file may hold more than its cards, such as a title


class Trials:
    def __init__(
        self,
        runner: Runner,
        limits: TimeLimits,
        earlier_runs: int = 0,
        terminal_runner: Runner | None = None,
        judges_one_part: bool = False,
    ) -> None:
        """`runner` sends the program's output to a file, and `terminal_runner` to a terminal."""
        self.limits = limits
        self.time_limit = limits.later
        self._runner = runner
        self._terminal_runner = terminal_runner  # None if there is none, or it is in use already
        self._has_tried_terminal = False
        self._judges_one_part = judges_one_part
        self._count = earlier_runs
        self._runs: dict[_Key, Run] = {}
        self._decks: dict[_Key, TrialDeck] = {}
        self._repeats: dict[TrialDeck | None, Run] = {}

    def run(self, deck: TrialDeck, time_limit: float | None = None) -> Run:
        """The run on that deck, which is made only the first time that it is asked for."""
        key = _Key(deck.text, deck.is_own)
        if key not in self._runs:
            # A stopped run loses the output that the program has held back. That can be an answer
            # in two cases. The program may always wait after printing, which shows on the first
            # deck. Or, with --part, it may print that part and be stopped in the other.
            may_hide_an_answer = not self._runs or self._judges_one_part
            self.remember(deck, self._run_afresh(self._runner, deck, time_limit))
            if not self._has_tried_terminal:
                self._try_terminal(deck, is_output_needed=may_hide_an_answer)
        return self._runs[key]

    def run_to_show(self, deck: TrialDeck, time_limit: float | None = None) -> Run:
        """As `run`, but if the program is stopped, the output that it held back is not lost."""
        if self.run(deck, time_limit).was_stopped and deck not in self._repeats:
            self._try_terminal(deck, is_output_needed=True)
        return self.run(deck)

    def repeat(self, deck: TrialDeck | None) -> Run:
        """A second run on that deck, which is also made only once."""
        if deck not in self._repeats:
            self._repeats[deck] = self._run_afresh(self._runner, deck, None)
        return self._repeats[deck]

    def run_without_deck(self) -> Run:
        return self.repeat(None)

    def _try_terminal(self, deck: TrialDeck, is_output_needed: bool) -> None:
        """Runs that deck again on a terminal, if need be. If that helps, all later runs get one."""
        to_file, terminal_runner = self.run(deck), self._terminal_runner
        if not terminal_runner or not terminal.may_be_for_want_of_one(to_file, is_output_needed):
            return
        self._has_tried_terminal = True
        on_terminal = self._run_afresh(terminal_runner, deck, None)
        if on_terminal.succeeded and to_file.failed and any(run.succeeded for run in self.runs()):
            # It has done without a terminal before, so this failure comes and goes.
            self._repeats[deck] = on_terminal
        elif on_terminal.succeeded or terminal.prints_more(on_terminal, to_file):
            self._runner, self._terminal_runner = terminal_runner, None
            self.remember(deck, on_terminal)
        elif terminal.goes_the_same_way(on_terminal, to_file):
            self._repeats[deck] = on_terminal  # it serves as the second run on this deck

    def _run_afresh(self, runner: Runner, deck: TrialDeck | None, time_limit: float | None) -> Run:
        if self._count >= RUN_LIMIT:
            raise OutOfRuns
        self._count += 1
        if self._runs:
            return runner(deck, time_limit or self.time_limit)
        first_run = runner(deck, self.limits.first)
        if first_run.was_stopped:
            self.limits = self.limits.after_a_stop(first_run)
            self.time_limit = self.limits.later
        return first_run

    def remember(self, deck: TrialDeck, run: Run) -> None:
        """From now on, `run` gives this for that deck."""
        key = _Key(deck.text, deck.is_own)
        self._decks[key], self._runs[key] = deck, run

    def runs(self) -> list[Run]:
        """The run on each deck so far."""
        return list(self._runs.values())

    def decks(self) -> list[TrialDeck]:
        """Each deck that has been run so far."""
        return list(self._decks.values())

    def has_succeeded(self) -> bool:
        """Whether the program has ended well on any deck but the person's own."""
        return any(run.succeeded for key, run in self._runs.items() if not key.is_own)

    def has_always_failed(self) -> bool:
        """Whether the program has ended with an error on every deck but the person's own."""
        return all(run.failed for key, run in self._runs.items() if not key.is_own)

    def _times(self) -> dict[TrialDeck, float]:
        """The seconds of each run that came to an end by itself."""
        ended = {key: run for key, run in self._runs.items() if not run.was_stopped}
        return {self._decks[key]: run.seconds for key, run in ended.items()}

    def time_limit_for_own(self, own: TrialDeck) -> float:
        """How long to wait on the person's own deck, going by how long the earlier decks took.

        A program that handles each copy by itself is right too, but is far slower on a real deck.
        """
        times = self._times()
        if not times:
            return self.time_limit
        start_up = min(times.values())
        heaviest = max(times, key=lambda deck: deck.answers[2])
        needed = start_up + (times[heaviest] - start_up) * own.answers[2] / heaviest.answers[2]
        if needed >= LONGEST_WAIT:  # it would be stopped anyway, so do not keep the person waiting
            return self.time_limit
        return max(self.time_limit, min(3 * needed, LONGEST_WAIT))

    def shorten_time_limit(self) -> None:
        """Once a fault is found, no further run is worth much more time than those before took."""
        self.time_limit = min(self.time_limit, _room_for(max(self._times().values(), default=0)))

    def start_shrinking(self) -> Callable[[], bool]:
        """Gives a function that says whether shrinking may go on."""
        start = time.monotonic()

        def may_go_on() -> bool:
            seconds = time.monotonic() - start
            if self._count >= _MOST_RUNS_TO_SHRINK or seconds >= _MOST_SECONDS_TO_SHRINK:
                return False
            return self._count < _FAIR_RUNS or seconds < _FAIR_SECONDS

        return may_go_on
