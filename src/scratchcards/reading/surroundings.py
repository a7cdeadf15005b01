"""Text that is not cards: skipped before and after the deck, refused inside it."""

import re

from ..words import counted
from .problems import DeckError, DeckWarning, error_at, look_alike

EMPTY = "no cards: the input is empty"
TEXT_LIMIT = 1_000  # lines before the first card
_OPENING = 2_000  # characters kept, to tell what a file without cards is

# What people save by mistake when a download goes wrong.
_FAILED_DOWNLOADS = {
    r"log in to get your puzzle input|inputs differ by user": (
        "this is the site's log-in notice; the download lacked its session cookie"
    ),
    r"before it unlocks": "this is a failed download; the puzzle had not unlocked yet",
    r"\b[45]\d\d\W+(not found|bad |forbidden|unauth|too many|internal server|service|gateway)": (
        "this is a failed download, the server's error message; download the input again"
    ),
}
_WEB_PAGE = {
    r"<(!doctype html|html|head|body)\b": (
        "this is a web page; save the puzzle input itself, as plain text"
    )
}


class Surroundings:
    def __init__(self) -> None:
        self.before = 0  # lines of text
        self.after = 0
        self.first_after = (0, "")  # its number and its text
        self._first_line = 0
        self._opening = ""

    def add_before(self, text: str, line: int) -> None:
        self._first_line = self._first_line or line
        self._opening = f"{self._opening}{text}\n"[:_OPENING]
        self.before += 1
        if self.before > TEXT_LIMIT:
            message = f"no card within the limit of {TEXT_LIMIT:,} lines of text"
            raise DeckError(message, line)

    def add_after(self, text: str, line: int) -> None:
        self._first_line = self._first_line or line
        if not self.after:
            self.first_after = (line, text)
        self.after += 1

    def before_any_card(self, error: DeckError, text: str) -> DeckError:
        """The error, with its real cause if it comes from a web page's scripts or sheer size."""
        if cause := _recognised(_WEB_PAGE, self._opening + text[:_OPENING]):
            return DeckError(f"{error.message}; {cause}", error.line, error.column, error.excerpt)
        return error

    def no_cards(self) -> DeckError:
        if not self.before:
            return DeckError(EMPTY)
        cause = _recognised(_FAILED_DOWNLOADS | _WEB_PAGE, self._opening)
        other = 'this is other text; a card looks like "Card 1: 41 48 83 | 83 86 6 31"'
        return DeckError(f"no cards: {cause or other + look_alike(self._opening)}")

    def warning(self) -> DeckWarning | None:
        sides = {"before the first card": self.before, "after the last card": self.after}
        skipped = [f"{counted(n, 'line')} of text {where}" for where, n in sides.items() if n]
        if not skipped:
            return None
        return DeckWarning("skipped-text", self._first_line, "skipped " + " and ".join(skipped))


def between_cards(line: int, text: str) -> DeckError:
    message = "text stands between two cards; if a line was wrapped, join it up again"
    return error_at(message, line, text, len(text) - len(text.lstrip()), len(text.rstrip()))


def _recognised(meanings: dict[str, str], opening: str) -> str | None:
    found = (meanings[sign] for sign in meanings if re.search(sign, opening, re.IGNORECASE))
    return next(found, None)
