"""`rules.piles`, one card at a time and in constant time for each.

By the rules, a card's pile is 1 plus the piles of the earlier cards whose wins reach it. Call that
sum `incoming`. From one card to the next, it changes in only two ways: the pile just played joins
it, and the piles whose wins ended on that card leave it. So it is enough to keep the sum, and to
note for each pile where it will leave. A card with no match joins and leaves at once.
"""

from collections.abc import Iterable


class Cascade:
    def __init__(self) -> None:
        self.place = 0  # of the card played last, from 1
        self.incoming = 0  # copies won of the next card
        self.leaving: dict[int, int] = {}  # place -> the piles whose wins end there, added up

    def play(self, matches: int) -> int:
        """Play the next card, and return its pile."""
        pile = 1 + self.incoming
        self.place += 1
        last_won = self.place + matches
        self.leaving[last_won] = self.leaving.get(last_won, 0) + pile
        self.incoming += pile - self.leaving.pop(self.place, 0)
        return pile


def play_all(match_counts: Iterable[int]) -> list[int]:
    """The pile of each card."""
    return list(map(Cascade().play, match_counts))
