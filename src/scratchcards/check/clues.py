"""The clues to a fault. A report gives the best one that there is, and calls that its lead."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ..mistakes.diagnose import Cause
from .answers.line import Value
from .decks import TrialDeck
from .table_plans import TablePlan


class Change(Enum):
    """The one thing in which a neighbour differs from the failing deck."""

    FINAL_LINE_END = auto()  # it is added, or taken away
    LINE_ENDS = auto()  # CRLF for LF, or the other way round
    UNPADDED_IDS = auto()
    UNPADDED_NUMBERS = auto()
    DIGITS = auto()  # a card's one-digit numbers get two digits
    NUMBER = auto()  # one number is replaced
    HELD_POSITION = auto()  # of a card's only match
    WINNING_POSITION = auto()
    MATCHES = auto()  # a card has one fewer
    CARD_AFTER = auto()
    CARD_BEFORE = auto()
    WITHOUT_CARD = auto()
    LENGTH = auto()  # a blank deck gets the length of a real one


# These only say where a fault starts. A table also shows what the program does instead.
_COUNTING_CHANGES = (Change.MATCHES, Change.CARD_AFTER, Change.CARD_BEFORE, Change.WITHOUT_CARD)


@dataclass(frozen=True)
class Neighbour:
    """A deck one step away from a failing one."""

    deck: TrialDeck
    change: Change
    card_id: int | None = None  # of the card that the step is about
    # The numbers, positions (from 1) or match count that the step changes on that card:
    old: tuple[int, ...] = ()  # in the failing deck
    new: tuple[int, ...] = ()  # in this one
    named: tuple[int, ...] = ()  # where those numbers stand on the card: from 0, over both sides

    @property
    def needs_no_table(self) -> bool:
        return self.change not in _COUNTING_CHANGES


class NoAnswer(Enum):
    CRASHED = auto()
    STOPPED = auto()
    MISSING = auto()  # from its usual place in the output


Cell = Value | NoAnswer


@dataclass(frozen=True)
class Table:
    plan: TablePlan
    cells: Sequence[Cell]  # what the program gave for each of the row's decks
    first_wrong: int  # counted from 0


@dataclass(frozen=True)
class KnownMistakes:
    causes: Sequence[Cause]  # one or two, each of which gives just the program's numbers


class Varies:
    """The same deck gets another answer each time."""


Clue = KnownMistakes | Varies | Neighbour | Table
