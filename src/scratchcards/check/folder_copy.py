"""A copy of the user's folder, from which no link leads back out."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from .verdict import Unclear

FILE_LIMIT = 10_000
SIZE_LIMIT = 200_000_000  # bytes
_NEVER_COPIED = (".git", ".hg", ".venv", "__pycache__")
_COPIED_IF_SMALL = ("node_modules", "target")


class _TooLarge(Exception):
    pass


class _Plan:
    """What to copy. It is listed first, so that nothing is copied of a folder too large."""

    def __init__(self, roots: dict[Path, Path], whole: bool = False) -> None:
        self.roots = dict(roots)  # real folder -> its copy
        self.folders: list[Path] = []
        self.files: list[tuple[Path, Path]] = []
        self.links: list[tuple[Path, Path]] = []  # both ends are in the copy
        self.bulky: list[tuple[Path, Path]] = []
        self._whole = whole  # whether bulky folders count like any other
        self._size = 0

    def add(self, source: Path, copy: Path) -> None:
        if len(self.folders) + len(self.files) + len(self.links) > FILE_LIMIT:
            raise _TooLarge
        if source.is_symlink():
            source = Path(os.path.realpath(source))
            for root, root_copy in self.roots.items():
                if source.is_relative_to(root):
                    self.links.append((copy, root_copy / source.relative_to(root)))
                    return
            self.roots[source] = copy
        if source.is_file():
            self.files.append((source, copy))
            self._size += source.stat().st_size
            if self._size > SIZE_LIMIT:
                raise _TooLarge
        elif source.is_dir():
            self.folders.append(copy)
            for child in source.iterdir():
                with suppress(PermissionError):  # the program could not read it either
                    self._add_child(child, copy / child.name)

    def _add_child(self, source: Path, copy: Path) -> None:
        # A virtual environment works only where it was made.
        if source.name in _NEVER_COPIED or (source / "pyvenv.cfg").exists():
            return
        if source.name in _COPIED_IF_SMALL and not self._whole:
            self.bulky.append((source, copy))
        else:
            self.add(source, copy)

    def carry_out(self) -> None:
        for folder in self.folders:
            folder.mkdir(exist_ok=True)
        for source, copy in self.files:
            with suppress(PermissionError):
                shutil.copy2(source, copy)
        for link, target in self.links:
            link.symlink_to(target)


def copy_folder(folder: Path, copy: Path) -> None:
    plan = _Plan({folder: copy})
    try:
        plan.add(folder, copy)
    except _TooLarge:
        raise Unclear(
            f"--input-file works in a copy of the current folder, and this one has more than "
            f"{FILE_LIMIT:,} files or {SIZE_LIMIT // 10**6} MB. Run check in a smaller folder "
            "that holds your program, or let the program read standard input."
        ) from None
    plan.carry_out()

    for bulky in plan.bulky:
        extra = _Plan(plan.roots, whole=True)
        with suppress(_TooLarge):
            extra.add(*bulky)
            extra.carry_out()
