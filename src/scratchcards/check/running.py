"""One run of the user's program, with limits on its time and its output."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import IO, NamedTuple

from .verdict import Unclear
from .workspace import Workspace

OUTPUT_LIMIT = 4_000_000  # bytes on each stream


class Run(NamedTuple):
    status: int | None  # None if we had to stop it
    flooded: bool
    stdout: str
    stderr: str


class _Capture(Thread):
    def __init__(self, pipe: IO[bytes] | None) -> None:
        super().__init__(daemon=True)
        assert pipe
        self._pipe = pipe
        self._data = bytearray()
        self.start()

    def run(self) -> None:
        with self._pipe:
            while not self.is_full() and (piece := self._pipe.read(65536)):
                self._data += piece

    def is_full(self) -> bool:
        return len(self._data) > OUTPUT_LIMIT

    def text(self) -> str:
        self.join(1)  # a child that left the process group may hold the pipe open
        return bytes(self._data).decode(errors="replace")


def run_program(space: Workspace, deck: str, timeout: float, waiting: Callable[[], None]) -> Run:
    process = _start(space, deck)
    try:
        captures = _Capture(process.stdout), _Capture(process.stderr)
        deadline = time.monotonic() + timeout
        while (status := process.poll()) is None and time.monotonic() < deadline:
            if any(capture.is_full() for capture in captures):
                break
            waiting()
            time.sleep(0.002)
    finally:
        _end_group(process)
    stdout, stderr = (capture.text() for capture in captures)
    flooded = any(capture.is_full() for capture in captures)
    return Run(None if flooded else status, flooded, stdout, stderr)


def _start(space: Workspace, deck: str) -> "subprocess.Popen[bytes]":
    try:
        space.put_deck(deck)
    except OSError as error:
        raise Unclear(f"The deck could not be written: {error.strerror}.") from None
    try:
        with space.deck_path.open("rb") as stdin:
            return subprocess.Popen(
                space.command,
                bufsize=0,
                cwd=space.folder,
                env=space.environment,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
    except OSError as error:
        raise Unclear(
            f"{space.command[0]} could not be started: {error.strerror}. After --, give the "
            "command as you would type it, such as: -- python3 day4.py"
        ) from None


def _end_group(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
