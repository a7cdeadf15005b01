"""What `check` finds out. These are facts only; `cli` puts them into words."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from ..mistakes.diagnose import Cause
from ..reading.deck import Deck
from ..reading.problems import DeckError
from .answers.sightings import Value
from .decks import TrialDeck
from .judging.neighbour import Neighbour
from .project.own_deck import Spot
from .project.running import Run

Outcome = Literal["correct", "wrong", "crashed", "too-slow", "unclear"]


class Verdict(NamedTuple):
    outcome: Outcome
    reason: str = ""  # which kind of that outcome; `cli/verdict_words.py` has a sentence for each
    parts: Sequence[int] = ()  # that were judged
    part: int | None = None  # that was wrong or in doubt
    deck: TrialDeck | None = None  # that it failed on
    got: Value | None = None
    run: Run | None = None  # whose ending is worth showing
    causes: Sequence[Cause] = ()
    neighbour: Neighbour | None = None  # on which it is right
    right_on: int = 0  # how many decks
    printed_right: Sequence[int] = ()  # the parts that it printed rightly before it failed
    right_on_own: Sequence[int] | None = None  # the parts; None if that deck was not tried
    unmoved: bool = False  # some answer was the same on every deck
    spot: Spot | None = None  # what was taken for the person's deck
    own: Deck | DeckError | None = None  # as read from there
    example: Path | None = None  # a smaller deck, which it reads instead
    absolute: Path | None = None  # a file that names the project by its absolute path
    too_large: bool = False  # the folder could not be copied
