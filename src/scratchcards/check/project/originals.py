"""Notices if the person's real files change during a check, and puts back an overwritten deck.

The program runs in a copy, and the full paths in its source are changed to lead there. But it can
still reach a real file by putting the path together from pieces.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from .text_files import TextFile, read_text_file

_Stamp = tuple[int, int] | None  # a file's size and date; None if it is not there


class Fate(Enum):
    CHANGED = auto()
    DELETED = auto()
    RESTORED = auto()  # it held a trial deck or nothing, and was given its own text back


class ChangedFile(NamedTuple):
    path: Path
    fate: Fate


class Originals:
    def __init__(self, paths: Iterable[Path], with_decks: Iterable[TextFile]) -> None:
        """Make it before any program is run."""
        self._with_decks = {file.path: file for file in with_decks}
        self._stamps = {path: _stamp(path) for path in (*paths, *self._with_decks)}
        self._trial_texts: set[str] = set()

    def note_trial(self, text: str) -> None:
        """Remembers a text that we put in place of a deck, to know it again in a real file."""
        self._trial_texts.add(text)

    def compare(self) -> list[ChangedFile]:
        """The files that have changed since the start.

        The person may have saved one themselves, so a file is restored only if it now holds one of
        our decks, or has been emptied, as by a download that we made fail.
        """
        changed = [path for path, stamp in self._stamps.items() if _stamp(path) != stamp]
        return [ChangedFile(path, self._fate(path)) for path in sorted(changed)]

    def _fate(self, path: Path) -> Fate:
        if not os.path.lexists(path):
            return Fate.DELETED
        return Fate.RESTORED if self._restore(path) else Fate.CHANGED

    def _restore(self, path: Path) -> bool:
        own = self._with_decks.get(path)
        now = own and read_text_file(path)
        if not own or not now or _without_spacing(now.text) == _without_spacing(own.text):
            return False
        if not now.original or _without_spacing(now.text) in map(
            _without_spacing, self._trial_texts
        ):
            with suppress(OSError):
                path.write_bytes(own.original)
                return True
        return False


def _stamp(path: Path) -> _Stamp:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def _without_spacing(text: str) -> str:
    """For comparing texts: a program that copies a deck may change its line ends."""
    return " ".join(text.removeprefix("\ufeff").split())
