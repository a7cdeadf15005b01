"""The clues to a fault. A report gives only the best one that was found."""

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
    LENGTH = auto()  # a deck without any match gets the length of a real one


# These changes show only where a fault starts, as in "right with 1 match, wrong with 2". A table
# also shows what the program does instead, so it is the better clue.
_COUNTING_CHANGES = (Change.MATCHES, Change.CARD_AFTER, Change.CARD_BEFORE, Change.WITHOUT_CARD)


@dataclass(frozen=True)
class Neighbour:
    """A deck that differs from a failing one in just one thing."""

    deck: TrialDeck
    change: Change
    card_id: int | None = None  # of the card that is changed
    # What changes on that card: some numbers, a position (from 1), or the number of matches.
    old: tuple[int, ...] = ()  # as it is in the failing deck
    new: tuple[int, ...] = ()  # as it is in this deck
    named: tuple[int, ...] = ()  # where those numbers stand on the card: from 0, over both sides

    @property
    def needs_no_table(self) -> bool:
        return self.change not in _COUNTING_CHANGES


class NoAnswer(Enum):
    CRASHED = auto()
    STOPPED = auto()
    MISSING = auto()  # it printed no answer in its usual place


Cell = Value | NoAnswer


@dataclass(frozen=True)
class Table:
    """The program's numbers on a few like decks, to be shown under the right ones."""

    plan: TablePlan
    cells: Sequence[Cell]  # what the program gave for each of the plan's decks
    first_wrong: int | None  # counted from 0; None if it is unknown which part they are for


@dataclass(frozen=True)
class KnownMistakes:
    causes: Sequence[Cause]  # one or two, each of which gives just the program's numbers


class FixedNumber(Enum):
    """A number that ignores the matches, and so leaves just two places to look."""

    ZERO = auto()
    CARD_COUNT = auto()  # as the answer to part 2


class Varies:
    """The program gives another answer each time that it is run on the same deck."""


Clue = KnownMistakes | FixedNumber | Varies | Neighbour | Table
