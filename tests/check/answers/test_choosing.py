"""Each rule for choosing a column, on the output that it is there for."""

import pytest

from outputs import chosen

# name: the output, and for each part which of its numbers (from 0) is chosen
RULES = {
    "always right, with any words": ("I found {b}", {2: 0}),
    "of two right numbers, the labelled one": ("Part 1: {a}\ncheck {a}", {1: 0}),
    "of two right numbers, the loosely labelled one": ("Part 1 gives {a}\ncheck {a}", {1: 0}),
    "right, but given as the other part": ("Part 1: {a}\nPart 2: {a}", {1: 0, 2: 1}),
    "a title is no label": ("Part 2\n{a}\n{b}", {1: 0, 2: 1}),
    "a label that was never brought up to date": ("Part 1: {b}", {2: 0}),
    "swapped parts keep their labels": ("Part 1: {b}\nPart 2: {a}", {1: 0, 2: 1}),
    "a label overrules debug output": ("Part 1: {a + 7}\ndebug {a}", {1: 0}),
    "a later labelled constant overrules it too": ("debug {a}\nPart 1: 0", {1: 1}),
    "an earlier labelled constant does not": ("Part 1: 0\ndebug {a}", {1: 1}),
    "nor does the example's answer": ("debug {a}\nPart 1: 13", {1: 0}),
    "nor a labelled timing": ("debug {a}\nPart 1: {clock}", {1: 0}),
    "nothing overrules a right number with its label": ("Part 1: {a}\nPart 1: {a + 7}", {1: 0}),
    "a known mistake overrules debug output": ("debug {a}\n{2 * a}", {1: 1}),
    "but not if it comes first": ("{2 * a}\ndebug {a}", {1: 1}),
    "and not a plain right number": ("{a}\n{2 * a}", {1: 0}),
    "nor does one in other debug output": ("debug {a}\ntwice {2 * a}", {1: 0}),
    "nor one labelled as the other part": ("debug {a}\nPart 2: {2 * a}", {1: 0, 2: 1}),
    "nor a count of cards": ("debug {b}\nCards: {cards}", {2: 0}),
    "a part that is printed twice": ("Part 2: {a}\nPart 2: {b + 7}\nPart 1: {a + 7}", {1: 2, 2: 1}),
    "a banner is not loosely labelled": ("Part 1 solved in 2023\n{3 * b}", {None: 1}),
    "nor is a statistic": ("Part 1 read {cards} lines\n{3 * b}", {None: 1}),
    "a banner is no candidate": ("Day 4\n{3 * b}", {None: 1}),
    "a varying candidate, if there is no other": ("{clock}", {None: 0}),
    "labelled": ("I read {3 * b}\nPart 1: {a + 7}", {1: 1}),
    "loosely labelled": ("I read {3 * b}\nPart 1 gives {a + 7}", {1: 1}),
    "labelled, and varying": ("I read {3 * b}\nPart 1: {clock}", {1: 1}),
    "labelled, and explained": ("Part 1: {sum(counts)} matches, {2 * a} points", {1: 1}),
    "labelled, and moving": ("Part 1: {a + 7}\nPart 1: 999", {1: 0}),
    "labelled directly": ("Part 1: {a + 7}, from {35 * cards} numbers", {1: 0}),
    "labelled, and not the example": ("Part 1: 0\nPart 1: 13", {1: 0}),
    "explained": ("{2 * a}\nI read {3 * b}", {1: 0}),
    "explained, but out of order": ("{b}\n{2 * a}", {2: 0}),
    "on another stream there is no order": ("{b}\t{2 * a}", {1: 1, 2: 0}),
    "right on an easy deck": ("{a if cards < 100 else a + 7}\nI read {3 * b}", {1: 0}),
    "right on one large deck": ("{a if cards == 204 else a + 7}\nI read {3 * b}", {1: 0}),
    "the only candidate": ("{3 * b}", {None: 0}),
    "the only steady candidate": ("{3 * b}\n{clock}", {None: 0}),
    "two candidates, in order": ("{a + 7}\n{b + 7}", {1: 0, 2: 1}),
    "two candidates among other words": ("{a + 7}\nI read {3 * b}", {}),
    "three candidates": ("{a + 7}\n{b + 7}\n{3 * b}", {}),
}
WITH_ONLY_PART_1 = {
    "the other part is left out": ("{a}\n{b}", {1: 0}),
    "the only candidate": ("{3 * b}", {1: 0}),
    "two candidates": ("{a + 7}\n{b + 7}", {}),
    "a candidate labelled as the other part": ("{a + 7}\nPart 2: {b + 7}", {1: 0}),
    "the other part's label is set aside": ("Part 2: {a}", {1: 0}),
    "its own label holds": ("Part 1: {b}", {1: 0}),
}


@pytest.mark.parametrize(("template", "orders"), RULES.values(), ids=RULES)
def test_a_rule(template, orders):
    assert {part: column.order for part, column in chosen(template).items()} == orders


@pytest.mark.parametrize(("template", "orders"), WITH_ONLY_PART_1.values(), ids=WITH_ONLY_PART_1)
def test_a_rule_when_one_part_is_asked_for(template, orders):
    assert {part: column.order for part, column in chosen(template, 1).items()} == orders
