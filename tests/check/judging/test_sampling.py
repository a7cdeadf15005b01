"""A program that cannot be judged is shown a small deck, its answers, and what it printed."""

import re

import pytest

from scratchcards.check.decks import deck_of
from scratchcards.check.judging.sampling import SAMPLE_CARDS
from scratchcards.check.layout import Layout
from scratchcards.check.verdict import failing_deck

from in_process import counting, judged, said, shown
from programs import BARE, LABELLED, RIGHT, answers, edited, with_mistakes

pytestmark = pytest.mark.usefixtures("shared_decks")

SAMPLE = deck_of(SAMPLE_CARDS, Layout())
SEVERAL = "print('seen', a + 7); print('kept', a + b); print('sum =', b + 9)"
SIZED = ("[1] * len(counts)", "[1] * 201")


def test_the_report():
    assert shown(judged(RIGHT + SEVERAL)) == [
        "Unclear. No answer could be picked out of what your program printed. On the",
        "deck below, part 1 is 6 and part 2 is 11.",
        "",
        *SAMPLE.text.splitlines(),
        "",
        "Your program's output was:",
        "  seen 13",
        "  kept 17",
        "  sum = 20",
        "",
        "If an answer is in that output, print it like 'Part 1: N' or 'Part 2: N', with",
        "no other number under that label, and check again.",
        "No deck of yours was used.",
    ]


@pytest.mark.parametrize(
    "name",
    ["empty-strings-match", "substring-match", "half-point", "doubled-once-more", "times-two",
     "power-minus-one", "no-match-scores-one", "copies-do-not-win", "pile-overwritten",
     "window-short", "window-long", "originals-left-out", "only-originals-counted"],
)  # fmt: skip
def test_a_usual_slip_gives_neither_answer(name):
    assert set(answers(with_mistakes(name), SAMPLE.text)) - {6, 11}


@pytest.mark.parametrize(
    ("output", "task", "printed"),
    [
        ("print('winners:', *'abc'[: max(counts)], *'x' * len(lines))", {}, "a b c x x x x If"),
        ("print(piles)", {}, "[1, 2, 4, 4]"),
        ("print('got', a)", {"part": 1, "match": re.compile(r"Sum: (\d+)")}, "got 6"),
        ("print(a); print(len(lines), 'cards')", {}, "6 4 cards"),
        ("print('Part 1:', a); print('Part 1:', b - len(lines))", {}, "Part 1: 6 Part 1: 7"),
    ],
    ids=["no number", "a list", "no match", "a count of cards", "a pasted label"],
)
def test_one_reason_serves_for_each_way_of_printing_no_answer(output, task, printed):
    report = judged(RIGHT + output, **task)
    assert (report.verdict.outcome, failing_deck(report.verdict)) == ("unclear", None)
    assert re.search(f"On the deck below, part 1 is 6.* {re.escape(printed)}", said(report))


def test_only_a_part_that_was_found_is_offered_as_a_flag():
    assert "--" not in said(judged(RIGHT + SEVERAL))
    assert "--" not in said(judged(RIGHT + "print('debug', a); print(a + 7)"))
    assert "pass --part 1." in said(judged(RIGHT + "print(a); print(0)"))
    assert "--part" not in said(judged(RIGHT + "print('debug', a); print(a + 7)", part=1))


def test_a_program_that_fails_on_a_short_deck_is_shown_a_long_one():
    report = judged(RIGHT + "lines[200]; " + SEVERAL, own=True)
    assert "part 2 is 208" in said(report)
    assert "Error" not in said(report)


def test_an_answer_that_is_sometimes_missing_is_shown_a_deck_on_which_it_is():
    report = judged(RIGHT + "if counts[0]: print('Part 1:', a)")
    assert report.sample.deck.match_counts == [0]
    assert "Your program printed nothing." in said(report)


def test_a_program_may_print_only_when_a_card_wins():
    report = judged(RIGHT + "if a: print('Part 1:', a)", own=True)
    assert "Correct for part 1 only: on all 6 decks" in said(report)


@pytest.mark.parametrize(
    ("output", "is_shown", "runs"),
    [
        ("print('Part 1:', a); print('day04 took 3 ms')", False, 8),
        ("print('Points:', a); print('Total cards:', sum(counts))", True, 9),
        ("print(piles); print(a)", True, 9),
        ("print(piles); " + BARE, False, 8),
    ],
)
def test_one_right_part_is_shown_the_run_if_it_prints_other_numbers(output, is_shown, runs):
    program, decks = counting(RIGHT + output)
    report = judged(program, own=True)
    assert (report.verdict.outcome, len(decks)) == ("correct", runs)
    assert ("part 2 is 11" in said(report), "'Part 2: N'" in said(report)) == (is_shown, is_shown)


def test_but_no_run_on_which_a_program_for_one_length_looks_wrong():
    report = judged(edited(SIZED) + "print(counts); print(b)", own=True)
    assert (report.verdict.outcome, report.sample) == ("correct", None)


def test_a_program_that_always_fails_is_shown_the_deck_that_its_prints_are_about():
    report = judged(RIGHT + "print('found', counts); len(5)")
    assert failing_deck(report.verdict) is None
    assert re.search(r"Card 1: .* output was: found \[0\] .*TypeError", said(report))
    assert "Card" not in said(judged(RIGHT + "print('starting'); len(5)"))


def test_a_program_that_ignores_the_deck_is_quoted_without_one():
    words = said(judged("print('cards held:', 26, 'of', 25004)"))
    assert "output was: cards held: 26 of ..." in words
    assert "Card" not in words


@pytest.mark.parametrize("output", ["pass", "assert ':' in text; print('Saved.')"])
def test_an_answer_may_be_in_a_file(output):
    assert re.search("COMMAND && (cat|type) out.txt", said(judged(RIGHT + output)))


def test_a_failing_test_of_the_own_answers_is_put_down_to_the_trial_decks():
    test = RIGHT + LABELLED + "; assert b == 11024379"
    assert "The trial decks cause that failure" in said(judged(test, own=True))
    assert "On a trial deck, your program's output was: Part 1:" in said(judged(test, own=True))
    assert "cause that failure" not in said(judged(test + " + 1", own=True))
    assert "If that is a test which expects fixed answers" in said(judged(test))


def test_a_crash_on_every_deck_shows_one_if_the_program_prints_about_it_first():
    """As C does, it dies in the same way if it has no deck."""
    source = "import sys\nfor line in sys.stdin:\n  if '|' in line: print(line.split()[2])\nlen(5)"
    report = judged(source)
    assert report.verdict.outcome == "crashed"
    assert len(report.shown_deck.cards) == 1
    assert "Your program's output was: 21 Its error output was: TypeError" in said(report)
