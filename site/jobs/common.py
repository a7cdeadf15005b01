"""Reading what the visitor gave, and wording causes."""

import io
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal

from scratchcards.mistakes.diagnose import DIAGNOSE_LIMIT, Cause
from scratchcards.mistakes.numbers import pasted
from scratchcards.reading.deck import Deck, read_within
from scratchcards.reading.reader import Reader

Reply = dict[str, object]  # goes to the page as JSON


def read(data: bytes) -> Deck:
    return read_within(DIAGNOSE_LIMIT, io.BytesIO(data), Reader())


def number_in(text: str) -> Decimal | None:
    with suppress(ValueError):
        return pasted(text)
    return None


def worded(causes: Sequence[Cause]) -> list[Reply]:
    return [
        {"title": cause.title, "paragraphs": cause.message.splitlines(), "doubt": cause.doubt}
        for cause in causes
    ]


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
