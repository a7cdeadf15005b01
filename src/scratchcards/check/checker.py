"""The course of a check: locate the answers, try the decks, shrink the first failure."""

import re
import signal
import time
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from ..debug.diagnose import Cause, causes
from ..debug.numbers import written
from ..words import counted
from . import decks
from .candidates import Trial
from .decks import TrialDeck
from .locating import Finder, Locator, by_pattern
from .printed import screen_lines
from .running import OUTPUT_LIMIT, Run, run_program
from .shrink import shrink
from .verdict import PASS_THE_DECK, Unclear, Verdict
from .workspace import Workspace

RUN_LIMIT = 120
# Shrinking stops at the first of these that is reached: so many runs, and so many seconds.
_ENOUGH = ((RUN_LIMIT, 0), (50, 9), (0, 60))
# A bare "not found" is not enough: a parser's "substring not found" is a real crash.
_MISSING_FILE = re.compile(
    r"no ?such ?file|ENOENT|(file|directory|module|class|kind:) ?not ?found"
    r"|(not|n't) (open|find (the |or load main )?(file|path|module|class))",
    re.IGNORECASE,
)


class Settings(NamedTuple):
    part: int | None
    cards: int | None
    match: re.Pattern[str] | None
    timeout: float


class _Unfinished(Exception):
    """The program crashed on this deck, or had to be stopped."""

    def __init__(self, deck: TrialDeck) -> None:
        self.deck = deck


