"""The copy while it is in use: writes each deck into it, and knows if the program changed it."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .redirecting import Redirector
from .text_files import TextFile

_Stamp = tuple[int, int, int] | None  # a file's mode, size and date; None if it is not there


class FolderCopy:
    def __init__(self, redirector: Redirector, date_step: float) -> None:
        """For a copy just made. Each deck is dated at least `date_step` seconds after the last."""
        self.redirector = redirector
        self._date_step = date_step
        self._latest_date = time.time()
        self._as_we_left_it = self._stamps()
        self._was_touched = False

    def write(self, texts: dict[TextFile, str]) -> None:
        """Gives the twins of these files new texts, with a date that has a build tool notice."""
        self._latest_date = max(self._latest_date + self._date_step, time.time())
        for file, text in texts.items():
            with self._changing(file.path) as twin:
                twin.parent.mkdir(parents=True, exist_ok=True)
                if twin.exists():
                    twin.chmod(twin.stat().st_mode | stat.S_IWUSR)  # it may be read-only
                twin.write_bytes(file.encoded(self.redirector.leading_in(text)))
                os.utime(twin, (self._latest_date, self._latest_date))

    def remove(self, path: Path) -> None:
        with self._changing(path) as twin:
            twin.unlink(missing_ok=True)

    def is_untouched(self) -> bool:
        """Whether the program has made, changed and removed nothing in the copy, in any run."""
        ours = {path: stamp for path, stamp in self._as_we_left_it.items() if stamp}
        return not self._was_touched and self._stamps() == ours

    @contextmanager
    def _changing(self, path: Path) -> Iterator[Path]:
        """Gives the path's twin. Our change to it must not hide, or pass for, the program's."""
        twin = Path(os.path.realpath(self.redirector.twin(path)))
        root = self.redirector.copy_root
        if not twin.is_relative_to(root):
            raise OSError(
                f"{path.name} leads out of the copy of your project, so it was left alone"
            )
        affected = [each for each in (twin, *twin.parents) if root in each.parents]
        if any(_stamp(each) != self._as_we_left_it.get(each) for each in affected):
            self._was_touched = True
        yield twin
        self._as_we_left_it.update({each: _stamp(each) for each in affected})

    def _stamps(self) -> dict[Path, _Stamp]:
        paths = (
            Path(folder, name)
            for folder, subfolders, files in os.walk(self.redirector.copy_root)
            for name in subfolders + files
        )
        return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.lstat()
    except OSError:
        return None
    return status.st_mode, status.st_size, status.st_mtime_ns
