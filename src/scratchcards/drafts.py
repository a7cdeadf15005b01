"""A file is written whole or not at all: first as a draft beside it, which then takes its place."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path


@contextmanager
def draft_for(target: Path, data: bytes) -> Iterator[Path]:
    """A new file with these bytes and the target's permissions. Unless moved, it is removed."""
    draft = free_name(target.with_name(f".scratchcards-{os.getpid()}"), "draft")
    is_replacement = target.exists()
    # The target may be private, so its draft is private until it gets the same permissions.
    draft.touch(mode=0o600 if is_replacement else 0o666, exist_ok=False)
    try:
        draft.write_bytes(data)
        if is_replacement:
            shutil.copymode(target, draft)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def free_name(beside: Path, ending: str) -> Path:
    names = (beside.with_name(f"{beside.name}.{ending}{n if n > 1 else ''}") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))
