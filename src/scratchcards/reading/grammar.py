"""What one line means, whatever stands around it."""

import re
from operator import itemgetter

from ..words import quoted
from .problems import DeckError, error_at

LINE_LIMIT = 65_536  # characters
DIGIT_LIMIT = 18  # in a number or an id
_CARD_AND_NUMBER = re.compile(r"\s*card\s*[0-9]", re.IGNORECASE)
_COMMENT = re.compile(r"\s*(#(?![0-9])|//|/\*|--|[;%])")  # but "#4:" is a label
_ZERO_WIDTH = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff"), " ")
# Looking a number up checks and converts it at once, in a third of the time of int().
_SMALL_NUMBERS = {f"{number:{form}}": number for number in range(100) for form in ("", "02")}


def visible(text: str, line: int) -> str:
    """The line with its zero-width spaces made plain. Refuses what no text file would have."""
    if (nul := text.find("\0", 0, LINE_LIMIT)) >= 0:
        message = "this is not a text file: it has a NUL character. Save the deck as UTF-8"
        raise DeckError(message, line, nul + 1)
    if len(text) > LINE_LIMIT:
        raise DeckError(f"this line is longer than the limit of {LINE_LIMIT:,} characters", line)
    return text if text.isascii() else text.translate(_ZERO_WIDTH)


def is_commented(text: str) -> bool:
    return _COMMENT.match(text) is not None


def is_card_line(text: str) -> bool:
    return "|" in text or _CARD_AND_NUMBER.match(text) is not None


def shape_of(text: str) -> tuple[int, int]:
    """How many winning and held numbers a card line has, even if it is damaged."""
    winning, _, held = text.replace(",", " ").partition("|")
    return len(winning.rpartition(":")[2].split()), len(held.split())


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
    if len(pieces) > 1:  # with fewer, itemgetter gives no tuple
        try:
            numbers: tuple[int, ...] = itemgetter(*pieces)(_SMALL_NUMBERS)
        except KeyError:
            pass
        else:
            return numbers
    for piece in pieces:
        start = text.index(piece, start)
        end = start + len(piece)
        # int() alone would take "+4", "1_0" and other scripts' digits.
        if not (piece.isascii() and piece.isdigit()):
            raise error_at(f"{quoted(piece)} is not a number", line, text, start, end)
        if len(piece) > DIGIT_LIMIT:
            message = f"this number is longer than the limit of {DIGIT_LIMIT} digits"
            raise error_at(message, line, text, start, end)
        start = end
    return tuple(map(int, pieces))
