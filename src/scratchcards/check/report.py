"""All that a check finds out: the judgement, and what was learnt of the person's files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from ..reading.deck import Deck
from ..reading.problems import DeckError, DeckWarning, suggest_damage
from .decks import TrialDeck
from .missing import Missing, what_is_missing
from .run_result import Run
from .settings import Settings
from .verdict import (
    Correct,
    Crashed,
    Judgement,
    Reaction,
    Reason,
    SampleRun,
    Stall,
    TooSlow,
    Unclear,
    Verdict,
    failing_deck,
)


@dataclass(frozen=True)
class OwnFile:
    """The file that was taken to hold the person's deck."""

    path: Path
    encoding: str
    deck: Deck | DeckError

    @property
    def warnings(self) -> tuple[DeckWarning, ...]:
        """An error counts as one, since trial decks can still be put in the deck's place."""
        if isinstance(self.deck, DeckError):
            error = self.deck
            return (DeckWarning("unreadable", error.line or 1, error.without_advice, error.advice),)
        return self.deck.warnings

    @property
    def looks_damaged(self) -> bool:
        return suggest_damage(self.warnings)


@dataclass(frozen=True)
class ChosenCommand:
    """How a script that was given by its name alone is started."""

    words: list[str]
    fuller: str | None  # an example of another, if the script may well not be the whole program


@dataclass(frozen=True)
class Absent:
    """Something that a program misses, and that its owner really does not have."""

    kind: Literal["module", "file", "command"]
    name: str
    found_from: Path | None = None  # another folder, from which that name leads to a deck


@dataclass(frozen=True)
class Report:
    settings: Settings
    judgement: Judgement
    own_file: OwnFile | None = None
    reads_own_file: bool = False  # the program was seen to; else that may be anybody's deck
    deck_files: Sequence[Path] = ()  # all those in whose place trial decks were put
    example_files: Sequence[Path] = ()  # all hold one small deck, which the program reads instead
    left_out: Sequence[Path] = ()  # of the copy, for want of room
    chosen_command: ChosenCommand | None = None
    is_not_for_cmd: bool = False  # the command is a line that Windows' shell does not take
    absent: Absent | None = None

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def reaction(self) -> Reaction:
        return self.judgement.reaction

    def with_verdict(self, verdict: Unclear) -> "Report":
        return replace(self, judgement=replace(self.judgement, verdict=verdict, parts=[]))

    @property
    def sample(self) -> SampleRun | None:
        verdict = self.verdict
        return verdict.sample if isinstance(verdict, Crashed | Unclear) else None

    @property
    def shown_deck(self) -> TrialDeck | None:
        """A large deck on which a program is stopped says nothing."""
        if self.sample:
            return self.sample.deck
        if isinstance(self.verdict, TooSlow) and self.verdict.stall in (None, Stall.ALWAYS):
            return None
        return failing_deck(self.verdict)

    @property
    def run_to_quote(self) -> Run | None:
        """If a deck is shown, this is the run on that deck."""
        if self.sample:
            return self.sample.run
        match self.verdict:
            case Correct(late_failure=run):
                return run
            case TooSlow(lighter_decks=decks) if decks:
                return None
            case verdict:
                return verdict.run

    @property
    def missing(self) -> list[Missing]:
        """What the program did not find, if that is why it could not be judged."""
        verdict = self.verdict
        if isinstance(verdict, Unclear) and verdict.reason is Reason.NOT_FOUND and verdict.run:
            return what_is_missing(verdict.run)
        return []
