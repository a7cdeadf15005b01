"""A deck's bytes, from whatever the caller has: text, a list of lines, a path or an open file."""

import io
import os
from collections.abc import Sequence
from typing import Protocol

from .problems import DeckError

Text = str | bytes | Sequence[str] | Sequence[bytes]


class BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes | None: ...


def as_bytes(text: Text) -> bytes:
    if isinstance(text, str):
        return text.encode(errors="surrogatepass")
    if isinstance(text, bytes | bytearray | memoryview):
        return bytes(text)
    if isinstance(text, list | tuple) and all(isinstance(line, str | bytes) for line in text):
        return b"\n".join(as_bytes(line).removesuffix(b"\n") for line in text)
    raise TypeError(
        f"a deck is str, bytes or a list of lines, and this {type(text).__name__} is none of "
        "them; solve_file reads files"
    )


def open_path(path: str | os.PathLike[str]) -> io.FileIO:
    try:
        return io.FileIO(path)
    except OSError as error:
        if os.path.isdir(path):
            raise DeckError("this is a folder, not a file") from error
        raise _unreadable(error) from error


def read_past(file: BinaryFile, size: int) -> bytes:
    """The whole file if it has at most `size` bytes, and else a little more than that many."""
    data, room = bytearray(), memoryview(bytearray(65_536))
    while len(data) <= size and (count := read_into(file, room)):
        data += room[:count]
    return bytes(data)


def read_into(file: BinaryFile, room: memoryview) -> int:
    """Read once. Returns how many bytes came, which is 0 only at the end of the file."""
    count: int | None = None
    try:
        if hasattr(file, "readinto"):
            count = file.readinto(room)
        elif not hasattr(file, "read") or isinstance(file.read(0), str):
            raise TypeError('a deck file is a path, or a file opened with mode "rb"')
        elif (data := file.read(len(room))) is not None:
            count = len(data)
            room[:count] = data
    except OSError as error:
        raise _unreadable(error) from error
    if count is None:  # taking this for the end would cut the deck short
        raise DeckError("cannot be read: the input is non-blocking and has no data ready")
    return count


def _unreadable(error: OSError) -> DeckError:
    if isinstance(error, FileNotFoundError):
        return DeckError("no such file")
    return DeckError(f"cannot be read: {error.strerror or error}")
