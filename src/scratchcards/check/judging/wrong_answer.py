"""From a large deck that a program gets wrong, to a small one and what is known of the cause."""

from decimal import Decimal

from ...mistakes.diagnose import Evidence, causes
from ..decks import TrialDeck
from ..verdict import Wrong
from .narrowing import narrowed
from .program import Program, right_answers

_NO_ANSWER = Decimal("Infinity")
_NOT_A_NUMBER = Decimal("1e9999")  # NaN and its like are as far off as an answer can be


def wrong_verdict(program: Program, large: TrialDeck, part: int | None) -> Wrong:
    choice = program.finder.choices[part]
    column = choice.column

    def error(deck: TrialDeck) -> Decimal:
        """How far off the answer is."""
        got = program.answer(deck, part)
        if got is None or not program.finishes(deck):
            return _NO_ANSWER
        if isinstance(got, str):
            return _NOT_A_NUMBER
        distance = min(abs(got - right) for right in right_answers(deck, part))
        return distance if column.steady else min(distance, Decimal(1))  # else it is down to luck

    def is_wrong(deck: TrialDeck) -> bool:
        return 0 < error(deck) < _NO_ANSWER

    # A number that does not move may yet turn out to be the right answer to the example.
    if program.task.found_wrong and column.moves:
        program.task.found_wrong(part)
    small, neighbour = narrowed(program, large, is_wrong, error)
    sighting = program.sighting(small, part)
    assert sighting  # or it would not be wrong on that deck
    unmoved = column.steady and set(column.values.values()) == {sighting.value}
    found = []
    if part and column.steady and isinstance(program.answer(large, part), Decimal):
        evidence = {each: _evidence(program, large, each) for each in program.parts}
        found = causes(part, evidence, small.replay)
    return Wrong(
        part=part,
        deck=small,
        got=sighting.value,
        # A number that is random, or always the same, is right on a neighbour only by chance.
        neighbour=neighbour if column.steady and not unmoved else None,
        causes=found,
        right_on_own=program.right_on_own(),
        varies=not column.steady,
        unmoved=unmoved,
        guess=choice.guess,
        line=sighting.line,
    )


def _evidence(program: Program, large: TrialDeck, part: int) -> Evidence:
    """The program's numbers on the large decks. Too many mistakes would fit a small one."""
    answers = {deck: program.answer(deck, part) for deck in (large, *program.survey_decks)}
    return [(deck.replay, got) for deck, got in answers.items() if isinstance(got, Decimal)]
