"""The folders outside the project in which cargo and uv can be set to build."""

import os
import re
from pathlib import Path

from .command import expand
from .extent import home, is_installation
from .text_files import read_text_file

# If the copy were built in one of these folders, the build would refer to the copy, and would break
# once that is deleted.
_BUILD_VARIABLES = (
    "CARGO_TARGET_DIR",
    "CARGO_BUILD_TARGET_DIR",
    "CARGO_BUILD_BUILD_DIR",
    "UV_PROJECT_ENVIRONMENT",
)
_CARGO_SETTINGS = {"target-dir": "CARGO_BUILD_TARGET_DIR", "build-dir": "CARGO_BUILD_BUILD_DIR"}


def build_folders(command: list[str]) -> list[Path]:
    """The build folders that the command or the settings name.

    Every mention of one must be changed to its copy. Otherwise a command could build in the copy,
    and then run an old program from the real folder.
    """
    names = "|".join(_BUILD_VARIABLES)
    in_command = re.findall(
        rf"(?:\b(?:{names})=|--target-dir[= ])[\"']?([^\s\"']+)", " ".join(command)
    )
    # UV_PROJECT_ENVIRONMENT=/usr/local holds tools, which are still needed where they stand.
    in_settings = [path for path in build_settings().values() if not is_installation(path)]
    return [Path(os.path.abspath(expand(path))) for path in in_command] + in_settings


def build_settings() -> dict[str, Path]:
    """The build folders that are set by an absolute path, by the names of their variables."""
    values = {name: os.environ.get(name, "") for name in _BUILD_VARIABLES}
    cargo_home = Path(os.environ.get("CARGO_HOME") or home() / ".cargo")
    # As for cargo itself, a variable wins over a file, and a nearer file over a further one.
    for folder in (*(each / ".cargo" for each in (Path.cwd(), *Path.cwd().parents)), cargo_home):
        # If there are both, cargo reads only the one with the older name.
        file = read_text_file(folder / "config") or read_text_file(folder / "config.toml")
        for key, name in _CARGO_SETTINGS.items():
            found = file and re.search(rf"(?m)^[^#\n]*{key}\s*=\s*[\"'](.*?)[\"']", file.text)
            if found and not values[name]:
                values[name] = os.path.normpath(folder.parent / found[1])
    return {name: Path(value) for name, value in values.items() if os.path.isabs(value)}
