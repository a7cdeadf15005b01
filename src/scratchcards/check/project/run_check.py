"""The course of a check: find the project, copy it, and judge the program in the copy."""

import os
from dataclasses import replace

from ..report import Report
from ..secrets import Secrets
from ..settings import Settings
from ..verdict import Judgement, Reason, Unclear
from .attempts import Attempts, Progress
from .command import named_paths
from .environment import would_submit
from .extent import possible_tops
from .feeding import fed, outside_the_copy
from .listing import Listing, list_project, nearest_first
from .scratch import scratch_folder
from .spots import Spot, find_decks
from .workspace import in_a_copy, in_the_real_folder


def check(settings: Settings, progress: Progress) -> Report:
    if would_submit(settings.command):
        return _refusal(settings, Reason.WOULD_SUBMIT)
    if settings.input_file is not None and os.path.isdir(settings.input_file or "."):
        return _refusal(settings, Reason.INPUT_IS_FOLDER)

    listing, decks = _find_project(settings)
    attempts = Attempts(settings, progress)
    with scratch_folder() as scratch:
        copy = in_a_copy(settings, listing, scratch)
        report = fed(attempts, copy, decks)
        verdict = report.verdict
        not_found = isinstance(verdict, Unclear) and verdict.reason is Reason.NOT_FOUND
        if not_found and not settings.input_file and copy.is_untouched_copy():
            report = outside_the_copy(attempts, in_the_real_folder(settings, scratch), report)
    return replace(report, left_out=listing.left_out)


def _find_project(settings: Settings) -> tuple[Listing, list[list[Spot]]]:
    """The smallest project that holds a full-size deck, or else the smallest; and its decks."""
    # A variable such as PYTHONPATH=../lib names a part of the project too.
    upwards = [value for value in os.environ.values() if value.startswith("..")]
    named = named_paths([*settings.command, *upwards])
    tried = []
    for top in possible_tops():
        listing = list_project(top, named)
        decks = find_decks(nearest_first(listing))
        if any(spots[0].is_full_size for spots in decks):
            return listing, decks
        tried.append((listing, decks))
    return tried[0]


def _refusal(settings: Settings, reason: Reason) -> Report:
    """For a program that is never run, so that there is nothing to keep secret."""
    return Report(settings, Judgement(Unclear(reason), parts=[], secrets=Secrets(())))
