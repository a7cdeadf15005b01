"""The one fact from which a verdict, a part's line, the exit status and the JSON are all read."""

from enum import IntEnum
from typing import NamedTuple


class Grade(IntEnum):
    """How a program did in one part, on one deck. A higher grade is better."""

    WRONG = 0
    NO_ANSWER = 1
    RIGHT = 2


class Standing(NamedTuple):
    """The grades of one part, summed up."""

    worst: Grade  # on the decks that a right program must pass
    decks_right: int
    decks_tried: int
    on_shown_deck: Grade | None  # None if the report shows no deck

    @property
    def has_an_answer(self) -> bool:
        """Whether the part is called wrong, or right on at least some decks."""
        return self.worst is Grade.WRONG or self.decks_right > 0
