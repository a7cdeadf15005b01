"""How to start a script that is given by its name alone, as an editor's Run button would."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from ..report import ChosenCommand
from .environments import kept_environment
from .extent import is_environment, is_shared, possible_tops, readable

_INTERPRETERS = {
    ".js": ["node"],
    ".mjs": ["node"],
    ".cjs": ["node"],
    ".ts": ["node"],
    ".rb": ["ruby"],
    ".pl": ["perl"],
    ".php": ["php"],
    ".lua": ["lua"],
    ".r": ["Rscript"],
    ".jl": ["julia"],
    ".exs": ["elixir"],
    ".hs": ["runghc"],
    ".dart": ["dart"],
    ".java": ["java"],
    ".go": ["go", "run"],
    ".sh": ["bash"],
    ".ps1": ["powershell" if sys.platform == "win32" else "pwsh", "-File"],
}
# In these languages a program often has more files, or needs more than that one command. Each has
# an example of what its owner may type instead.
_FULLER_COMMANDS = {
    ".go": "go run .",
    ".java": "'javac *.java && java Day4'",
    ".ts": "npx tsx day4.ts",
    ".hs": "cabal run",
    ".exs": "mix run day4.exs",
    ".dart": "dart run",
}
_NOTEBOOK_RUNNER = str(Path(__file__).with_name("for_python") / "run_notebook.py")
# `py -3.12` or `python3 -X utf8 -u`. After -m or -c, a notebook is another program's argument.
_PYTHON_AND_ITS_FLAGS = re.compile(
    r"(?:^|[ /\\])(?:py|python[0-9.]*|pypy3?)(?:\.exe)?(?: -[XW] \S+| -(?![mc])\S+)*$"
)
_PYTHONS_IN_AN_ENVIRONMENT = ("bin/python", "Scripts/python.exe", "python.exe")


def chosen_for(command: list[str]) -> ChosenCommand | None:
    """None if the person said themselves how their program starts."""
    interpreter = _interpreter(command[0])
    if not interpreter:
        return None
    return ChosenCommand([*interpreter, *command], _FULLER_COMMANDS.get(_extension(command[0])))


def has_several_scripts(command: list[str]) -> bool:
    """Whether the command is just several scripts, as `check *.py` gives.

    Only the first would run, except in Go, which takes them all.
    """
    first, *rest = command
    alike = [
        word for word in rest if _extension(word) == _extension(first) and os.path.isfile(word)
    ]
    return bool(alike and _interpreter(first)) and _extension(first) != ".go"


def with_interpreter(command: list[str]) -> list[str]:
    """Adds what is needed to start a script or a notebook. Any other command stays as it is.

    `day4.rb` becomes `ruby day4.rb`, and `python3 day4.ipynb` becomes
    `python3 run_notebook.py day4.ipynb`.
    """
    for at, word in enumerate(command):
        if _extension(word) == ".ipynb" and _PYTHON_AND_ITS_FLAGS.search(" ".join(command[:at])):
            return [*command[:at], _NOTEBOOK_RUNNER, *command[at:]]
    first = command[0]
    interpreter = _interpreter(first)
    runner = [_NOTEBOOK_RUNNER] if interpreter and _extension(first) == ".ipynb" else []
    return [*interpreter, *runner, *command]


def _interpreter(word: str) -> list[str]:
    """Empty unless the word is the name of a script that needs one."""
    if not os.path.isfile(word) or _starts_by_itself(word):
        return []
    if _extension(word) in (".py", ".ipynb"):
        return [_own_python()]
    return _INTERPRETERS.get(_extension(word), [])


def _extension(word: str) -> str:
    return os.path.splitext(word)[1].lower()


def _starts_by_itself(path: str) -> bool:
    """As `./day4.py` does, if it is executable and its first line says how."""
    is_executable = bool(os.path.dirname(path) and os.stat(path).st_mode & 0o111)
    return is_executable and _names_its_interpreter(path)


def lacks_its_run_bit(path: str) -> bool:
    """Whether it is a script that would start by itself, if it were executable."""
    return os.path.isfile(path) and not os.access(path, os.X_OK) and _names_its_interpreter(path)


def _names_its_interpreter(path: str) -> bool:
    """As a first line such as `#!/bin/sh` does."""
    if not os.access(path, os.R_OK):
        return False
    with open(path, "rb") as file:
        return file.read(2) == b"#!"


def _own_python() -> str:
    """The Python of a virtual environment, or else the one that the person's shell finds."""
    for environment in _environments():
        for name in _PYTHONS_IN_AN_ENVIRONMENT:
            if os.path.isfile(environment / name):
                return str(environment / name)
    for name in ("python",) if sys.platform == "win32" else ("python3", "python"):
        # Windows has a stand-in of that name, which only opens its Store.
        if (found := shutil.which(name)) and "WindowsApps" not in found:
            return found
    return sys.executable


def _environments() -> Iterator[Path]:
    """The virtual environments to try: the active one, Poetry's or pipenv's, and the nearest."""
    # conda makes its "base" environment active in every terminal, so that shows no choice.
    is_base = os.environ.get("CONDA_DEFAULT_ENV") == "base"
    for name in ("VIRTUAL_ENV",) if is_base else ("VIRTUAL_ENV", "CONDA_PREFIX"):
        if active := os.environ.get(name):
            yield Path(active)
    if kept := kept_environment(command=[]):
        yield kept
    top = possible_tops()[-1]
    for folder in (Path.cwd(), *Path.cwd().parents):
        yield from (folder / ".venv", folder / "venv")
        # Outside the project, an environment of any other name was most likely made for something
        # else.
        if folder.is_relative_to(top) and not is_shared(folder):
            for each in (folder, *readable(folder, ".*"), *readable(folder, "*")):
                if is_environment(each) or os.path.exists(each / "conda-meta"):
                    yield each
        if os.path.exists(folder / ".git"):
            break
