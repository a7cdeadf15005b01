"""The variables that a program gets: none may reach the person's account, or their caches."""

import os
import re
from pathlib import Path

from .capturing import terminal_variables
from .command import expand
from .extent import home, is_environment, is_installation
from .kept_environment import STORE_VARIABLES, kept_environment
from .redirecting import Redirector
from .text_files import read_text_file

# A variable that holds a session for the puzzle's site, with which a tool would submit every
# answer: AOC_SESSION, ADVENT_SESSION_COOKIE, aoc_token.
SESSION_NAME = r"(?i:(?=\w*(?:AOC|ADVENT))\w*(?:SESSION|TOKEN|COOKIE)\w*)"
SESSION_FOLDER_VARIABLES = ("AOCD_DIR", "AOCD_CONFIG_DIR")  # where aocd keeps one
# A build there would come to point into the copy, and so break once that is gone.
_BUILD_VARIABLES = (
    "CARGO_TARGET_DIR",
    "CARGO_BUILD_TARGET_DIR",
    "CARGO_BUILD_BUILD_DIR",
    "UV_PROJECT_ENVIRONMENT",
)
_CARGO_SETTINGS = {"target-dir": "CARGO_BUILD_TARGET_DIR", "build-dir": "CARGO_BUILD_BUILD_DIR"}
_HOME_VARIABLES = ("HOME", "USERPROFILE")  # tools need the real one, even if it is the project
_FOR_PYTHON = Path(__file__).with_name("for_python")


def without_sessions(dotenv: str) -> str:
    """The text of a .env file. Some ways of loading one override what is set."""
    return re.sub(rf"(?m)^(\W*(?:export +)?{SESSION_NAME} *=)[^\r\n]*", r"\1", dotenv)


def build_folders(command: list[str]) -> list[Path]:
    """Wherever one of these is named, its twin must be, or an old binary could be run from it."""
    names = "|".join(_BUILD_VARIABLES)
    in_command = re.findall(
        rf"(?:\b(?:{names})=|--target-dir[= ])[\"']?([^\s\"']+)", " ".join(command)
    )
    # UV_PROJECT_ENVIRONMENT=/usr/local holds tools, which are still needed where they stand.
    in_settings = [path for path in _build_settings().values() if not is_installation(path)]
    return [Path(os.path.abspath(expand(path))) for path in in_command] + in_settings


def paths_in_variables() -> list[str]:
    """The parts of the project that variables name: its environment, or PYTHONPATH=../lib."""
    search_paths = [value for name, value in os.environ.items() if name.endswith("PATH")]
    environments = [os.environ.get(name) for name in ("VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT")]
    environments.append(str(kept_environment() or ""))
    upwards = [value for value in search_paths if value.startswith("..")]
    return upwards + [value for value in environments if value and is_environment(Path(value))]


def in_copy(scratch: Path, redirector: Redirector) -> dict[str, str]:
    variables = {"PYTHONIOENCODING": "utf-8"}
    for name, value in os.environ.items():
        variables[name] = value if name in _HOME_VARIABLES else redirector.leading_in(value)
    # In their real stores, Poetry and pipenv might leave an environment for the copy.
    for name in (*SESSION_FOLDER_VARIABLES, *STORE_VARIABLES, "TMPDIR"):
        variables[name] = _empty_folder(scratch, name)
    for name, folder in _build_settings().items():
        variables[name] = str(redirector.twin(folder))
    if kept := kept_environment():
        variables["VIRTUAL_ENV"] = str(redirector.twin(kept))
    if _uv_has_an_environment():
        # uv's own cache would learn of the copy, and an empty one means downloads. So nothing is
        # installed: the environment's twin has the original's packages.
        variables["UV_CACHE_DIR"] = _empty_folder(scratch, "UV_CACHE_DIR")
        variables["UV_NO_SYNC"] = "1"
    variables["PWD"] = str(redirector.twin(Path.cwd()))
    variables["NODE_PATH"] = _search_path(variables.get("NODE_PATH"), Path.cwd() / "node_modules")
    variables["PYTHONPATH"] = _search_path(_FOR_PYTHON, variables.get("PYTHONPATH"))
    variables["SCRATCHCARDS_COPY"] = str(redirector.copy_root)  # for sitecustomize.py in there
    variables["PYTHONDONTWRITEBYTECODE"] = "1"
    variables |= terminal_variables(scratch, variables.get("PATH", os.defpath))
    # Sessions are emptied rather than removed, since `load_dotenv()` sets whatever is not set.
    # aocd's is there in any case, as it is the one that a file outside the project may well set.
    sessions = [name for name in variables if re.fullmatch(SESSION_NAME, name)]
    return variables | dict.fromkeys([*sessions, "AOC_SESSION"], "")


def _build_settings() -> dict[str, Path]:
    """The build folders that are set by an absolute path, by the names of their variables."""
    values = {name: os.environ.get(name, "") for name in _BUILD_VARIABLES}
    cargo_home = Path(os.environ.get("CARGO_HOME") or home() / ".cargo")
    # As for cargo itself, a variable wins over a file, and a nearer file over a further one.
    for folder in (*(each / ".cargo" for each in (Path.cwd(), *Path.cwd().parents)), cargo_home):
        file = read_text_file(folder / "config.toml") or read_text_file(folder / "config")
        for key, name in _CARGO_SETTINGS.items():
            found = file and re.search(rf"(?m)^[^#\n]*{key}\s*=\s*[\"'](.*?)[\"']", file.text)
            if found and not values[name]:
                values[name] = os.path.normpath(folder.parent / found[1])
    return {name: Path(value) for name, value in values.items() if os.path.isabs(value)}


def _uv_has_an_environment() -> bool:
    name = os.environ.get("UV_PROJECT_ENVIRONMENT") or ".venv"
    for folder in (Path.cwd(), *Path.cwd().parents):
        if os.path.exists(folder / "pyproject.toml") and is_environment(folder / name):
            return True
    return False


def _search_path(*folders: str | Path | None) -> str:
    return os.pathsep.join(str(folder) for folder in folders if folder)


def _empty_folder(scratch: Path, name: str) -> str:
    folder = scratch / name.lower()
    folder.mkdir(exist_ok=True)
    return str(folder)
