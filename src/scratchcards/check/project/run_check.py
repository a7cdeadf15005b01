"""The course of a check: find the project, copy it, and judge the program in the copy."""

import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..paths import from_here
from ..report import Absent, Report
from ..settings import Settings
from ..verdict import Crashed, Reason, Unclear
from .attempts import Attempts, Progress
from .build_folders import build_folders
from .command import is_not_for_cmd, may_only_build, named_paths, startable
from .damaged_files import spoilt_input
from .deck_locations import find_decks
from .extent import is_environment, possible_tops
from .far_decks import far_decks
from .feeding import Feeding, Locations
from .fetching import possible_paths
from .files_to_copy import FilesToCopy, choose_files, nearest_first
from .originals import Originals
from .refusing import require_runnable
from .scratch import scratch_folder
from .scripts import chosen_for
from .sessions import without_sessions
from .signals import signals_held, stops_as_exceptions
from .variables import paths_in_variables
from .workspace import in_a_copy

_MOST_FETCHES = 5  # what is fetched may need something more


class _Result(NamedTuple):
    named: list[Path]  # the paths that the command names, and those that were fetched
    to_copy: FilesToCopy
    report: Report


def check(settings: Settings, progress: Progress) -> Report:
    """Raises `NotRun` for a command that is refused."""
    require_runnable(settings)
    attempts = Attempts(settings, progress)
    result = _in_a_new_copy(attempts, _named_parts(settings.command))
    for _ in range(_MOST_FETCHES):
        further = _with_what_it_misses(attempts, result)
        if further is None:
            break
        result = further
    report = replace(
        result.report,
        chosen_command=chosen_for([without_sessions(word) for word in settings.command]),
        is_not_for_cmd=is_not_for_cmd(settings.command),
        may_only_build=may_only_build(settings.command),
    )
    if not (report.own_file or report.damaged_file or settings.input_file):
        report = replace(report, damaged_file=spoilt_input(nearest_first(result.to_copy)))
    return replace(_excused(report), absent=_absent(report))


def _excused(report: Report) -> Report:
    """Makes the verdict `unclear` if the program may fail at once through our fault.

    That is so if we found no deck to swap, or if the command or the shell was our choice.
    """
    chosen, verdict = report.chosen_command, report.verdict
    may_be_ours = not report.deck_files or (chosen and chosen.fuller) or report.is_not_for_cmd
    if may_be_ours and isinstance(verdict, Crashed) and verdict.before_reading:
        return report.with_verdict(Unclear(Reason.FAILS_AT_ONCE, run=verdict.run))
    return report


def _absent(report: Report) -> Absent | None:
    """What the program did not find, if the person's real project lacks it too."""
    run = report.run_to_quote
    for name, is_module in reversed(report.missing):  # the last one is what stopped it
        if is_module:
            return Absent("module", name)
        if os.path.exists(name):
            continue
        # A bare word before "No such file" may be anything, as in C's perror("fopen").
        if re.search(r"[./\\]", name):
            return Absent("file", name, _folder_that_has(name, report.deck_files))
        if run and run.could_not_start and not shutil.which(name):
            return Absent("command", name)
    return None


def _folder_that_has(name: str, deck_files: Sequence[Path]) -> Path | None:
    """`2023/04` for the name `input.txt`, if the deck is in `2023/04/input.txt`."""
    for file in deck_files:
        for folder in file.parents:
            if Path(os.path.abspath(folder / name)) == file:
                return folder
    return None


def _named_parts(command: list[str]) -> list[Path]:
    """The paths that the command and its variables name, which are all to be copied.

    A build folder outside the project is left out, since other projects may share it. It is built
    anew.
    """
    named = named_paths([startable(command)[0], *command, *paths_in_variables(command)])
    builds = build_folders(command)
    return [path for path in named if path not in builds or is_environment(path)]


def _with_what_it_misses(attempts: Attempts, so_far: _Result) -> _Result | None:
    """Tries again, as if the command had named what the program misses. None if nothing helps."""
    missing = so_far.report.missing
    for found in possible_paths(missing, so_far.to_copy):
        if not attempts.has_room_for_another:
            break
        # Given by its full path, a program outside the project would be taken for a tool.
        named = so_far.named + [Path(from_here(path)) for path in found]
        result = _in_a_new_copy(attempts, named)
        if result.report.missing != missing:
            return result
    return None


def _in_a_new_copy(attempts: Attempts, named: list[Path]) -> _Result:
    settings = attempts.settings
    to_copy, decks = _find_project(settings.command, named)
    input_file = Path(os.path.abspath(settings.input_file)) if settings.input_file else None
    if input_file:
        decks = find_decks([input_file])
    files = [*to_copy.sources, *to_copy.built, *filter(os.path.isfile, to_copy.left_out)]
    with_decks = [location.file for locations in decks for location in locations]
    originals = Originals(files, with_decks, attempts.keeper)
    with stops_as_exceptions():
        try:
            with scratch_folder() as scratch:
                feeding = Feeding(attempts, in_a_copy(settings, to_copy, scratch, originals))
                if input_file:
                    report = feeding.in_the_named_file(input_file, decks)
                else:
                    report = feeding.in_the_best_place(*_near_and_far(decks, to_copy))
        finally:
            # The copy is gone by now, so there is room for what must be kept.
            with signals_held():
                attempts.progress.changed(originals.compare())
    return _Result(named, to_copy, replace(report, left_out=to_copy.left_out))


def _near_and_far(
    decks: list[Locations], to_copy: FilesToCopy
) -> tuple[list[Locations], list[Locations]]:
    """Of those outside the project, only the full-size ones."""
    far = [each for each in decks if all(to_copy.is_far(location.file.path) for location in each)]
    near = [each for each in decks if each not in far]
    return near, [each for each in far if each[0].is_full_size]


def _find_project(command: list[str], named: list[Path]) -> tuple[FilesToCopy, list[Locations]]:
    """The files to copy, and the decks in them.

    Of the folders that may be the project's top, the smallest that holds a full-size deck is taken,
    or else the smallest.
    """
    tried = []
    for top in possible_tops():
        to_copy = choose_files(top, named)
        if outside := far_decks(command, to_copy):
            to_copy = choose_files(top, named, outside)
        decks = find_decks(nearest_first(to_copy))
        near, _ = _near_and_far(decks, to_copy)
        if any(locations[0].is_full_size for locations in near):
            return to_copy, decks
        tried.append((to_copy, decks))
    return tried[0]
