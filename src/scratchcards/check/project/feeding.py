"""Nothing says how a program gets its deck, so each way is tried in turn."""

import os
from dataclasses import replace
from pathlib import Path

from ...reading.leftovers import rest_of_a_split_card
from ..report import Report
from ..verdict import Correct, Crashed, Reaction, Reason, Unclear, Wrong, gets_nowhere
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
    dies_of_a_missing_file = on_nearest.missing and on_nearest.judgement.always_fails
    if on_nearest.reaction < Reaction.FOLLOWS_IN_PART and not dies_of_a_missing_file:
        for spots in others:
            if attempts.has_room_for_another:
                report = _at_spots_or_pasted(attempts, workspace, spots)
                if report.reaction > on_nearest.reaction:
                    return report, spots
    return on_nearest, nearest


def _in_place_of_an_example_too(
    attempts: Attempts,
    workspace: Workspace,
    own_spots: list[Spot],
    examples: list[list[Spot]],
    so_far: Report,
) -> Report:
    """While people debug, their program often reads the example and not their own deck."""
    if so_far.reaction is Reaction.FOLLOWS_THE_DECK or so_far.missing:
        return so_far
    for spots in examples:
        if not attempts.has_room_for_another:
            break
        padded = [spot.padded_like(own_spots[0]) for spot in spots] if own_spots else spots
        report = _at_spots_or_pasted(attempts, workspace, own_spots + padded)
        if _tests_itself(with_example=so_far, swapped=report):
            if isinstance(so_far.verdict, Unclear) and so_far.verdict.reason is Reason.SAME_OUTPUT:
                so_far = so_far.with_verdict(Unclear(Reason.EXAMPLE_ONLY, run=report.run_to_quote))
        elif report.reaction > so_far.reaction:
            files = dict.fromkeys(spot.file.path for spot in spots)
            return replace(report, example_files=list(files), reads_own_file=so_far.reads_own_file)
    return so_far


def _tests_itself(with_example: Report, swapped: Report) -> bool:
    """A test on the example fails once that is swapped. In its output, only right answers count."""
    breaks = swapped.judgement.always_fails and not with_example.judgement.always_fails
    return breaks and not isinstance(swapped.verdict, Correct)


def _at_spots_or_pasted(attempts: Attempts, workspace: Workspace, spots: list[Spot]) -> Report:
    """A program that has the deck pasted in often reads on until a blank line, or else fails."""
    report = attempts.judge(workspace, spots)
    verdict, run = report.verdict, report.run_to_quote
    is_blamed = isinstance(verdict, Wrong | Crashed)
    if is_blamed and any(rest_of_a_split_card(spot.found) for spot in spots if spot.cards):
        return report.with_verdict(Unclear(Reason.SPLIT_CARDS))
    never_ends_well = gets_nowhere(verdict) and report.judgement.always_fails
    if never_ends_well and run and run.read_input and attempts.has_room_for_another:
        pasted = attempts.judge_as_if_pasted(workspace)
        if pasted.reaction is not Reaction.NONE and not gets_nowhere(pasted.verdict):
            return replace(pasted, deck_files=report.deck_files)
    return report
