"""Which of the person's files are to be copied: the nearest first, as far as there is room."""

import heapq
import os
import stat
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .extent import (
    PROGRAM_FOLDERS,
    build_folder,
    environment_of,
    is_environment,
    is_executable,
    is_far_tool,
    is_installation,
    is_installed,
    is_shared,
    programs_in,
)

# No folder may take more than half of the files that are left, and no file more than half of the
# bytes. So however much stands beside the program, there is room for what is further away.
FILE_LIMIT = 10_000
SIZE_LIMIT = 200_000_000  # bytes

_HISTORY = {".git", ".hg"}
_NEVER_COPIED = {*_HISTORY, "__pycache__"}
_PACKAGES = "node_modules"
_CAN_LINK_TO_PACKAGES = sys.platform != "win32"  # there, links need a privilege


@dataclass(frozen=True)
class FilesToCopy:
    """What the copy is made of. No path here goes through a link."""

    top: Path  # of the project
    roots: list[Path]  # the top, and the paths outside it that the command names
    named: list[Path]  # the files and folders that the command names
    far: list[Path]  # the decks outside the project that its scripts name, and their folders
    folders: list[Path]
    sources: list[Path]  # the files outside the build folders
    built: list[Path]  # the files inside the build folders
    links: dict[Path, Path]  # with their targets
    tools: list[Path]  # programs that are used where they stand, through a link in the copy
    packages: list[Path]  # folders of Node's packages, which are linked to
    environments: list[Path]  # Python's virtual environments, which are copied without packages
    left_out: list[Path]  # what there was no room for, wholly or in part; the nearest first

    @property
    def all_paths(self) -> list[Path]:
        return [*self.folders, *self.sources, *self.built, *self.links, *self.tools, *self.left_out]

    def is_far(self, path: Path) -> bool:
        is_near = any(path.is_relative_to(each) for each in (self.top, *self.named))
        return not is_near and any(path.is_relative_to(each) for each in self.far)


def choose_files(
    top: Path, named_by_command: list[Path], far_decks: Sequence[Path] = ()
) -> FilesToCopy:
    """The `far_decks` are copied even if they lie among tools, as in `~/.cache`."""
    near = [Path(os.path.abspath(path)) for path in named_by_command if not is_far_tool(path, top)]
    near = [environment_of(path) or path for path in near]
    tools = [path for path in near if is_installed(path) and is_executable(path)]
    real = [Path(os.path.realpath(path)) for path in near if path not in tools]
    named = [path for path in real if path.is_file() or (path.is_dir() and not is_shared(path))]
    wanted = [*named, *far_decks]
    around = [_what_goes_with(path) for path in wanted]
    roots = [top, *(path for path in around if not path.is_relative_to(top))]

    walk = _Walk(roots)
    for path in wanted:
        if path.is_file():
            walk.add_file(path)
    for folder in (Path.cwd(), *around):
        if folder.is_dir():
            walk.plan(folder, steps=0)
    walk.finish()

    # A build tool can make its folder anew, but may fail on one with files missing.
    incomplete = {walk.build_folder(path) for path in walk.left_out} - {None}

    def is_kept(path: Path, folder: Path) -> bool:
        is_complete = walk.build_folder(folder) not in incomplete
        return is_complete or any(path.is_relative_to(each) for each in wanted)

    files = [path for path in walk.files if is_kept(path, path.parent)]
    above = [folder / _PACKAGES for folder in top.parents if _CAN_LINK_TO_PACKAGES]
    return FilesToCopy(
        top=top,
        roots=roots,
        named=named,
        far=list(far_decks),
        folders=[folder for folder in walk.folders if is_kept(folder, folder)],
        sources=[path for path in files if not walk.build_folder(path.parent)],
        built=[path for path in files if walk.build_folder(path.parent)],
        links=walk.links,
        tools=tools + walk.tools,
        environments=walk.environments,
        packages=walk.packages + [folder for folder in above if os.path.isdir(folder)],
        left_out=list(dict.fromkeys(walk.build_folder(path) or path for path in walk.left_out)),
    )


def _what_goes_with(named: Path) -> Path:
    """What to copy along with a path that the command names: as a rule, its whole folder.

    But for a file in the home folder, or among installed tools, it is only that file.
    """
    folder = named.parent
    return named if named.is_dir() or is_shared(folder) or is_installed(folder) else folder


