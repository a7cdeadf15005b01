"""The person's text files, read so that writing them again gives the same bytes."""

from dataclasses import dataclass
from pathlib import Path

from ...reading.deck import QUOTED_LIMIT
from ...reading.encoding import encoding_of
from .notebooks import BETWEEN_CELLS, code_of, with_code

_LARGEST_NOTEBOOK = 200_000_000  # bytes


@dataclass(frozen=True)
class TextFile:
    path: Path
    original: bytes
    text: str
    encoding: str

    def encoded(self, text: str) -> bytes:
        return text.encode(self.encoding, _errors(self.encoding))

    def source_and_line_at(self, offset: int) -> tuple[str, int]:
        """That place in its text, as an error message would name it."""
        return self.path.as_posix(), self.text.count("\n", 0, offset) + 1


@dataclass(frozen=True)
class NotebookFile(TextFile):
    """Its text is the code of its cells, and nothing else: no outputs, and no pictures."""

    def encoded(self, text: str) -> bytes:
        return self.original if text == self.text else with_code(self.original, text)

    def source_and_line_at(self, offset: int) -> tuple[str, int]:
        cells = self.text[:offset].split(BETWEEN_CELLS)
        return f"code cell {len(cells)}", cells[-1].count("\n") + 1


def read_text_file(path: Path) -> TextFile | None:
    """None for a file that is binary, unreadable, or too large to be searched for a deck."""
    try:
        if path.stat().st_size > (_LARGEST_NOTEBOOK if path.suffix == ".ipynb" else QUOTED_LIMIT):
            return None
        file = as_text_file(path, path.read_bytes())
    except OSError:
        return None
    return file if file and len(file.text) <= QUOTED_LIMIT else None


def as_text_file(path: Path, data: bytes) -> TextFile | None:
    """None for a binary file."""
    if path.suffix == ".ipynb" and (code := code_of(data)) is not None:
        return NotebookFile(path, data, code, "utf-8")
    encoding = encoding_of(data)
    if encoding == "utf-8" and b"\0" in data:
        return None
    try:
        return TextFile(path, data, data.decode(encoding, _errors(encoding)), encoding)
    except UnicodeError:
        return None


def _errors(encoding: str) -> str:
    """Only in UTF-8 can a stray byte be kept, and written again."""
    return "surrogateescape" if encoding == "utf-8" else "strict"
