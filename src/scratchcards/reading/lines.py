"""From bytes to lines, in constant memory: encodings and line ends."""

import codecs
import io
import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

from .problems import DeckError, unreadable

LINE_LIMIT = 65_536  # characters
_BUFFER_SIZE = 256 * 1024  # small enough to stay in the processor's cache
_LINE = re.compile(rb"([^\r\n]*)(?:\r\n?|\n)?")

_ReadInto = Callable[[memoryview], int]


class BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes | None: ...


def open_path(path: str | os.PathLike[str]) -> io.FileIO:
    try:
        return io.FileIO(path)
    except OSError as error:
        raise unreadable(error) from error


def read_if_small(file: io.FileIO) -> bytes | None:
    """The whole of a file that would fit the buffer anyway."""
    try:
        small = file.seekable() and 0 < os.fstat(file.fileno()).st_size < _BUFFER_SIZE
        return file.readall() if small else None
    except OSError as error:
        raise unreadable(error) from error


def as_bytes(text: str | bytes) -> bytes:
    if isinstance(text, str):
        return text.encode(errors="surrogatepass")
    if isinstance(text, bytes | bytearray | memoryview):
        return bytes(text)
    raise TypeError(f"a deck is str or bytes, not {type(text).__name__}; solve_file reads files")


def lines(file: BinaryFile) -> Iterator[str]:
    """Each line, without its line end."""
    for block in blocks(file):
        start = 0
        while start < len(block):
            text, start = line_at(block, start)
            yield text


def line_at(block: memoryview, start: int) -> tuple[str, int]:
    """The line that begins at `start`, and where the next one begins."""
    line = _LINE.match(block, start)
    assert line  # the pattern matches anywhere
    return line[1].decode(errors="replace"), line.end()


def blocks(file: BinaryFile) -> Iterator[memoryview]:
    """Whole lines in UTF-8, many at a time. Each block is overwritten by the next."""
    head, read_into = _as_utf8(partial(_read_into, file))
    buffer = bytearray(_BUFFER_SIZE)
    kept = len(head)
    buffer[:kept] = head
    while count := read_into(memoryview(buffer)[kept:]):
        filled = kept + count
        end = buffer.rfind(b"\n", kept, filled) + 1
        # A CR in last place waits for the next read: it may be half of a CRLF.
        end = max(end, buffer.rfind(b"\r", max(end, kept - 1), filled - 1) + 1)
        if not end and filled > 4 * (LINE_LIMIT + 1):
            end = filled  # too long even at four bytes a character: the reader will refuse it
        kept = filled - end
        if end:
            yield memoryview(buffer)[:end]
            buffer[:kept] = buffer[end:filled]
        if kept > len(buffer) // 2:
            buffer = buffer + bytes(len(buffer))
    yield memoryview(buffer)[:kept]


def _as_utf8(read_into: _ReadInto) -> tuple[bytes, _ReadInto]:
    """Look for a byte-order mark. Returns the text read meanwhile, and a way to read the rest."""
    start, size = memoryview(bytearray(3)), 0
    while size < 3 and (count := read_into(start[size:])):
        size += count
    head = bytes(start[:size])
    if not head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return head.removeprefix(codecs.BOM_UTF8), read_into

    decoder = codecs.getincrementaldecoder("utf-16")(errors="replace")

    def read_utf16_into(room: memoryview) -> int:
        while True:
            count = read_into(room[: len(room) // 2])  # UTF-8 may need half as much again
            utf8 = decoder.decode(room[:count], final=not count).encode()
            if utf8 or not count:
                room[: len(utf8)] = utf8
                return len(utf8)

    return decoder.decode(head).encode(), read_utf16_into


def _read_into(file: BinaryFile, room: memoryview) -> int:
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
        raise unreadable(error) from error
    if count is None:  # taking this for the end would cut the deck short
        raise DeckError("cannot be read: the input is non-blocking and has no data ready")
    return count
