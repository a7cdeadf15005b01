"""Mistakes in handing out the copies that a card wins."""

from collections.abc import Callable

from ...solving.cascade import play_all
from ..registry import HIDDEN, SEEN, mistake
from ..stages import Scored


def _spread(windows: list[int], passed_on: Callable[[int, int], int]) -> list[int]:
    """The piles, when a card adds `passed_on(place, pile)` to each card in its window."""
    found, incoming, leaving = [], 0, [0] * len(windows)
    for place, window in enumerate(windows):
        found.append(1 + incoming)
        gift = passed_on(place, 1 + incoming)
        leaving[min(place + window, len(windows) - 1)] += gift
        incoming += gift - leaving[place]
    return found


@mistake(
    "cascade",
    "Only originals win: it adds one to each card that is won, however many copies won it.",
    "Add the winning card's whole pile.",
)
def copies_do_not_win(cards: Scored) -> list[int]:
    return _spread(cards.matches, lambda place, pile: 1)


@mistake(
    "cascade",
    "It sets the pile of a card that is won, and so loses what earlier cards had added.",
    "Look at the line that gives that card its copies: it must add to the pile, as '+=' does.",
)
def pile_overwritten(cards: Scored) -> list[int]:
    found = [1] * len(cards.matches)
    for place, matches in enumerate(cards.matches):
        won = slice(place + 1, place + 1 + matches)
        found[won] = [1 + found[place]] * len(found[won])
    return found


@mistake(
    "cascade",
    "Each card wins one card too few.",
    "Check the loop's end: with m matches, card i wins card i+m too.",
)
def window_short(cards: Scored) -> list[int]:
    return play_all([max(0, matches - 1) for matches in cards.matches])


@mistake(
    "cascade",
    "Each card wins one card too many.",
    "Check the loop's end: with m matches, the last card that card i wins is i+m.",
    guarded=(False, True),
)
def window_long(cards: Scored, guarded: bool) -> list[int]:
    return play_all([0 if guarded and not matches else matches + 1 for matches in cards.matches])


@mistake(
    "cascade",
    "A card's wins start on the card itself.",
    "Start with the card after it.",
    SEEN,
    passed=(1, 2),  # 2 if the loop reads the pile again after it has doubled
)
def window_starts_on_card(cards: Scored, passed: int) -> list[int]:
    found = _spread([max(0, m - 1) for m in cards.matches], lambda place, pile: pile * passed)
    return [pile * 2 if m else pile for pile, m in zip(found, cards.matches, strict=True)]


@mistake(
    "cascade",
    "A card wins as many cards as it has points.",
    "Use its number of matches; points play no role in the cascade.",
)
def points_as_window(cards: Scored) -> list[int]:
    return play_all([max(0, min(int(each), len(cards.matches))) for each in cards.points])


@mistake(
    "cascade",
    "It looks a card up as 'Card ' plus the id, which misses the padded ids.",
    "Keep the piles in a list, or key them by the id as a number.",
    SEEN + HIDDEN,
    stops=(True, False),
)
def padded_lookup(cards: Scored, stops: bool) -> list[int]:
    missed = [line.has_padded_id for line in cards.lines]
    if stops:
        ends = [*missed, True]
        return play_all(
            [min(m, ends.index(True, i + 1) - i - 1) for i, m in enumerate(cards.matches)]
        )
    found = _spread(cards.matches, lambda place, pile: 1 if missed[place] else pile)
    return [1 if miss else pile for pile, miss in zip(found, missed, strict=True)]


@mistake(
    "cascade",
    "No copy ever reaches the last card.",
    "Check the bound that keeps wins inside the deck: it stops one card short.",
    SEEN + HIDDEN,
)
def last_card_gets_no_copies(cards: Scored) -> list[int]:
    return [*play_all(cards.matches[:-1]), 1][: len(cards.matches)]


@mistake(
    "cascade",
    "It stops at the first card without a match, so the later cards win nothing.",
    "Go on to the next card there: 'continue', not 'break' or 'return'.",
    HIDDEN,
    counts_later_cards=(True, False),
)
def stops_at_first_loser(cards: Scored, counts_later_cards: bool) -> list[int]:
    loser = [*cards.matches, 0].index(0)
    piles = play_all(m if place < loser else 0 for place, m in enumerate(cards.matches))
    return [pile if counts_later_cards or place <= loser else 0 for place, pile in enumerate(piles)]
