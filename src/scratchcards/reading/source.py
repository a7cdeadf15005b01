"""A deck's bytes, from whatever the caller has: text, lines, a path or an open file."""

import io
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Protocol, cast

from ..rules import Card
from ..words import quoted
from .problems import DeckError

SOLVE_THE_TEXT = "solve takes the text of a deck"
Text = str | bytes | Iterable[str] | Iterable[bytes]
_BYTES = bytes | bytearray | memoryview
_CHARACTERS_A_READ = 65_536


class BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes | None: ...


class OpenFile(Protocol):
    def read(self, size: int, /) -> str | bytes | None: ...


class _Pieces:
    """A binary file whose bytes are made piece by piece, so that they are never all held."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self._pieces = pieces
        self._waiting = bytearray()

    def read(self, size: int, /) -> bytes:
        while len(self._waiting) < size and (piece := next(self._pieces, None)) is not None:
            self._waiting += piece
        data = bytes(self._waiting[:size])
        del self._waiting[:size]
        return data


def is_in_memory(text: object) -> bool:
    return isinstance(text, str | _BYTES | list | tuple)


def as_bytes(text: Text) -> bytes:
    if isinstance(text, str):
        return text.encode(errors="surrogatepass")
    if isinstance(text, _BYTES):
        return bytes(text)
    if isinstance(text, list | tuple):
        return b"".join(_lines(text))
    return read_past(as_file(text), sys.maxsize)


def as_file(source: object) -> BinaryFile:
    """For an open file of either mode, or for any other source of lines."""
    if isinstance(source, os.PathLike):  # some kinds of path have a `read` of their own
        raise TypeError("this takes a deck, and not its path; solve_file reads a path")
    # Only `read` shows the mode of other files: a SpooledTemporaryFile has `readinto` in both.
    if hasattr(source, "read") and not isinstance(source, io.RawIOBase | io.BufferedIOBase):
        return _Pieces(_reads(cast(OpenFile, source)))  # not by lines, as one may be endless
    if hasattr(source, "readinto"):
        return cast(BinaryFile, source)
    if isinstance(source, Iterable) and not isinstance(source, Set | Mapping):
        return _Pieces(_lines(source))
    raise TypeError(
        f"a deck is text, or lines in their order, and this {type(source).__name__} is neither"
    )


def _reads(file: OpenFile) -> Iterator[bytes]:
    while piece := file.read(_CHARACTERS_A_READ):
        yield as_bytes(piece)
    if piece is None:
        raise _not_ready()


def _lines(lines: Iterable[object]) -> Iterator[bytes]:
    """They may have their line ends or not."""
    line_end = b""
    for line in lines:
        if isinstance(line, Card):
            raise TypeError("these cards are parsed already: pass them to part_one or part_two")
        if not isinstance(line, str | bytes):
            raise TypeError(f"a line is str or bytes, and this {type(line).__name__} is neither")
        yield line_end + as_bytes(line).removesuffix(b"\n")
        line_end = b"\n"


def with_hint_for_a_path(error: DeckError, text: Text) -> DeckError:
    """The error for this text. A single line without any card may be the name of a file."""
    is_one_line = isinstance(text, str) and len(text.strip().splitlines()) == 1
    if not is_one_line or "|" in text or error.line:
        return error
    advice = "if it is the name of a file, use solve_file, or pass the open file"
    return DeckError(error.without_advice, advice=advice)


def open_path(path: str | os.PathLike[str]) -> io.FileIO:
    try:
        return io.FileIO(path)
    except OSError as error:
        name = os.fsdecode(path)
        if "|" in name or "\n" in name:
            problem = DeckError("this is text, and not the name of a file", advice=SOLVE_THE_TEXT)
            problem.file = quoted(name)
            raise problem from None  # since that error would repeat all of the text
        is_folder = os.path.isdir(path)
        problem = DeckError("this is a folder, not a file") if is_folder else _unreadable(error)
        problem.file = name
        raise problem from error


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
        elif (data := file.read(len(room))) is not None:
            count = len(data)
            room[:count] = data
    except OSError as error:
        raise _unreadable(error) from error
    except UnicodeDecodeError as error:
        raise DeckError(f'cannot be read as {error.encoding}; open it with mode "rb"') from error
    if count is None:
        raise _not_ready()
    return count


def _not_ready() -> DeckError:
    """Taking this for the end would cut the deck short."""
    return DeckError("cannot be read: the input is non-blocking and has no data ready")


def _unreadable(error: OSError) -> DeckError:
    if isinstance(error, FileNotFoundError):
        return DeckError("no such file")
    return DeckError(f"cannot be read: {error.strerror or error}")
