"""Where the answer cannot be picked out, a person is shown the run and can judge it themselves."""

from ..cards import BLANK, plain_card, with_one_digit_at
from ..decks import TrialDeck, filled_up
from ..verdict import SampleRun
from .narrowing import smallest
from .program import Program
from .task import Task
from .trials import Trials

# The answers are 6 and 11. The usual slips give other numbers, and so do the counts of the cards
# and of the matches. The padding on card 3 brings out the most common slip of all.
SAMPLE_CARDS = [plain_card(3), plain_card(2), with_one_digit_at(1), BLANK]


def sample(trials: Trials, task: Task, large: TrialDeck) -> SampleRun:
    deck = filled_up(SAMPLE_CARDS, task.fixed_length, task.layout)
    if trials.run(large).succeeded and not trials.run(deck).succeeded:  # it needs the full length
        deck = filled_up(SAMPLE_CARDS, len(large.cards), task.layout)
    return SampleRun(deck, trials.run(deck))


def sample_without_an_answer(program: Program, large: TrialDeck, part: int | None) -> SampleRun:
    """For a program that prints its answer on other decks, but not on this one."""

    def lacks_it(deck: TrialDeck) -> bool:
        return program.finishes(deck) and program.answer(deck, part) is None

    program.trials.shorten_time_limit()
    small = smallest(program, large, lacks_it, program.task.fixed_length)
    return SampleRun(small, program.trials.run(small))
