"""Writing a file whole or not at all, and never over what the command reads."""

import os
import shutil
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from .output import Refusal


def require_writable(path: str, sources: Iterable[str | int]) -> None:
    """Refuse early what `save` should not or could not do. A source is a path or a descriptor."""
    for source in sources:
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.stat(source)):
                raise Refusal("the command reads this file; choose another name to write to", path)
    target = os.path.realpath(path)
    if os.path.isdir(target) or path.endswith(os.sep):
        raise Refusal("this is a folder; give a file's name", path)
    if not os.path.isdir(os.path.dirname(target)):
        raise Refusal("cannot be written: no such folder", path)


def save(path: str, text: str) -> None:
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or device: not to replace
            Path(path).write_bytes(text.encode())
            return
        target = Path(os.path.realpath(path))
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".scratchcards-") as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(text.encode())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise Refusal(f"cannot be written: {error.strerror}", path) from None
