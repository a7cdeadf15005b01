"""The temporary folder of a check, which is removed however the check ends."""

import os
import re
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

SCRATCH_PREFIX = "scratchcards-"
_STOP_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_STOPS = [each for each in signal.Signals if each.name in _STOP_NAMES]  # no system has them all


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Meanwhile a signal to stop becomes an exception, so that nothing is left behind."""
    heeded = [each for each in _STOPS if signal.getsignal(each) != signal.SIG_IGN]
    earlier_handlers = {each: signal.signal(each, _leave) for each in heeded}
    folder = TemporaryDirectory(
        prefix=SCRATCH_PREFIX, dir=_plain_temporary_folder(), ignore_cleanup_errors=True
    )
    try:
        with folder:
            yield Path(os.path.realpath(folder.name))
    finally:
        shutil.rmtree(folder.name, ignore_errors=True)  # if the signal came while clearing up
        for each, handler in earlier_handlers.items():
            signal.signal(each, handler)


def _plain_temporary_folder() -> str:
    """Its path is put into shell lines, makefiles and source code, where a space would split it."""
    usual = os.path.realpath(gettempdir())
    spare = os.environ.get("PROGRAMDATA", "/tmp")
    is_plain = re.fullmatch(r"[-\w.:/\\]+", usual, re.ASCII)
    return usual if is_plain or not os.access(spare, os.W_OK) else spare


def _leave(signal_number: int, _frame: object) -> None:
    for each in _STOPS:
        signal.signal(each, signal.SIG_IGN)  # a second one would cut the clearing up short
    sys.exit(128 + signal_number)
