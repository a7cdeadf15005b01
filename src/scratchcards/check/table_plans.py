"""The tables that a report can show, of a wrong program's numbers under the right ones.

Each has a column for each of a few decks, which differ in one thing, such as the matches on card 1.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from .cards import MOST_MATCHES, plain_card
from .decks import TrialDeck, filled_up
from .layout import Layout

_USUAL_LENGTH = 12  # with ten matches on card 1, one card is still not won


class TablePlan(NamedTuple):
    which_decks: str  # ends the sentence "Your program was also run on 4 decks ..."
    varies: str  # the heading for what differs between the decks
    decks: dict[int, TrialDeck]  # by the number that heads their column
    rules: dict[int, str]  # the rule that the table tests, by part


class TablePlans(NamedTuple):
    """In the order in which they are tried, the simplest first."""

    blank_cards: TablePlan
    matches: TablePlan
    cards_in_a_row: TablePlan
    place_of_a_match: TablePlan


def table_plans(layout: Layout, fixed_length: int | None) -> TablePlans:
    """If a length is fixed, every deck has it, and a column that needs more cards is left out."""
    length = fixed_length or _USUAL_LENGTH

    def decks(steps: Iterable[int], matches: Callable[[int], list[int]]) -> dict[int, TrialDeck]:
        """For each step, a deck that starts with those match counts. Its other cards have none."""
        return {
            step: filled_up(list(map(plain_card, matches(step))), length, layout)
            for step in sorted(steps)
            if step < length
        }

    lengths = [] if fixed_length else [1, 2, 3, 4]
    places = [place for place in (1, 2, length // 2, length - 2, length - 1) if place > 0]
    return TablePlans(
        TablePlan(
            which_decks="without any match",
            varies="Cards in the deck",
            decks={each: filled_up([], each, layout) for each in lengths},
            rules={
                1: "A card without a match is worth no points.",
                2: "Every card counts once, even if it wins nothing.",
            },
        ),
        TablePlan(
            which_decks=f"of {length} cards, in which only card 1 can have matches",
            varies="Matches on card 1",
            decks=decks([0, 1, 2, 3, 4, MOST_MATCHES], lambda n: [n]),
            rules={
                1: "The first match is worth one point, and each further one doubles that.",
                2: "Every card counts once, and each match wins one more.",
            },
        ),
        TablePlan(
            which_decks=f"of {length} cards, in which only the first few have a match",
            varies="Cards with one match",
            decks=decks([1, 2, 3, 4], lambda n: [1] * n),
            rules={
                1: "Each card is scored by itself, and one match is worth one point.",
                2: "Each copy of a card wins just what its original wins.",
            },
        ),
        TablePlan(
            which_decks=f"of {length} cards, in which only one card has a match",
            varies="The card with the match",
            decks=decks(places, lambda n: [0] * (n - 1) + [1]),
            rules={
                1: "One match is worth one point, whichever card has it.",
                2: "One match wins a copy of the next card, whichever card has it.",
            },
        ),
    )
