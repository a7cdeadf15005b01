"""Follows up a wrong answer: finds a small deck that shows it, and the best clue to its cause."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

from ...mistakes.diagnose import Cause, Evidence, causes, likeliest
from ..clues import Clue, FixedNumber, KnownMistakes, Varies
from ..decks import TrialDeck
from ..grades import Grade
from ..table_plans import table_plans
from ..verdict import Wrong
from .narrowing import length_to_keep, smallest, working_neighbour
from .program import Finding, Program, right_answers
from .tabling import first_wrong_table, part_that_it_follows

_NO_ANSWER = Decimal("Infinity")
_NOT_A_NUMBER = Decimal("1e9999")  # NaN and its like are as far off as an answer can be


def wrong_finding(program: Program, large: TrialDeck, part: int | None) -> Finding:
    choice = program.finder.choices[part]
    candidate = choice.candidate
    # A number that is the same on every deck is not announced as wrong yet. The program may be
    # reading the example, and turn out right when that is swapped.
    if program.task.found_wrong and candidate.depends_on_deck:
        program.task.found_wrong(part)
    if own := program.task.runnable_own:
        # The report says whether it is right on the person's own deck. Try that while there are
        # runs and time to spare.
        program.trials.run(own)
    program.trials.shorten_time_limit()

    length = length_to_keep(program, large, partial(_error, program, part))
    plans = table_plans(large.layout, length)
    lacks_its_part = part is None and candidate.depends_on_deck
    if lacks_its_part and (part := part_that_it_follows(program, plans)):
        program = replace(program, finder=replace(program.finder, choices={part: choice}))
    error = partial(_error, program, part)
    small = smallest(program, large, partial(_is_wrong, program, part), length)
    printed_number = program.printed_number(small, part)
    assert printed_number  # or it would not be wrong on that deck

    on_large_decks = set(candidate.values.values())
    same_on_all_decks = candidate.is_repeatable and on_large_decks == {printed_number.value}
    # A number that ignores the deck, or changes from run to run, is right on a similar deck only by
    # chance.
    is_by_chance = same_on_all_decks or not candidate.is_repeatable
    neighbour = None if is_by_chance else working_neighbour(program, large, small, error, length)
    found = _causes(program, large, part) if part and candidate.is_repeatable else []
    clue: Clue | None
    if not candidate.is_repeatable:
        clue = Varies()
    # Many different slips give these two numbers, so to name a known one would be a guess.
    elif same_on_all_decks and printed_number.value == 0 and part != 2:
        clue = FixedNumber.ZERO
    elif candidate.counts_cards and part == 2:
        clue = FixedNumber.CARD_COUNT
    elif likely := likeliest(found):
        clue = KnownMistakes(likely)
    elif same_on_all_decks:  # a table would only show that number again
        clue = None
    elif neighbour and neighbour.needs_no_table:
        clue = neighbour
    else:
        clue = first_wrong_table(program, part, plans, small) or neighbour
    verdict = Wrong(
        part=part,
        deck=small,
        got=printed_number.value,
        neighbour=neighbour,
        causes=found,
        right_on_own=program.right_on_own(),
        same_on_all_decks=same_on_all_decks,
        by_position=choice.by_position,
        line=printed_number.line,
        clue=clue,
        run=program.trials.run(small),
    )
    return Finding(verdict, program)


def _error(program: Program, part: int | None, deck: TrialDeck) -> Decimal:
    """How far off the answer is."""
    got = program.answer(deck, part)
    if got is None or program.grade(deck, part) is Grade.NO_ANSWER:
        return _NO_ANSWER
    if isinstance(got, str):
        return _NOT_A_NUMBER
    distance = min(abs(got - right) for right in right_answers(deck, part))
    is_repeatable = program.finder.choices[part].candidate.is_repeatable
    # If the number changes from run to run, its distance means nothing, and only right or wrong
    # counts.
    return distance if is_repeatable else min(distance, Decimal(1))


def _is_wrong(program: Program, part: int | None, deck: TrialDeck) -> bool:
    return program.grade(deck, part) is Grade.WRONG and not program.ends_badly(deck)


def _causes(program: Program, large: TrialDeck, part: int) -> list[Cause]:
    if not isinstance(program.answer(large, part), Decimal):
        return []
    return causes(part, {each: _evidence(program, large, each) for each in program.parts if each})


def _evidence(program: Program, large: TrialDeck, part: int) -> Evidence:
    """The program's numbers on the large decks. Too many mistakes would fit a small one."""
    decks = [deck for deck in (large, *program.survey_decks) if not program.ends_badly(deck)]
    answers = {deck: program.answer(deck, part) for deck in decks}
    return [(deck.replay, got) for deck, got in answers.items() if isinstance(got, Decimal)]
