"""From a stream of any size to its lines, in constant memory."""

import io
import re
from collections.abc import Iterator

from .encoding import as_utf8, encoding_of
from .grammar import LINE_LIMIT
from .source import BinaryFile, read_into

# One buffer is used again and again: at this size it stays in the processor's cache.
_BUFFER_SIZE = 256 * 1024
_LINE = re.compile(rb"([^\r\n]*)(?:\r\n?|\n)?")


def blocks(head: bytes, rest: BinaryFile) -> Iterator[memoryview]:
    """Whole lines in UTF-8, many at a time, from bytes already read and then from the file.

    Each block is overwritten by the next.
    """
    encoding, start = encoding_of(head), io.BytesIO(head)
    byte_order_mark = "\ufeff".encode(encoding)
    if head.startswith(byte_order_mark):
        start.seek(len(byte_order_mark))
    fill = as_utf8(lambda room: start.readinto(room) or read_into(rest, room), encoding)
    buffer = bytearray(_BUFFER_SIZE)
    kept = 0  # bytes of an unfinished line, at the start of the buffer
    while count := fill(memoryview(buffer)[kept:]):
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


def line_at(block: memoryview, start: int) -> tuple[str, int]:
    """The line that begins at `start`, without its line end, and where the next one begins."""
    line = _LINE.match(block, start)
    assert line  # the pattern matches anywhere
    return line[1].decode(errors="replace"), line.end()
