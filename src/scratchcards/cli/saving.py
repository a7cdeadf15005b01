"""Writing a file whole or not at all, and without losing what it held."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from ..drafts import draft_for, free_name
from ..words import printable
from .output import Refusal

STANDARD_OUTPUT = "-"  # as a path
_LARGEST_OF_OURS = 100_000_000  # bytes


def require_writable(path: str, sources: Iterable[str | int]) -> None:
    """Refuse early what `save` should not or could not do. A source is a path or a descriptor."""
    if path == STANDARD_OUTPUT:
        return
    target = os.path.realpath(path)
    if os.path.isdir(target) or path.endswith(("/", os.sep)):
        raise Refusal("this is a folder; give a file's name", path)
    if os.path.isfile(path):
        if any(_is_same_file(path, source) for source in sources):
            raise Refusal("the command reads this file; choose another name to write to", path)
        if not (os.access(path, os.W_OK) and os.stat(path).st_mode & 0o222):
            raise Refusal("this file is read-only; choose another name to write to", path)
    if not (os.path.exists(path) or os.path.isdir(os.path.dirname(target))):
        raise Refusal("cannot be written: no such folder", path)


def save(path: str, data: bytes, is_ours: Callable[[bytes], bool]) -> None:
    """Replaces only an empty file, or one that `is_ours`. Any other is first moved aside."""
    if stream := _standard_stream(path):  # opening it anew would empty a log
        stream.flush()
        stream.buffer.write(data)
        stream.flush()
        return
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device
            Path(path).write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data, is_ours)
    except OSError as error:
        raise Refusal(f"cannot be written: {error.strerror}", path) from None


def _standard_stream(path: str) -> TextIO | None:
    if path == STANDARD_OUTPUT or _is_same_file(path, 1):
        return sys.stdout
    return sys.stderr if _is_same_file(path, 2) else None


def _replace(target: Path, data: bytes, is_ours: Callable[[bytes], bool]) -> None:
    with draft_for(target, data) as draft:
        size = target.stat().st_size if target.exists() else 0
        if size and not (size < _LARGEST_OF_OURS and is_ours(target.read_bytes())):
            kept = target.rename(free_name(target, "bak"))
            print(printable(f"Moved the old {target.name} to {kept}."), file=sys.stderr)
        draft.replace(target)


def _is_same_file(path: str, other: str | int) -> bool:
    with suppress(OSError):
        this = os.stat(path)
        return bool(this.st_ino) and os.path.samestat(this, os.stat(other))  # Windows' pipes have 0
    return False
