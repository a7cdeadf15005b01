"""How to start a script that is given by its name alone, as an editor's Run button would."""

import os
import re
import shutil
import sys
from pathlib import Path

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
_NOTEBOOK_RUNNER = str(Path(__file__).with_name("for_python") / "run_notebook.py")
_PYTHON_IN_ENVIRONMENT = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"


def with_interpreter(command: list[str]) -> list[str]:
    """The command as it is, unless it starts with a script or gives a notebook to Python."""
    first, *rest = command
    is_python = re.fullmatch(r"(py|python[0-9.]*|pypy3?)(\.exe)?", os.path.basename(first))
    if is_python and rest and rest[0].endswith(".ipynb"):
        return [first, _NOTEBOOK_RUNNER, *rest]
    if not os.path.isfile(first) or _starts_by_itself(first):
        return command
    extension = Path(first).suffix.lower()
    if extension == ".ipynb":
        return [_own_python(), _NOTEBOOK_RUNNER, *command]
    if extension == ".py":
        return [_own_python(), *command]
    return [*_INTERPRETERS.get(extension, []), *command]


def _starts_by_itself(path: str) -> bool:
    """As `./day4.py` does, if it is executable and its first line says how."""
    if not (os.path.dirname(path) and os.stat(path).st_mode & 0o111 and os.access(path, os.R_OK)):
        return False
    with open(path, "rb") as file:
        return file.read(2) == b"#!"


def _own_python() -> str:
    """That of the project's virtual environment, or else the one that the person's shell finds."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        for name in (".venv", "venv"):
            if os.path.isfile(python := folder / name / _PYTHON_IN_ENVIRONMENT):
                return str(python)
        if os.path.exists(folder / ".git"):
            break
    for name in ("python",) if sys.platform == "win32" else ("python3", "python"):
        # Windows has a stand-in of that name, which only opens its Store.
        if (found := shutil.which(name)) and "WindowsApps" not in found:
            return found
    return sys.executable
