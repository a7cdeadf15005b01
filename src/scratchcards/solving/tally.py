"""Both parts' running totals, from match counts."""

from collections.abc import Sequence
from functools import cache
from itertools import compress

from ..reading.problems import DeckError
from ..rules import points
from . import speedups
from .cascade import Cascade

ANSWER_LIMIT = 20_000  # digits; the limit on a line keeps part 1 far below it
_RING = 64  # the compiled code keeps `Cascade.leaving` in so many slots, at place % _RING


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
                f"part 2 is longer than the limit of {ANSWER_LIMIT:,} digits",
                advice="part=1 still answers",
            )

    def _add_in_64_bits(self, match_counts: bytes) -> bool:
        """Lets the compiled code play these cards, unless the cascade is too large for it."""
        cascade, ring = self._cascade, memoryview(bytearray(8 * _RING)).cast("Q")
        if cascade.incoming >= 2**62 or max(cascade.leaving, default=0) > cascade.place + _RING:
            return False
        for place, copies in cascade.leaving.items():
            ring[place % _RING] = copies
        more_points, more_copies, fits = speedups.compiled.tally(match_counts, cascade.place, ring)
        if self._with_copies:
            if not fits:
                return False
            self.copies += more_copies
            cascade.place += len(match_counts)
            first, filled = cascade.place + 1, compress(range(_RING), ring)
            cascade.leaving = {first + (slot - first) % _RING: ring[slot] for slot in filled}
            cascade.incoming = sum(cascade.leaving.values())
        self.points += more_points
        return True


@cache  # few decks come near it, so it is not worked out at start-up
def _too_long() -> int:
    return int(10**ANSWER_LIMIT)
