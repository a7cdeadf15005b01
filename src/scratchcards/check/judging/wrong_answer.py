"""From a large deck that a program gets wrong, to a small one and what is known of the cause."""

from decimal import Decimal
from math import inf

from ...mistakes.diagnose import Evidence, causes
from ..decks import TrialDeck
from ..verdict import Wrong
from .narrowing import narrowed
from .program import Program, right_answers

_NOT_A_NUMBER_ERROR = 1e300  # NaN and its like are as far off as an answer can be


def wrong_verdict(program: Program, large: TrialDeck, part: int | None) -> Wrong:
    def error(deck: TrialDeck) -> float:
        """How far off the answer is, or infinity if there is no answer."""
        got = program.answer(deck, part)
        if got is None or not program.finishes(deck):
            return inf
        if isinstance(got, str):
            return _NOT_A_NUMBER_ERROR
        return float(min(abs(got - right) for right in right_answers(deck, part)))

    def is_wrong(deck: TrialDeck) -> bool:
        return 0 < error(deck) < inf

    column = program.finder.columns[part]
    # A number that does not move may yet turn out to be the right answer to the example.
    if program.task.found_wrong and column.moves:
        program.task.found_wrong(part)
    small, neighbour = narrowed(program, large, is_wrong, error)
    found = []
    if part and column.steady and isinstance(program.answer(large, part), Decimal):
        evidence = {each: _evidence(program, large, each) for each in program.parts}
        found = causes(part, evidence, small.replay)
    return Wrong(
        part=part,
        deck=small,
        got=program.answer(small, part),
        neighbour=neighbour if column.steady else None,
        causes=found,
        right_on_own=program.right_on_own(),
        varies=not column.steady,
        unmoved=column.steady and not column.moves,
    )


def _evidence(program: Program, large: TrialDeck, part: int) -> Evidence:
    """The program's numbers on the large decks. Too many mistakes would fit a small one."""
    answers = {deck: program.answer(deck, part) for deck in (large, *program.survey_decks)}
    return [(deck.replay, got) for deck, got in answers.items() if isinstance(got, Decimal)]
