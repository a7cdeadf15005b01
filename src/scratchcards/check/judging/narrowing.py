"""Narrows a fault down to two small decks: one that shows it, and one that does not.

The second is a *neighbour* of the first, which means that it differs in just one thing.
"""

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
    """How many cards every deck must have, or None if the program can take any number."""
    is_fixed = program.task.keep_length or _is_sized_for(large, error)
    return len(large.cards) if is_fixed else None


def smallest(
    program: Program, large: TrialDeck, shows_fault: Callable[[TrialDeck], bool], length: int | None
) -> TrialDeck:
    """The smallest deck found that shows the same fault."""
    rewritten = deck_of(large.cards, large.layout)
    # The same cards pass when we write them, so the fault needs something else in the person's own
    # file, such as a title.
    if not shows_fault(rewritten):
        return large
    return shrink(rewritten, shows_fault, length is not None, program.trials.start_shrinking())


def working_neighbour(
    program: Program, large: TrialDeck, small: TrialDeck, error: Error, length: int | None
) -> Neighbour | None:
    """The first deck found that differs from the small one in one thing, and that works."""
    if small.is_own:
        return None
    with suppress(OutOfRuns):
        for neighbour in neighbours(small, keep_length=length is not None):
            if error(neighbour.deck) != 0:
                continue
            # On a small deck, other line ends or ids can make up for a fault by chance. So such a
            # change counts only if it also cures the large deck.
            is_about_a_card = neighbour.card_id is not None
            if is_about_a_card or error(deck_of(large.cards, neighbour.deck.layout)) == 0:
                return neighbour
        return _of_real_length(program, small, error)
    return None


def _of_real_length(program: Program, small: TrialDeck, error: Error) -> Neighbour | None:
    """A deck of a real length on which the program works, if it fails on a few cards with no match.

    It may be written for a fixed number of cards. With no deck of the person's, we do not know that
    number.
    """
    if program.task.length or not small.is_blank:
        return None
    # Such a program often has an array with a 1 for each card that it expects. With no match, its
    # answer to part 2 is then the length that we are looking for.
    printed = [program.answer(small, part) for part in program.finder.choices if part != 1]
    for length in _PLAUSIBLE_LENGTHS:
        if length in printed or length in REAL_LENGTHS[:3]:
            deck = filled_up([], length, small.layout)
            if error(deck) == 0:
                return Neighbour(deck, Change.LENGTH)
    return None


def _is_sized_for(deck: TrialDeck, error: Error) -> bool:
    """Whether the program seems to be written for just as many cards as this deck has.

    One with an array of 204 piles prints 204 for part 2 on any deck without a match. That is right
    for 204 cards, and far off for 4. With other faults, a shorter deck gives no larger error.
    """
    # Both lengths are odd or both are even. A program that adds 2^31 for each card without a match,
    # in 32 bits, is right on every even number of them.
    short = filled_up([], 3 if len(deck.cards) % 2 else 4, deck.layout)
    full = filled_up([], len(deck.cards), deck.layout)
    return error(short) > error(full)
