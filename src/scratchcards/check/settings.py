"""What the person asked for."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    """The command to check, and the flags. A flag that was not given is None."""

    command: list[str]
    part: int | None = None
    input_file: str | None = None
    cards: int | None = None
    match: re.Pattern[str] | None = None
    timeout: float | None = None
