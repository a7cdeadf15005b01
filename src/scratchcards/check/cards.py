"""The cards of the decks that a program is tried on, and small changes to them.

A *plain* card has nothing that could trouble a program: its numbers have two digits and count
upwards, and its matches come first. A *blank* card is a plain one without a match. A failing deck
is made as plain as it can be, so any *odd* number that is left in it is a clue to the fault.

A *place* says which card of a deck is meant, and a *position* which number of a side. Both count
from 0.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from ..rules import matching


class Side(IntEnum):
    """An index into a `TrialCard`."""

    WINNING = 0
    HELD = 1


class TrialCard(NamedTuple):
    winning: tuple[int, ...]
    held: tuple[int, ...]

    @property
    def matches(self) -> int:
        return len(matching(self.winning, self.held))

    def has(self, number: int) -> bool:
        return number in self.winning or number in self.held

    def with_side(self, side: Side, numbers: Iterable[int]) -> "TrialCard":
        if side is Side.WINNING:
            return TrialCard(tuple(numbers), self.held)
        return TrialCard(self.winning, tuple(numbers))


class OddNumber(NamedTuple):
    number: int
    plain: int  # what a plain card has in that position


# The plain card without a match.
BLANK = TrialCard(winning=tuple(range(21, 31)), held=tuple(range(61, 86)))
MOST_MATCHES = len(BLANK.winning)
_STARTS = 15  # the plain held numbers can start at 61 to 75, and still end below 100


def plain_card(matches: int) -> TrialCard:
    return TrialCard(BLANK.winning, BLANK.winning[:matches] + BLANK.held[matches:])


def with_one_digit_at(position: int) -> TrialCard:
    """A card without a match, and with a one-digit number in that position of each side."""
    card = swapped(BLANK, BLANK.winning[position], 7)
    return swapped(card, BLANK.held[position], 2)


def odd_numbers(card: TrialCard) -> Iterator[OddNumber]:
    """The numbers that a plain card would not have there. A match is given only once."""
    for number, plain in zip(card.winning, BLANK.winning, strict=False):
        if number != plain:
            yield OddNumber(number, plain)
    for number, plain in zip(card.held, BLANK.held, strict=False):
        if number != plain and number not in card.winning:
            yield OddNumber(number, plain)


def match_positions(card: TrialCard, side: Side) -> list[int]:
    """Where the matches stand on that side, from 0."""
    matches = matching(card.winning, card.held)
    return [position for position, number in enumerate(card[side]) if number in matches]


def with_at_most(matches: int, card: TrialCard) -> TrialCard:
    """The card with any later matches replaced, on the held side, by numbers that do not win."""
    lost = matching(card.winning, card.held)[matches:]
    plainest_first = dict.fromkeys([*BLANK.held[matches:], *range(98, 9, -1)])
    unused = (number for number in plainest_first if not card.has(number))
    replacements = dict(zip(lost, unused, strict=False))
    return card.with_side(Side.HELD, (replacements.get(number, number) for number in card.held))


def swapped(card: TrialCard, one: int, other: int) -> TrialCard:
    """The card with `one` written for `other`, and `other` for `one`. It keeps its matches."""
    replacements = {one: other, other: one}
    return TrialCard(
        winning=tuple(replacements.get(number, number) for number in card.winning),
        held=tuple(replacements.get(number, number) for number in card.held),
    )


def moved(card: TrialCard, side: Side, start: int, end: int) -> TrialCard:
    """The card with the numbers in two positions of one side exchanged.

    A number that was the plain one for its old position is replaced by the plain one for its new
    position. So the move adds no odd number.
    """
    numbers = list(card[side])
    numbers[start], numbers[end] = numbers[end], numbers[start]
    result = card.with_side(side, numbers)
    plain = BLANK[side]
    for old, new in ((end, start), (start, end)):
        if card[side][old] == plain[old]:
            result = swapped(result, result[side][new], plain[new])
    return result


def with_card(cards: list[TrialCard], place: int, card: TrialCard) -> list[TrialCard]:
    """The cards, with another in that place."""
    return [*cards[:place], card, *cards[place + 1 :]]


def all_different(cards: list[TrialCard]) -> list[TrialCard]:
    """The same cards, with other held numbers so that no two are alike.

    No two real cards are, so a right program may look a card up by its numbers. But nothing may
    look odd on the few cards of a report, or it would be taken for a clue. So the held numbers
    count up from 61 on the first card, from 62 on the second, and so on.
    """
    seen: set[frozenset[int]] = set()
    different = []
    for place, card in enumerate(cards):
        raised = _raised(card, by=place % _STARTS)
        held = frozenset(raised.held)
        different.append(_marked_with(place, card) if held in seen else raised)
        seen.add(held)
    return different


def _raised(card: TrialCard, by: int) -> TrialCard:
    """The card with higher plain held numbers, unless an odd number would be in their way."""
    if any(BLANK.held[0] <= odd.number <= BLANK.held[-1] + by for odd in odd_numbers(card)):
        return card
    held = [number + by if number in BLANK.held else number for number in card.held]
    return card.with_side(Side.HELD, held)


def _marked_with(place: int, card: TrialCard) -> TrialCard:
    """For a long deck: three held numbers end in the three digits of the card's place."""
    marks = {-4: 40 + place // 100 % 10, -3: 50 + place // 10 % 10, -2: 90 + place % 10}
    for position, number in marks.items():
        card = swapped(card, card.held[position], number)
    return card
