"""The decks one step from a failing one. If a program is right on one, that step is the clue."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from ...generate import Sides
from ..decks import BLANK, TrialDeck, swapped, with_at_most
from .shrink import match_places, moved, odd_numbers


class Neighbour(NamedTuple):
    deck: TrialDeck
    change: str  # a word for the step, such as "matches"
    card: int = 0  # that was changed, from 1
    right: tuple[int, ...] = ()  # the numbers, places or counts in this deck
    wrong: tuple[int, ...] = ()  # and those in the failing one


def neighbours(deck: TrialDeck, keep_length: bool) -> Iterator[Neighbour]:
    """The more telling steps come first: where and how a match stands, before that there is one."""
    cards = deck.cards
    for change, layout in deck.layout.variants().items():
        if layout != deck.layout:
            yield Neighbour(TrialDeck(cards, layout), change)
    telling = [(at, card) for at, card in enumerate(cards) if card != BLANK][::-1]

    def step(at: int, card: Sides) -> TrialDeck:
        return deck.changed([*cards[:at], card, *cards[at + 1 :]])

    for at, card in telling[:3]:
        odd = [pair for pair in odd_numbers(card) if pair[1] not in card[0] + card[1]]
        short = [pair for pair in odd if pair[0] < 10]
        for pairs in filter(None, [short, *([pair] for pair in odd[:4])]):
            tidy = reduce(lambda card, pair: swapped(card, *pair), pairs, card)
            wrong, right = zip(*pairs, strict=True)
            change = "digits" if pairs is short else "number"
            yield Neighbour(step(at, tidy), change, at + 1, right, wrong)
        for side, change in ((1, "held-place"), (0, "winning-place")):
            if len(taken := match_places(card, side)) == 1:
                end = 0 if taken[0] else 1
                other = step(at, moved(card, side, taken[0], end))
                yield Neighbour(other, change, at + 1, (end + 1,), (taken[0] + 1,))
    if telling and not keep_length:
        yield Neighbour(deck.changed([*cards, BLANK]), "card-after", len(cards))
        yield Neighbour(deck.changed([BLANK, *cards]), "card-before", 1)
    for at, card in telling[:4]:
        if count := deck.counts[at]:
            fewer = step(at, with_at_most(count - 1, card))
            yield Neighbour(fewer, "matches", at + 1, (count - 1,), (count,))
    for at in (len(cards) - 1, 0) if len(cards) > 1 and not keep_length else ():
        shorter = deck.changed(cards[:at] + cards[at + 1 :])
        if sum(shorter.counts) == sum(deck.counts) - deck.counts[at]:
            yield Neighbour(shorter, "without-card", at + 1)
