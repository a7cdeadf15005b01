"""Finds the environment that Poetry or pipenv keeps for the project, far from its folder.

Both name it after the project's path, so they would give the copy a new and empty one. But both
use any environment that is active.
"""

import os
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path

from .extent import home, is_environment

STORE_VARIABLES = ("POETRY_VIRTUALENVS_PATH", "WORKON_HOME")
_USUAL_STORES = (
    ".cache/pypoetry/virtualenvs",
    "Library/Caches/pypoetry/virtualenvs",
    "AppData/Local/pypoetry/Cache/virtualenvs",
    ".local/share/virtualenvs",
    ".virtualenvs",
)


def kept_environment() -> Path | None:
    """None unless there is just one, and no other is active."""
    if os.environ.get("VIRTUAL_ENV"):
        return None
    stores = [Path(os.environ[name]) for name in STORE_VARIABLES if os.environ.get(name)]
    stores += [home() / name for name in _USUAL_STORES]
    for folder in (Path.cwd(), *Path.cwd().parents):
        if os.path.exists(folder / "Pipfile"):
            return _named_after(str(folder / "Pipfile"), stores)
        if os.path.exists(folder / "pyproject.toml"):
            return _named_after(os.path.normcase(folder), stores)
    return None


def _named_after(path: str, stores: list[Path]) -> Path | None:
    mark = urlsafe_b64encode(sha256(os.fsencode(path)).digest()).decode()[:8]
    found = {each.resolve() for store in stores for each in store.glob(f"*-{mark}*")}
    return found.pop() if len(found) == 1 else None


def uv_has_an_environment() -> bool:
    name = os.environ.get("UV_PROJECT_ENVIRONMENT") or ".venv"
    for folder in (Path.cwd(), *Path.cwd().parents):
        if os.path.exists(folder / "pyproject.toml") and is_environment(folder / name):
            return True
    return False
