"""The virtual environments that Poetry, pipenv and uv keep for a project.

Poetry and pipenv name theirs after the project's path, so they would give the copy a new and empty
one. But both use any environment that is active.
"""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from .extent import is_environment
from .text_files import read_text_file

STORE_VARIABLES = ("POETRY_VIRTUALENVS_PATH", "WORKON_HOME")  # say where they make new ones
# With one of these set, they may pass over the active one.
OVERRIDING_VARIABLES = ("CONDA_DEFAULT_ENV", "PIPENV_IGNORE_VIRTUALENVS")
_SECONDS_TO_ANSWER = 30


def kept_environment() -> Path | None:
    """The one that Poetry or pipenv would use in the current folder."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if os.path.exists(folder / "Pipfile"):
            return _asked(folder, "pipenv", "--venv")
        settings = read_text_file(folder / "pyproject.toml")
        if settings and ("poetry" in settings.text or os.path.exists(folder / "poetry.lock")):
            return _asked(folder, "poetry", "env", "info", "--path")
    return None


@cache  # each tool takes about a second to start
def _asked(folder: Path, tool: str, *question: str) -> Path | None:
    try:
        answer = subprocess.check_output(
            [shutil.which(tool) or tool, *question],
            cwd=folder,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_SECONDS_TO_ANSWER,
        )
    except (OSError, subprocess.SubprocessError):  # it is not installed, or has made none yet
        return None
    last_line = os.fsdecode(answer).strip().rpartition("\n")[2]
    return Path(last_line) if os.path.isabs(last_line) and is_environment(Path(last_line)) else None


def uv_has_an_environment() -> bool:
    name = os.environ.get("UV_PROJECT_ENVIRONMENT") or ".venv"
    for folder in (Path.cwd(), *Path.cwd().parents):
        if os.path.exists(folder / "pyproject.toml") and is_environment(folder / name):
            return True
    return False
