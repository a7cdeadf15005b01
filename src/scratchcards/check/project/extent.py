"""What belongs to the person's project, and what is a tool that is used where it stands."""

import os
import tempfile
from glob import glob
from pathlib import Path

from .text_files import read_text_file

LEVELS_UP = 2  # how far above the project a deck or a missing file is looked for
PROGRAM_FOLDERS = ("bin", "Scripts")  # where a tool or an environment keeps its programs
_BUILD_FOLDERS = (
    "target",
    "build",
    "_build",
    ".gradle",
    "dist-newstyle",
    ".stack-work",
    "node_modules",
)
_INSTALLED_IN_AN_ENVIRONMENT = ("site-packages", "share")
_SETTINGS_FOLDERS = (".", "AppData", "Library")  # in the home folder, by how their names start


def possible_tops() -> list[Path]:
    """The folders that may be the top of the project, the smallest project first.

    In a repository, that is its top. Otherwise it is the current folder, or one of those just
    above.
    """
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


def is_environment(folder: Path) -> bool:
    """Whether it is one of Python's virtual environments. Those are copied, less their packages."""
    return os.path.exists(folder / "pyvenv.cfg")


def environment_of(program: Path) -> Path | None:
    """`.venv` for `.venv/bin/python` or `.venv/bin/activate`."""
    folder = program.parent
    in_environment = folder.name in PROGRAM_FOLDERS and is_environment(folder.parent)
    return folder.parent if in_environment else None


def is_installation(folder: Path) -> bool:
    """Whether the folder holds tools or installed packages, which are used where they stand."""
    if Path.cwd().is_relative_to(folder) or is_environment(folder):
        return False
    if folder.name in _INSTALLED_IN_AN_ENVIRONMENT and any(map(is_environment, folder.parents)):
        return True
    if os.path.exists(folder / "conda-meta"):
        return True
    if folder.name.startswith(_SETTINGS_FOLDERS) and folder.parent == home():
        return True
    # A compiler, say, that was unpacked in Downloads beside the program.
    has_tools = str(folder / "bin") in os.get_exec_path() and folder.name not in _BUILD_FOLDERS
    return has_tools and not is_shared(folder)


def is_installed(path: Path) -> bool:
    """Whether the path is an installation, or lies in one."""
    return any(is_installation(folder) for folder in (path, *path.parents))


def is_executable(path: Path) -> bool:
    return os.path.isfile(path) and bool(path.stat().st_mode & 0o111)


def programs_in(installation: Path) -> list[Path]:
    return [path for path in readable(installation, "bin/*") if is_executable(path)]


def readable(folder: Path, pattern: str) -> list[Path]:
    """As `folder.glob`, but it passes over any error, and `*` stands for no hidden name."""
    return [folder / name for name in sorted(glob(pattern, root_dir=folder))]


def is_far_tool(named: Path, top: Path) -> bool:
    """Whether a path in the command is a tool outside the project, which need not be copied.

    `/usr/bin/python3` is one, and `/home/me/aoc/run.sh` is not.
    """
    if not named.is_absolute() or is_environment(named):
        return False
    if any(Path(os.path.realpath(each)).is_relative_to(top) for each in (named, named.parent)):
        return False
    # A link counts as a tool if its target is one. A copy of the target alone would not find the
    # files beside it.
    if any(map(_is_among_tools, (named, Path(os.path.realpath(named))))):
        return True
    if named.is_dir():  # as in JAVA_HOME=/opt/jdk or PATH=/opt/jdk/bin
        return named.name in PROGRAM_FOLDERS or bool(programs_in(named))
    return read_text_file(named) is None


def _is_among_tools(path: Path) -> bool:
    folder = path.parent
    has_programs = folder.name in (*PROGRAM_FOLDERS, ".bin") or str(folder) in os.get_exec_path()
    return has_programs or is_installed(path)
