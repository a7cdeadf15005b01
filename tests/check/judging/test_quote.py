"""The program's own output, for the deck that is shown."""

import pytest

from scratchcards.cli.check_words.lines import rows_taken
from scratchcards.cli.check_words.screen import in_words, screen

from in_process import judged, said, shown
from programs import LABELLED, RIGHT, edited

pytestmark = pytest.mark.usefixtures("shared_decks")

SQUARES = edited(("2 ** (m - 1) if m else 0", "m * m"))


def test_both_streams_are_quoted_for_the_deck_that_is_shown():
    report = judged(SQUARES + "print(counts, file=sys.stderr); print('Part 1:', a)")
    assert report.verdict.deck.match_counts == [2, 0, 0]
    quote = ["Your program's output was:", "  Part 1: 4", "Its error output was:", "  [2, 0, 0]"]
    assert shown(report)[-6:-2] == in_words(report).splitlines()[-4:] == quote


@pytest.mark.parametrize(
    ("output", "is_quoted"),
    [("'Part 1:', a", False), ("'Part 1:', a, counts", True), ("'busy\\nPart 1:', a", True)],
)
def test_the_quote_takes_the_room_of_the_worked_cards(output, is_quoted):
    words = said(judged(f"{SQUARES}print({output})"))
    assert ("output was:" in words, "Worked by" in words) == (is_quoted, not is_quoted)


def test_a_long_output_is_counted_and_keeps_both_its_ends():
    report = judged(SQUARES + "for n in range(500): print('step', n)\nprint('Part 1:', a)")
    assert "output had 501 lines, including: step 0 " in said(report)
    assert "... step 499 Part 1: 4" in said(report)


def test_a_crash_keeps_what_was_printed_before_it():
    words = said(judged(RIGHT + "print('found', counts); [0, 1][max(counts)]"))
    assert "output was: found [2, 0, 0] Its error output was: IndexError" in words


def test_an_endless_loop_does_too():
    report = judged(RIGHT + "print('found', counts)\nif any(counts): raise TimeoutError")
    assert "output was: found [1, 0, 0]" in said(report)


def test_a_quote_holds_no_spoiler_and_obeys_no_escape():
    words = said(judged(SQUARES + "print('near 21,484 \\b'); " + LABELLED, own=True))
    assert r"near ... \x08" in words


def test_a_long_line_is_not_cut_within_an_answer():
    source = RIGHT + "if max(counts) > 1: raise Exception('x' * 138 + ' 11024379 and on')"
    assert "1102" not in said(judged(source + "\n" + LABELLED, own=True))


@pytest.mark.parametrize("answer", ["'Part 1:', a", "3 * a + 1"])
def test_a_table_and_long_lines_on_both_streams_fit_a_screen(answer):
    noise = "for out in sys.stdout, sys.stderr: print(('x' * 500 + '\\n') * 50, file=out)\n"
    assert rows_taken(screen(judged(f"{SQUARES}{noise}print({answer})"))) <= 23


def test_error_output_alone_is_also_said_to_come_from_a_trial_deck():
    assert "On a trial deck, your program's error output was: TypeError" in said(judged("len(5)"))
