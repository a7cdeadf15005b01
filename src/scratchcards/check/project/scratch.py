"""The temporary folder of a check, which is removed however the check ends."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from .signals import signals_held

SCRATCH_PREFIX = "scratchcards-"
# The folder's path is put into shell lines, makefiles and source code, where a space would split
# it. And a program may make a socket in it, whose whole path can have only about 100 characters.
_PLAIN_AND_SHORT = re.compile(r"[-\w.:/\\]{1,40}", re.ASCII)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    folder = TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=_place(), ignore_cleanup_errors=True)
    try:
        yield Path(os.path.realpath(folder.name))
    finally:
        with signals_held():
            folder.cleanup()


def _place() -> str:
    usual = os.path.realpath(gettempdir())
    spare = os.environ.get("PROGRAMDATA", "/tmp")
    return usual if _PLAIN_AND_SHORT.fullmatch(usual) or not os.access(spare, os.W_OK) else spare
