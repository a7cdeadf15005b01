"""Which of the person's files are to be copied, and which of them are nearest to the program."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

FILE_LIMIT = 10_000
SIZE_LIMIT = 200_000_000  # bytes
_NEVER_COPIED = (".git", ".hg", ".venv", "__pycache__")
_IMMOVABLE = ("pyvenv.cfg", "CMakeCache.txt")  # mark folders that work only where they are
_BULKY = ("node_modules", "target", "build", "_build", ".gradle", "dist-newstyle", ".stack-work")
_MOST_BULKY_FOLDERS = 5


@dataclass(frozen=True)
class Listing:
    top: Path
    folders: list[Path]
    sources: list[Path]  # the files outside the bulky folders
    built: list[Path]  # the files of those bulky folders that are small enough to copy
    bulky: list[Path]  # folders of packages and build output, whether copied or not
    links: dict[Path, Path]  # both ends are in the copy


def list_project() -> Listing | None:
    """From the top of the repository or, if that is too large, the highest folder that fits."""
    for top in reversed(_folders_up_to_repository()):
        with suppress(_TooLarge):
            return _listing(top)
    return None


def nearest_first(paths: list[Path], command: list[str]) -> list[Path]:
    """Files that the command names, then those nearest to them and to the current folder."""
    words = {*command, *re.split(r"[\s<=|;'\"]+", " ".join(command))}
    named = {Path(os.path.abspath(word)) for word in words}.intersection(paths)
    centres = [Path.cwd(), *(path.parent for path in named)]

    @cache
    def distance(folder: Path) -> int:
        return sum(_steps_between(folder, centre) for centre in centres)

    def remoteness(path: Path) -> tuple[bool, int, bool, str]:
        return path not in named, distance(path.parent), "input" not in path.name, str(path)

    return sorted(paths, key=remoteness)


def _steps_between(one: Path, other: Path) -> int:
    """Each step up or down passes a folder that is above only one of the two."""
    return len({one, *one.parents} ^ {other, *other.parents})


def _folders_up_to_repository() -> list[Path]:
    """From the current folder upwards. With no repository, there is only that one."""
    folders = []
    for folder in (Path.cwd(), *Path.cwd().parents):
        folders.append(folder)
        if os.path.exists(folder / ".git") or os.path.exists(folder / ".hg"):
            return folders
    return [Path.cwd()]


def _listing(top: Path) -> Listing:
    sources = _Walk(roots={top: top}, enters_bulky=False)
    sources.add(top)
    # The bulky folders share limits of their own. One that does not fit is left out whole.
    built = _Walk(sources.roots, enters_bulky=True)
    for folder in nearest_first(sources.bulky, [])[:_MOST_BULKY_FOLDERS]:
        with suppress(_TooLarge):
            built = built.with_added(folder)
    return Listing(
        top=top,
        folders=sources.folders + built.folders,
        sources=sources.files,
        built=built.files,
        bulky=sources.bulky,
        links=sources.links | built.links,
    )


class _TooLarge(Exception):
    pass


@dataclass
class _Walk:
    """Gathers what is under some folders, and raises `_TooLarge` on passing a limit."""

    roots: dict[Path, Path]  # for each real folder that is gathered, its path in the listing
    enters_bulky: bool
    folders: list[Path] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    bulky: list[Path] = field(default_factory=list)
    links: dict[Path, Path] = field(default_factory=dict)
    size: int = 0

    def with_added(self, folder: Path) -> "_Walk":
        """A walk with that folder too. This one stays as it is, even if that is too large."""
        more = _Walk(self.roots, self.enters_bulky, size=self.size)
        more.folders += self.folders
        more.files += self.files
        more.links |= self.links
        more.add(folder)
        return more

    def add(self, path: Path) -> None:
        if path.is_symlink():
            real = Path(os.path.realpath(path))
            for root, listed_as in self.roots.items():
                if real.is_relative_to(root):
                    self.links[path] = listed_as / real.relative_to(root)
                    return
            self.roots[real] = path  # a link out of the project: copy what it leads to
        if path.is_file():
            self.files.append(path)
            self.size += path.stat().st_size
        elif path.is_dir():
            self.folders.append(path)
            with suppress(PermissionError), os.scandir(path) as entries:
                for entry in entries:
                    self._add_entry(path / entry.name, entry.is_dir())
        if len(self.files) + len(self.folders) > FILE_LIMIT or self.size > SIZE_LIMIT:
            raise _TooLarge

    def _add_entry(self, path: Path, is_folder: bool) -> None:
        if is_folder and not Path.cwd().is_relative_to(path):
            if any(os.path.exists(path / name) for name in _IMMOVABLE):
                return
            if path.name in _BULKY and not self.enters_bulky:
                self.bulky.append(path)
                return
        if path.name not in _NEVER_COPIED:
            self.add(path)
