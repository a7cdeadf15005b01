"""Candidates from a template of a program's output, for testing one rule of `answers` at a time.

In a template, `a` and `b` are the right answers. `a + 7` is no known mistake, but `2 * a` is one.
"""

from functools import cache
from itertools import count

from scratchcards.check.answers.choosing import choose
from scratchcards.check.answers.following import candidates_in
from scratchcards.check.answers.printed_numbers import printed_numbers
from scratchcards.check.decks import drawn, reordered
from scratchcards.check.layout import Layout
from scratchcards.check.run_result import Run

_clock = count(1000)


@cache
def survey_decks():
    return [drawn(length, 8000, length, Layout()) for length in (204, 187, 223)]


def filled_in(template, deck):
    names = {
        "a": deck.answers[1],
        "b": deck.answers[2],
        "cards": len(deck.cards),
        "counts": deck.match_counts,
        "clock": next(_clock),
    }
    return eval(f"f{template!r}", names)


def output(template, deck):
    """What stands before a tab goes to standard error."""
    stderr, _, stdout = filled_in(template, deck).rpartition("\t")
    return printed_numbers(Run(0, stdout, stderr), len(deck.cards), ",")


def candidates(template):
    outputs = {deck: output(template, deck) for deck in survey_decks()}
    return candidates_in(outputs, repeat=output(template, survey_decks()[0]))


def chosen(template, only_part=None):
    """The candidates in that output, and what is chosen among them."""

    def part_by_order(candidate):
        first = survey_decks()[0]
        other_value = output(template, reordered(first))[candidate.address].value
        return 1 if other_value == candidate.values[first] else 2

    found = candidates(template)
    return found, choose(found, only_part, part_by_order)
