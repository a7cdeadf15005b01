"""Each rule for choosing a candidate, on the output that it is there for."""

import pytest

from outputs import chosen

# name: the output, and for each part which of its numbers (from 0) is chosen
RULES = {
    "the worked example": ("Read {cards} cards\ndebug {a}\nPart 1: {a + 7}\n{b + 7}", {1: 2, 2: 3}),
    "always right, with any words": ("I found {b}", {2: 0}),
    "of two right numbers, the labelled one": ("Part 1: {a}\nPart 1 gives {a}", {1: 0}),
    "of two right numbers, the loosely labelled one": ("Part 1 gives {a}\ncheck {a}", {1: 0}),
    "a label overrules debug output": ("Part 1: {a + 7}\ndebug {a}", {1: 0}),
    "even on the number of cards": ("debug {b}\nPart 2: {cards}", {2: 1}),
    "but not a labelled constant": ("debug {a}\nPart 1: 0", {1: 0}),
    "nor a labelled timing": ("debug {a}\nPart 1: {clock}", {1: 0}),
    "nor a labelled statistic": ("debug {a}\nPart 1: {counts.count(0)}", {1: 0}),
    "nor a count that says what it counts": ("Part 1: {cards} cards read\n{a}", {1: 1}),
    "nor a loose label": ("debug {a}\nPart 1 read {35 * cards}", {1: 0}),
    "nor a known mistake": ("debug {a}\ntwice {2 * a}", {1: 0}),
    "nothing overrules a right number with its label": ("Part 1: {a}\nPart 1: {a + 7}", {1: 0}),
    "the other part's answer, a second time": ("Part 1: {a}\nPart 2: {a}", {1: 0, 2: 1}),
    "swapped parts": ("Part 1: {b}\nPart 2: {a}", {1: 0, 2: 1}),
    "part 1's answer alone, given as part 2": ("Part 2: {a}", {1: 0, 2: 0}),
    "a title is no label": ("Part 2\n{a}\n{b}", {1: 0, 2: 1}),
    "a label that was never brought up to date": ("Part 1: {b}", {2: 0}),
    "labelled": ("Day 4\nPart 1: {a + 7}", {1: 1}),
    "loosely labelled": ("I read {3 * b}\nPart 1 gives {a + 7}", {1: 1}),
    "labelled, and varying": ("I read {3 * b}\nPart 1: {clock}", {1: 1}),
    "labelled, and a statistic": ("Part 1: {sum(counts)}", {1: 0}),
    "labelled, and explained": ("Part 1: {sum(counts)} matches, {2 * a} points", {1: 1}),
    "labelled, and changing with the deck": ("Part 1: {a + 7}\nPart 1: 999", {1: 0}),
    "labelled directly": ("Part 1: {a + 7}, from {35 * cards} numbers", {1: 0}),
    "labelled, and not the example": ("Part 1: 0\nPart 1: 13", {1: 0}),
    "a banner is not loosely labelled": ("Part 1 solved in 2023\n{3 * b}", {None: 1}),
    "nor is a statistic": ("Part 1 read {cards} lines\n{3 * b}", {None: 1}),
    "explained": ("I read {3 * b}\n{2 * a}", {1: 1}),
    "explained, but out of order": ("{b}\n{2 * a}", {2: 0}),
    "on another stream there is no order": ("{b}\t{2 * a}", {1: 1, 2: 0}),
    "before part 2": ("{a + 7}\n{b}", {1: 0, 2: 1}),
    "after part 1": ("{a}\n{b + 7}", {1: 0, 2: 1}),
    "after part 1, among other words": ("Punkte {a}\nKarten {b + 7}", {1: 0, 2: 1}),
    "before part 2, but changing with the order": ("won {b - cards}\n{b}", {2: 1}),
    "after part 1, but small": ("{a}\n{counts.count(0)}", {1: 0}),
    "after part 1, but fixed": ("{a}\n0", {1: 0}),
    "after part 1, but one of two": ("{a}\n{b + 7}\n{3 * b}", {1: 0}),
    "alone, and the same in any order": ("{3 * a + 1}", {None: 0}),
    "alone, and changing with the order": ("Day 4\n{3 * b}\n{clock}", {None: 1}),
    "labelled by day and part": ("D4P2 {3 * b}\nday04p1 {a + 7}", {1: 1, 2: 0}),
    "alone, and fixed": ("0", {None: 0}),
    "alone, and varying": ("{clock}", {None: 0}),
    "two candidates, in order": ("{a + 7}\n{b + 7}", {1: 0, 2: 1}),
    "two candidates among other words": ("Punkte {a + 7}\nKarten {3 * b}", {1: 0, 2: 1}),
    "two candidates that do not behave as the parts": ("{a + 7}\nI read {3 * a}", {}),
    "after part 1, but a second try at that": ("debug {a}\n{a + 7}", {1: 0}),
    "alone under a heading": ("I read {3 * b}\n--- Part 1 ---\nhere it is\n{9 * a}", {1: 1}),
    "a heading does not overrule a right number": ("{a}\nPart 1 is done\n{3 * b}", {1: 0}),
    "a heading labels neither of two": ("Part 1\n{a + 7}\n{3 * b}", {}),
    "under one heading, no answer to the other part": ("Part 1\n{a}\n{b + 7}", {1: 0}),
    "under a heading, beside a statistic": ("Part 2\n{counts.count(0)}\n{3 * b}", {2: 1}),
    "a statistic is not the first of two": ("{counts.count(0)}\n{3 * b}", {None: 1}),
    "nor is the example's answer": ("30\n{3 * b}", {None: 1}),
    "three candidates": ("{a + 7}\n{b + 7}\n{3 * b}", {}),
}
WITH_ONLY_PART_1 = {
    "the other part is found too": ("{a}\n{b}", {1: 0, 2: 1}),
    "the only candidate": ("{3 * b}", {1: 0}),
    "two candidates": ("{a + 7}\n{b + 7}", {1: 0, 2: 1}),
    "a candidate labelled as the other part": ("{a + 7}\nPart 2: {b + 7}", {1: 0, 2: 1}),
    "under the other part's label": ("Part 2: {a}", {1: 0, 2: 0}),
    "its own label holds": ("Part 1: {b}", {1: 0, 2: 0}),
    "the last one left": ("{b}\n0", {1: 1}),
    "but no statistic": ("{counts.count(0)}\n{b}", {2: 1}),
    "nor a number that behaves as part 2": ("won {b - cards}\n{b}", {2: 1}),
}


def orders_of(template, only_part=None):
    _, choices = chosen(template, only_part)
    return {part: choice.candidate.order for part, choice in choices.items()}


@pytest.mark.parametrize(("template", "orders"), RULES.values(), ids=RULES)
def test_a_rule(template, orders):
    assert orders_of(template) == orders


@pytest.mark.parametrize(("template", "orders"), WITH_ONLY_PART_1.values(), ids=WITH_ONLY_PART_1)
def test_a_rule_when_one_part_is_asked_for(template, orders):
    assert orders_of(template, only_part=1) == orders


@pytest.mark.parametrize(
    ("template", "is_guess"),
    [("Part 1: {a + 7}", False), ("{2 * a}", False), ("{a + 7}\n{b}", True)],
)
def test_a_guess_is_marked_as_one(template, is_guess):
    _, choices = chosen(template)
    assert choices[1].by_position is is_guess
