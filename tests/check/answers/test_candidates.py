import pytest

from outputs import candidates

MAY_BE_A_WRONG_ANSWER = {
    "moves with the deck": "I found {a + 7}",
    "half points": "I found {a + 0.5}",
    "a bare count of cards": "{cards}",
    "a bare constant": "7",
    "a constant with a label": "Part 2: 7",
    "zero": "Total: 0",
    "NaN": "Total: NaN",
    "the example's answer": "Total: 13",
}
IS_NO_WRONG_ANSWER = {
    "right": "{a}",
    "in a listing": "Card 1: {9 * a}",
    "an average": "{a / 7 + 0.01}",
    "a count of cards": "Read {cards} cards",
    "a count of matches": "{sum(counts)} matches",
    "a count of some cards": "{counts.count(0)} cards won nothing",
    "a banner": "Day 4",
    "a zero among other words": "warnings: 0",
    "a zero on standard error": "Total: 0\t",
}


@pytest.mark.parametrize("template", MAY_BE_A_WRONG_ANSWER.values(), ids=MAY_BE_A_WRONG_ANSWER)
def test_may_be_a_wrong_answer(template):
    assert candidates(template)[-1].may_be_wrong_answer


@pytest.mark.parametrize("template", IS_NO_WRONG_ANSWER.values(), ids=IS_NO_WRONG_ANSWER)
def test_is_no_wrong_answer(template):
    assert not candidates(template)[-1].may_be_wrong_answer


def test_only_a_steady_number_moves_with_the_deck():
    answer, banner, timing = candidates("{a}\nDay 4\nticks {clock}")
    assert banner.is_repeatable
    assert not timing.is_repeatable
    assert [each for each in (answer, banner, timing) if each.depends_on_deck] == [answer]


def test_a_number_that_some_deck_lacks_is_no_candidate():
    assert len(candidates("{a}\n{'even 2' if cards % 2 == 0 else ''}")) == 1
