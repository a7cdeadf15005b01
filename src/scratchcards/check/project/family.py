"""A running program and all that it starts, so that none of them outlives the run."""

import os
import signal
import subprocess
import sys
import uuid
from contextlib import suppress

import psutil

_MARK = "SCRATCHCARDS_RUN"  # a variable, which a process inherits even if it leaves its parent


class Family:
    def __init__(self) -> None:
        """Make it just before the program is started, with `variables` among its own."""
        self.variables = {_MARK: uuid.uuid4().hex}
        self._older = set(psutil.pids())
        self._seen: set[psutil.Process] = set()

    def look(self, program: "subprocess.Popen[bytes]") -> None:
        """Notes the program's children. Once it has ended, they can no longer be traced to it."""
        if program.poll() is None:
            with suppress(psutil.Error):
                self._seen.update(psutil.Process(program.pid).children(recursive=True))

    def end(self, program: "subprocess.Popen[bytes]") -> None:
        self.look(program)
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(program.pid, signal.SIGKILL)
        program.kill()
        program.wait()
        for process in self._seen.union(self._marked()):
            with suppress(psutil.Error):
                process.kill()

    def _marked(self) -> list[psutil.Process]:
        """Those that came and went off on their own between two looks."""
        marked = []
        for pid in set(psutil.pids()) - self._older:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if process.environ().get(_MARK) == self.variables[_MARK]:
                    marked.append(process)
        return marked
