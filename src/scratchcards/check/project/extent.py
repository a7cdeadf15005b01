"""What belongs to the person's project, and what is a tool that is used where it stands."""

import os
import tempfile
from pathlib import Path

from .text_files import read_text_file

LEVELS_UP = 2  # how far above the project a deck or a missing file is looked for
_BUILD_FOLDERS = (
    "target",
    "build",
    "_build",
    ".gradle",
    "dist-newstyle",
    ".stack-work",
    "node_modules",
)
_INSTALLATION_MARKS = ("pyvenv.cfg", "conda-meta")
_SETTINGS_FOLDERS = (".", "AppData", "Library")  # in the home folder, by how their names start


def possible_tops() -> list[Path]:
    """The top of the repository. Without one: the current folder, and then those just above."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        if os.path.exists(folder / ".git") or os.path.exists(folder / ".hg"):
            return [folder]
    above = [folder for folder in here.parents[:LEVELS_UP] if not is_shared(folder)]
    return [here, *above]


def is_shared(folder: Path) -> bool:
    """Whether it is the home folder, the temporary one or above them, and so not one project's."""
    temporary = Path(os.path.realpath(tempfile.gettempdir()))
    return home().is_relative_to(folder) or temporary.is_relative_to(folder)


def home() -> Path:
    return Path(os.path.realpath(os.path.expanduser("~")))


def build_folder(folder: Path) -> Path | None:
    """The folder of build output that this one is, or lies in, unless the person works there."""
    for each in (*reversed(folder.parents), folder):
        if each.name in _BUILD_FOLDERS and not Path.cwd().is_relative_to(each):
            return each
    return None


def is_installation(folder: Path) -> bool:
    """Whether the folder holds tools or installed packages, which are never copied."""
    if Path.cwd().is_relative_to(folder):
        return False
    if any(os.path.exists(folder / mark) for mark in _INSTALLATION_MARKS):
        return True
    if folder.name.startswith(_SETTINGS_FOLDERS) and folder.parent == home():
        return True
    # A compiler, say, that was unpacked in Downloads beside the program.
    return str(folder / "bin") in os.get_exec_path() and folder.name not in _BUILD_FOLDERS


def is_installed(path: Path) -> bool:
    """Whether the path is an installation, or lies in one."""
    return any(is_installation(folder) for folder in (path, *path.parents))


def is_to_be_copied(named: Path, top: Path) -> bool:
    """For a path in the command. `/usr/bin/python3` is a tool, but `/tmp/deck.txt` is not."""
    path = Path(os.path.realpath(named))
    if is_installed(Path(os.path.abspath(named))):
        return False
    if path.is_relative_to(top) or not named.is_absolute():
        return path.is_file() or (path.is_dir() and not is_shared(path))
    is_executable = bool(path.stat().st_mode & 0o111)
    return path.is_file() and not is_executable and read_text_file(path) is not None
