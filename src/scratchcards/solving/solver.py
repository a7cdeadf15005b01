"""The two public ways to solve a deck."""

import io
import os
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, TypedDict, overload

from ..reading.deck import QUOTED_LIMIT, read_refused
from ..reading.lines import blocks, line_at
from ..reading.problems import DeckError
from ..reading.reader import REPEATS, Bookmark, Reader, Repeats
from ..reading.source import (
    BinaryFile,
    OpenFile,
    Text,
    as_bytes,
    as_file,
    is_in_memory,
    open_path,
    read_past,
    with_hint_for_a_path,
)
from . import speedups
from .answer import Answer
from .tally import Tally

if TYPE_CHECKING:
    from typing_extensions import Unpack  # which every type checker has

    from .answer import BothParts, WithPartOne, WithPartTwo

    class _Options(TypedDict, total=False):
        strict: bool
        ignore_ids: bool
        repeats: Repeats


_File = str | os.PathLike[str] | OpenFile
_PART_CHOICES = (None, 1, 2)


@overload
def solve(text: Text, *, part: None = None, **options: "Unpack[_Options]") -> "BothParts": ...
@overload
def solve(text: Text, *, part: Literal[1], **options: "Unpack[_Options]") -> "WithPartOne": ...
@overload
def solve(text: Text, *, part: Literal[2], **options: "Unpack[_Options]") -> "WithPartTwo": ...
@overload
def solve(text: Text, *, part: int | None, **options: "Unpack[_Options]") -> Answer: ...
def solve(
    text: Text,
    *,
    part: int | None = None,
    strict: bool = False,
    ignore_ids: bool = False,
    repeats: Repeats = None,
) -> Answer:
    """The answers for a deck, with any warnings about it.

    Args:
        text: The deck: a string, bytes, an open file, or any other iterable of lines.
        part: 1 or 2, to get only that answer. The other is then None.
        strict: Raise the first warning as a `DeckError`.
        ignore_ids: Do not check the cards' ids, as for decks that are joined on purpose.
        repeats: Whether a winning number that is held twice counts "each" time or "once". With
            None it counts each time, and you get a warning.

    Raises:
        DeckError: The deck cannot be read.
        ValueError: `part` or `repeats` has some other value.
        TypeError: `text` is of some other type.
    """
    if type(text) is bytes:
        data = text
    elif is_in_memory(text):
        data = as_bytes(text)
    else:
        return _solve_source(text, part, strict, ignore_ids, repeats)
    # Setting up a reader takes longer than the compiled code needs for a whole real deck.
    if (path := speedups.in_use) != "python" and repeats in REPEATS and part in _PART_CHOICES:
        answer = speedups.compiled.solve_clean(data, path == "avx2", Answer)
        if answer is not None:
            return _only(part, answer) if part else answer
    try:
        return _solve(data, io.BytesIO(), part, Reader(strict, ignore_ids, repeats))
    except DeckError as error:
        raise with_hint_for_a_path(error, text) from None


@overload
def solve_file(file: _File, *, part: None = None, **options: "Unpack[_Options]") -> "BothParts": ...
@overload
def solve_file(
    file: _File, *, part: Literal[1], **options: "Unpack[_Options]"
) -> "WithPartOne": ...
@overload
def solve_file(
    file: _File, *, part: Literal[2], **options: "Unpack[_Options]"
) -> "WithPartTwo": ...
@overload
def solve_file(file: _File, *, part: int | None, **options: "Unpack[_Options]") -> Answer: ...
def solve_file(
    file: _File,
    *,
    part: int | None = None,
    strict: bool = False,
    ignore_ids: bool = False,
    repeats: Repeats = None,
) -> Answer:
    """The answers for a deck in a file of any size, with any warnings about it.

    Args:
        file: A path, or an open file of either mode. That stays open.
        part: 1 or 2, to get only that answer. The other is then None.
        strict: Raise the first warning as a `DeckError`.
        ignore_ids: Do not check the cards' ids, as for decks that are joined on purpose.
        repeats: Whether a winning number that is held twice counts "each" time or "once". With
            None it counts each time, and you get a warning.

    Raises:
        DeckError: The file or the deck in it cannot be read. The error names the file.
        ValueError: `part` or `repeats` has some other value.
        TypeError: `file` is of some other type.
    """
    if isinstance(file, str | os.PathLike):
        with open_path(file) as opened:
            return _solve_source(opened, part, strict, ignore_ids, repeats)
    if not hasattr(file, "read") and not hasattr(file, "readinto"):
        raise TypeError("this takes a path or an open file; solve takes text or lines")
    return _solve_source(file, part, strict, ignore_ids, repeats)


def _solve_source(
    source: object, part: int | None, strict: bool, ignore_ids: bool, repeats: Repeats
) -> Answer:
    """For an open file, or for lines that are not yet in memory."""
    file = as_file(source)
    try:
        # A small input is kept whole, since a pipe cannot be read again to look for a quoted deck.
        head = read_past(file, QUOTED_LIMIT)
        if len(head) <= QUOTED_LIMIT:
            return solve(head, part=part, strict=strict, ignore_ids=ignore_ids, repeats=repeats)
        return _solve(head, file, part, Reader(strict, ignore_ids, repeats))
    except DeckError as error:
        name = getattr(source, "name", None)
        if isinstance(name, str | os.PathLike):  # a pipe has a number instead
            error.file = os.fsdecode(name)
        raise


def _solve(head: bytes, rest: BinaryFile, part: int | None, reader: Reader) -> Answer:
    try:
        return _stream(head, rest, part, reader)
    except DeckError as error:
        deck = read_refused(head, error, reader)
    tally = Tally(with_copies=part != 1)
    for card in deck.cards:
        tally.add([card.matches])
    return _only(part, Answer(tally.points, tally.copies, len(deck.cards), deck.warnings))


def _stream(head: bytes, rest: BinaryFile, part: int | None, reader: Reader) -> Answer:
    if part not in _PART_CHOICES:
        raise ValueError(f"part is 1 or 2, not {part!r}")
    tally = Tally(with_copies=part != 1)
    for block in blocks(head, rest):
        for match_counts in _match_counts(block, reader):
            tally.add(match_counts)
    return _only(part, Answer(tally.points, tally.copies, reader.cards, reader.finish()))


def _match_counts(block: memoryview, reader: Reader) -> Iterator[Sequence[int]]:
    """The compiled code takes the lines that it is sure of, and the reader each of the others."""
    compiled, vector = speedups.in_use != "python", speedups.in_use == "avx2"
    start = 0
    while start < len(block):
        if compiled and (bookmark := reader.bookmark()):
            size, match_counts, moved = speedups.compiled.scan(
                block[start:], bookmark, reader.shape, reader.ignore_ids, vector
            )
            if size:
                start += size
                reader.resume(Bookmark(**moved), match_counts)
                yield match_counts
            if start == len(block):
                return
        text, start = line_at(block, start)
        if card := reader.read(text):
            yield (card.matches,)


def _only(part: int | None, answer: Answer) -> Answer:
    part1 = None if part == 2 else answer.part1
    part2 = None if part == 1 else answer.part2
    return Answer(part1, part2, answer.cards, answer.warnings)
