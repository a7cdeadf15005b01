"""The answers to the person's own deck are never shown, nor a number from which they follow."""

import re

import pytest

from scratchcards.check.spoilers import Spoilers

from in_process import judged, said
from programs import LABELLED, RIGHT

pytestmark = pytest.mark.usefixtures("shared_decks")


@pytest.mark.parametrize(
    "written",
    ["21485", "21,485", "21 485", "21_485", "11.024.379", "1,10,24,379", "21\u202f485", "2.1485"],
)
def test_where_the_deck_is_not_known_every_long_number_is_masked(written):
    assert Spoilers(()).masked(f"got {written}e0") == "got ...e0"


def test_years_line_numbers_and_cards_are_not():
    text = "2023/day4.py, line 1204: 'Card 101: 21 22 23 | 61 62' in 0.001s"
    assert Spoilers(()).masked(text) == text


@pytest.mark.parametrize("own", [False, True])
def test_a_program_that_fails_after_reading_another_deck_is_not_quoted_whole(own):
    assert "got ... and ..." in said(judged("raise Exception('got 25004 and 14,427,616')", own))


def test_a_crash_on_a_trial_deck_is_quoted_whole():
    report = judged(
        f"{RIGHT}if max(counts) > 3: raise Exception('index 4294967295')\n{LABELLED}", True
    )
    assert "index 4294967295" in said(report)


def test_a_fixed_number_may_answer_a_deck_that_was_not_found():
    report = judged(RIGHT + "print('Part 1:', a); print('Part 2: 14427616')")
    assert report.verdict.outcome == "wrong"
    assert "14427616" not in said(report)


@pytest.mark.slow
@pytest.mark.parametrize("fails", ["b == 11024379", "11024370 < b < 11024380"])
def test_no_total_near_the_own_decks_is_shown(fails):
    report = judged(f"{RIGHT}if {fails}: b = 7\n{LABELLED}", own=True)
    assert report.verdict.outcome == "wrong"
    assert not re.search("110243|2148", said(report))


KNOWN = Spoilers((21485, 11024379), has_unknown_answers=False)


@pytest.mark.parametrize("number", [21271, 21485, 21699, -21485, 10914136, 11134622])
def test_nothing_within_a_hundredth_of_an_answer_is_told(number):
    assert KNOWN.told(number) is None
    assert KNOWN.masked(f"got {abs(number)}!") == "got ...!"


@pytest.mark.parametrize("number", [21270, 21700, 10914135, 11134623])
def test_what_is_further_off_is_told(number):
    assert KNOWN.told(number) == KNOWN.masked(str(number)) == str(number)


@pytest.mark.parametrize(
    "written",
    [
        "11,024,378",
        "11 024 378",
        "11.024.378",
        "11_024_378",
        "1,10,24,378",
        "1.10244e+07",
        "21484.5",
    ],
)
def test_a_near_answer_is_masked_however_it_is_written(written):
    assert KNOWN.masked(f"[7, {written}]") == "[7, ...]"


@pytest.mark.parametrize(("own", "quoted"), [(True, "1 8 128 1.000000"), (False, "1 ... 1....")])
def test_other_numbers_are_hidden_only_while_the_own_answers_are_unknown(own, quoted):
    source = RIGHT + "print(1, 8, 128, '%f' % 1); print('Part 1:', a + 7)"
    assert f"on that deck: {quoted} Part 1" in said(judged(source, own))
