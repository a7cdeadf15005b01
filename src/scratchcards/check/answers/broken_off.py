"""The stricter terms for a run that *broke off*: it failed or was stopped with more to print.

A half-written program often prints part 1, and then raises an error in part 2. But the error may
also have cut short the work on part 1. So a number from such a run may be right, but is called
wrong only if it is plainly meant as the answer.
"""

from itertools import accumulate

from ...rules import piles, points
from ..decks import TrialDeck
from ..run_result import Run
from .candidates import Candidate
from .line import Value
from .printed_numbers import Stream

_MOST_LIKE_LINES = 2  # for the example and for the input; any more are a running total


def may_be_an_answer(candidate: Candidate) -> bool:
    """Error output is left out, since a traceback or a failed test has numbers of all kinds."""
    if candidate.right_parts:  # but a wrong running total may pass the right number on its way
        return not (candidate.in_debug_line and candidate.address.like_lines_below)
    if candidate.address.stream is Stream.STDERR or candidate.like_lines > _MOST_LIKE_LINES:
        return False
    return candidate.part_label is not None or not candidate.is_statistic


def is_plainly_meant(candidate: Candidate, part: int) -> bool:
    """Whether it has that part's label, or is what a known mistake gives."""
    if not may_be_an_answer(candidate) or candidate.like_lines > _MOST_LIKE_LINES:
        return False
    if candidate.counts_cards:  # as in `Part 1: 204 cards to go`
        return False
    return candidate.is_labelled_as(part) or (candidate.direct and candidate.is_explained(part))


def is_nothing(value: Value) -> bool:
    """Whether it is 0, or a word such as None."""
    return value == 0 or isinstance(value, str)


def may_show_progress(value: Value, part: int, run: Run, deck: TrialDeck) -> bool:
    """Whether a number may only tell how far the program had got."""
    writes_over_a_line = "\r" in run.stdout.replace("\r\n", "")
    shares = map(points, deck.match_counts) if part == 1 else piles(deck.match_counts)
    is_total_so_far = value != 0 and value in list(accumulate(shares))
    return writes_over_a_line or is_total_so_far
