"""A deck is UTF-8, unless it starts with the byte-order mark of UTF-16, as PowerShell's files do.

The mark itself stays in the text, where it counts as white space.
"""

import codecs
from collections.abc import Callable

ReadInto = Callable[[memoryview], int]
_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def encoding_of(data: bytes) -> str:
    return _MARKS.get(data[:2], "utf-8")


def decoded(data: bytes) -> str:
    return data.decode(encoding_of(data), "replace").removeprefix("\ufeff")


def as_utf8(read_into: ReadInto, encoding: str) -> ReadInto:
    """The same stream in UTF-8, which is all that the compiled code reads."""
    decoder = codecs.getincrementaldecoder(encoding)("replace")

    def recode_into(room: memoryview) -> int:
        while True:
            count = read_into(room[: len(room) // 2])  # UTF-8 may need half as much again
            utf8 = decoder.decode(room[:count], final=not count).encode()
            if utf8 or not count:
                room[: len(utf8)] = utf8
                return len(utf8)

    return read_into if encoding == "utf-8" else recode_into
