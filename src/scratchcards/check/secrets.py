"""Keeps the answers to the person's own deck from them: they want to find those themselves."""

import re
from dataclasses import dataclass
from decimal import Decimal

from ..mistakes.numbers import written

_LONG = 1000  # a smaller number in an error message is more likely a line number than an answer


@dataclass(frozen=True)
class Secrets:
    answers: tuple[int, ...]

    def told(self, value: int | Decimal | str | None) -> str | None:
        """The value as text, or None if it is secret."""
        if value is None or value in self.answers:
            return None
        return value if isinstance(value, str) else written(Decimal(value))

    def masked(self, text: str) -> str:
        """The text with dots for each answer, also where that is written as in 21,485."""
        for answer in self.answers:
            if answer >= _LONG:
                digits = "[,._ ]?".join(str(answer))
                text = re.sub(rf"(?<![0-9]){digits}(?![0-9])", "...", text)
        return text
