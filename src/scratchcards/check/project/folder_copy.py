"""A copy of the person's project, in which their program can do no harm to the original."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from .own_deck import nearest_first

FILE_LIMIT = 10_000
SIZE_LIMIT = 200_000_000  # bytes
_NEVER_COPIED = (".git", ".hg", ".venv", "__pycache__")
_IMMOVABLE = ("pyvenv.cfg", "CMakeCache.txt")  # mark folders that work only where they are
_BULKY = ("node_modules", "target", "build", "_build", ".gradle", "dist-newstyle", ".stack-work")


class _TooLarge(Exception):
    pass


class Listing:
    """What to copy. It is listed first, so that nothing is copied of a folder too large."""

    def __init__(self, top: Path) -> None:
        self.top = top
        self.folders: list[Path] = []
        self.files: list[Path] = []
        self.sources: list[Path] = []  # the files outside the bulky folders
        self.links: dict[Path, Path] = {}  # both ends are in the copy
        self.bulky: list[Path] = []  # packages and build output, which are copied only if small
        self._roots = {top: top}  # where each folder that a link leads to stands in the listing
        self._here = Path.cwd()
        self._entries = self._size = 0

    def add(self, path: Path, with_bulky: bool = False) -> None:
        if path.is_symlink():
            real = Path(os.path.realpath(path))
            if root := next(filter(real.is_relative_to, self._roots), None):
                self.links[path] = self._roots[root] / real.relative_to(root)
                return
            self._roots[real] = path  # a link out of the project: copy what it leads to
        self._entries += 1
        self._size += path.stat().st_size if path.is_file() else 0
        if self._entries > FILE_LIMIT or self._size > SIZE_LIMIT:
            raise _TooLarge
        if path.is_file():
            self.files.append(path)
        elif path.is_dir():
            self.folders.append(path)
            with suppress(PermissionError), os.scandir(path) as entries:
                for entry in entries:
                    self._add_entry(path / entry.name, entry.is_dir(), with_bulky)

    def _add_entry(self, path: Path, is_folder: bool, with_bulky: bool) -> None:
        if is_folder and not self._here.is_relative_to(path):
            if any(os.path.exists(path / name) for name in _IMMOVABLE):
                return
            if path.name in _BULKY and not with_bulky:
                self.bulky.append(path)
                return
        if path.name not in _NEVER_COPIED:
            self.add(path, with_bulky)

    def add_bulky(self) -> None:
        """The nearest few, as far as they fit the limits once more."""
        self.sources = self.files.copy()
        self._entries = self._size = 0
        for folder in nearest_first(self.bulky, [])[:5]:
            before = len(self.folders), len(self.files), self._entries, self._size
            try:
                self.add(folder, with_bulky=True)
            except _TooLarge:
                folders, files, self._entries, self._size = before
                del self.folders[folders:], self.files[files:]


def list_project() -> Listing | None:
    """From the top of the repository or, if that is too large, the highest folder that fits."""
    upward = [Path.cwd(), *Path.cwd().parents]
    is_top = [any(os.path.exists(each / name) for name in (".git", ".hg")) for each in upward]
    for top in reversed(upward[: is_top.index(True) + 1 if any(is_top) else 1]):
        with suppress(_TooLarge):
            listing = Listing(top)
            listing.add(top)
            listing.add_bulky()
            return listing
    return None


def twin(path: Path, scratch: Path) -> Path:
    """The whole path is kept, since programs take the year and day from their folders' names."""
    return scratch.joinpath("copy", *path.parts[1:])


def copy_project(listing: Listing, scratch: Path, now: float) -> None:
    """The sources are dated `now`, so that nothing built from the originals passes for current."""
    for folder in listing.folders:
        twin(folder, scratch).mkdir(parents=True, exist_ok=True)
    for count, file in enumerate(listing.files):
        with suppress(PermissionError, FileNotFoundError):  # the program could not read it either
            copy = shutil.copy(file, twin(file, scratch))
            date = now if count < len(listing.sources) else min(now - 2, file.stat().st_mtime)
            os.utime(copy, (date, date))
    for link, target in listing.links.items():
        if twin(link.parent, scratch).exists():
            _link(twin(link, scratch), twin(target, scratch))
    for packages in {*listing.bulky, *(above / "node_modules" for above in listing.top.parents)}:
        links = twin(packages, scratch)
        if packages.name == "node_modules" and os.path.isdir(packages) and not links.exists():
            links.mkdir()
            for name in set(os.listdir(packages)) - {".cache", ".vite"}:  # tools write to those
                with suppress(OSError):
                    (links / name).symlink_to(packages / name)
    if (listing.top / ".git").exists():  # an empty repository, for programs that look for its top
        for name in ("objects", "refs"):
            twin(listing.top / ".git" / name, scratch).mkdir(parents=True)
        twin(listing.top / ".git/HEAD", scratch).write_bytes(b"ref: refs/heads/main\n")


def _link(link: Path, target: Path) -> None:
    try:
        link.symlink_to(target, target.is_dir())
    except OSError:  # on Windows, links need a privilege
        if target.is_file():
            shutil.copy(target, link)
        elif target.is_dir() and not link.is_relative_to(target):
            shutil.copytree(target, link, copy_function=shutil.copy)
