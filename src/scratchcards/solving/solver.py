"""The two public ways to solve a deck."""

import os

from ..reading.lines import BinaryFile, lines, open_path, open_text
from ..reading.reader import Reader, Repeats
from .answer import Answer
from .tally import Tally


def solve(
    text: str | bytes,
    *,
    part: int | None = None,
    strict: bool = False,
    ignore_ids: bool = False,
    repeats: Repeats = None,
) -> Answer:
    """The answers for a deck's text. Raises `DeckError` if it cannot be read."""
    return _stream(open_text(text), part, Reader(strict, ignore_ids, repeats))


def solve_file(
    file: str | os.PathLike[str] | BinaryFile,
    *,
    part: int | None = None,
    strict: bool = False,
    ignore_ids: bool = False,
    repeats: Repeats = None,
) -> Answer:
    """The answers for a path or an open binary file, of any size. An open file stays open."""
    reader = Reader(strict, ignore_ids, repeats)
    if not isinstance(file, str | os.PathLike):
        return _stream(file, part, reader)
    with open_path(file) as opened:
        return _stream(opened, part, reader)


def _stream(file: BinaryFile, part: int | None, reader: Reader) -> Answer:
    if part not in (None, 1, 2):
        raise ValueError(f"part is 1 or 2, not {part!r}")
    tally = Tally(with_copies=part != 1)
    for text in lines(file):
        if card := reader.read(text):
            tally.add((card.matches,))
    return Answer(
        None if part == 2 else tally.points,
        None if part == 1 else tally.copies,
        reader.cards,
        reader.finish(),
    )
