from typing import NamedTuple

from ..reading.problems import DeckWarning


class Answer(NamedTuple):
    """A deck's answers. A part that was not asked for is None."""

    part1: int | None
    part2: int | None
    cards: int
    warnings: tuple[DeckWarning, ...]

    def __repr__(self) -> str:
        # Python will not print an int of over 4,300 digits, but it will print a Decimal.
        from decimal import Decimal

        part1, part2 = (None if part is None else Decimal(part) for part in self[:2])
        return f"Answer(part1={part1}, part2={part2}, cards={self.cards}, warnings={self.warnings})"
