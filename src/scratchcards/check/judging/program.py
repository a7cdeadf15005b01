"""A program whose answers have been looked for, so that it can be graded on any deck."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..answers.broken_off import is_plainly_meant, may_show_progress
from ..answers.finder import AnswerFinder
from ..answers.line import Value
from ..answers.printed_numbers import PrintedNumber, printed_right
from ..decks import TrialDeck
from ..grades import Grade
from ..verdict import Unclear, Verdict
from .task import Task
from .trials import Trials


@dataclass(frozen=True)
class Program:
    """Wherever a part is None, nothing tells which of the two a number is meant for."""

    trials: Trials
    task: Task
    decks: list[TrialDeck]  # those that it must pass, in their order
    # The rest is what the survey has found out.
    survey_decks: Sequence[TrialDeck] = ()  # the first few of those decks
    finder: AnswerFinder = field(default_factory=lambda: AnswerFinder({}, []))
    fails_late: bool = False  # it always ends with an error, but only after all that it prints
    obstacle: Unclear | None = None  # why it cannot be called correct, whatever its grades

    @property
    def parts(self) -> list[int | None]:
        """The parts that it must get right: the one that is asked for, or all that it prints."""
        return [self.task.part] if self.task.part else list(self.finder.choices)

    def grade(self, deck: TrialDeck, part: int | None) -> Grade:
        answer = self.answer(deck, part)
        if answer in right_answers(deck, part):
            return Grade.RIGHT
        if answer is None:
            return Grade.RIGHT if deck.is_own and self._passes_own_test(part) else Grade.NO_ANSWER
        if self.broke_off(deck) and not self._is_final(answer, deck, part):
            return Grade.NO_ANSWER
        return Grade.NO_ANSWER if self.is_from_a_failed_test(part) else Grade.WRONG

    def parts_graded(self, grade: Grade, deck: TrialDeck) -> list[int | None]:
        return [part for part in self.parts if self.grade(deck, part) is grade]

    def broke_off(self, deck: TrialDeck) -> bool:
        """Whether it failed or was stopped, perhaps with more to print."""
        run = self.trials.run(deck)
        return run.was_stopped or (run.failed and not self.fails_late)

    def ends_badly(self, deck: TrialDeck) -> bool:
        """Whether it broke off, and that counts against it.

        It does not count after the answer to the one part that is asked for. Nor does it count if a
        program that ends well on other decks has printed its answers, and then tries to submit one.
        """
        if not self.broke_off(deck):
            return False
        run = self.trials.run(deck)
        tries_to_submit = run.failed and run.missed_the_site and self.trials.has_succeeded()
        if self.task.part or (tries_to_submit and self.parts):
            return bool(self.parts_graded(Grade.NO_ANSWER, deck))
        return True

    def passes(self, deck: TrialDeck) -> bool:
        right_parts = self.parts_graded(Grade.RIGHT, deck)
        return bool(right_parts) and right_parts == self.parts and not self.ends_badly(deck)

    def fails_on_all_survey_decks(self) -> bool:
        return all(self.trials.run(deck).failed for deck in self.survey_decks)

    def is_excused(self, deck: TrialDeck, part: int | None) -> bool:
        """Whether it needs no grade: a program may print its total only after a match."""
        is_silent = self.answer(deck, part) is None and not self.broke_off(deck)
        return is_silent and not any(deck.match_counts)

    def printed_number(self, deck: TrialDeck, part: int | None) -> PrintedNumber | None:
        """The number that stands where that part's answer was found in the survey."""
        if part not in self.finder.choices:
            return None
        compared = [deck, *self.finder.choices[part].candidate.values]
        lacks_an_end = any(map(self.broke_off, compared))
        return self.finder.find(part, self.trials.run(deck), deck, from_the_top=lacks_an_end)

    def answer(self, deck: TrialDeck, part: int | None) -> Value | None:
        printed_number = self.printed_number(deck, part)
        return printed_number.value if printed_number else None

    def printed_right(self, deck: TrialDeck) -> list[int]:
        """The parts whose right numbers stand anywhere in its output. That earns no grade."""
        return printed_right(self.trials.run(deck), deck, self.task.readings)

    def may_have_answered(self, deck: TrialDeck) -> bool:
        """Whether one part is asked for, and its right number is printed somewhere.

        What follows may be the other part's doing, so this deck is no good for showing a bad end.
        """
        return self.task.part in self.printed_right(deck)

    def is_from_a_failed_test(self, part: int | None) -> bool:
        """Whether that part's number is printed only when a test of the owner's answers fails.

        Such a test fails on all our decks. On the person's own, it passes and prints no number.
        """
        own = self.task.runnable_own
        if own is None or part not in self.finder.choices:
            return False
        fails_only_on_ours = self.fails_on_all_survey_decks() and self.runs_on_own()
        return fails_only_on_ours and self.answer(own, part) is None

    def runs_on_own(self) -> bool:
        own = self.task.runnable_own
        return own is not None and self.trials.run(own).succeeded

    def right_on_own(self) -> list[int | None] | None:
        """The parts that it gets right on the person's deck, or None if that cannot be tried."""
        own = self.task.runnable_own
        if own is None or (self.trials.run(own).was_stopped and self.ends_badly(own)):
            return None
        return self.parts_graded(Grade.RIGHT, own)

    def _passes_own_test(self, part: int | None) -> bool:
        """A test that has the right number on our decks need not print it on the person's own."""
        if not self.is_from_a_failed_test(part):
            return False
        return part in self.finder.choices[part].candidate.right_parts

    def _is_final(self, answer: Value, deck: TrialDeck, part: int | None) -> bool:
        """For a run that broke off: whether this wrong number is its last word on that part."""
        candidate = self.finder.choices[part].candidate
        if part is None or not is_plainly_meant(candidate, part):
            return False
        if may_show_progress(answer, part, self.trials.run(deck), deck):
            return False
        if len(candidate.values) > 1:
            return True
        # The survey had just one run, and so could not tell this from a number that never changes.
        return any(self.answer(each, part) not in (None, answer) for each in self.trials.decks())


class Finding(NamedTuple):
    verdict: Verdict
    program: Program  # whose grades led to it


def right_answers(deck: TrialDeck, part: int | None) -> list[int]:
    """Where nothing tells which part a number is meant for, either answer will do."""
    return list(deck.answers.values()) if part is None else [deck.answers[part]]
