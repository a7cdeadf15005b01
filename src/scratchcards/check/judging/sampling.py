"""If no answer can be picked out, one run on a small deck is shown for the person to judge."""

from ..cards import BLANK, plain_card, with_one_digit_at
from ..decks import TrialDeck, filled_up
from ..grades import Grade
from ..verdict import SampleRun
from .narrowing import smallest
from .program import Program

# The answers are 7 and 18. No common mistake gives those, and neither does counting the cards or
# the matches. A copy of a copy wins here. Card 4 has padded numbers, which bring out the most
# common mistake of all.
SAMPLE_CARDS = [plain_card(3), plain_card(1), plain_card(2), with_one_digit_at(1), BLANK]


def sample(program: Program) -> SampleRun:
    trials, task, large = program.trials, program.task, program.decks[0]
    deck = filled_up(SAMPLE_CARDS, task.fixed_length, task.layout)
    if trials.run(large).succeeded and not trials.run(deck).succeeded:  # it needs the full length
        deck = filled_up(SAMPLE_CARDS, len(large.cards), task.layout)
    return SampleRun(deck, trials.run(deck))


def sample_without_an_answer(program: Program, large: TrialDeck, part: int | None) -> SampleRun:
    """For a program that prints its answer on other decks, but not on this one."""

    def lacks_it(deck: TrialDeck) -> bool:
        return program.grade(deck, part) is Grade.NO_ANSWER and not program.broke_off(deck)

    program.trials.shorten_time_limit()
    small = smallest(program, large, lacks_it, program.task.fixed_length)
    return SampleRun(small, program.trials.run(small))
