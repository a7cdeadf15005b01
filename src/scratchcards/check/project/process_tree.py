"""A running program and all the processes that it starts, so that none of them outlives the run.

The system may give the id of an ended process to a stranger. It does not do so until the parent has
asked for the exit status, so we ask only after the last signal to the program's group.
"""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import psutil

# An environment variable that marks the processes of one run. A process keeps it even after its
# parent has ended.
_MARK = "SCRATCHCARDS_RUN"
_SECONDS_BETWEEN_TRACES = 0.03
_SECONDS_TO_END = 2  # a limit is needed, since we may have no right to kill a process


class ProcessTree:
    def __init__(self) -> None:
        """Make it just before the program is started, with `variables` among its own."""
        self.variables = {_MARK: os.urandom(16).hex()}
        self._older = set(psutil.pids())
        self._traced, self._traced_at = self._older, time.monotonic()
        self._seen: set[psutil.Process] = set()

    def look(self, program: "subprocess.Popen[bytes]") -> None:
        """Notes the program's children. Once it has ended, they can no longer be traced to it."""
        # Tracing reads about every process on the computer, which would slow a short run. So do it
        # only if the list of ids has changed, and now and then, since an id may be used again.
        ids, now = set(psutil.pids()) - {program.pid}, time.monotonic()
        is_due = ids != self._traced or now - self._traced_at > _SECONDS_BETWEEN_TRACES
        if is_due and not has_ended(program):
            self._traced, self._traced_at = ids, now
            with suppress(psutil.Error):
                self._seen.update(psutil.Process(program.pid).children(recursive=True))

    @contextmanager
    def paused(self, program: "subprocess.Popen[bytes]") -> Iterator[None]:
        self.look(program)
        self._signal_group(program, "SIGSTOP")
        _for_each(self._known(), psutil.Process.suspend)
        yield
        _for_each(self._known(), psutil.Process.resume)
        self._signal_group(program, "SIGCONT")

    def interrupt(self, program: "subprocess.Popen[bytes]") -> None:
        """Does what Ctrl-C does on a terminal. On Windows it does nothing."""
        self.look(program)
        self._signal_group(program, "SIGINT")

    def end(self, program: "subprocess.Popen[bytes]") -> None:
        self.look(program)
        self._signal_group(program, "SIGKILL")
        program.kill()
        program.wait()
        processes = self._known()
        _for_each(processes, psutil.Process.kill)
        # A kill takes a moment. Until then, a process may hold a file that the next run needs.
        deadline = time.monotonic() + _SECONDS_TO_END
        while any(map(_is_alive, processes)) and time.monotonic() < deadline:
            time.sleep(0.002)

    def _signal_group(self, program: "subprocess.Popen[bytes]", name: str) -> None:
        if sys.platform != "win32" and program.returncode is None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(program.pid, signal.Signals[name])

    def _known(self) -> set[psutil.Process]:
        """Every process of the run, even one that has left the program's process group."""
        return self._seen.union(self._marked())

    def _marked(self) -> list[psutil.Process]:
        """The processes that have our variable, even if their parent ended before we saw them."""
        marked = []
        for pid in set(psutil.pids()) - self._older:
            with suppress(psutil.Error, OSError, SystemError):  # the last is psutil's, on macOS
                process = psutil.Process(pid)
                if process.environ().get(_MARK) == self.variables[_MARK]:
                    marked.append(process)
        return marked


def has_ended(program: "subprocess.Popen[bytes]") -> bool:
    """As `poll`, but where the system allows it, the program keeps its id."""
    if hasattr(os, "waitid"):  # it is missing on Windows, and on macOS before Python 3.13
        with suppress(ChildProcessError):
            return bool(os.waitid(os.P_PID, program.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT))
    return program.poll() is not None


def _for_each(processes: set[psutil.Process], action: Callable[[psutil.Process], None]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            # psutil skips this test for a process that it has once seen to be gone.
            if process.is_running():
                action(process)


def _is_alive(process: psutil.Process) -> bool:
    """A "zombie" has ended, though the system still lists it."""
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
