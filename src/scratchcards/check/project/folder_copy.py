"""A copy of the person's project, in which their program can do no harm to the original."""

import os
import re
import shutil
import stat
import time
from contextlib import suppress
from pathlib import Path

from .listing import Listing

_DATE_STEP = 2  # seconds; some build tools and file systems count no finer
_CACHES_AMONG_PACKAGES = (".cache", ".vite")  # in node_modules; tools write to them


class FolderCopy:
    def __init__(self, listing: Listing, scratch: Path) -> None:
        """Makes the copy, inside the scratch folder."""
        self._top = listing.top
        self._root = scratch / "copy"
        self._made_at = time.time()
        self._latest_date = self._made_at
        self._written: set[Path] = set()

        for folder in listing.folders:
            self.twin(folder).mkdir(parents=True, exist_ok=True)
        self._copy_files(listing)
        for link, target in listing.links.items():
            if self.twin(link.parent).exists():
                _link(self.twin(link), self.twin(target))
        self._link_to_packages(listing)
        if (listing.top / ".git").exists():
            _make_empty_repository(self.twin(listing.top / ".git"))

    def twin(self, path: Path) -> Path:
        """The whole path is kept, since programs take the year and day from their folders."""
        return self._root.joinpath(*path.parts[1:])

    def write(self, files: dict[Path, bytes]) -> None:
        """Writes the twins of these files, with a date that makes a build tool build anew."""
        self._latest_date = max(self._latest_date + _DATE_STEP, time.time())
        for path, data in files.items():
            twin = self.twin(path)
            if not Path(os.path.realpath(twin)).is_relative_to(self._root):
                raise OSError(
                    f"{twin.name} leads out of the copy of your project, so it was left alone"
                )
            twin.parent.mkdir(parents=True, exist_ok=True)
            if twin.exists():
                twin.chmod(twin.stat().st_mode | stat.S_IWUSR)
            twin.write_bytes(data)
            os.utime(twin, (self._latest_date, self._latest_date))
            self._written.add(twin)

    def is_untouched(self) -> bool:
        """Whether the program has written no file in the copy."""
        for path in self._root.glob("**/*"):
            is_ours = path in self._written or path.parent.name == ".git"
            if is_ours or path.is_symlink() or path.is_dir():
                continue
            if path.stat().st_mtime >= self._made_at + 0.01:
                return False
        return True

    def leading_in(self, text: str) -> str:
        """A command's word or a variable's value, with each path in it made to suit the copy."""
        if os.path.exists(text):
            return self._path_leading_in(text)
        word = rf"(?:{re.escape(str(self._top))})?[^\s{os.pathsep};=|<>&()'\"]*"
        return re.sub(word, lambda found: self._path_leading_in(found[0]), text)

    def leading_back(self, output: str) -> str:
        """What a program printed, with the paths that its owner knows for those of the copy."""
        for root in (str(self._root), self._root.as_posix()):
            output = output.replace(root, self._top.drive)
        return output

    def _path_leading_in(self, word: str) -> str:
        """A path into the project leads into the copy, except to what was left out of that."""
        if not os.path.dirname(word):
            return word
        path = Path(os.path.abspath(word))
        # A path may reach the project through a link, as /tmp does on macOS.
        in_real_folder = Path(os.path.realpath(path.parent), path.name)
        for spelling in (path, in_real_folder, Path(os.path.realpath(path))):
            twin = self.twin(spelling)
            left_out = os.path.exists(path) and not os.path.exists(twin)
            if spelling.is_relative_to(self._top) and not left_out:
                if not os.path.isabs(word):
                    return word
                return f"{twin}{os.sep}" if word.endswith(os.sep) else str(twin)
        return str(path) if os.path.exists(word) and not os.path.isabs(word) else word

    def _copy_files(self, listing: Listing) -> None:
        """The sources are dated now, so that nothing built from the originals passes as current."""
        sources = set(listing.sources)
        for path in listing.sources + listing.built:
            with suppress(PermissionError, FileNotFoundError):  # the program cannot read it either
                shutil.copy(path, self.twin(path))
                earlier = min(self._made_at - _DATE_STEP, path.stat().st_mtime)
                date = self._made_at if path in sources else earlier
                os.utime(self.twin(path), (date, date))

    def _link_to_packages(self, listing: Listing) -> None:
        """Node's packages that were not copied are used where they stand."""
        inside = [folder for folder in listing.bulky if folder.name == "node_modules"]
        above = [folder / "node_modules" for folder in listing.top.parents]
        for packages in inside + above:
            twin = self.twin(packages)
            if not os.path.isdir(packages) or twin.exists():
                continue
            twin.mkdir()
            for name in os.listdir(packages):
                if name not in _CACHES_AMONG_PACKAGES:
                    with suppress(OSError):
                        (twin / name).symlink_to(packages / name)


def _link(link: Path, target: Path) -> None:
    try:
        link.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:  # on Windows, links need a privilege
        if target.is_file():
            shutil.copy(target, link)
        elif target.is_dir() and not link.is_relative_to(target):
            shutil.copytree(target, link, copy_function=shutil.copy)


def _make_empty_repository(git_folder: Path) -> None:
    """Some programs ask git for the top of their project."""
    (git_folder / "objects").mkdir(parents=True)
    (git_folder / "refs").mkdir()
    (git_folder / "HEAD").write_bytes(b"ref: refs/heads/main\n")
