"""What is known of one part of a program. Every report ends with this for each of the two."""

from enum import Enum, auto
from typing import NamedTuple


class State(Enum):
    RIGHT = auto()  # on every deck on which it was read

    WRONG_AS_SHOWN = auto()  # the verdict is about this part
    WRONG = auto()
    WRONG_BY_POSITION = auto()  # the number that was guessed to be its answer is wrong

    # There is no answer:
    NOT_FOUND = auto()
    FAILED_FIRST = auto()
    STOPPED_FIRST = auto()

    # It is not judged:
    NOT_ASKED = auto()  # --part names the other
    UNLABELLED = auto()  # a number may be its answer, but nothing says so
    IN_DOUBT = auto()  # the trouble that the verdict is about stands in the way


class Standing(NamedTuple):
    state: State
    decks: int = 0  # how many it was right on
