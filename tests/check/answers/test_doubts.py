"""Each reason to doubt a right answer, on the output that it is there for."""

import pytest

from scratchcards.check.answers.doubts import rival
from scratchcards.check.decks import drawn
from scratchcards.check.layout import Layout

from outputs import chosen, columns

# name: the output, a part, and which of the numbers (from 0) is a rival for that part
CASES = {
    "a later number near the answer": ("debug {a}\n{a + 7}", 1, 1),
    "a later number far from it": ("debug {a}\n{9 * a}", 1, None),
    "an earlier number": ("{a + 7}\n{a}", 1, None),
    "a later number without the label": ("Part 1: {a}\n{a + 7}", 1, None),
    "a later zero with the label": ("Part 1: {a}\nPart 1: 0", 1, 1),
    "a later example with the label": ("Part 1: {a}\nPart 1: 13", 1, None),
    "a later zero without it": ("{a}\n0", 1, None),
    "a moving number for the missing part": ("{b + 7}\n{a}", 2, 0),
    "a constant where the missing part would be": ("{a}\n0", 2, 1),
    "a constant elsewhere": ("0\n{a}", 2, None),
    "the other part's answer to the example": ("{a}\n13", 2, None),
}


@pytest.mark.parametrize(("template", "part", "order"), CASES.values(), ids=CASES)
def test_a_rival(template, part, order):
    found = rival(part, columns(template), chosen(template))
    assert (found.order if found else None) == order


def test_a_count_of_cards_ahead_of_part_2_is_no_rival_for_part_1(monkeypatch):
    of_one_length = [drawn(200, 8000, seed, Layout()) for seed in range(3)]
    monkeypatch.setattr("outputs.survey_decks", lambda: of_one_length)
    assert rival(1, columns("{cards}\n{b}"), chosen("{cards}\n{b}")) is None
    assert rival(1, columns("7\n{b}"), chosen("7\n{b}")).order == 0