class Checker:
    def __init__(self, space: Workspace, settings: Settings, report: Callable[[str], None]) -> None:
        self._space = space
        self._settings = settings
        self._report = report
        self._timeout = settings.timeout
        self._runs: dict[str, Run] = {}
        self._times_run = 0
        self._finders: dict[int, Finder] = {}
        self._surveyed: list[TrialDeck] = []
        self._passed = 0

    def check(self) -> Verdict:
        cards = self._settings.cards
        try:
            verdict = self._judge(decks.survey_decks(cards), decks.further_decks(cards))
        except _Unfinished as stop:
            crashed = self._run(stop.deck).status is not None
            verdict = self._crashed(stop.deck) if crashed else self._too_slow(stop.deck)
        return verdict._replace(parts=list(self._finders))

    def _judge(self, survey: list[TrialDeck], further: Iterator[TrialDeck]) -> Verdict:
        self._locate(survey)
        for deck in chain(survey, further):
            run = self._finished_run(deck)
            for part, find in self._finders.items():
                got = find(deck, run)
                if got is None:
                    raise Unclear(
                        f"On one deck, the answer to part {part} was missing from its usual place "
                        "in the output. Say where it is with --part and --match."
                    )
                if got != deck.answer(part):
                    return self._wrong(deck, part)
            self._passed += 1
        return Verdict("correct", f"Your program was right on all {self._passed} decks tried.")

    def _locate(self, survey: list[TrialDeck]) -> None:
        trials = [(deck, self._finished_run(deck)) for deck in survey]
        part, cards, match, _ = self._settings
        self._surveyed = survey

        def easy() -> Iterator[Trial]:
            return ((deck, self._run(deck)) for deck in decks.easy_decks(cards))

        if match and part:
            self._finders = by_pattern(match, part, trials)
        else:
            self._run_afresh(survey[0])  # the repeat, which shows what is a timing
            self._finders = Locator(trials, self._finished_run(survey[0]), part, easy).locate()

    def _wrong(self, large: TrialDeck, part: int) -> Verdict:
        def is_wrong(deck: TrialDeck) -> bool:
            run = self._run(deck)
            got = self._finders[part](deck, run)
            return run.status == 0 and got not in (None, deck.answer(part))

        deck = self._shrink(large, is_wrong)
        expected, got = deck.answer(part), self._finders[part](deck, self._run(deck))
        assert got is not None
        found = self._causes(large, part, shown=deck)
        message = (
            f"On this deck of {counted(len(deck.cards), 'card')}, part {part} is {expected}, but "
            f"your program printed {written(got)}.{'' if found else self._length_advice(deck)}"
        )
        return Verdict("wrong", message, (), part, deck, str(expected), written(got), found)

    def _causes(self, large: TrialDeck, part: int, shown: TrialDeck) -> list[Cause]:
        """Named from the large decks, since many mistakes fit a tiny one."""
        evidence = {
            each: [
                (deck.replay, got)
                for deck in (large, *self._surveyed)
                if (got := find(deck, self._run(deck))) is not None
            ]
            for each, find in self._finders.items()
        }
        return causes(part, evidence, shown.replay)

    def _crashed(self, large: TrialDeck) -> Verdict:
        run, from_the_start = self._run(large), len(self._runs) == 1
        if from_the_start and (run.status in (126, 127) or _MISSING_FILE.search(run.stderr)):
            message = f"Your program stopped because something was not found. {PASS_THE_DECK}"
            return Verdict("unclear", message, error_output=_last_lines(run.stderr))

        deck = self._shrink(large, lambda deck: _crash_of(self._run(deck)) == _crash_of(run))
        assert run.status
        ending = signal.strsignal(-run.status) if run.status < 0 else f"exit status {run.status}"
        message = (
            f"Your program failed ({ending}) on this deck of {counted(len(deck.cards), 'card')}."
        )
        if all(each.status for each in self._runs.values()):
            message += f"\nIt failed on every deck. Does it expect padded ids?\n{PASS_THE_DECK}"
        message += self._length_advice(deck)
        errors = self._run(deck).stderr or self._run(deck).stdout
        return Verdict("crashed", message, deck=deck, error_output=_last_lines(errors))

    def _too_slow(self, deck: TrialDeck) -> Verdict:
        message = f"Your program was stopped after {self._timeout:g} s"
        if self._run(deck).flooded:
            message = f"Your program was stopped after {OUTPUT_LIMIT // 10**6} MB of output"
        message += f" on a deck that ends with {deck.answer(2):,} cards."

        if not self._finders and not self._settings.cards:
            self._timeout = min(self._timeout, 3)  # an endless loop should not cost double
            try:
                verdict = self._judge(decks.short_survey_decks(), iter(()))
            except (_Unfinished, Unclear):
                self._passed = 0
            else:
                if verdict.verdict == "wrong":  # a mistake that makes piles explode is slow too
                    return verdict
        if self._passed:
            message += (
                f" It was right on {counted(self._passed, 'lighter deck')}. If it handles copies "
                "one at a time, keep a count for each card instead, or raise --timeout."
            )
        else:
            message += (
                " It gave no right answer on a lighter deck either. Look for an endless loop; if "
                "it is only slow to start, raise --timeout."
            )
        return Verdict("too-slow", message, deck=deck)

    def _length_advice(self, deck: TrialDeck) -> str:
        """For a failure that needs many cards, or that shows whatever the cards are."""
        blank = set(deck.cards) == {decks.plain_card(0)}
        if self._settings.cards or not (blank or len(deck.cards) > 12):
            return ""
        return "\nIf your program is tied to your own deck's length, pass that with --cards N."

    def _shrink(self, deck: TrialDeck, fails: Callable[[TrialDeck], bool]) -> TrialDeck:
        start = time.monotonic()

        def fails_within_budget(smaller: TrialDeck) -> bool:
            runs, seconds = self._times_run, time.monotonic() - start
            return not any(runs >= n and seconds >= s for n, s in _ENOUGH) and fails(smaller)

        return shrink(deck, fails_within_budget, keep_length=bool(self._settings.cards))

    def _finished_run(self, deck: TrialDeck) -> Run:
        if (run := self._run(deck)).status != 0:
            raise _Unfinished(deck)
        return run

    def _run(self, deck: TrialDeck) -> Run:
        if deck.text not in self._runs:
            self._run_afresh(deck)
        return self._runs[deck.text]

    def _run_afresh(self, deck: TrialDeck) -> None:
        self._times_run += 1
        label = f"Run {self._times_run}, on {counted(len(deck.cards), 'card')}"
        self._runs[deck.text] = run_program(
            self._space, deck.text, self._timeout, lambda: self._report(label)
        )


def _crash_of(run: Run) -> tuple[int | None, list[str]]:
    """The status, and the first word of the last message: often the exception's name."""
    last = _last_lines(run.stderr).rpartition("\n")[2]
    return run.status, re.findall("[A-Za-z]+", last)[:1]


def _last_lines(output: str) -> str:
    lines = [line[:200] for line in screen_lines(output) if line.strip()]
    return "\n".join(lines[-15:])
