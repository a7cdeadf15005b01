"""A neighbour is a deck that differs from a failing one in just one thing.

If a program is right on a neighbour, that one thing is a clue to its fault. A "blank" card has no
match and only ordinary numbers; see `cards.py`.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..cards import (
    BLANK,
    OddNumber,
    Side,
    TrialCard,
    match_positions,
    moved,
    odd_numbers,
    swapped,
    with_at_most,
    with_card,
)
from ..clues import Change, Neighbour
from ..decks import TrialDeck, deck_of
from ..layout import Layout

_POSITION_CHANGES = {Side.HELD: Change.HELD_POSITION, Side.WINNING: Change.WINNING_POSITION}


def neighbours(deck: TrialDeck, keep_length: bool) -> Iterator[Neighbour]:
    """Those that would tell the most come first.

    Taking a match away cures most faults, and so says little about any of them.
    """
    # Each neighbour costs a run, so only the last few cards that are not blank are changed.
    places = [place for place, card in enumerate(deck.cards) if card != BLANK]
    places.reverse()

    yield from _written_otherwise(deck)
    for place in places[:3]:
        yield from _with_plainer_numbers(deck, place)
        yield from _with_match_moved(deck, place)
    if places and not keep_length:
        yield from _with_a_card_more(deck)
    for place in places[:4]:
        yield from _with_a_match_fewer(deck, place)
    if len(deck.cards) > 1 and not keep_length:
        yield from _with_a_card_fewer(deck)


def without_padded_ids(layout: Layout) -> Layout:
    return replace(layout, card_format=re.sub(r"%\d+d(?=\s*:)", "%d", layout.card_format))


def _written_otherwise(deck: TrialDeck) -> Iterator[Neighbour]:
    layout = deck.layout
    line_end, other_line_end = ("\r\n", "\n") if "\r\n" in layout.separator else ("\n", "\r\n")
    variants = {
        Change.FINAL_LINE_END: replace(layout, ending="" if layout.ending else line_end),
        Change.UNPADDED_IDS: without_padded_ids(layout),
        Change.LINE_ENDS: replace(
            layout,
            separator=layout.separator.replace(line_end, other_line_end),
            ending=layout.ending.replace(line_end, other_line_end),
        ),
    }
    for change, variant in variants.items():
        if variant != layout:
            yield Neighbour(deck_of(deck.cards, variant), change)


def _with_plainer_numbers(deck: TrialDeck, place: int) -> Iterator[Neighbour]:
    """Tries the card without padding, then without one-digit numbers, and then without others.

    A number is replaced by the one that a blank card has in its position.
    """
    card = deck.cards[place]

    def with_plain(replaced: list[OddNumber], change: Change) -> Neighbour:
        plainer = card
        for each in replaced:
            plainer = swapped(plainer, each.number, each.plain)
        old = tuple(each.number for each in replaced)
        named = tuple(at for at, number in enumerate(card.winning + card.held) if number in old)
        other = _deck_with(deck, place, plainer)
        written = other.written_cards[place]
        numbers = written.winning + written.held
        new = tuple(dict.fromkeys(numbers[at] for at in named))  # a match is given only once
        return Neighbour(other, change, place + 1, old, new, named)

    odd = [each for each in odd_numbers(card) if not card.has(each.plain)]
    if one_digit := [each for each in odd if each.number < 10]:
        two_digits = with_plain(one_digit, Change.DIGITS)
        layout = replace(deck.layout, card_format=deck.layout.card_format.replace("%2d", "%d"))
        if layout != deck.layout:
            unpadded = deck_of(deck.cards, layout)
            yield Neighbour(unpadded, Change.UNPADDED_NUMBERS, place + 1, named=two_digits.named)
        yield two_digits
    for each in odd[:4]:
        yield with_plain([each], Change.NUMBER)


def _with_match_moved(deck: TrialDeck, place: int) -> Iterator[Neighbour]:
    """Moves a card's only match to the front of a side or, if it is there, to second position."""
    card = deck.cards[place]
    for side, change in _POSITION_CHANGES.items():
        positions = match_positions(card, side)
        if len(positions) == 1:
            start = positions[0]
            end = 1 if start == 0 else 0
            other = _deck_with(deck, place, moved(card, side, start, end))
            named = start if side is Side.WINNING else len(card.winning) + start
            yield Neighbour(other, change, place + 1, (start + 1,), (end + 1,), (named,))


def _with_a_card_more(deck: TrialDeck) -> Iterator[Neighbour]:
    yield Neighbour(deck_of([*deck.cards, BLANK], deck.layout), Change.CARD_AFTER, len(deck.cards))
    yield Neighbour(deck_of([BLANK, *deck.cards], deck.layout), Change.CARD_BEFORE, 1)


def _with_a_match_fewer(deck: TrialDeck, place: int) -> Iterator[Neighbour]:
    card = deck.cards[place]
    if card.matches:
        fewer = card.matches - 1
        other = _deck_with(deck, place, with_at_most(fewer, card))
        yield Neighbour(other, Change.MATCHES, place + 1, old=(card.matches,), new=(fewer,))


def _with_a_card_fewer(deck: TrialDeck) -> Iterator[Neighbour]:
    """Drops the last card or the first, unless an earlier card would then win past the end."""
    for place in (len(deck.cards) - 1, 0):
        others = deck.cards[:place] + deck.cards[place + 1 :]
        shorter = deck_of(others, deck.layout)
        if shorter.cards == others:
            yield Neighbour(shorter, Change.WITHOUT_CARD, place + 1)


def _deck_with(deck: TrialDeck, place: int, card: TrialCard) -> TrialDeck:
    return deck_of(with_card(deck.cards, place, card), deck.layout)
