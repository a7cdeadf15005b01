"""Pieces of the small projects that `check` is tried on, with real processes."""

import os
import sys

from programs import LABELLED, reading
from support import EXAMPLE, FULL_SIZE

PYTHON = [sys.executable, "-S", "solve.py"]
GUARDED = [sys.executable, "solve.py"]  # slower to start, but -S skips our sitecustomize.py
DECK, SAMPLE = FULL_SIZE.read_text(), EXAMPLE.read_text()
FROM_FILE = reading("open('input.txt').read()") + LABELLED
QUOTED = "".join(f'    "{line}",\n' for line in DECK.splitlines())


def contents(top):
    return {path: path.read_bytes() for path in top.rglob("*") if path.is_file()}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def signalling_check(number, folder):
    """A line of Python that signals `check`, and a function to call in `check` as it starts.

    If `check` has died, the program's parent is some other process, which must get no signal.
    """
    noted = folder / "id-of-check"
    is_check = f"os.getppid() == int(open({str(noted)!r}).read())"
    line = f"{is_check} and os.kill(int(open({str(noted)!r}).read()), {number:d})"
    return line, lambda: noted.write_text(str(os.getpid()))
