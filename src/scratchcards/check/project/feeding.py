"""The course of a check: works out which deck a program reads, by judging it on each in turn."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...generate import Shape
from ...reading.deck import Deck
from ...reading.embedded import EmbeddedDeck
from ..decks import TrialDeck
from ..judging.judge import judge
from ..judging.program import Task
from ..judging.trials import RUN_LIMIT, Trials
from ..layout import Layout
from ..verdict import Verdict
from .folder_copy import Listing, list_project
from .own_deck import FULL_SIZE, Spot, find_decks, looks_damaged, nearest_first, texts
from .running import Run
from .workspace import Workspace

TIMEOUT = 10  # seconds a run
_BUILD_TIMEOUTS = 30, 120  # for a run, and for the first, which may build everything anew
_BUILD_TOOL = re.compile(
    r"(?:^|[\s/\\;&|])(?:cargo|rustc|dotnet|gradlew?|mvnw?|go|make|cmake|just|sbt|scala-cli|lein"
    r"|kotlinc?|ghc|cabal|stack|dune|zig|swift|mix|nim|bazel)(?:\.(?:exe|bat|cmd))?(?:\s|$)"
)
_FAILS_AT_ONCE = ("always-fails", "not-found", "no-number", "nothing", "typing")  # reasons
_RUNS_TO_JUDGE = 40  # with fewer left, no further deck is tried


class Settings(NamedTuple):
    """The command and its flags."""

    command: list[str]
    part: int | None = None
    input_file: str | None = None
    cards: int | None = None
    match: re.Pattern[str] | None = None
    timeout: float | None = None


def check(settings: Settings, scratch: Path, report: Callable[[int, int], None]) -> Verdict:
    """`scratch` is an empty folder. `report` is told the run's number and its deck's length."""
    attempt = _Attempts(settings, report)
    command, listing = _as_typed(settings.command), list_project()
    if settings.input_file is not None:
        path = Path(os.path.abspath(settings.input_file))
        if not listing:
            return Verdict("unclear", "too-large")
        if (
            Path(settings.input_file).anchor
            or not path.is_relative_to(listing.top)
            or path.is_dir()
        ):
            return Verdict("unclear", "folder" if path.is_dir() else "outside")
        [spots, *_] = find_decks([path]) or [[Spot(path, EmbeddedDeck("", []))]]
        verdict = attempt(Workspace(command, scratch, listing), spots)
        return _with_absolute_path(verdict, listing)

    decks = find_decks(nearest_first(listing.files, settings.command) if listing else [])
    if not (listing and decks):
        return attempt(Workspace(command, scratch, None), [])._replace(too_large=not listing)
    copy = Workspace(command, scratch, listing)
    full = [spots for spots in decks if len(spots[0].found.spans) >= FULL_SIZE]
    own, *others = full or [[]]
    verdict = attempt(copy, own)
    for spots in others:
        if (
            _is_deaf(verdict)
            and attempt.may_go_on()
            and not _is_deaf(other := attempt(copy, spots))
        ):
            own, verdict = spots, other
    for spots in (spots for spots in decks if spots not in full):
        if verdict.unmoved and attempt.may_go_on():
            other = attempt(copy, own + spots)
            if not (other.unmoved or _is_deaf(other) or other.reason == "own-only"):
                verdict = other._replace(example=spots[0].path)
    # It may read standard input, and need something that the copy lacks. Its real folder is
    # tried only if it has shown no habit of writing files.
    if verdict.reason in _FAILS_AT_ONCE and attempt.may_go_on() and copy.is_untouched():
        in_place = attempt(Workspace(command, scratch, None), [])
        if not _is_deaf(in_place):
            return in_place
        if in_place.reason in ("same", "example"):
            return verdict._replace(outcome="unclear", reason="not-in-copy")
    return _with_absolute_path(verdict, listing)


class _Attempts:
    """Judges the program with the deck put at some spots. All attempts share one limit on runs."""

    def __init__(self, settings: Settings, report: Callable[[int, int], None]) -> None:
        self._settings, self._report, self._runs = settings, report, 0
        builds = _BUILD_TOOL.search(" ".join(settings.command)) and not settings.timeout
        timeout = settings.timeout or TIMEOUT
        self._timeouts = _BUILD_TIMEOUTS if builds else (timeout, timeout)

    def may_go_on(self) -> bool:
        return self._runs <= RUN_LIMIT - _RUNS_TO_JUDGE

    def __call__(self, space: Workspace, spots: list[Spot]) -> Verdict:
        plain = Layout(Shape(self._settings.cards or 1).card_format())
        verdict = self._judged(space, spots, spots[0].layout if spots else plain)
        read_input = verdict.run and verdict.run.read_input
        if read_input and verdict.reason in ("always-fails", "typing") and self.may_go_on():
            # A program that has the deck pasted in often reads on until a blank line.
            pasted = self._judged(space, [], plain._replace(ending="\n\n"))
            return verdict if _is_deaf(pasted) else pasted
        return verdict

    def _judged(self, space: Workspace, spots: list[Spot], layout: Layout) -> Verdict:
        def run(deck: TrialDeck | None, seconds: float) -> Run:
            self._runs = trials.count
            waiting = partial(self._report, self._runs, len(deck.cards) if deck else 0)
            return space.run(spots, deck, seconds, waiting)

        _, part, _, cards, match, timeout = self._settings
        task = Task(part, cards, bool(cards), match, layout, may_wait=not timeout)
        spot = spots[0] if spots and len(spots[0].found.spans) >= FULL_SIZE else None
        own = spot.read() if spot else None
        if spot:
            task = task._replace(length=cards or len(spot.found.spans))
        if isinstance(own, Deck) and task.length == len(spots[0].found.spans):
            sides = [(card.winning, card.held) for card in own.cards]
            usual_shape = tuple(map(len, sides[0])) == (Shape().winning, Shape().held)
            sound = usual_shape and not looks_damaged(own)
            if sound or len({len(each.found.spans) for each in spots}) == 1:
                task = task._replace(own=TrialDeck(sides, layout, own), own_is_sound=sound)
        trials = Trials(run, *self._timeouts, self._runs)
        return judge(trials, task)._replace(spot=spot, own=own)


def _as_typed(command: list[str]) -> list[str]:
    """The command as a shell would take it, where that differs from a program and its words."""
    if len(command) == 1 and " " in command[0] and not os.path.isfile(command[0]):
        shell = ["cmd", "/c"] if sys.platform == "win32" else [shutil.which("bash") or "sh", "-c"]
        return shell + command
    return ["env", *command] if re.match(r"\w+=", command[0]) else command


def _is_deaf(verdict: Verdict) -> bool:
    """Whether the deck made no difference to the program, which may then read another."""
    return verdict.reason in (*_FAILS_AT_ONCE, "aocd", "no-match", "same", "own", "example")


def _with_absolute_path(verdict: Verdict, listing: Listing) -> Verdict:
    """Looks for the reason why the copy's deck was not read. Source code is never rewritten."""
    if verdict.reason not in ("same", "own", "not-found") or not verdict.spot:
        return verdict
    top, said = listing.top, verdict.run.stderr if verdict.run else ""
    files = nearest_first(listing.sources, [])
    missed = re.findall(
        rf"(?<![\w.])(?:[A-Z]:|/\w)[^'\"\s]*{re.escape(verdict.spot.path.name)}", said
    )
    paths = {str(top), top.as_posix(), str(top).replace("\\", "\\\\"), *missed}
    holders = (file for file, text, _ in texts(files) if any(path in text for path in paths))
    return verdict._replace(absolute=next(holders, None))
