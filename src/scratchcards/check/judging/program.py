"""A program whose answers have been found in its output, so that they can be read on any deck."""

from dataclasses import dataclass

from ..answers.finder import AnswerFinder, printed_right
from ..answers.line import Value
from ..answers.printed_numbers import PrintedNumber
from ..decks import TrialDeck
from .task import Task
from .trials import Trials


@dataclass(frozen=True)
class Program:
    trials: Trials
    task: Task
    survey_decks: list[TrialDeck]  # the three large decks that it was given first
    finder: AnswerFinder
    fails_late: bool = False  # it ends with an error, but only after printing its answers

    @property
    def parts(self) -> list[int]:
        """The parts that it is known to print."""
        return [part for part in self.finder.choices if part is not None]

    def finishes(self, deck: TrialDeck) -> bool:
        """Whether it gets as far as the answers that are judged."""
        run, part = self.trials.run(deck), self.task.part
        if run.was_stopped:  # with --part, the other part may take as long as it likes
            if part not in self.parts:
                return False
            if self.finder.was_cut_short:
                return self.answer(deck, part) is not None
            return self.is_right(deck, part)
        # It failed as it tried to submit, so it may have printed its answers by then.
        if run.failed and run.missed_the_site and self.parts:
            return all(self.answer(deck, each) is not None for each in self.parts)
        return run.succeeded or self.fails_late

    def is_too_slow(self, deck: TrialDeck) -> bool:
        return self.trials.run(deck).was_stopped and not self.finishes(deck)

    def printed_number(self, deck: TrialDeck, part: int | None) -> PrintedNumber | None:
        return self.finder.find(part, self.trials.run(deck), deck)

    def answer(self, deck: TrialDeck, part: int | None) -> Value | None:
        printed_number = self.printed_number(deck, part)
        return printed_number.value if printed_number else None

    def passes_own_test(self, deck: TrialDeck) -> bool:
        """Whether the program is a test of the person's own answers, and passes on their own deck.

        Such a test prints its numbers when it fails, as it does on our decks, but prints none when
        it passes.
        """
        is_silent = all(self.answer(deck, part) is None for part in self.finder.choices)
        return deck.is_own and self.fails_late and self.trials.run(deck).succeeded and is_silent

    def is_from_a_failed_test(self, part: int | None) -> bool:
        """Whether that part's number is printed only when a test of the owner's answers fails."""
        own = self.task.runnable_own
        if own is None or not (self.fails_late and self.runs_on_own()):
            return False
        return self.answer(own, part) is None

    def is_right(self, deck: TrialDeck, part: int | None) -> bool:
        return self.answer(deck, part) in right_answers(deck, part)

    def printed_right(self, deck: TrialDeck) -> list[int]:
        """The parts whose right answers stand anywhere in its output."""
        return printed_right(self.task.parts, self.trials.run(deck), deck, self.task.readings)

    def runs_on_own(self) -> bool:
        own = self.task.runnable_own
        return own is not None and self.trials.run(own).succeeded

    def right_on_own(self) -> list[int | None] | None:
        """The parts that it gets right on the person's deck, or None if that cannot be tried."""
        own = self.task.runnable_own
        if own is None or self.is_too_slow(own):
            return None
        if self.passes_own_test(own):
            return list(self.finder.choices)
        return [part for part in self.finder.choices if self.is_right(own, part)]


def right_answers(deck: TrialDeck, part: int | None) -> list[int]:
    """Where nothing tells which part a number is meant for, either answer will do."""
    return list(deck.answers.values()) if part is None else [deck.answers[part]]
