"""Handles Ctrl-C, Ctrl-Z and their like.

The person's program runs apart from the terminal, and so does not get these signals. We must stop
or pause it ourselves.
"""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

_STOP_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_STOPS = [each for each in signal.Signals if each.name in _STOP_NAMES]  # no system has them all
_PAUSES = [each for each in signal.Signals if each.name == "SIGTSTP"]

_Handler = Callable[[int, object], None] | signal.Handlers


class Held:
    """The signals that have come, and are yet to take effect."""

    def __init__(self) -> None:
        self.signals: list[int] = []

    @property
    def wants_stop(self) -> bool:
        return any(each in _STOPS for each in self.signals)

    @property
    def wants_pause(self) -> bool:
        return any(each in _PAUSES for each in self.signals)

    def pause(self) -> None:
        """Lets Ctrl-Z take effect, and returns when the person brings us back."""
        self.signals = [each for each in self.signals if each not in _PAUSES]
        with _handled(_PAUSES, signal.SIG_DFL):
            signal.raise_signal(_PAUSES[0])


def stops_as_exceptions() -> AbstractContextManager[None]:
    """Within this, a signal to stop raises an exception, so that the clearing up is still done."""
    return _handled(_STOPS, _leave)


@contextmanager
def signals_held() -> Iterator[Held]:
    """For work that must not be cut short. A signal takes effect when that is over."""
    held = Held()
    try:
        with _handled(_STOPS + _PAUSES, lambda number, _frame: held.signals.append(number)):
            yield held
    finally:
        for number in held.signals:
            signal.raise_signal(number)


@contextmanager
def ctrl_c_not_ignored() -> Iterator[None]:
    """A program that is started within this heeds Ctrl-C, even if we are a background job.

    Such a job ignores the signal, and its children would inherit that. They inherit no handler, so
    one that does nothing takes its place.
    """
    earlier = signal.getsignal(signal.SIGINT)
    if earlier == signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda _number, _frame: None)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)


def _leave(number: int, _frame: object) -> None:
    for each in _STOPS:
        signal.signal(each, signal.SIG_IGN)  # a second one would cut the clearing up short
    sys.exit(128 + number)


@contextmanager
def _handled(signals: list[signal.Signals], handler: _Handler) -> Iterator[None]:
    heeded = [each for each in signals if signal.getsignal(each) != signal.SIG_IGN]
    earlier_handlers = {each: signal.signal(each, handler) for each in heeded}
    try:
        yield
    finally:
        for each, earlier in earlier_handlers.items():
            signal.signal(each, earlier)
