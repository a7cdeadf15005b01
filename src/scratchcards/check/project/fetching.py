"""Looks around the project for what a program did not find in the copy."""

import os
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..missing import Missing
from .extent import LEVELS_UP, home, is_installation, is_installed, is_shared, readable
from .files_to_copy import FilesToCopy, nearest_first
from .scratch import SCRATCH_PREFIX
from .text_files import read_text_file

_MOST_FOLDERS = 2000  # that one search looks into
_MOST_FETCHED = 20  # at once; a name such as input.txt may stand in hundreds of folders
_MOST_FILES_READ = 100
_PIECE_OF_A_PATH = re.compile(r"""(?<=[/\\'"])[\w .-]+(?=[/\\'"])""")
_NOT_ENTERED = (".", "node_modules", "__pycache__", SCRATCH_PREFIX)  # by how their names start


def possible_paths(missing: list[Missing], to_copy: FilesToCopy) -> Iterator[list[Path]]:
    """Groups of files and folders that may be what is missing, the likeliest group first."""
    in_copy = {*to_copy.sources, *to_copy.built, *to_copy.folders, *to_copy.top.parents}

    def may_help(path: Path) -> bool:
        is_too_much = os.path.isdir(path) and (is_shared(path) or is_installed(path))
        return path not in in_copy and not is_too_much

    for group in _groups_of_paths(missing, to_copy):
        if new := [path for path in group if may_help(path)]:
            yield new[:_MOST_FETCHED]


def _groups_of_paths(missing: list[Missing], to_copy: FilesToCopy) -> Iterator[list[Path]]:
    if not missing:
        return
    # A path may lead straight there. A file that is yet to be written needs only its folder.
    paths = [Path(os.path.abspath(each.name)) for each in missing]
    yield [path for path in paths if os.path.exists(path)]
    yield [path.parent for path in paths if os.path.isdir(path.parent)]

    names = {_last_name(each) for each in missing}
    left_out = [path for path in to_copy.left_out if not path.name.startswith(_NOT_ENTERED)]
    yield _search(names, left_out)
    for folder in to_copy.top.parents[:LEVELS_UP]:
        if folder.name and folder not in home().parents:  # those hold the system's files
            yield _search(names, [folder])
        if folder == home():
            yield _search(names, _named_in_the_project(folder, to_copy))


def _named_in_the_project(folder: Path, to_copy: FilesToCopy) -> list[Path]:
    """The folders in this one that the code names, as `sys.path.append("../lib")` does."""
    files = filter(None, map(read_text_file, nearest_first(to_copy)[:_MOST_FILES_READ]))
    named = {name for file in files for name in _PIECE_OF_A_PATH.findall(file.text)}
    return [path for path in readable(folder, "*") if path.name in named]


def _last_name(missing: Missing) -> str:
    """`4.txt` for `../inputs/4.txt`, and `utils` for Python's `aoc.utils`."""
    name = os.path.basename(missing.name)
    is_dotted_module = missing.is_module and name == missing.name
    return name.rpartition(".")[2] if is_dotted_module else name


def _search(names: set[str], starts: list[Path]) -> list[Path]:
    """Whatever has one of these names, at or below the starts. The nearest comes first."""

    def is_wanted(name: str) -> bool:
        return name in names or os.path.splitext(name)[0] in names  # `utils` may be `utils.py`

    found = [path for path in starts if is_wanted(path.name)]
    folders = deque(str(path) for path in starts if os.path.isdir(path))
    for _ in range(_MOST_FOLDERS):
        if not folders:
            break
        folder = folders.popleft()
        if is_installation(Path(folder)):
            continue
        # Below the home folder lie the person's documents, for which macOS would ask permission.
        may_go_down = Path(folder) != home()
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                if is_wanted(entry.name):
                    found.append(Path(entry))
                is_entered = may_go_down and not entry.name.startswith(_NOT_ENTERED)
                if is_entered and entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
    return found
