"""Narrows a fault down to two small decks: one that shows it, and one beside it that does not."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import chain

from ..decks import REAL_LENGTHS, TrialDeck, deck_of, filled_up
from ..verdict import Change, Neighbour
from .neighbours import neighbours
from .program import Program
from .shrink import shrink

_PLAUSIBLE_LENGTHS = range(150, 251)  # of a real deck


def narrowed(
    program: Program,
    large: TrialDeck,
    shows_fault: Callable[[TrialDeck], bool],
    error: Callable[[TrialDeck], Decimal],
) -> tuple[TrialDeck, Neighbour | None]:
    """The smallest deck found that shows the same fault, and a neighbour with no error.

    `error` says how badly the program does on a deck, in any way at all: 0 if it does well.
    """
    program.trials.hurry()
    rewritten = deck_of(large.cards, large.layout)
    if not shows_fault(rewritten):  # the fault lies in something odd about the person's file
        return large, None

    keep_length = program.task.keep_length or _is_sized_for(rewritten, error)
    small = shrink(rewritten, shows_fault, keep_length, program.trials.start_shrinking())
    for neighbour in chain(neighbours(small, keep_length), _of_real_length(program, small)):
        if error(neighbour.deck) != 0:
            continue
        # Another layout can make up for a fault by chance. The large deck shows if it is the cure.
        layout = neighbour.deck.layout
        if layout == small.layout or error(deck_of(large.cards, layout)) == 0:
            return small, neighbour
    return small, None


def _is_sized_for(deck: TrialDeck, error: Callable[[TrialDeck], Decimal]) -> bool:
    """A program that is written for so many cards does worse on fewer, even if all are blank."""
    # Both lengths are odd or both are even, since errors of 2^31 cancel in pairs.
    short = filled_up([], 3 if len(deck.cards) % 2 else 4, deck.layout)
    full = filled_up([], len(deck.cards), deck.layout)
    return error(short) > error(full)


def _of_real_length(program: Program, small: TrialDeck) -> Iterator[Neighbour]:
    """A program that fails on blank cards may be written for a length that we were not told."""
    if program.task.length or not small.is_blank:
        return
    # With a pile for each card that it expects, its part 2 on blank cards is that length.
    part_2 = program.answer(small, 2) if 2 in program.parts else None
    for length in _PLAUSIBLE_LENGTHS:
        if length == part_2 or length in REAL_LENGTHS[:3]:
            yield Neighbour(filled_up([], length, small.layout), Change.LENGTH)
