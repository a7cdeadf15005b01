"""What the judge finds out. These are facts only; `cli/check_words` puts them into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import ClassVar

from ..mistakes.diagnose import Cause
from .answers.line import Value
from .clues import Clue, Neighbour
from .decks import TrialDeck
from .grades import Grade, Standing
from .run_result import Run
from .spoilers import Spoilers


@dataclass(frozen=True)
class SampleRun:
    """A run on a small deck that proves no fault. It is shown so that the person can judge it."""

    deck: TrialDeck
    run: Run

    @property
    def repeats_the_deck(self) -> bool:
        """Whether the output ends with the deck unchanged, as that of `cat input.txt` does."""
        cards = "\n".join(self.deck.text.strip().splitlines())
        printed = "\n".join(self.run.stdout.strip().splitlines())
        return printed.endswith(cards)


@dataclass(frozen=True)
class Correct:
    outcome: ClassVar[str] = "correct"
    # The parts that it gets right on the person's own deck. None if that deck could not be tried.
    right_on_own: Sequence[int | None] | None
    late_failure: Run | None  # if it fails, but only after printing its answers
    runs_on_own: bool  # it ends without an error on the person's own deck
    sample: SampleRun | None  # if only one part was found, and the output may hold the other


@dataclass(frozen=True)
class Wrong:
    outcome: ClassVar[str] = "wrong"
    part: int | None  # None if nothing tells which part its number is meant for
    deck: TrialDeck
    got: Value
    neighbour: Neighbour | None  # nearly the same deck, on which it is right
    causes: Sequence[Cause]
    right_on_own: Sequence[int | None] | None  # as for `Correct`
    same_on_all_decks: bool  # it printed this same number for all the decks of the survey
    # The part is a guess, from whether it is printed before or after the other answer.
    by_position: bool
    line: str  # the line of its output that has that number
    clue: Clue | None
    run: Run  # on that deck


@dataclass(frozen=True)
class Crashed:
    outcome: ClassVar[str] = "crashed"
    run: Run
    deck: TrialDeck | None = None  # None if no deck is to blame
    neighbour: Neighbour | None = None  # nearly the same deck, on which it does not fail
    on_empty_string: bool = False  # its error message is about an empty string
    runs_on_own: bool = False
    before_reading: bool = False  # it fails in the same way with no deck at all
    comes_and_goes: bool = False  # of two runs on the same deck, only one failed
    # If it fails on every deck, but prints something about the deck first:
    sample: SampleRun | None = None


class Stall(Enum):
    """Where a program was stopped although there was hardly any work to do."""

    ON_A_MATCH = auto()  # on a deck of a few cards, though it finishes one without a match
    ON_ANY_CARDS = auto()  # on a deck of a few cards without a match
    ALWAYS = auto()  # even with no deck at all


@dataclass(frozen=True)
class TooSlow:
    outcome: ClassVar[str] = "too-slow"
    run: Run
    deck: TrialDeck
    right_parts: Sequence[int | None] = ()  # the parts whose right answers it had printed by then
    lighter_decks: int = 0  # how many decks that win fewer copies it was right on
    stall: Stall | None = None


class Reason(Enum):
    """Why a program could not be judged."""

    NOT_FOUND = auto()  # it misses a file or a module, or is itself missing
    WANTS_TYPING = auto()  # it waits for a reply
    ASKS_FOR_A_FILE = auto()  # it takes the first card for a file's name
    NEEDS_THE_SITE = auto()  # it needs the puzzle's site, or the login for it
    INSTALLS = auto()  # it would install packages outside the copy
    NEEDS_JUPYTER = auto()  # a line of its notebook was skipped
    FAILS_AT_ONCE = auto()  # it may lack its deck, or need another command
    PRINTS_NOTHING = auto()  # it prints nothing
    SAME_OUTPUT = auto()  # it prints the same for every deck
    OWN_ANSWERS = auto()  # it always answers for the person's own deck
    EXAMPLE_ANSWERS = auto()  # it always answers for the example
    OWN_DECK_ONLY = auto()  # it fails on every deck but the person's own
    EXAMPLE_ONLY = auto()  # it fails with any other deck in the example's place
    SPLIT_CARDS = auto()  # its cards are split over two strings, and cannot be swapped
    NO_ANSWER = auto()  # no answer can be picked out of what it prints

    @property
    def gets_nowhere(self) -> bool:
        """Whether the program gives up on every deck, before any answer."""
        return self in (
            Reason.NOT_FOUND,
            Reason.WANTS_TYPING,
            Reason.ASKS_FOR_A_FILE,
            Reason.NEEDS_THE_SITE,
            Reason.INSTALLS,
            Reason.NEEDS_JUPYTER,
            Reason.FAILS_AT_ONCE,
        )


@dataclass(frozen=True)
class Unclear:
    outcome: ClassVar[str] = "unclear"
    reason: Reason
    part: int | None = None  # the part whose answer could not be picked out
    run: Run | None = None  # a run whose output is worth showing
    same_on_all_decks: bool = False  # as for `Wrong`
    sample: SampleRun | None = None


Verdict = Correct | Wrong | Crashed | TooSlow | Unclear


class Reaction(IntEnum):
    """How much shows that a program reads our decks, from the least to the most.

    One that does not react to them is reading some other deck, and must not be blamed.
    """

    NONE = 0  # it does the same on every deck, and without one
    MISSES_THE_DECK = 1  # it does the same on every deck, but something else without one
    FOLLOWS_IN_PART = 2  # its output changes with the deck, but one of its answers does not
    FOLLOWS_THE_DECK = 3


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    standings: dict[int, Standing]  # by part; one that is not judged has no entry
    spoilers: Spoilers  # whatever is shown of the verdict must pass through these
    reaction: Reaction
    always_fails: bool  # it ended with an error on every trial deck, whatever it printed first

    @property
    def parts(self) -> list[int]:
        """The parts that are called right or wrong."""
        return [part for part, standing in self.standings.items() if standing.has_an_answer]

    def is_right(self, part: int) -> bool:
        return part in self.standings and self.standings[part].worst is Grade.RIGHT

    @property
    def gets_nowhere(self) -> bool:
        """Whether the program fails on every deck, before any answer that could be judged."""
        verdict = self.verdict
        if isinstance(verdict, Unclear):
            return verdict.reason.gets_nowhere
        if isinstance(verdict, Crashed) and verdict.deck is None and not verdict.comes_and_goes:
            return not self.parts
        return False


def failing_deck(verdict: Verdict) -> TrialDeck | None:
    return verdict.deck if isinstance(verdict, Wrong | Crashed | TooSlow) else None


def sample_run(verdict: Verdict) -> SampleRun | None:
    return verdict.sample if isinstance(verdict, Correct | Crashed | Unclear) else None


def shown_deck(verdict: Verdict) -> TrialDeck | None:
    """The deck to print. A large one on which a program was stopped would tell nothing."""
    if sample := sample_run(verdict):
        return sample.deck
    if isinstance(verdict, TooSlow) and verdict.stall in (None, Stall.ALWAYS):
        return None
    return failing_deck(verdict)


def passing_neighbour(verdict: Verdict) -> Neighbour | None:
    return verdict.neighbour if isinstance(verdict, Wrong | Crashed) else None
