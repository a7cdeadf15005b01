"""Notices if the person's real files change during a check, and saves what they held.

The program runs in a copy, and the full paths in its source are changed to lead there. But it can
still reach a real file by putting the path together from pieces.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from ...drafts import draft_for
from .scratch import SCRATCH_PREFIX
from .text_files import TextFile, read_text_file

_Stamp = tuple[int, int] | None  # a file's size and date; None if it is not there


class Fate(Enum):
    CHANGED = auto()
    DELETED = auto()
    AS_BEFORE = auto()  # it was written to, but has ended up with the same bytes
    RESTORED = auto()  # it held a trial deck or nothing, and was given its own text back


class ChangedFile(NamedTuple):
    path: Path
    fate: Fate
    kept_at: Path | None = None  # where its earlier bytes are now


class Keeper:
    """Keeps earlier bytes in a folder that outlives the check, and is made only if needed."""

    def __init__(self) -> None:
        self._folder: Path | None = None
        self._kept: dict[Path, Path] = {}

    def keep(self, path: Path, data: bytes) -> Path:
        """If the check has started again, the bytes from before its first run stay."""
        if path not in self._kept:
            # Only its owner can look into this folder.
            self._folder = self._folder or Path(mkdtemp(prefix=f"{SCRATCH_PREFIX}kept-"))
            kept = self._folder.joinpath(*path.parts[1:])
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.touch(mode=0o600)
            kept.write_bytes(data)
            self._kept[path] = kept
        return self._kept[path]


class Originals:
    def __init__(
        self, paths: Iterable[Path], with_decks: Iterable[TextFile], keeper: Keeper
    ) -> None:
        """Make it before any program is run."""
        self._with_decks = {file.path: file for file in with_decks}
        self._stamps = {path: _stamp(path) for path in (*paths, *self._with_decks)}
        self._bytes = {path: file.original for path, file in self._with_decks.items()}
        self._keeper = keeper
        self._trial_texts: set[str] = set()

    def note_bytes(self, path: Path, data: bytes) -> None:
        """Remembers what a file held when it was copied."""
        self._bytes[path] = data

    def note_trial(self, text: str) -> None:
        """Remembers a text that we put in place of a deck, to know it again in a real file."""
        self._trial_texts.add(text)

    def compare(self) -> list[ChangedFile]:
        """The files that have changed since the start.

        The person may have saved one themselves, so a file is restored only if it now holds one of
        our decks, or has been emptied, as by a download that we made fail.
        """
        changed = [path for path, stamp in self._stamps.items() if _stamp(path) != stamp]
        return [self._looked_after(path) for path in sorted(changed)]

    def _looked_after(self, path: Path) -> ChangedFile:
        if self._holds_nothing_of_theirs(path):
            with suppress(OSError):
                _replace_whole(path, self._bytes[path])
                return ChangedFile(path, Fate.RESTORED)
        earlier = self._bytes.get(path)
        if earlier is not None and _holds(path, earlier):
            return ChangedFile(path, Fate.AS_BEFORE)
        fate = Fate.CHANGED if os.path.lexists(path) else Fate.DELETED
        if earlier:
            with suppress(OSError):
                return ChangedFile(path, fate, self._keeper.keep(path, earlier))
        return ChangedFile(path, fate)

    def _holds_nothing_of_theirs(self, path: Path) -> bool:
        """Whether it held a deck, and now holds one of ours or nothing."""
        own = self._with_decks.get(path)
        now = own and read_text_file(path)
        if not own or not now or _without_spacing(now.text) == _without_spacing(own.text):
            return False
        trial_texts = map(_without_spacing, self._trial_texts)
        return not now.original or _without_spacing(now.text) in trial_texts


def _replace_whole(path: Path, data: bytes) -> None:
    """A new file takes its place, so a process that is writing to the old one cannot mix in."""
    real = Path(os.path.realpath(path))
    with draft_for(real, data) as draft:
        os.replace(draft, real)


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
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
