"""Each reason to doubt a right answer, on the output that it is there for."""

import pytest

from scratchcards.check.answers.doubts import rival

from outputs import chosen

# name: the output, a part, and which of the numbers (from 0) is a rival for that part
CASES = {
    "a later number near the answer": ("debug {a}\n{a + 7}", 1, 1),
    "a later number far from it": ("debug {a}\n{9 * a}", 1, None),
    "an earlier number": ("{a + 7}\n{a}", 1, None),
    "a later number without the label": ("Part 1: {a}\n{a + 7}", 1, None),
    "a later zero with the label": ("Part 1: {a}\nPart 1: 0", 1, 1),
    "a later example with the label": ("Part 1: {a}\nPart 1: 13", 1, None),
    "a later zero with the label, after debug output": ("debug {a}\nPart 1: 0", 1, 1),
    "a later number among more words": ("Total: {b}\nCopies won: {b - cards}", 2, None),
    "a later number on the same line": ("{b} cards ({b - cards} won)", 2, None),
    "a sum with the label": ("Part 2: {b - cards} + {cards} = {b}", 2, 0),
    "a count of cards after part 1": ("{a}\nI read {cards} cards", 2, 1),
    "a count of cards before part 1": ("I read {cards} cards\n{a}", 2, None),
    "a count of cards before part 2": ("{cards}\n{b}", 1, None),
    "a constant with the label, after debug output": ("debug {a}\nPart 1: 999", 1, 1),
    "another day's answer": ("Part 1: {a}\nPart 1: 999", 1, None),
    "a pasted label": ("Part 1: {a}\nPart 1: {b - cards}", 1, 1),
    "a pasted label, on an earlier number": ("Part 2: {9 * a}\nPart 2: {b}", 2, 0),
    "a pasted label, on a statistic": ("Part 1: {a}\nPart 1: {sum(counts)}", 1, 1),
    "a pasted label, on a constant": ("Part 1: {a}\nPart 1: 1", 2, 1),
    "a pasted label, on the other answer": ("Part 1: {a}\nPart 1: {b}", 1, None),
    "the label for each day": ("Part 1: 77\nPart 1: {a}\nPart 1: 999", 2, None),
    "a later zero without it": ("{a}\n0", 1, None),
    "an earlier count with the label": ("Part 1: {cards} cards\n{a}", 1, None),
    "a later count with the label": ("{b}\nPart 2: {cards} cards", 2, 1),
    "a moving number for the missing part": ("{b + 7}\n{a}", 2, 0),
    "a constant where the missing part would be": ("{a}\n0", 2, 1),
    "a constant elsewhere": ("0\n{a}", 2, None),
    "a number under the other part's heading": ("Part 1\n{counts.count(0)}\n{a}", 2, None),
    "an earlier number under its heading": ("Part 1\n{9 * a}\nPart 2\n{b}\ndebug {a}", 1, 0),
    "but that may be a title": ("Part 2\n{a + 7}\n{b}", 1, 0),
    "the other part's answer to the example": ("{a}\n13", 2, None),
}


@pytest.mark.parametrize(("template", "part", "order"), CASES.values(), ids=CASES)
def test_a_rival(template, part, order):
    found = rival(part, *chosen(template))
    assert (found.order if found else None) == order
