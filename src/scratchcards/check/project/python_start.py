"""Has the person's Python run our `for_python/sitecustomize.py` as it starts.

That file keeps Python from the real project and from the puzzle's site. Python finds it through the
variable PYTHONPATH. Many people set that variable themselves, so our folder is also added where a
command sets it, and to the copy of each virtual environment.
"""

import os
import re
import shutil
from pathlib import Path

from .scratch import SCRATCH_PREFIX

_OUR_FRAME = re.compile(
    rf"""
    [ ][ ]File[ ]"[^"\n]*{SCRATCH_PREFIX}\w+.python.sitecustomize\.py".*\n  # the file and the line
    (?:[ ]{{4}}.*\n)*                                                     # the code on that line
    """,
    re.VERBOSE,
)


def placed_in(scratch: Path) -> Path:
    """Copies the file into a new folder, whose path is safe to put into a shell line."""
    folder = scratch / "python"
    # Its compiled form comes along, or each run might have to compile it again.
    others = shutil.ignore_patterns("__init__.*", "run_notebook.*")
    shutil.copytree(Path(__file__).with_name("for_python"), folder, ignore=others)
    return folder


def kept_first(folder: Path, word: str) -> str:
    """For a word of the command: `PYTHONPATH=src` becomes `PYTHONPATH=folder:src`."""
    return re.sub(r"\bPYTHONPATH=", lambda found: f"{found[0]}{folder}{os.pathsep}", word)


def line_for_an_environment(folder: Path) -> str:
    """Python runs such a line of a .pth file, whatever the PYTHONPATH is."""
    return f"import sys; sys.path.insert(0, {str(folder)!a})\n"


def without_our_frames(output: str) -> str:
    """A traceback may end in our file, which is no place for the person to look."""
    return _OUR_FRAME.sub("", output)
