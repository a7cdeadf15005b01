"""Both parts' running totals, from match counts."""

from collections.abc import Sequence
from functools import cache

from ..reading.problems import DeckError
from ..rules import Cascade, points

ANSWER_LIMIT = 20_000  # digits; the limit on a line keeps part 1 far below it


class Tally:
    def __init__(self, with_copies: bool) -> None:
        self.points = 0
        self.copies = 0
        self._cascade = Cascade() if with_copies else None

    def add(self, match_counts: Sequence[int]) -> None:
        self.points += sum(map(points, match_counts))
        if self._cascade:
            self.copies += sum(map(self._cascade.play, match_counts))
            if self.copies.bit_length() > ANSWER_LIMIT and self.copies >= _too_long():
                raise DeckError(
                    f"part 2 is longer than the limit of {ANSWER_LIMIT:,} digits; "
                    "--part 1 still answers"
                )


@cache  # few decks come near it, so it is not worked out at start-up
def _too_long() -> int:
    return int(10**ANSWER_LIMIT)
