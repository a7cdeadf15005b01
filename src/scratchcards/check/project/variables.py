"""The environment variables that a program gets. None may lead to real files or an account."""

import os
from pathlib import Path

from .build_folders import build_settings
from .environments import (
    OVERRIDING_VARIABLES,
    STORE_VARIABLES,
    kept_environment,
    uv_has_an_environment,
)
from .extent import is_environment
from .redirecting import Redirector
from .sessions import SESSION_FOLDER_VARIABLES, session_variables

_HOME_VARIABLES = ("HOME", "USERPROFILE")  # tools need the real one, even if it is the project


def paths_in_variables(command: list[str]) -> list[str]:
    """The parts of the project that variables name: its environment, or PYTHONPATH=../lib."""
    search_paths = [value for name, value in os.environ.items() if name.endswith("PATH")]
    environments = [os.environ.get(name) for name in ("VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT")]
    environments.append(str(kept_environment(command) or ""))
    upwards = [value for value in search_paths if value.startswith("..")]
    return upwards + [value for value in environments if value and is_environment(Path(value))]


def variables_for_the_copy(
    command: list[str], scratch: Path, redirector: Redirector, guard: Path
) -> dict[str, str]:
    variables = {"PYTHONIOENCODING": "utf-8"}
    for name, value in os.environ.items():
        variables[name] = value if name in _HOME_VARIABLES else redirector.for_the_copy(value)
    # These get empty folders: aocd would find a session in the real one, and Poetry and pipenv
    # would leave an environment for the copy there.
    for name in (*SESSION_FOLDER_VARIABLES, *STORE_VARIABLES, "TMPDIR"):
        variables[name] = _empty_folder(scratch, name)
    for name, folder in build_settings().items():
        variables[name] = str(redirector.copy_of(folder))
    if kept := kept_environment(command):
        variables["VIRTUAL_ENV"] = str(redirector.copy_of(kept))
        variables["PIPENV_VERBOSITY"] = "-1"  # or pipenv would remark on that in every run
        for name in OVERRIDING_VARIABLES:
            variables.pop(name, None)
    if uv_has_an_environment():
        # uv would note the copy in its real cache, so it gets an empty one. With that it would have
        # to download packages, so it is told to install nothing. The copy of the environment can
        # import the original's packages.
        variables["UV_CACHE_DIR"] = _empty_folder(scratch, "UV_CACHE_DIR")
        variables["UV_NO_SYNC"] = "1"
    variables["PWD"] = str(redirector.copy_of(Path.cwd()))
    variables["NODE_PATH"] = _search_path(variables.get("NODE_PATH"), Path.cwd() / "node_modules")
    variables["PYTHONPATH"] = _search_path(guard, variables.get("PYTHONPATH"))
    variables["SCRATCHCARDS_COPY"] = str(redirector.copy_root)  # our sitecustomize.py reads this
    # Our sitecustomize.py stops pip, but a script that sets its own PYTHONPATH gets round that.
    variables["PIP_REQUIRE_VIRTUALENV"] = "1"
    variables["PYTHONDONTWRITEBYTECODE"] = "1"
    variables["NO_COLOR"] = "1"
    return variables | session_variables(variables)


def _search_path(*folders: str | Path | None) -> str:
    return os.pathsep.join(str(folder) for folder in folders if folder)


def _empty_folder(scratch: Path, name: str) -> str:
    folder = scratch / name.lower()
    folder.mkdir(exist_ok=True)
    return str(folder)
