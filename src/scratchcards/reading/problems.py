"""What can be wrong with a deck."""

import re
from collections.abc import Iterable

from ..words import printable

_CONTEXT = 30  # characters quoted on each side of a fault
_HARMLESS = ("skipped-text", "quoted-deck")  # warnings that are not about the cards themselves


class DeckError(ValueError):
    """The deck cannot be read. `line` and `column` count from 1, or are None.

    `advice` is the part of the message that names a flag or a command. The site has neither, and
    shows `without_advice`.
    """

    def __init__(
        self,
        message: str,
        line: int | None = None,
        column: int | None = None,
        excerpt: str = "",
        advice: str = "",
    ) -> None:
        self.without_advice = message
        self.message = _with_advice(message, advice)
        super().__init__(self.message)
        self.line = line
        self.column = column
        self.excerpt = excerpt

    def __str__(self) -> str:
        if self.line is None:
            return self.message
        column = f", column {self.column}" if self.column else ""
        return f"line {self.line}{column}: {self.message}"


class DeckWarning(UserWarning):
    """The deck was read, but may not be what its owner meant."""

    def __init__(self, code: str, line: int, message: str, advice: str = "") -> None:
        self.code = code
        self.line = line
        self.without_advice = message
        self.message = _with_advice(message, advice)
        super().__init__(code, line, self.message)

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DeckWarning) and self.args == other.args

    def __hash__(self) -> int:
        return hash(self.args)


def _with_advice(message: str, advice: str) -> str:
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
