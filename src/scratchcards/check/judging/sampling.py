"""If no answer can be picked out, one run on a small deck is shown for the person to judge."""

from ..answers.passed_over import may_be_passed_over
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

    def how_well_it_does(deck: TrialDeck) -> tuple[bool, int]:
        """Ending well counts first, and then the number of right parts."""
        return trials.run(deck).succeeded, len(program.parts_graded(Grade.RIGHT, deck))

    deck = filled_up(SAMPLE_CARDS, task.fixed_length, task.layout)
    if how_well_it_does(deck) < how_well_it_does(large):  # it needs the full length
        deck = filled_up(SAMPLE_CARDS, len(large.cards), task.layout)
    return SampleRun(deck, trials.run(deck))


def may_print_another_answer(program: Program) -> bool:
    """For a correct program: whether it prints just one part, and what may be the other."""
    if program.task.part or len(program.parts) != 1:
        return False
    [(part, choice)] = program.finder.choices.items()
    if part is None:
        return False
    runs = {deck: program.trials.run(deck) for deck in program.survey_decks}
    repeat = program.trials.repeat(program.decks[0])
    return may_be_passed_over(part, choice.candidate.address.stream, runs, repeat)


def sample_without_an_answer(program: Program, large: TrialDeck, part: int | None) -> SampleRun:
    """For a program that prints its answer on other decks, but not on this one."""

    def lacks_it(deck: TrialDeck) -> bool:
        return program.grade(deck, part) is Grade.NO_ANSWER and not program.broke_off(deck)

    program.trials.shorten_time_limit()
    small = smallest(program, large, lacks_it, program.task.fixed_length)
    return SampleRun(small, program.trials.run(small))
