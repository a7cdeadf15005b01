"""Finds out how a program gets its deck, by trying each way in turn.

Our decks are always on standard input. They are also put in place of each full-size deck in the
project, the nearest first, and then in place of an example, until the program reacts to them.
"""

import os
from dataclasses import replace
from pathlib import Path

from ...reading.leftovers import rest_of_a_split_card
from ..judging.symptoms import fails_an_assert
from ..report import Report
from ..verdict import Correct, Crashed, Reaction, Reason, Unclear, Wrong
from .attempts import Attempts
from .deck_locations import DeckLocation, empty_location
from .workspace import Workspace


def judge_each_way(
    attempts: Attempts, workspace: Workspace, decks: list[list[DeckLocation]]
) -> Report:
    """The report from the first way that works.

    `decks` has an entry for each different deck in the project, with all the locations where it
    stands.
    """
    if input_file := attempts.settings.input_file:
        locations = decks[0] if decks else [empty_location(Path(os.path.abspath(input_file)))]
        return _in_files_or_pasted(attempts, workspace, locations)
    full_size = [locations for locations in decks if locations[0].is_full_size]
    examples = [locations for locations in decks if not locations[0].is_full_size]
    report, own_locations = _in_place_of_each_deck(attempts, workspace, full_size)
    return _in_place_of_an_example_too(attempts, workspace, own_locations, examples, report)


def _in_place_of_each_deck(
    attempts: Attempts, workspace: Workspace, decks: list[list[DeckLocation]]
) -> tuple[Report, list[DeckLocation]]:
    """Swaps one deck after another, up to the first that the program reads.

    If it reads none of them, the report is that for the nearest.
    """
    nearest, *others = decks or [[]]
    on_nearest = _in_files_or_pasted(attempts, workspace, nearest)
    dies_of_a_missing_file = on_nearest.missing and on_nearest.judgement.always_fails
    if on_nearest.reaction < Reaction.FOLLOWS_IN_PART and not dies_of_a_missing_file:
        for locations in others:
            if attempts.has_room_for_another:
                report = _in_files_or_pasted(attempts, workspace, locations)
                if report.reaction > on_nearest.reaction:
                    return report, locations
    return on_nearest, nearest


def _in_place_of_an_example_too(
    attempts: Attempts,
    workspace: Workspace,
    own_locations: list[DeckLocation],
    examples: list[list[DeckLocation]],
    so_far: Report,
) -> Report:
    """While people debug, their program often reads the example and not their own deck."""
    if so_far.reaction is Reaction.FOLLOWS_THE_DECK or so_far.missing:
        return so_far
    for locations in examples:
        if not attempts.has_room_for_another:
            break
        padded = locations
        if own_locations:
            padded = [each.padded_like(own_locations[0]) for each in locations]
        report = _in_files_or_pasted(attempts, workspace, own_locations + padded)
        if _tests_itself(with_example=so_far, swapped=report):
            if isinstance(so_far.verdict, Unclear) and so_far.verdict.reason is Reason.SAME_OUTPUT:
                so_far = so_far.with_verdict(Unclear(Reason.EXAMPLE_ONLY, run=report.run_to_quote))
        elif report.reaction > so_far.reaction:
            files = dict.fromkeys(location.file.path for location in locations)
            return replace(report, example_files=list(files), reads_own_file=so_far.reads_own_file)
    return so_far


def _tests_itself(with_example: Report, swapped: Report) -> bool:
    """Whether the example is there for a test, such as `assert part1(EXAMPLE) == 13`.

    `with_example` is the report with the example left alone, and `swapped` that with our decks in
    its place. Such a test fails on our decks, however right the program is, so `swapped` must not
    be used to blame it. The test shows as a failed assert, or as a failure that comes only with the
    swap. If the program prints right answers all the same, `swapped` can be used.
    """
    run = swapped.run_to_quote
    if swapped.judgement.gets_nowhere and run and fails_an_assert(run):
        return True
    breaks = swapped.judgement.always_fails and not with_example.judgement.always_fails
    return breaks and not isinstance(swapped.verdict, Correct)


def _in_files_or_pasted(
    attempts: Attempts, workspace: Workspace, locations: list[DeckLocation]
) -> Report:
    """Judges the program with the decks at these locations, and if need be as if they were pasted.

    A program that expects its deck to be pasted often reads until a blank line, and fails if none
    comes.
    """
    report = attempts.judge(workspace, locations)
    verdict, run = report.verdict, report.run_to_quote
    is_blamed = isinstance(verdict, Wrong | Crashed)
    if is_blamed and any(rest_of_a_split_card(each.found) for each in locations if each.cards):
        return report.with_verdict(Unclear(Reason.SPLIT_CARDS))
    never_ends_well = report.judgement.gets_nowhere and report.judgement.always_fails
    if never_ends_well and run and run.read_input and attempts.has_room_for_another:
        pasted = attempts.judge_as_if_pasted(workspace)
        if pasted.reaction is not Reaction.NONE and not pasted.judgement.gets_nowhere:
            return replace(pasted, deck_files=report.deck_files)
    return report
