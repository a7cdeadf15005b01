"""The variables that a program gets: none may reach the person's account, or their caches."""

import os
import re
import sys
from enum import Enum, auto
from pathlib import Path

from .command import expand
from .extent import home, is_installation
from .redirecting import Redirector
from .text_files import read_text_file


class _Holds(Enum):
    # A session for the puzzle's site, with which a library would submit every answer. It is
    # emptied rather than removed, since `load_dotenv()` sets whatever is not set.
    SESSION = auto()
    SESSION_FOLDER = auto()  # gets an empty folder
    # Where a tool makes an environment for each project. It would leave one for the copy there.
    ENVIRONMENTS_FOLDER = auto()  # gets an empty folder
    # A build that would come to point into the copy, and so break once that is gone.
    BUILD_FOLDER = auto()  # gets its twin, if it is set


_VARIABLES = {
    "AOC_SESSION": _Holds.SESSION,  # aocd
    "ADVENT_OF_CODE_SESSION": _Holds.SESSION,  # aoc-cli
    "AOC_SESSION_KEY": _Holds.SESSION,  # aocrunner
    "AOCD_DIR": _Holds.SESSION_FOLDER,
    "AOCD_CONFIG_DIR": _Holds.SESSION_FOLDER,
    "POETRY_VIRTUALENVS_PATH": _Holds.ENVIRONMENTS_FOLDER,
    "WORKON_HOME": _Holds.ENVIRONMENTS_FOLDER,  # pipenv
    "CARGO_TARGET_DIR": _Holds.BUILD_FOLDER,
    "CARGO_BUILD_TARGET_DIR": _Holds.BUILD_FOLDER,
    "CARGO_BUILD_BUILD_DIR": _Holds.BUILD_FOLDER,
    "UV_PROJECT_ENVIRONMENT": _Holds.BUILD_FOLDER,
}
_CARGO_SETTINGS = {"target-dir": "CARGO_BUILD_TARGET_DIR", "build-dir": "CARGO_BUILD_BUILD_DIR"}
_HOME_VARIABLES = ("HOME", "USERPROFILE")  # tools need the real one, even if it is the project
_FOR_PYTHON = Path(__file__).with_name("for_python")


def would_submit(command: list[str]) -> bool:
    """Whether the command brings a session of its own, or asks to submit."""
    names = "|".join(_names(_Holds.SESSION, _Holds.SESSION_FOLDER))
    sets_one = rf"\b(?:{names})(?:=| = )(?!\s|$|''|\"\")"
    return any(re.search(rf"{sets_one}|(?<![\w-])--submit(?![\w-])", word) for word in command)


def without_sessions(dotenv: str) -> str:
    """The text of a .env file. Some ways of loading one override what is set."""
    names = "|".join(_names(_Holds.SESSION))
    return re.sub(rf"(?m)^(\W*(?:export +)?(?:{names}) *=)[^\r\n]*", r"\1", dotenv)


def build_folders(command: list[str]) -> list[Path]:
    """Wherever one of these is named, its twin must be, or an old binary could be run from it."""
    names = "|".join(_names(_Holds.BUILD_FOLDER))
    in_command = re.findall(
        rf"(?:\b(?:{names})=|--target-dir[= ])[\"']?([^\s\"']+)", " ".join(command)
    )
    # An environment's tools are still needed where they stand.
    in_settings = [path for path in _build_settings().values() if not is_installation(path)]
    return [Path(os.path.abspath(expand(path))) for path in in_command] + in_settings


def in_copy(scratch: Path, redirector: Redirector) -> dict[str, str]:
    variables = {"PYTHONIOENCODING": "utf-8"}
    for name, value in os.environ.items():
        variables[name] = value if name in _HOME_VARIABLES else redirector.leading_in(value)
    for name in (*_names(_Holds.SESSION_FOLDER, _Holds.ENVIRONMENTS_FOLDER), "TMPDIR"):
        variables[name] = _empty_folder(scratch, name)
    for name, folder in _build_settings().items():
        variables[name] = str(redirector.twin(folder))
    if environment := _uv_environment():
        # uv's own cache would learn of the copy, and an empty one means downloads. So nothing is
        # installed: sitecustomize.py lends the environment's twin the original's packages.
        variables["UV_CACHE_DIR"] = _empty_folder(scratch, "UV_CACHE_DIR")
        variables["UV_NO_SYNC"] = "1"
        variables.setdefault("UV_PYTHON", str(environment))
        scripts = environment / ("Scripts" if sys.platform == "win32" else "bin")
        variables["PATH"] = _search_path(variables.get("PATH"), scripts)
    variables["PWD"] = str(redirector.twin(Path.cwd()))
    variables["NODE_PATH"] = _search_path(variables.get("NODE_PATH"), Path.cwd() / "node_modules")
    variables["PYTHONPATH"] = _search_path(_FOR_PYTHON, variables.get("PYTHONPATH"))
    variables["SCRATCHCARDS_COPY"] = str(redirector.copy_root)  # for sitecustomize.py in there
    variables["PYTHONDONTWRITEBYTECODE"] = "1"
    return variables | dict.fromkeys(_names(_Holds.SESSION), "")


def _build_settings() -> dict[str, Path]:
    """The build folders that are set by an absolute path, by the names of their variables."""
    values = {name: os.environ.get(name, "") for name in _names(_Holds.BUILD_FOLDER)}
    cargo_home = Path(os.environ.get("CARGO_HOME") or home() / ".cargo")
    # As for cargo itself, a variable wins over a file, and a nearer file over a further one.
    for folder in (*(each / ".cargo" for each in (Path.cwd(), *Path.cwd().parents)), cargo_home):
        file = read_text_file(folder / "config.toml") or read_text_file(folder / "config")
        for key, name in _CARGO_SETTINGS.items():
            found = file and re.search(rf"(?m)^[^#\n]*{key}\s*=\s*[\"'](.*?)[\"']", file.text)
            if found and not values[name]:
                values[name] = os.path.normpath(folder.parent / found[1])
    return {name: Path(value) for name, value in values.items() if os.path.isabs(value)}


def _uv_environment() -> Path | None:
    """The environment that uv has made for the project, if there is one."""
    name = os.environ.get("UV_PROJECT_ENVIRONMENT") or ".venv"
    for folder in (Path.cwd(), *Path.cwd().parents):
        if os.path.exists(folder / "uv.lock"):
            return folder / name if os.path.isdir(folder / name) else None
    return None


def _search_path(*folders: str | Path | None) -> str:
    return os.pathsep.join(str(folder) for folder in folders if folder)


def _names(*kinds: _Holds) -> list[str]:
    return [name for name, holds in _VARIABLES.items() if holds in kinds]


def _empty_folder(scratch: Path, name: str) -> str:
    folder = scratch / name.lower()
    folder.mkdir(exist_ok=True)
    return str(folder)
