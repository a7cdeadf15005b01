"""The decks that a program must get right to be called correct, in the order that it gets them."""

from collections.abc import Iterator
from random import Random

from ..cards import MOST_MATCHES
from ..decks import REAL_LENGTHS, Edges, TrialDeck, drawn, with_random_numbers
from .task import Task

# For each deck: about what part 2 comes to, and the matches of its first and last cards, where many
# faults show. A "light" deck wins few copies. Those come first, since a program that handles each
# copy by itself takes time in proportion to them.
_LIGHT = (
    (8_000, Edges()),
    (8_000, Edges(first=(3, 0, 0, 0, 0), last=(2, 2, 1, 0))),
    (8_000, Edges(first=(2, 2, 1, 0), last=(MOST_MATCHES, *[0] * MOST_MATCHES))),
    (8_000, Edges(first=(0, 1, 1, 0, 1, 0), last=(3, 0, 0, 0, 0))),
    (100_000, Edges(first=(1, 0), last=(0, 0))),
)
LIGHT_DECKS = len(_LIGHT)
# A "heavy" deck wins millions of copies, as real ones do. Past 2^24, a 32-bit float miscounts.
_HEAVY = ((5_500_000, Edges()), (18_000_000, Edges()))


def large_decks(task: Task) -> Iterator[TrialDeck]:
    """The heavy decks are used only if the person's own is missing or damaged."""
    kinds = _LIGHT if task.undamaged_own else _LIGHT + _HEAVY
    for real_length, (total, edges) in zip(REAL_LENGTHS, kinds, strict=False):
        yield drawn(task.length or real_length, total, real_length, task.layout, edges)
    if task.undamaged_own:
        yield task.undamaged_own
    # A deck without any match is the least like a real one, so any other fault is shown first.
    length = task.length or REAL_LENGTHS[-1]
    yield with_random_numbers([0] * length, Random(0), task.layout)
