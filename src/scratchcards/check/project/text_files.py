"""The person's small text files, read so that writing them again gives the same bytes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ...reading.deck import QUOTED_LIMIT
from ...reading.encoding import encoding_of


@dataclass(frozen=True)
class TextFile:
    path: Path
    text: str
    encoding: str

    def encoded(self, text: str) -> bytes:
        return text.encode(self.encoding, "surrogateescape")


def text_files(paths: Iterable[Path]) -> Iterator[TextFile]:
    """Leaves out the files that are large, binary or unreadable."""
    for path in paths:
        try:
            if path.stat().st_size > QUOTED_LIMIT:
                continue
            data = path.read_bytes()
            encoding = encoding_of(data)
            if encoding == "utf-8" and b"\0" in data:
                continue
            text = data.decode(encoding, "surrogateescape")
        except (OSError, UnicodeError):
            continue
        yield TextFile(path, text, encoding)
