"""What a program printed for one part before it failed, or was stopped.

A half-written program often prints part 1, and then raises an error in part 2. But a failure may
also have cut short the work on part 1, so such a number is called wrong on stricter terms than one
from a run that ends well.
"""

from dataclasses import replace
from itertools import accumulate

from ...rules import piles, points
from ..answers.candidates import Candidate, read_runs
from ..answers.choosing import Choice, choose
from ..answers.doubts import rival
from ..answers.finder import AnswerFinder
from ..answers.printed_numbers import Stream
from ..decks import TrialDeck
from ..run_result import Run
from ..verdict import Reaction
from .program import Program
from .reacting import reaction

_MOST_LIKE_LINES = 2  # for the example and for the input; any more are a running total


class EarlyAnswer:
    """Looks at the runs that have been made on these decks."""

    def __init__(self, program: Program, decks: list[TrialDeck], part: int) -> None:
        self._program = program
        self._decks = decks
        self._part = part
        runs = {deck: program.trials.run(deck) for deck in decks}
        repeat = program.trials.latest_run(decks[0])
        self._readings, candidates = read_runs(program.task.readings, runs, repeat)
        self._candidates = [each for each in candidates if _may_be_an_answer(each)]
        self._chosen = choose(self._candidates, program.task.part, part_by_order=lambda _: None)

    def suspect(self) -> Candidate | None:
        """A number that may be a wrong answer to this part."""
        choice = self._chosen.get(self._part) or self._chosen.get(None)
        if choice is None:
            return None
        if choice.candidate.is_right(self._part):
            return rival(self._part, self._candidates, self._chosen)
        return choice.candidate

    def wrong_program(self) -> Program | None:
        """The program, ready to be judged on this part, if its number is beyond doubt wrong."""
        part, choice = self._part, self._chosen.get(self._part)
        if choice is None or not self._is_wrong_answer(choice.candidate):
            return None
        finder = AnswerFinder({part: Choice(choice.candidate)}, self._readings, was_cut_short=True)
        program = replace(self._program, finder=finder, fails_late=True)
        return None if program.is_from_a_failed_test(part) else program

    def _is_wrong_answer(self, candidate: Candidate) -> bool:
        part = self._part
        # A small deck proves nothing, since a right program may be written for a fixed length.
        large = [deck for deck in self._decks if deck in self._program.survey_decks]
        if all(candidate.values[deck] == deck.answers[part] for deck in large):
            return False
        if any(_writes_over_a_line(self._program.trials.run(deck)) for deck in large):
            return False
        is_labelled = candidate.is_labelled_as(part)
        if not candidate.depends_on_deck:
            values = candidate.values.values()
            is_nothing = all(each == 0 or isinstance(each, str) for each in values)  # 0 or None
            return is_labelled and is_nothing and self._reads_our_decks()
        if candidate.counts_cards or _may_be_a_total_so_far(candidate, part):
            return False
        if is_labelled:
            return True
        if all(part in self._program.printed_right(deck) for deck in large):
            return False  # the right answer stands among words that change from deck to deck
        return candidate.direct and candidate.is_explained(part)

    def _reads_our_decks(self) -> bool:
        return reaction(self._program.trials, self._decks[0]) is not Reaction.NONE


def _may_be_an_answer(candidate: Candidate) -> bool:
    """Error output is left out, since a traceback or a failed test has numbers of all kinds."""
    if candidate.right_parts:
        return True
    if candidate.address.stream is Stream.STDERR or candidate.like_lines > _MOST_LIKE_LINES:
        return False
    return candidate.part_label is not None or not candidate.is_statistic


def _writes_over_a_line(run: Run) -> bool:
    """A running total is often shown in that way, and then looks like a single line."""
    return "\r" in run.stdout.replace("\r\n", "")


def _may_be_a_total_so_far(candidate: Candidate, part: int) -> bool:
    """Whether it is always the right total of the first so many cards."""
    for deck, value in candidate.values.items():
        shares = map(points, deck.match_counts) if part == 1 else piles(deck.match_counts)
        if value not in list(accumulate(shares, initial=0)):
            return False
    return True
