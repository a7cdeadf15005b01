"""All that a check finds out: the judgement, and what was learnt of the person's files."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from ..reading.deck import Deck
from ..reading.problems import DeckError, DeckWarning, suggest_damage
from .decks import TrialDeck
from .missing import Missing, what_is_missing
from .paths import from_here
from .run_result import Run
from .settings import Settings
from .verdict import (
    Correct,
    Judgement,
    Reaction,
    Reason,
    SampleRun,
    TooSlow,
    Unclear,
    Verdict,
    sample_run,
    shown_deck,
)


@dataclass(frozen=True)
class OwnFile:
    """A file that is meant to hold the person's deck, and what the reader makes of it."""

    path: Path
    encoding: str
    deck: Deck | DeckError

    @property
    def warnings(self) -> tuple[DeckWarning, ...]:
        """An error is given as a warning too: a damaged deck can still be swapped for ours."""
        if isinstance(self.deck, DeckError):
            error = self.deck
            return (DeckWarning("unreadable", error.line or 1, error.without_advice, error.advice),)
        return self.deck.warnings

    @property
    def looks_damaged(self) -> bool:
        return suggest_damage(self.warnings)

    @property
    def has_other_cards(self) -> bool:
        """Whether the file has cards apart from its deck, which are not swapped."""
        return any(warning.code == "other-cards" for warning in self.warnings)


@dataclass(frozen=True)
class ChosenCommand:
    """The command that `check` chose for a script that was given by its name alone."""

    words: list[str]
    # Another command to suggest, such as `go run .`, if programs in this language often have
    # several files.
    fuller: str | None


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
    # Whether the program was seen to read that file. If not, it may be somebody else's deck.
    reads_own_file: bool = False
    deck_files: Sequence[Path] = ()  # all the files in which a deck was swapped for ours
    example_files: Sequence[Path] = ()  # those with a small deck that the program reads
    # A file that may be meant as their input, but is no full-size deck and has a warning or error.
    damaged_file: OwnFile | None = None
    left_out: Sequence[Path] = ()  # what was not copied, for want of room
    chosen_command: ChosenCommand | None = None
    is_not_for_cmd: bool = False  # the command is a line that Windows' shell does not take
    may_only_build: bool = False  # the command names a tool that builds, and no step that runs
    absent: Absent | None = None

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def reaction(self) -> Reaction:
        return self.judgement.reaction

    @property
    def own_file_name(self) -> str | None:
        return from_here(self.own_file.path) if self.own_file else None

    @property
    def files_read(self) -> list[OwnFile]:
        """The files whose warnings are given."""
        return [file for file in (self.own_file, self.damaged_file) if file]

    def with_verdict(self, verdict: Unclear) -> "Report":
        """This takes back whatever was found of each part."""
        return replace(self, judgement=replace(self.judgement, verdict=verdict, standings={}))

    @property
    def sample(self) -> SampleRun | None:
        return sample_run(self.verdict)

    @property
    def shown_deck(self) -> TrialDeck | None:
        return shown_deck(self.verdict)

    @property
    def run_to_quote(self) -> Run | None:
        """The run whose output is shown. If a deck is shown too, it is the run on that deck."""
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
