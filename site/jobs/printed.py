"""What a program printed, as the visitor types or pastes it."""

import re
from decimal import Decimal
from enum import Enum

from scratchcards.check.answers.line import NOT_A_NUMBER
from scratchcards.mistakes.numbers import pasted
from scratchcards.rules import other_part


class Failure(Enum):
    """The ways to give no answer. Each value ends the sentence "Your program ..."."""

    CRASHED = "crashed"
    ENDLESS = "never finished"
    SILENT = "printed nothing"


Printed = Decimal | str | Failure  # a string is a word such as NaN

_LABEL = re.compile(r"(?i)part[ _]?(1|2|one|two)\b[ :=]*")
_PARTS = {"1": 1, "one": 1, "2": 2, "two": 2}


def printed_for(part: int, typed: str, failure: str) -> Printed:
    """It may have a label, as in `Part 2: 10`, and the other part's answer beside it."""
    if failure:
        return Failure(failure)
    _, *pieces = _LABEL.split(typed)
    if pieces:
        labelled = {
            _PARTS[label.lower()]: text
            for label, text in zip(pieces[::2], pieces[1::2], strict=True)
        }
        if part not in labelled:
            raise ValueError(
                f"this is for part {other_part(part)}, and you are testing part {part}"
            )
        typed = labelled[part].strip(" ,;")
    is_word = re.fullmatch(NOT_A_NUMBER, typed.strip(), re.IGNORECASE)
    return typed.strip() if is_word else pasted(typed)
