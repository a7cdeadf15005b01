"""Text that is not cards: skipped before and after the deck, refused inside it."""

from ..words import counted
from .problems import DeckError, DeckWarning, error_at, look_alike

EMPTY = "no cards: the input is empty"
TEXT_LIMIT = 1_000  # lines before the first card
_OPENING = 2_000  # characters kept, to find what only looks like a bar in a file without cards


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

    def no_cards(self) -> DeckError:
        if not self.before:
            return DeckError(EMPTY)
        other = 'this is other text; a card looks like "Card 1: 41 48 83 | 83 86 6 31"'
        return DeckError(f"no cards: {other}{look_alike(self._opening)}")

    def warning(self) -> DeckWarning | None:
        sides = {"before the first card": self.before, "after the last card": self.after}
        skipped = [f"{counted(n, 'line')} of text {where}" for where, n in sides.items() if n]
        if not skipped:
            return None
        return DeckWarning("skipped-text", self._first_line, "skipped " + " and ".join(skipped))


def between_cards(line: int, text: str) -> DeckError:
    message = "text stands between two cards; if a line was wrapped, join it up again"
    return error_at(message, line, text, len(text) - len(text.lstrip()), len(text.rstrip()))
