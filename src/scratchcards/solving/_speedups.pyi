from ..reading.reader import Bookmark

# Reads the plain lines at the start of a block: their size, their match counts, and the fields
# of the new bookmark.
def scan(
    block: memoryview, bookmark: Bookmark, shape: tuple[int, int], ignore_ids: bool, vector: bool, /
) -> tuple[int, bytes, dict[str, int]]: ...

# An Answer's fields, for a small deck of plain lines that no warning could apply to.
def solve_clean(deck: bytes, vector: bool, /) -> tuple[int, int, int, tuple[()]] | None: ...

# The points and copies of scanned cards and the new Cascade.leaving, if all fit 64 bits.
def tally(
    match_counts: bytes, place: int, leaving: dict[int, int], with_copies: bool, /
) -> tuple[int, int, dict[int, int]] | None: ...
def has_avx2() -> bool: ...
