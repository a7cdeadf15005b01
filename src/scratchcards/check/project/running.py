"""One run of the person's program, with limits on its time and its output."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

import psutil

OUTPUT_LIMIT = 100_000_000  # bytes
NOT_STARTED = 127  # the status that a shell gives
_KEPT = 2_000_000  # bytes from each end of a long output


class Run(NamedTuple):
    status: int | None  # None if it had to be stopped
    stdout: str = ""
    stderr: str = ""
    seconds: float = 0
    flooded: bool = False
    read_input: bool = False  # it took something from standard input


def run_program(
    command: list[str],
    folder: Path,
    environment: dict[str, str],
    deck: Path,
    seconds: float,
    waiting: Callable[[], None],
) -> Run:
    line: str | list[str] = [_program(command[0], folder, environment), *command[1:]]
    if command[:2] == ["cmd", "/c"]:
        line = " ".join(command)  # cmd has quoting rules of its own
    with deck.open("rb") as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        start = time.monotonic()
        try:
            process = subprocess.Popen(
                line, -1, None, stdin, stdout, stderr, cwd=folder, env=environment,
                start_new_session=True,
            )  # fmt: skip
        except OSError as error:
            return Run(NOT_STARTED, stderr=f"{command[0]} could not be started: {error.strerror}")
        try:
            while True:
                status, spent = process.poll(), time.monotonic() - start
                flooded = _size(stdout) + _size(stderr) > OUTPUT_LIMIT
                if status is not None or spent > seconds or flooded:
                    break
                waiting()
                time.sleep(min(0.002 + spent / 20, 0.05))
        finally:
            _end(process)
        flooded = flooded and status is None
        read_input = os.lseek(stdin.fileno(), 0, os.SEEK_CUR) > 0  # the program shared this offset
        return Run(status, _text(stdout), _text(stderr), spent, flooded, read_input)


def _program(word: str, folder: Path, environment: dict[str, str]) -> str:
    """Left to itself, Windows finds no `npm.cmd`, and looks in our folder and beside our Python."""
    if sys.platform == "win32":
        head, name = os.path.split(word)
        if found := shutil.which(name, path=folder / head if head else environment.get("PATH")):
            return str(folder / found)
    return word


def _end(process: "subprocess.Popen[bytes]") -> None:
    """Ends the program and all that it has started."""
    with suppress(psutil.Error):
        running = process.poll() is None
        for child in psutil.Process(process.pid).children(recursive=True) if running else []:
            with suppress(psutil.Error):
                child.kill()
    if sys.platform != "win32":  # its group also has those whose parent is already gone
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _text(file: IO[bytes]) -> str:
    file.seek(0)
    start = file.read(_KEPT)
    file.seek(max(len(start), _size(file) - _KEPT))
    return (start + file.read(_KEPT)).decode(errors="replace")
