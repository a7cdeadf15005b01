"""Nothing says how a program gets its deck, so each way is tried in turn."""

import os
from dataclasses import replace
from pathlib import Path

from ...reading.leftovers import rest_of_a_split_card
from ..report import Report
from ..verdict import Crashed, Kind, Reason, Unclear, Verdict, Wrong
from .attempts import Attempts
from .spots import Spot, empty_spot
from .workspace import Workspace


def fed(attempts: Attempts, workspace: Workspace, decks: list[list[Spot]]) -> Report:
    """The report from the first way of giving the program its deck that works."""
    if input_file := attempts.settings.input_file:
        spots = decks[0] if decks else [empty_spot(Path(os.path.abspath(input_file)))]
        return _at_spots_or_pasted(attempts, workspace, spots)
    full_size = [spots for spots in decks if spots[0].is_full_size]
    examples = [spots for spots in decks if not spots[0].is_full_size]
    report, own_spots = _in_place_of_each_deck(attempts, workspace, full_size)
    return _in_place_of_an_example_too(attempts, workspace, own_spots, examples, report)


def _in_place_of_each_deck(
    attempts: Attempts, workspace: Workspace, decks: list[list[Spot]]
) -> tuple[Report, list[Spot]]:
    """Up to the first deck that the program reads. If it reads none, the nearest is reported."""
    nearest, *others = decks or [[]]
    on_nearest = _at_spots_or_pasted(attempts, workspace, nearest)
    if _ignores_the_deck(on_nearest.verdict):
        for spots in others:
            if attempts.has_room_for_another:
                report = _at_spots_or_pasted(attempts, workspace, spots)
                if not _ignores_the_deck(report.verdict):
                    return report, spots
    return on_nearest, nearest


def _in_place_of_an_example_too(
    attempts: Attempts,
    workspace: Workspace,
    own_spots: list[Spot],
    examples: list[list[Spot]],
    so_far: Report,
) -> Report:
    """An answer that is the same for every deck may come from the example, which is still read."""
    if not _is_unmoved(so_far.verdict):
        return so_far
    for spots in examples:
        if attempts.has_room_for_another:
            report = _at_spots_or_pasted(attempts, workspace, own_spots + spots)
            verdict = report.verdict
            # A program that only tests itself on the example fails once that is replaced.
            fails_its_test = _reason(verdict) is Reason.OWN_DECK_ONLY
            if not (_is_unmoved(verdict) or _ignores_the_deck(verdict) or fails_its_test):
                files = dict.fromkeys(spot.file.path for spot in spots)
                return replace(report, example_files=list(files))
    return so_far


def _at_spots_or_pasted(attempts: Attempts, workspace: Workspace, spots: list[Spot]) -> Report:
    """A program that has the deck pasted in often reads on until a blank line, or else fails."""
    report = attempts.judge(workspace, spots)
    verdict, run = report.verdict, report.run_to_quote
    is_blamed = isinstance(verdict, Wrong | Crashed) and not _ignores_the_deck(verdict)
    if is_blamed and any(rest_of_a_split_card(spot.found) for spot in spots if spot.cards):
        return report.with_verdict(Unclear(Reason.SPLIT_CARDS))
    fails_at_once = isinstance(verdict, Crashed) and verdict.gets_nowhere
    may_want_more = fails_at_once or _reason(verdict) is Reason.WANTS_TYPING
    if may_want_more and run and run.read_input and attempts.has_room_for_another:
        pasted = attempts.judge_as_if_pasted(workspace)
        if not _ignores_the_deck(pasted.verdict):
            return replace(pasted, deck_files=report.deck_files)
    return report


def _reason(verdict: Verdict) -> Reason | None:
    return verdict.reason if isinstance(verdict, Unclear) else None


def _is_unmoved(verdict: Verdict) -> bool:
    return isinstance(verdict, Wrong | Unclear) and verdict.unmoved


def _ignores_the_deck(verdict: Verdict) -> bool:
    """Whether the trial decks made no difference to the program, which may then read another."""
    if isinstance(verdict, Crashed):
        return verdict.gets_nowhere
    return isinstance(verdict, Unclear) and verdict.reason.kind is not Kind.READS_DECKS
