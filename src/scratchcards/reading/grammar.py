"""What one line means, whatever stands around it."""

import re
from functools import lru_cache

from ..words import quoted
from .lines import LINE_LIMIT
from .problems import DeckError, error_at

DIGIT_LIMIT = 18
_CARD_AND_NUMBER = re.compile(r"\s*card\s*[0-9]", re.IGNORECASE)


def require_text(text: str, line: int) -> None:
    """Refuse a line that no text file of cards would have."""
    if (nul := text.find("\0", 0, LINE_LIMIT)) >= 0:
        message = "this is not a text file: it has a NUL character. Save the deck as UTF-8"
        raise DeckError(message, line, nul + 1)
    if len(text) > LINE_LIMIT:
        raise DeckError(f"this line is longer than the limit of {LINE_LIMIT:,} characters", line)


def is_card_line(text: str) -> bool:
    return "|" in text or _CARD_AND_NUMBER.match(text) is not None


def read_card(text: str, line: int) -> tuple[int | None, tuple[int, ...], tuple[int, ...]]:
    """The id, the winning numbers and the held numbers of a card line."""
    bar = text.find("|")
    if bar < 0:
        end = len(text.rstrip())
        message = 'this card has no bar ("|") between its winning and held numbers'
        raise error_at(message, line, text, end, end)
    if (second := text.find("|", bar + 1)) >= 0:
        raise error_at('this card has a second bar ("|")', line, text, second, second + 1)
    colon = text.rfind(":", 0, bar)
    return (
        _read_id(text, line, colon) if colon >= 0 else None,
        _read_numbers(text, line, colon + 1, bar),
        _read_numbers(text, line, bar + 1, len(text)),
    )


def _read_id(text: str, line: int, colon: int) -> int | None:
    label = text[:colon].rstrip()
    start = len(label.rstrip("0123456789"))
    if len(label) - start > DIGIT_LIMIT:
        raise error_at(f"this id has more than {DIGIT_LIMIT} digits", line, text, start, len(label))
    return int(label[start:]) if start < len(label) else None


def _read_numbers(text: str, line: int, start: int, end: int) -> tuple[int, ...]:
    pieces = text[start:end].replace(",", " ").split()
    try:
        return tuple(map(_number, pieces))
    except ValueError as error:
        piece, fault = error.args
    for earlier in pieces[: pieces.index(piece)]:
        start = text.index(earlier, start) + len(earlier)
    start = text.index(piece, start)
    raise error_at(f"{quoted(piece)} {fault}", line, text, start, start + len(piece))


@lru_cache(maxsize=1024)  # a deck uses the same hundred numbers throughout
def _number(piece: str) -> int:
    # int() alone would take "+4", "1_0" and other scripts' digits.
    if not (piece.isascii() and piece.isdigit()):
        raise ValueError(piece, "is not a number")
    if len(piece) > DIGIT_LIMIT:
        raise ValueError(piece, f"is not a number of at most {DIGIT_LIMIT} digits")
    return int(piece)
