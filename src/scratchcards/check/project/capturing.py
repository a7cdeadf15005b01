"""Keeps all that a program prints, to a file or to a pseudo-terminal."""

import os
import select
import struct
import sys
import time
from tempfile import TemporaryFile

_KEPT = 2_000_000  # bytes from each end of a long output
_ROOM = 8192  # bytes; a full disk may still take a file that is smaller than this
_ROWS, _COLUMNS = 24, 80
# When the program has ended, so many reads are enough for all that a terminal can hold. There is a
# limit because a child process may go on printing.
_READS_AT_THE_END = 200


def require_room() -> None:
    """Raises `OSError` if the temporary folder is full, since output may then have been lost."""
    with TemporaryFile() as file:
        file.write(bytes(_ROOM))


class FileCapture:
    """One stream of output. The program writes it to `descriptor`."""

    def __init__(self) -> None:
        self._file = TemporaryFile(buffering=0)  # noqa: SIM115
        self.descriptor = self._file.fileno()
        self._size_at_stop: int | None = None

    def close(self) -> None:
        self._file.close()

    def collect(self, seconds: float) -> None:
        """Lets the program print for so long."""
        time.sleep(seconds)

    @property
    def size(self) -> int:
        return os.fstat(self._file.fileno()).st_size

    def mark_the_stop(self) -> None:
        """Whatever is printed from now on is kept apart."""
        self._size_at_stop = self.size

    def texts(self) -> tuple[str, str]:
        """What was printed before the program was stopped, and what after."""
        stop = self.size if self._size_at_stop is None else self._size_at_stop
        return self._text(0, stop), self._text(stop, self.size)

    def _text(self, start: int, end: int) -> str:
        """The text between those two bytes, without its middle if it is long."""
        if end - start > 2 * _KEPT:
            return f"{self._text(start, start + _KEPT)}\n{self._text(end - _KEPT, end)}"
        self._file.seek(start)
        return self._file.read(end - start).decode(errors="replace")


if sys.platform == "win32":
    TerminalCapture = FileCapture

    def has_terminals() -> bool:
        return False

else:
    import fcntl
    import termios
    import tty

    class TerminalCapture(FileCapture):
        def __init__(self) -> None:
            super().__init__()
            self._screen, self.descriptor = os.openpty()
            tty.setraw(self.descriptor)  # so that the bytes arrive just as they were written
            size = struct.pack("4H", _ROWS, _COLUMNS, 0, 0)
            fcntl.ioctl(self.descriptor, termios.TIOCSWINSZ, size)

        def close(self) -> None:
            os.close(self._screen)
            os.close(self.descriptor)
            super().close()

        def collect(self, seconds: float) -> None:
            end = time.monotonic() + seconds
            while (left := end - time.monotonic()) > 0:
                self._read(left)

        def texts(self) -> tuple[str, str]:
            for _ in range(_READS_AT_THE_END):
                if not self._read(0):
                    break
            return super().texts()

        def _read(self, seconds: float) -> bool:
            """Whether anything came within that time."""
            ready, _, _ = select.select([self._screen], [], [], seconds)
            if ready:
                self._file.write(os.read(self._screen, 65536))
            return bool(ready)

    def has_terminals() -> bool:
        """A container or a sandbox may give none."""
        try:
            for end in os.openpty():
                os.close(end)
        except OSError:
            return False
        return True
