"""Rows of decks in which one thing varies. A program's numbers on one show what it does."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from .cards import MOST_MATCHES, plain_card
from .decks import TrialDeck, filled_up
from .layout import Layout

_USUAL_LENGTH = 12  # leaves a card that even the most matches do not win


class Row(NamedTuple):
    varies: str
    decks: dict[int, TrialDeck]  # by step


class Rows(NamedTuple):
    """The plainest comes first."""

    blank_cards: Row
    matches: Row
    cards_in_a_row: Row
    place_of_a_match: Row


def rows(layout: Layout, fixed_length: int | None) -> Rows:
    """If a length is fixed, every deck has it, and the steps that do not fit are left out."""
    length = fixed_length or _USUAL_LENGTH

    def row(varies: str, steps: Iterable[int], match_counts: Callable[[int], list[int]]) -> Row:
        """Blank cards follow those with the match counts."""
        decks = {
            step: filled_up(list(map(plain_card, match_counts(step))), length, layout)
            for step in sorted(steps)
            if step < length
        }
        return Row(varies, decks)

    lengths = [fixed_length] if fixed_length else [1, 2, 3, 4]
    places = [place for place in (1, 2, length // 2, length - 2, length - 1) if place > 0]
    return Rows(
        Row("Cards without a match", {each: filled_up([], each, layout) for each in lengths}),
        row(f"Matches on card 1 of {length}", [0, 1, 2, 3, 4, MOST_MATCHES], lambda n: [n]),
        row(f"Cards in a row with one match each, of {length}", [1, 2, 3, 4], lambda n: [1] * n),
        row(f"Which card of {length} has the one match", places, lambda n: [0] * (n - 1) + [1]),
    )
