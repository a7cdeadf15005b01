"""A progress bar on standard error: only on a terminal, and only once the wait is felt."""

import io
import os
import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_DELAY = 1.0  # seconds


class ProgressBar:
    def __init__(self) -> None:
        self._due = time.monotonic() + _DELAY if sys.stderr.isatty() else float("inf")
        self._bar: Progress | None = None

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._bar:
            self._bar.stop()

    def show(self, label: str, done: int = 0, total: int | None = None) -> None:
        if not self._bar:
            if time.monotonic() < self._due:
                return
            self._bar = _new_bar()
            self._bar.add_task(label, completed=done, total=total)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], description=label, completed=done)


class WatchedFile(io.RawIOBase):
    """A file that shows how much of it has been read."""

    def __init__(self, file: io.FileIO, bar: ProgressBar) -> None:
        self._file = file
        self._bar = bar
        self._done = 0
        self._size = os.fstat(file.fileno()).st_size if file.seekable() else None

    def readinto(self, room: memoryview) -> int | None:  # type: ignore[override]
        count = self._file.readinto(room)
        self._done += count or 0
        self._bar.show(f"Read {self._done // 1_000_000:,} MB", self._done, self._size)
        return count


def _new_bar() -> "Progress":
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    from .terminal import Terminal

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    return Progress(*columns, console=Terminal(sys.stderr), transient=True, redirect_stdout=False)
