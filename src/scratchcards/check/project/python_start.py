"""Has the person's Python run `for_python/sitecustomize.py` as it starts, which guards it.

Python finds that file through the variable PYTHONPATH. Many people set that themselves, so there
are two more ways: in a command that sets it, and in the copy of each virtual environment.
"""

import os
import re
import shutil
from pathlib import Path


def placed_in(scratch: Path) -> Path:
    """A folder that holds the file. Unlike our own, its path is safe to put into a shell line."""
    folder = scratch / "python"
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("for_python") / "sitecustomize.py", folder)
    return folder


def kept_first(folder: Path, word: str) -> str:
    """For a word of the command: `PYTHONPATH=src` becomes `PYTHONPATH=folder:src`."""
    return re.sub(r"\bPYTHONPATH=", lambda found: f"{found[0]}{folder}{os.pathsep}", word)


def line_for_an_environment(folder: Path) -> str:
    """Python runs such a line of a .pth file, whatever the PYTHONPATH is."""
    return f"import sys; sys.path.insert(0, {str(folder)!a})\n"
