"""Keeps the answers to the person's own deck from them: they want to find those themselves."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

from ..mistakes import numbers

_SHORTEST_MASKED = 1000  # in quoted output, a smaller number is more likely a line number
# As long as a real answer, and longer than a year: 21485, 21,485 or 2.1485e4.
_LONG_NUMBER = re.compile(
    rf"[0-9]\.[0-9]{{4,}}(?=[eE])|[0-9]{{5,}}|\b{numbers.INDIAN_GROUPS}"
    rf"|\b[1-9][0-9]{{0,2}}(?:[{''.join(numbers.SEPARATORS)}][0-9]{{3}})+(?![0-9:])"
)


@dataclass(frozen=True)
class Spoilers:
    answers: tuple[int, ...]  # to the deck that was taken for the person's own
    # The program may be reading a deck that was not found, whose answers could be any number.
    has_unknown_answers: bool = True

    def told(self, value: int | Decimal | str | None) -> str | None:
        """The value as text, or None if it is within 1% of an answer."""
        if value is None or isinstance(value, str):
            return value
        number = Decimal(value)
        return None if self._gives_away(number) else numbers.written(number)

    def told_if_fixed(self, value: Decimal | str | None) -> str | None:
        """As `told`, for a number that a program prints whatever deck it is given.

        That may answer a deck of the person's that was not found, so a long number is held back
        too.
        """
        text = self.told(value)
        return text if text is None or self.masked(text) == text else None

    def masked(self, text: str) -> str:
        """The text with dots for each number that is not to be told, however it is written."""
        for separators in numbers.SEPARATORS:
            text = re.sub(numbers.pattern(separators), partial(self._masked, separators), text)
        return _LONG_NUMBER.sub("...", text) if self.has_unknown_answers else text

    def _masked(self, separators: str, found: re.Match[str]) -> str:
        number = numbers.value(found[0], separators)
        return "..." if number >= _SHORTEST_MASKED and self._gives_away(number) else found[0]

    def _gives_away(self, number: Decimal) -> bool:
        return any(abs(abs(number) - answer) <= Decimal(answer) / 100 for answer in self.answers)