def nearest_first(to_copy: FilesToCopy) -> list[Path]:
    """Files that the command names, then those nearest to them and to the current folder."""
    named = {path for path in to_copy.named if path.is_file()}
    centres = [Path.cwd(), *(path.parent for path in named)]
    centres_below = Counter(folder for centre in centres for folder in (centre, *centre.parents))

    @cache
    def distance(folder: Path) -> int:
        """How far the folder is from the centres, with the steps to each of them added up.

        The same amount is taken off for every folder, so that the top of the disk has 0. That lets
        each folder's distance follow from its parent's.
        """
        if folder == folder.parent:
            return 0
        # A step down leads towards the centres below this folder, and away from all the others.
        towards = centres_below[folder]
        return distance(folder.parent) - towards + (len(centres) - towards)

    def remoteness(path: Path) -> tuple[bool, int, bool, str]:
        return path not in named, distance(path.parent), "input" not in path.name, str(path)

    return sorted(to_copy.sources + to_copy.built, key=remoteness)


class _Visit(NamedTuple):
    """A folder to look into. Sorting these puts build output last, as it can be made again."""

    is_built: bool
    steps: int
    folder: Path


class _Walk:
    """Goes from folder to folder, down and up, but never above a root."""

    def __init__(self, roots: list[Path]) -> None:
        self.folders: list[Path] = []
        self.files: set[Path] = set()
        self.links: dict[Path, Path] = {}
        self.tools: list[Path] = []
        self.packages: list[Path] = []
        self.environments: list[Path] = []
        self.left_out: list[Path] = []
        self.build_folder = cache(build_folder)  # it is asked for every file
        self._roots = set(roots)
        self._planned: set[Path] = set()
        self._to_visit: list[_Visit] = []
        self._size = 0

    def plan(self, folder: Path, steps: int) -> None:
        if folder not in self._planned and _HISTORY.isdisjoint(folder.parts):
            self._planned.add(folder)
            is_built = self.build_folder(folder) is not None
            heapq.heappush(self._to_visit, _Visit(is_built, steps, folder))

    def finish(self) -> None:
        while self._to_visit:
            visit = heapq.heappop(self._to_visit)
            if self._room_for_files():
                self._visit(visit.folder, visit.steps)
            else:
                self.left_out.append(visit.folder)

    def add_file(self, path: Path) -> None:
        self.files.add(path)
        self._size += path.stat().st_size

    def _room_for_files(self) -> int:
        return max(0, FILE_LIMIT - len(self.files) - len(self.folders) - len(self.links)) // 2

    def _visit(self, folder: Path, steps: int) -> None:
        if is_installation(folder):
            self._add_installation(folder)
            return
        if is_environment(folder):
            self._add_environment(folder)
        self.folders.append(folder)
        if not self._roots.isdisjoint(folder.parents):
            self.plan(folder.parent, steps + 1)
        try:
            entries = [each for each in os.scandir(folder) if each.name not in _NEVER_COPIED]
        except OSError:
            return
        room = self._room_for_files()
        # Among thousands of old downloads, what the person is working on is the newest.
        entries.sort(key=_newest_first)
        for entry in entries[:room]:
            with suppress(OSError):  # such as a link that loops; the rest are still wanted
                self._add(folder / entry.name, steps)
        if len(entries) > room:
            self.left_out.append(folder)

    def _add(self, path: Path, steps: int) -> None:
        status = path.lstat()
        if stat.S_ISLNK(status.st_mode):
            self._add_link(path, steps)
        elif stat.S_ISREG(status.st_mode) and path not in self.files:
            if status.st_size <= (SIZE_LIMIT - self._size) / 2:
                self.add_file(path)
            else:
                self.left_out.append(path)
        elif stat.S_ISDIR(status.st_mode):
            if path.name == _PACKAGES and _CAN_LINK_TO_PACKAGES:
                self.packages.append(path)
            else:
                self.plan(path, steps + 1)

    def _add_installation(self, folder: Path) -> None:
        """Links to each of its programs. Through a link to the folder, `rm -r` could empty it."""
        self.tools += programs_in(folder)
        # conda knows its own folders by this file.
        if os.path.isfile(mark := folder / "conda-meta/history"):
            self.add_file(mark)

    def _add_environment(self, folder: Path) -> None:
        """Its programs are copied first, since an environment that lacks some is of no use."""
        self.environments.append(folder)
        for name in PROGRAM_FOLDERS:
            if os.path.isdir(folder / name):
                self.plan(folder / name, steps=0)

    def _add_link(self, link: Path, steps: int) -> None:
        """What it leads to is copied too, so that the link in the copy can lead to that."""
        with suppress(FileNotFoundError):  # its target may be yet to be built
            link.stat()  # raises another error for a link that loops
        if environment_of(link):  # it leads to the Python that the environment was made from
            self.tools.append(link)
            return
        target = Path(os.path.realpath(link))
        self.links[link] = target
        leads_above = any(root.is_relative_to(target) for root in self._roots)
        if not leads_above and not is_shared(target):
            self._add(target, steps)


def _newest_first(entry: os.DirEntry[str]) -> tuple[float, str]:
    try:
        return -entry.stat(follow_symlinks=False).st_mtime, entry.name
    except OSError:  # it has just been deleted
        return 0, entry.name
