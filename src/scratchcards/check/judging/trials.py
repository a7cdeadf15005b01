"""The runs of one check: each deck is run once, and time and runs are kept within limits."""

import time
from collections.abc import Callable

from ..decks import TrialDeck
from ..project.running import Run

RUN_LIMIT = 120
Runner = Callable[[TrialDeck | None, float], Run]  # takes the deck, if any, and a time limit

_KEPT_BACK = 20  # runs, for what follows shrinking
_PATIENT_RUNS, _PATIENT_SECONDS = 50, 5  # shrinking stops when both are spent
_LONGEST_SHRINK = 60  # seconds


class Trials:
    def __init__(self, run: Runner, timeout: float, first_timeout: float, count: int = 0) -> None:
        self.timeout = timeout
        self.count = count
        self.done: dict[tuple[str, bool], Run] = {}
        self._run, self._first_timeout = run, first_timeout

    def __call__(self, deck: TrialDeck, seconds: float | None = None) -> Run:
        key = deck.text, deck.is_own
        if key not in self.done:
            self.done[key] = self.afresh(deck, seconds)
        return self.done[key]

    def afresh(self, deck: TrialDeck | None, seconds: float | None = None) -> Run:
        """Past the limit on runs, this gives a run that did not finish."""
        if self.count >= RUN_LIMIT:
            return Run(None)
        self.count += 1
        return self._run(deck, seconds or (self.timeout if self.count > 1 else self._first_timeout))

    def hurry(self) -> None:
        """Once a fault is found, no further run is worth much more time than those before took."""
        usual = [run.seconds for run in self.done.values() if run.status is not None]
        self.timeout = min(self.timeout, 3 + 3 * max(usual, default=0))

    def share_for_shrinking(self) -> Callable[[], bool]:
        """A function that says whether shrinking, which starts now, may go on."""
        start = time.monotonic()

        def may_go_on() -> bool:
            seconds = time.monotonic() - start
            tired = self.count >= _PATIENT_RUNS and seconds >= _PATIENT_SECONDS
            return not tired and seconds < _LONGEST_SHRINK and self.count < RUN_LIMIT - _KEPT_BACK

        return may_go_on
