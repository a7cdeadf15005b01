"""Narrows a fault down to two small decks: one that shows it, and one beside it that does not."""

from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal

from ..clues import Change, Neighbour
from ..decks import REAL_LENGTHS, TrialDeck, deck_of, filled_up
from .neighbours import neighbours
from .program import Program
from .shrink import shrink
from .trials import OutOfRuns

_PLAUSIBLE_LENGTHS = range(150, 251)  # of a real deck


# How badly the program does on a deck, in any way at all: 0 if it does well.
Error = Callable[[TrialDeck], Decimal]


def length_to_keep(program: Program, large: TrialDeck, error: Error) -> int | None:
    """None if the program can be given decks of any length."""
    is_fixed = program.task.keep_length or _is_sized_for(large, error)
    return len(large.cards) if is_fixed else None


def smallest(
    program: Program, large: TrialDeck, shows_fault: Callable[[TrialDeck], bool], length: int | None
) -> TrialDeck:
    """The smallest deck found that shows the same fault."""
    rewritten = deck_of(large.cards, large.layout)
    if not shows_fault(rewritten):  # the fault lies in something odd about the person's file
        return large
    return shrink(rewritten, shows_fault, length is not None, program.trials.start_shrinking())


def working_neighbour(
    program: Program, large: TrialDeck, small: TrialDeck, error: Error, length: int | None
) -> Neighbour | None:
    if small.is_own:
        return None
    with suppress(OutOfRuns):
        for neighbour in neighbours(small, keep_length=length is not None):
            if error(neighbour.deck) != 0:
                continue
            # Other line ends or ids can make up for a fault by chance. The large deck tells.
            is_about_a_card = neighbour.card_id is not None
            if is_about_a_card or error(deck_of(large.cards, neighbour.deck.layout)) == 0:
                return neighbour
        return _of_real_length(program, small, error)
    return None


def _of_real_length(program: Program, small: TrialDeck, error: Error) -> Neighbour | None:
    """A program that fails on blank cards may be written for a length that we were not told."""
    if program.task.length or not small.is_blank:
        return None
    # With a pile for each card that it expects, its part 2 on blank cards is that length.
    printed = [program.answer(small, part) for part in program.finder.choices if part != 1]
    for length in _PLAUSIBLE_LENGTHS:
        if length in printed or length in REAL_LENGTHS[:3]:
            deck = filled_up([], length, small.layout)
            if error(deck) == 0:
                return Neighbour(deck, Change.LENGTH)
    return None


def _is_sized_for(deck: TrialDeck, error: Error) -> bool:
    """A program that is written for so many cards does worse on fewer, even if all are blank."""
    # Both lengths are odd or both are even, since errors of 2^31 cancel in pairs.
    short = filled_up([], 3 if len(deck.cards) % 2 else 4, deck.layout)
    full = filled_up([], len(deck.cards), deck.layout)
    return error(short) > error(full)
