"""Decks and helpers that several test files use."""

import io
import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import pytest

from scratchcards import DeckError, generate, solve_file
from scratchcards.solving import solver

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples/example.txt"
FULL_SIZE = ROOT / "tests/decks/full-size.txt"
PAST_64_BITS = ROOT / "tests/decks/past-64-bits.txt"
TWELVE = (ROOT / "tests/decks/twelve-cards.txt").read_text()  # 492 and 870
COMMAND = [sys.executable, "-m", "scratchcards"]
WINDOWS = sys.platform == "win32"


def not_on_windows(lacks):
    return pytest.mark.skipif(WINDOWS, reason=f"Windows has no {lacks}")


def lacking(what):
    """Skips a browser test, except in continuous integration, where those must run."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


def link(path, target):
    with suppress(OSError):
        # Windows needs its own slashes in a relative target, and must be told of a folder.
        path.symlink_to(Path(target), target_is_directory=(path.parent / target).is_dir())
    if not path.is_symlink():
        pytest.skip("symbolic links cannot be made here")


def generated(cards=200, seed=0, steepest=False, **shape):
    cascade = "steepest" if steepest else "typical"
    return "".join(generate(cards=cards, seed=seed, cascade=cascade, **shape))


def deck_of(match_counts):
    """A deck with just these match counts."""
    size = max([1, *match_counts])
    winning = " ".join(f"{n:3}" for n in range(size))
    return "".join(
        f"Card {place:5}: {winning} | {' '.join(f'{n + size - count:3}' for n in range(size))}\n"
        for place, count in enumerate(match_counts, 1)
    )


def run(*arguments, stdin="", **options):
    command = [*COMMAND, *map(str, arguments)]
    options["env"] = os.environ | {"PYTHONIOENCODING": "utf-8"} | options.get("env", {})
    done = subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", timeout=120, **options
    )
    assert "Traceback" not in done.stderr or "check" in arguments
    return done


@contextmanager
def on_terminal(*arguments, **options):
    """Starts the command on a terminal. Yields the process, and a reader of its screen."""
    if WINDOWS:
        pytest.skip("Windows has no pseudo-terminals")
    screen, terminal = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | options.pop("env", {})
    command = [*COMMAND, *map(str, arguments)]
    with subprocess.Popen(command, env=environment, **streams | options) as process:
        os.close(terminal)

        def read_screen():
            shown = b""
            with suppress(OSError):  # Linux's way of saying that the other end has closed
                while piece := os.read(screen, 65536):
                    shown += piece
            return shown.decode()

        yield process, read_screen
    os.close(screen)


def outcome(function, *arguments, **options):
    """All that a caller can see of a result, errors included."""
    try:
        return function(*arguments, **options)
    except DeckError as error:
        return error.message, error.line, error.column, error.excerpt


class Trickle:
    """A binary file that hands its bytes over in pieces of the given sizes."""

    def __init__(self, data, sizes):
        self.file = io.BytesIO(data)
        self.sizes = cycle(sizes)

    def read(self, size):
        return self.file.read(size and min(size, next(self.sizes)))


def streamed(data, sizes, **options):
    """Solves a small deck as a huge one is solved: piece by piece, as its bytes come."""
    with patch.object(solver, "QUOTED_LIMIT", 2):
        return solve_file(Trickle(data, sizes), **options)
