"""The program's own output, for the deck that is shown."""

import re

import pytest

from scratchcards.cli.check_words.screen import in_words

from in_process import judged, rows_from_the_verdict_on, said, shown
from programs import LABELLED, RIGHT, edited

pytestmark = pytest.mark.usefixtures("shared_decks")

SQUARES = edited(("2 ** (m - 1) if m else 0", "m * m"))


def test_both_streams_are_quoted_for_the_deck_that_is_shown():
    report = judged(SQUARES + "print(counts, file=sys.stderr); print('Part 1:', a)")
    assert report.verdict.deck.match_counts == [2, 0, 0]
    quote = [
        "Your program's output on that deck:", "  Part 1: 4", "Its error output:", "  [2, 0, 0]"
    ]  # fmt: skip
    assert shown(report)[10:14] == in_words(report).splitlines()[-4:] == quote


def test_the_deck_and_its_working_come_first_and_the_verdict_after_the_output():
    lines = shown(judged(SQUARES + "print('Part 1:', a)"))
    assert [line[:14] for line in lines[:14]] == [
        "A deck of 3 ca", "Card   1: 21 2", "Card   2: 21 2", "Card   3: 21 2", "",
        "By the rules:", "  Card 1: 2 ma", "  Card 2: no m", "  Card 3: no m", "",
        "Your program's", "  Part 1: 4", "", "Wrong: on that",
    ]  # fmt: skip


def test_sixty_long_lines_of_each_stream_are_quoted_whole():
    noise = "for n in range(60): print('x' * 900, file=sys.stderr); n and print('y' * 900)\n"
    lines = shown(judged(SQUARES + noise + "print('Part 1:', a)"))
    assert (lines.count("  " + "x" * 900), lines.count("  " + "y" * 900)) == (60, 59)


def test_a_long_output_is_counted_and_keeps_both_its_ends():
    words = said(judged(SQUARES + "for n in range(500): print('step', n)\nprint('Part 1:', a)"))
    assert "output on that deck had 501 lines, including: step 0 " in words
    assert "step 28 ... step 471 " in words
    assert "step 499 Part 1: 4" in words


def test_a_crash_keeps_what_was_printed_before_it():
    words = said(judged(RIGHT + "print('found', counts); [0, 1][max(counts)]"))
    assert "on that deck: found [2, 0, 0] Its error output: IndexError" in words


def test_an_endless_loop_does_too():
    report = judged(RIGHT + "print('found', counts)\nif any(counts): raise TimeoutError")
    assert "on that deck: found [1, 0, 0]" in said(report)


def test_a_quote_holds_no_spoiler_and_obeys_no_escape():
    words = said(judged(SQUARES + "print('near 21,484 \\b'); " + LABELLED, own=True))
    assert r"near ... \x08" in words


@pytest.mark.parametrize(
    "text",
    ["'x' * 479 + ' 11024379 ' + 'x' * 999", "'x' * 999 + ' 11024379 ' + 'x' * 492"],
    ids=["start", "end"],
)
def test_a_long_line_is_not_cut_within_an_answer(text):
    source = RIGHT + f"if max(counts) > 1: raise Exception({text})\n"
    assert not re.search("1102|4379", said(judged(source + LABELLED, own=True)))


@pytest.mark.parametrize("length", [2_000, 50_000])
def test_a_long_line_is_cut_in_its_middle(length):
    lines = shown(judged(SQUARES + f"print('start', 'x' * {length}, 'Part 1:', a)"))
    [quoted] = [line for line in lines if "xxx" in line]
    assert re.fullmatch(r"  start x+ \.\.\. x+ Part 1: 14", quoted)
    assert len(quoted) <= 1000


@pytest.mark.parametrize("answer", ["'Part 1:', a", "3 * a + 1"])
def test_a_table_and_long_lines_on_both_streams_leave_the_verdict_in_sight(answer):
    noise = "for out in sys.stdout, sys.stderr: print(('x' * 500 + '\\n') * 50, file=out)\n"
    assert rows_from_the_verdict_on(judged(f"{SQUARES}{noise}print({answer})")) <= 23


def test_error_output_alone_is_also_said_to_come_from_a_trial_deck():
    assert "Your program's error output on a trial deck: TypeError" in said(judged("len(5)"))
