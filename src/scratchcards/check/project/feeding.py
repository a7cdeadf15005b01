"""Finds out where a program reads its deck, by putting our decks in one place after another.

Say that a project has `input.txt`, `friend.txt` and `example.txt`. Our decks are always on standard
input, and are also put:

1. in `input.txt`, the nearest full-size deck;
2. in `friend.txt`, if the program took no notice of that;
3. in `example.txt` too, if some answer still ignores our decks.

Each of these attempts gives a report. Its `reaction` says how much the output changed with our
decks, and a later report replaces an earlier one only if its reaction is stronger.

A deck may stand in several files, so each is given here as the list of its locations.
"""

from dataclasses import replace
from pathlib import Path

from ...reading.leftovers import rest_of_a_split_card
from ..judging.symptoms import fails_an_assert
from ..report import Report
from ..verdict import Correct, Crashed, Reaction, Reason, Unclear, Wrong
from .attempts import Attempts
from .damaged_files import damaged_small, without_a_deck
from .deck_locations import DeckLocation, empty_location
from .workspace import Workspace

Locations = list[DeckLocation]


class Feeding:
    def __init__(self, attempts: Attempts, workspace: Workspace) -> None:
        self._attempts = attempts
        self._workspace = workspace

    def in_the_named_file(self, path: Path, decks: list[Locations]) -> Report:
        """For --input-file. `decks` are those in that file."""
        if not decks:
            return replace(self._attempt([empty_location(path)]), damaged_file=without_a_deck(path))
        report, location = self._attempt(decks[0]), decks[0][0]
        return report if report.own_file else replace(report, damaged_file=damaged_small(location))

    def in_the_best_place(self, decks: list[Locations], far_decks: list[Locations]) -> Report:
        """`decks` are those in the project, the nearest first, and `far_decks` those outside it."""
        full_size = [locations for locations in decks if locations[0].is_full_size]
        examples = [locations for locations in decks if not locations[0].is_full_size]
        only_standard_input: Locations = []
        # A far deck may be anybody's, so even standard input alone comes before it.
        near = full_size or [only_standard_input]
        own, report = self._in_place_of_each_deck(near + far_decks)
        # A program that misses a file must get that first.
        if report.reaction is Reaction.FOLLOWS_THE_DECK or report.missing:
            return report
        return self._in_place_of_an_example_too(own, examples, report)

    def _in_place_of_each_deck(self, decks: list[Locations]) -> tuple[Locations, Report]:
        """The deck that the program reads, or else the nearest, and the report on it."""
        nearest, *others = decks
        on_nearest = self._attempt(nearest)
        dies_of_a_missing_file = on_nearest.missing and on_nearest.judgement.always_fails
        if on_nearest.reaction >= Reaction.FOLLOWS_IN_PART or dies_of_a_missing_file:
            return nearest, on_nearest
        for locations in others:
            if not self._attempts.has_room_for_another:
                break
            report = self._attempt(locations)
            if report.reaction > on_nearest.reaction:
                return locations, report
            if not nearest and on_nearest.reaction is Reaction.NONE:
                nearest, on_nearest = locations, report  # or we would say that no deck was found
        return nearest, on_nearest

    def _in_place_of_an_example_too(
        self, own: Locations, examples: list[Locations], so_far: Report
    ) -> Report:
        """While people debug, their program often reads the example and not their own deck."""
        for example in examples:
            if not self._attempts.has_room_for_another:
                break
            # The program must cope with the padding of the person's own deck in the end.
            padded = [location.padded_like(own[0]) for location in example] if own else example
            report = self._attempt(own + padded)
            if _tests_itself(with_example=so_far, swapped=report):
                so_far = _as_a_self_test(so_far, report)
            elif report.reaction > so_far.reaction:
                files = list(dict.fromkeys(location.file.path for location in example))
                return replace(
                    report,
                    example_files=files,
                    reads_own_file=so_far.reads_own_file,
                    damaged_file=damaged_small(example[0]),
                )
        return so_far

    def _attempt(self, locations: Locations) -> Report:
        """Judges the program with our decks at these locations."""
        report = self._attempts.judge(self._workspace, locations)
        # If one of the person's cards is split over two strings, a piece of it was left behind.
        is_split = any(rest_of_a_split_card(each.found) for each in locations if each.cards)
        if is_split and isinstance(report.verdict, Wrong | Crashed):
            return report.with_verdict(Unclear(Reason.SPLIT_CARDS))
        if _may_wait_for_a_blank_line(report) and self._attempts.has_room_for_another:
            pasted = self._attempts.judge_as_if_pasted(self._workspace)
            if pasted.reaction is not Reaction.NONE and not pasted.judgement.gets_nowhere:
                return replace(pasted, deck_files=report.deck_files)
        return report


def _may_wait_for_a_blank_line(report: Report) -> bool:
    """A program whose deck is to be pasted often reads up to one, and fails if none comes."""
    run, judgement = report.run_to_quote, report.judgement
    return judgement.always_fails and judgement.gets_nowhere and run is not None and run.read_input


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


def _as_a_self_test(with_example: Report, swapped: Report) -> Report:
    """If all that we could say was that its output never changes, we can now say why."""
    verdict = with_example.verdict
    if isinstance(verdict, Unclear) and verdict.reason is Reason.SAME_OUTPUT:
        return with_example.with_verdict(Unclear(Reason.EXAMPLE_ONLY, run=swapped.run_to_quote))
    return with_example
