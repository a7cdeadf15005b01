from ..reading.reader import Bookmark
from .answer import Answer

# Reads the plain lines at the start of a block: their size, their match counts, and the fields
# of the new bookmark.
def scan(
    block: memoryview, bookmark: Bookmark, shape: tuple[int, int], ignore_ids: bool, vector: bool, /
) -> tuple[int, bytes, dict[str, int]]: ...

# The answer for a small deck of plain lines that no warning could apply to.
def solve_clean(deck: bytes, vector: bool, answer: type[Answer], /) -> Answer | None: ...

# The points and copies of scanned cards, and whether the copies fit 64 bits. Plays on in `leaving`.
def tally(match_counts: bytes, place: int, leaving: memoryview, /) -> tuple[int, int, bool]: ...
def has_avx2() -> bool: ...
