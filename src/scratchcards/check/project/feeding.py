"""The course of a check. Nothing says how a program gets its deck, so each way is tried in turn."""

import os
import re
from dataclasses import replace
from pathlib import Path

from ..report import Report
from ..secrets import Secrets
from ..settings import Settings
from ..verdict import Crashed, Judgement, Reason, Unclear, Verdict, Wrong
from .attempts import Attempts, Progress
from .command import startable
from .folder_copy import FolderCopy
from .listing import Listing, list_project, nearest_first
from .scratch import scratch_folder
from .spots import Spot, empty_spot, find_decks
from .text_files import text_files
from .workspace import Workspace


def check(settings: Settings, progress: Progress) -> Report:
    with scratch_folder() as scratch:
        attempts = Attempts(settings, progress)
        listing = list_project()
        if settings.input_file is not None:
            return _at_the_given_path(attempts, Path(settings.input_file), listing, scratch)
        if listing is None:
            return replace(_in_the_real_folder(attempts, scratch), too_large=True)
        decks = find_decks(nearest_first(listing.sources + listing.built, settings.command))
        if not decks:
            return _in_the_real_folder(attempts, scratch)

        copy = FolderCopy(listing, scratch)
        workspace = Workspace(startable(settings.command), scratch, copy)
        full_size = [spots for spots in decks if spots[0].is_full_size]
        examples = [spots for spots in decks if not spots[0].is_full_size]
        report, own_spots = _in_place_of_each_deck(attempts, workspace, full_size)
        report = _in_place_of_an_example_too(attempts, workspace, own_spots, examples, report)
        # A program that writes files must never run among the person's own.
        if _gets_nowhere(report.verdict) and copy.is_untouched():
            report = _outside_the_copy(attempts, scratch, report)
        return _with_absolute_path(report, listing)


def _at_the_given_path(
    attempts: Attempts, given: Path, listing: Listing | None, scratch: Path
) -> Report:
    """For --input-file."""
    path = Path(os.path.abspath(given))
    if listing is None:
        return _refusal(attempts.settings, Reason.PROJECT_TOO_LARGE)
    if path.is_dir():
        return _refusal(attempts.settings, Reason.INPUT_IS_FOLDER)
    if given.anchor or not path.is_relative_to(listing.top):
        return _refusal(attempts.settings, Reason.INPUT_OUTSIDE)
    decks = find_decks([path])
    spots = decks[0] if decks else [empty_spot(path)]
    command = startable(attempts.settings.command)
    workspace = Workspace(command, scratch, FolderCopy(listing, scratch))
    return _with_absolute_path(_at_spots_or_pasted(attempts, workspace, spots), listing)


def _in_the_real_folder(attempts: Attempts, scratch: Path) -> Report:
    """No file is replaced there: the deck comes on standard input, and at {}."""
    workspace = Workspace(startable(attempts.settings.command), scratch, copy=None)
    return _at_spots_or_pasted(attempts, workspace, [])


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
                return replace(report, example=spots[0].file.path)
    return so_far


def _outside_the_copy(attempts: Attempts, scratch: Path, in_copy: Report) -> Report:
    """For a program that may read standard input, and need something that the copy lacks."""
    if not attempts.has_room_for_another:
        return in_copy
    report = _in_the_real_folder(attempts, scratch)
    if not _ignores_the_deck(report.verdict):
        return report
    if _reason(report.verdict) in (Reason.SAME_NUMBERS, Reason.EXAMPLE_ANSWERS):
        verdict = Unclear(Reason.NOT_IN_COPY, run=in_copy.run_to_quote)
        return replace(in_copy, judgement=replace(in_copy.judgement, verdict=verdict))
    return in_copy


def _at_spots_or_pasted(attempts: Attempts, workspace: Workspace, spots: list[Spot]) -> Report:
    """A program that has the deck pasted in often reads on until a blank line, or else fails."""
    report = attempts.judge(workspace, spots)
    verdict, run = report.verdict, report.run_to_quote
    fails_at_once = isinstance(verdict, Crashed) and verdict.gets_nowhere
    may_want_more = fails_at_once or _reason(verdict) is Reason.WANTS_TYPING
    if may_want_more and run and run.read_input and attempts.has_room_for_another:
        pasted = attempts.judge_as_if_pasted(workspace)
        if not _ignores_the_deck(pasted.verdict):
            return pasted
    return report


def _with_absolute_path(report: Report, listing: Listing) -> Report:
    """Adds the file that makes the program miss the copy's deck, by naming the original's path."""
    missed_the_deck = Reason.SAME_NUMBERS, Reason.OWN_ANSWERS, Reason.NOT_FOUND
    if report.own_file is None or _reason(report.verdict) not in missed_the_deck:
        return report
    top = listing.top
    paths = {str(top), top.as_posix(), str(top).replace("\\", "\\\\")}
    if run := report.run_to_quote:  # it may also complain of a path from another computer
        name = re.escape(report.own_file.path.name)
        paths.update(re.findall(rf"(?<![\w.])(?:[A-Z]:|/\w)[^'\"\s]*{name}", run.stderr))
    for file in text_files(nearest_first(listing.sources, [])):
        if any(path in file.text for path in paths):
            return replace(report, absolute=file.path)
    return report


def _refusal(settings: Settings, reason: Reason) -> Report:
    """For a program that is never run, so that there is nothing to keep secret."""
    return Report(settings, Judgement(Unclear(reason), parts=[], secrets=Secrets(())))


def _reason(verdict: Verdict) -> Reason | None:
    return verdict.reason if isinstance(verdict, Unclear) else None


def _is_unmoved(verdict: Verdict) -> bool:
    return isinstance(verdict, Wrong | Unclear) and verdict.unmoved


def _gets_nowhere(verdict: Verdict) -> bool:
    """Whether the program ended each time without printing a number."""
    if isinstance(verdict, Crashed):
        return verdict.gets_nowhere
    return _reason(verdict) in (
        Reason.NOT_FOUND,
        Reason.WANTS_TYPING,
        Reason.PRINTS_NOTHING,
        Reason.NO_NUMBER,
    )


def _ignores_the_deck(verdict: Verdict) -> bool:
    """Whether the trial decks made no difference to the program, which may then read another."""
    return _gets_nowhere(verdict) or _reason(verdict) in (
        Reason.USES_AOCD,
        Reason.NO_MATCH,
        Reason.SAME_NUMBERS,
        Reason.OWN_ANSWERS,
        Reason.EXAMPLE_ANSWERS,
    )
