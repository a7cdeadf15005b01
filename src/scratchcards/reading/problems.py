"""What can be wrong with a deck."""

import re
from collections.abc import Iterable

from ..words import printable

_CONTEXT = 30  # characters quoted on each side of a fault
_HARMLESS = ("skipped-text", "quoted-deck")  # warnings that are not about the cards themselves


class DeckError(ValueError):
    """The deck cannot be read, or `strict=True` refuses one of its warnings.

    Attributes:
        message: What is wrong, and perhaps what to do.
        line, column: Where it is, counted from 1. Either may be None.

    As a string it also has that place and, if `solve_file` raised it, the name of the file.
    """

    def __init__(
        self,
        message: str,
        line: int | None = None,
        column: int | None = None,
        excerpt: str = "",
        advice: str = "",
    ) -> None:
        # Advice names a keyword or a command, so the command and the site each put it their way.
        self.without_advice, self.advice = message, advice
        self.message = with_advice(message, advice)
        super().__init__(self.message)
        self.file = ""
        self.line = line
        self.column = column
        self.excerpt = excerpt

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else ""
        column = f"column {self.column}" if self.column else ""
        where = ", ".join(filter(None, [printable(self.file), line, column]))
        return f"{where}: {self.message}" if where else self.message


class DeckWarning(UserWarning):
    """The deck was read, but may not be what its owner meant.

    Attributes:
        code: The kind of warning, such as "id-gap". Each kind is given once.
        line: The first line that causes it, counted from 1.
        message: What was found, and what was done about it.
    """

    def __init__(self, code: str, line: int, message: str, advice: str = "") -> None:
        self.code = code
        self.line = line
        self.without_advice, self.advice = message, advice
        self.message = with_advice(message, advice)
        super().__init__(code, line, self.message)

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DeckWarning) and self.args == other.args

    def __hash__(self) -> int:
        return hash(self.args)


def with_advice(message: str, advice: str) -> str:
    return f"{message}; {advice}" if advice else message


def suggest_damage(warnings: Iterable[DeckWarning]) -> bool:
    return any(warning.code not in _HARMLESS for warning in warnings)


def error_at(message: str, line: int, text: str, start: int, end: int) -> DeckError:
    """An error that quotes the line around `text[start:end]`, and underlines that part."""
    end = min(end, start + _CONTEXT)
    left = max(0, start - _CONTEXT)
    before = ("... " if left else "") + printable(text[left:start])
    fault = printable(text[start:end])
    after = printable(text[end : end + _CONTEXT]) + (" ..." if len(text) > end + _CONTEXT else "")
    underline = " " * len(before) + "^" * max(1, len(fault))
    excerpt = f"  {before}{fault}{after}\n  {underline}"
    return DeckError(message + look_alike(text), line, start + 1, excerpt)


def look_alike(text: str) -> str:
    """A clause that names a character which may pass for a bar, a colon or a digit, or ""."""
    import unicodedata

    # The label's word may be in any script. After that, all of a card is ASCII or white space.
    numbers = re.sub(r"^(?:[^\W\d]|\s)*", "", text)
    odd = next((char for char in numbers if not (char.isascii() or char.isspace())), None)
    if odd is None:
        return ""
    name = f"U+{ord(odd):04X} {unicodedata.name(odd, '')}".rstrip()
    return f'; note the unusual character "{printable(odd)}" ({name})'
