"""What the judge is told, apart from how to run the program."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from ...rules import PARTS
from ..answers.printed_numbers import Reading, readings
from ..decks import TrialDeck
from ..layout import Layout


class OwnRole(Enum):
    """What the person's own deck is good for. In no case are its answers shown."""

    EVIDENCE = auto()  # it is undamaged, so a program that fails on it is at fault
    COMPARISON = auto()  # it is odd or damaged: it may be run, but a failure proves nothing
    NOT_RUN = auto()


@dataclass(frozen=True)
class Task:
    part: int | None = None  # the only one to judge
    match: re.Pattern[str] | None = None  # from --match; it finds that part's answer
    layout: Layout = field(default_factory=Layout)
    length: int | None = None  # of the large decks; None for the lengths of various real ones
    keep_length: bool = False  # even the small decks must have that length
    own: TrialDeck | None = None
    own_role: OwnRole = OwnRole.EVIDENCE
    may_wait: bool = False  # a run on the person's own deck may go past the time limit
    # Called as soon as a part is wrong, since the search for a small deck can then take a minute.
    found_wrong: Callable[[int | None], None] | None = None

    @property
    def parts(self) -> Sequence[int]:
        return [self.part] if self.part else list(PARTS)

    @property
    def fixed_length(self) -> int | None:
        """How many cards every deck must have, if the person asked for that with --cards."""
        return self.length if self.keep_length else None

    @property
    def readings(self) -> list[Reading]:
        return readings(self.match, self.part)

    @property
    def runnable_own(self) -> TrialDeck | None:
        return None if self.own_role is OwnRole.NOT_RUN else self.own

    @property
    def undamaged_own(self) -> TrialDeck | None:
        return self.own if self.own_role is OwnRole.EVIDENCE else None
