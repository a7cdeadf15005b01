"""What a program answers on a deck. It is run only through `Trials`, so tests need no process."""

import re
from typing import NamedTuple

from ...mistakes import numbers
from ..answers.columns import Column, Output
from ..answers.sightings import Value, by_pattern, sightings
from ..decks import TrialDeck
from ..layout import Layout
from ..project.running import Run
from .trials import Trials


class Task(NamedTuple):
    part: int | None = None
    length: int | None = None  # of every deck
    keep_length: bool = False  # also when shrinking
    match: re.Pattern[str] | None = None
    layout: Layout = Layout()
    own: TrialDeck | None = None
    own_is_sound: bool = False  # else a program is not to blame for failing on it
    may_wait: bool = False  # longer than the time limit, on the own deck


class Program:
    def __init__(self, run: Trials, task: Task, survey: list[TrialDeck]) -> None:
        self.run, self.task = run, task
        self.survey = survey  # the decks from which the judge learns the three facts below
        self.columns: dict[int, Column] = {}  # where the answer to each part stands
        self.separators = list(numbers.SEPARATORS)  # ways to group digits, the likeliest first
        self.ends_badly = False  # it fails on every deck, but only after its work is done
        self.asked = [task.part] if task.part else [1, 2]

    def finishes(self, deck: TrialDeck) -> bool:
        status = self.run(deck).status
        return status == 0 or (self.ends_badly and status is not None)

    def output(self, deck: TrialDeck, separators: str, run: Run | None = None) -> Output:
        """The numbers that it printed on that deck, or in some other run."""
        run = run or self.run(deck)
        if self.task.match and self.task.part:
            return by_pattern(run, self.task.match, self.task.part)
        return sightings(run, len(deck.cards), separators)

    def answer(self, deck: TrialDeck, part: int) -> Value | None:
        place = self.columns[part].place
        for output in (self.output(deck, each) for each in self.separators):
            if place in output:
                return output[place].value
        # What follows it on its line may change, as from "FAIL" to "OK" on the person's own deck.
        output = self.output(deck, self.separators[0])
        alike = [seen.value for each, seen in output.items() if each.lead == place.lead]
        return alike[0] if place.lead and len(alike) == 1 else None

    def is_right(self, deck: TrialDeck, part: int) -> bool:
        return self.answer(deck, part) in right_answers(deck, part)

    def printed_right(self, deck: TrialDeck) -> list[int]:
        """The parts whose right answers stand anywhere in the output."""
        outputs = (self.output(deck, each) for each in self.separators)
        values = {seen.value for output in outputs for seen in output.values() if not seen.listed}
        return [part for part in self.asked if deck.answers[part] in values]


def right_answers(deck: TrialDeck, part: int) -> list[int]:
    """Where nothing tells which part a number is meant for, either answer will do."""
    return [deck.answers[n] for n in ([part] if part else (1, 2))]
