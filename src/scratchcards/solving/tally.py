"""Both parts' running totals, from match counts."""

from collections.abc import Sequence
from functools import cache

from ..reading.problems import DeckError
from ..rules import points
from . import speedups
from .cascade import Cascade

ANSWER_LIMIT = 20_000  # digits; the limit on a line keeps part 1 far below it


class Tally:
    def __init__(self, with_copies: bool) -> None:
        self.points = 0
        self.copies = 0
        self._with_copies = with_copies
        self._cascade = Cascade()

    def add(self, match_counts: Sequence[int]) -> None:
        """Add the next cards. Counts in `bytes` come from the compiled scanner."""
        if not (isinstance(match_counts, bytes) and self._add_in_64_bits(match_counts)):
            for matches in match_counts:
                self.points += points(matches)
                if self._with_copies:
                    self.copies += self._cascade.play(matches)
        if self.copies.bit_length() > ANSWER_LIMIT and self.copies >= _too_long():
            raise DeckError(
                f"part 2 is longer than the limit of {ANSWER_LIMIT:,} digits; "
                "--part 1 still answers"
            )

    def _add_in_64_bits(self, match_counts: bytes) -> bool:
        cascade = self._cascade
        added = speedups.compiled.tally(
            match_counts, cascade.place, cascade.leaving, self._with_copies
        )
        if added is None:
            return False
        more_points, more_copies, cascade.leaving = added
        self.points += more_points
        self.copies += more_copies
        cascade.place += len(match_counts)
        cascade.incoming = sum(cascade.leaving.values())
        return True


@cache  # few decks come near it, so it is not worked out at start-up
def _too_long() -> int:
    return int(10**ANSWER_LIMIT)
