"""What `check` concludes."""

from collections.abc import Sequence
from typing import NamedTuple

from ..debug.diagnose import Cause
from .decks import TrialDeck

PASS_THE_DECK = (
    "The deck is on standard input. If your program takes a path, put {} in the command; if it "
    "opens a fixed file, pass --input-file PATH."
)


class Verdict(NamedTuple):
    verdict: str  # correct, wrong, crashed, too-slow or unclear
    message: str
    parts: Sequence[int] = ()  # that were judged
    part: int | None = None  # that was wrong
    deck: TrialDeck | None = None
    expected: str | None = None
    got: str | None = None
    causes: Sequence[Cause] = ()
    error_output: str = ""


class Unclear(Exception):
    """The program cannot be judged. The message says what to pass."""
