"""The virtual environments that Poetry, pipenv and uv keep for a project.

Poetry and pipenv name theirs after the project's path, so they would give the copy a new and empty
one. But both use any environment that is active.
"""

import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from .extent import is_environment
from .text_files import read_text_file

# The variables that say where Poetry and pipenv make a new environment.
STORE_VARIABLES = ("POETRY_VIRTUALENVS_PATH", "WORKON_HOME")
# With one of these variables set, Poetry or pipenv may ignore the active environment.
OVERRIDING_VARIABLES = ("CONDA_DEFAULT_ENV", "PIPENV_IGNORE_VIRTUALENVS", "PIPENV_ACTIVE")
_SECONDS_TO_ANSWER = 30
_WORD_OF_A_LINE = re.compile(r"""'[^']*'|"[^"]*"|[^\s;&|()]+""")
_IN_USE = " (Activated)"  # in Poetry's list of environments, this marks the one in use


def kept_environment(command: list[str]) -> Path | None:
    """The environment that Poetry or pipenv would use in the current folder."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if os.path.exists(folder / "Pipfile"):
            return _asked(folder, *_start_of("pipenv", command), "--venv")
        settings = read_text_file(folder / "pyproject.toml")
        if settings and ("poetry" in settings.text or os.path.exists(folder / "poetry.lock")):
            poetry = _start_of("poetry", command)
            # If Poetry has picked another Python by itself, only its list has the environment.
            in_use = _asked(folder, *poetry, "env", "info", "--path")
            return in_use or _asked(folder, *poetry, "env", "list", "--full-path")
    return None


def _start_of(tool: str, command: list[str]) -> list[str]:
    """The words by which the command starts the tool, such as `python3 -m pipenv`, or its name."""
    words = command
    if len(command) == 1:  # it may be a whole shell line
        words = [word.strip("'\"") for word in _WORD_OF_A_LINE.findall(command[0])]
    for at, word in enumerate(words):
        if Path(word).stem == tool and words[at + 1 : at + 2] == ["run"]:
            first = at - 1 if at > 0 and words[at - 1] == "-m" else at
            while first > 0 and words[first].startswith("-"):  # back to the Python itself
                first -= 1
            program = shutil.which(os.path.expanduser(os.path.expandvars(words[first])))
            return [os.path.abspath(program), *words[first + 1 : at + 1]] if program else [tool]
    return [shutil.which(tool) or tool]


@cache  # each tool takes about a second to start
def _asked(folder: Path, *question: str) -> Path | None:
    try:
        answer = subprocess.check_output(
            question,
            cwd=folder,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_SECONDS_TO_ANSWER,
        )
    except (OSError, subprocess.SubprocessError):  # it is not installed, or has made none yet
        return None
    lines = os.fsdecode(answer).splitlines()
    in_use_first = sorted(lines, key=lambda line: line.endswith(_IN_USE), reverse=True)
    paths = [Path(line.removesuffix(_IN_USE)) for line in in_use_first]
    return next((path for path in paths if path.is_absolute() and is_environment(path)), None)


def uv_has_an_environment() -> bool:
    name = os.environ.get("UV_PROJECT_ENVIRONMENT") or ".venv"
    for folder in (Path.cwd(), *Path.cwd().parents):
        if os.path.exists(folder / "pyproject.toml") and is_environment(folder / name):
            return True
    return False
