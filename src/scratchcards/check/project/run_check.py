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
from .command import is_not_for_cmd, named_paths, startable
from .extent import is_environment, possible_tops
from .feeding import fed
from .fetching import finds
from .files_to_copy import Inventory, nearest_first, take_inventory
from .originals import Originals
from .refusing import require_runnable
from .scratch import scratch_folder
from .scripts import chosen_for
from .sessions import without_sessions
from .signals import signals_held, stops_as_exceptions
from .spots import Spot, find_decks
from .variables import paths_in_variables
from .workspace import in_a_copy

_MOST_FETCHES = 5  # what is fetched may need something more


class _Result(NamedTuple):
    named: list[Path]  # by the command, or fetched
    inventory: Inventory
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
    )
    return replace(_excused(report), absent=_absent(report))


def _excused(report: Report) -> Report:
    """A failure before reading may be ours: if we found no deck, or chose the command or shell."""
    chosen, verdict = report.chosen_command, report.verdict
    may_be_ours = not report.deck_files or (chosen and chosen.fuller) or report.is_not_for_cmd
    if may_be_ours and isinstance(verdict, Crashed) and verdict.before_reading:
        return report.with_verdict(Unclear(Reason.FAILS_AT_ONCE, run=verdict.run))
    return report


def _absent(report: Report) -> Absent | None:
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
    """What the person has named as part of their project. A shared build is made anew."""
    named = named_paths([startable(command)[0], *command, *paths_in_variables(command)])
    builds = build_folders(command)
    return [path for path in named if path not in builds or is_environment(path)]


def _with_what_it_misses(attempts: Attempts, so_far: _Result) -> _Result | None:
    """Tries again, as if the command had named what the program misses. None if nothing helps."""
    missing = so_far.report.missing
    for found in finds(missing, so_far.inventory):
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
    inventory, decks = _find_project(named)
    if settings.input_file:
        decks = find_decks([Path(os.path.abspath(settings.input_file))])
    files = [*inventory.sources, *inventory.built, *filter(os.path.isfile, inventory.left_out)]
    originals = Originals(files, with_decks=[spot.file for spots in decks for spot in spots])
    with stops_as_exceptions(), scratch_folder() as scratch:
        try:
            report = fed(attempts, in_a_copy(settings, inventory, scratch, originals), decks)
        finally:
            with signals_held():
                attempts.progress.changed(originals.compare())
    return _Result(named, inventory, replace(report, left_out=inventory.left_out))


def _find_project(named: list[Path]) -> tuple[Inventory, list[list[Spot]]]:
    """The smallest project that holds a full-size deck, or else the smallest; and its decks."""
    tried = []
    for top in possible_tops():
        inventory = take_inventory(top, named)
        decks = find_decks(nearest_first(inventory))
        if any(spots[0].is_full_size for spots in decks):
            return inventory, decks
        tried.append((inventory, decks))
    return tried[0]
