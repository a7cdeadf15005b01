"""A program that cannot be judged is shown a small deck, its answers, and what it printed."""

import re

import pytest

from scratchcards.check.decks import deck_of
from scratchcards.check.judging.sampling import SAMPLE_CARDS
from scratchcards.check.layout import Layout
from scratchcards.check.verdict import failing_deck

from in_process import counting, judged, said, shown
from programs import LABELLED, RIGHT, answers, edited, with_mistakes

pytestmark = pytest.mark.usefixtures("shared_decks")

SAMPLE = deck_of(SAMPLE_CARDS, Layout())
SEVERAL = "print('seen', a + 7); print('kept', a + b); print('sum =', b + 9)"


def test_the_report():
    assert shown(judged(RIGHT + SEVERAL)) == [
        "A deck of 5 cards:",
        *SAMPLE.text.splitlines(),
        "",
        "By the rules:",
        "  Card 1: 3 matches (21, 22, 23); 4 points; only the original; adds 1 to cards 2 to 4.",
        "  Card 2: 1 match (21); 1 point; the original and 1 copy; adds 2 to card 3.",
        "  Card 3: 2 matches (21, 22); 2 points; the original and 3 copies; "
        "adds 4 to cards 4 and 5.",
        "  Card 4: no match; 0 points; the original and 5 copies.",
        "  Card 5: no match; 0 points; the original and 4 copies.",
        "",
        "Your program's output on that deck:",
        "  seen 14",
        "  kept 25",
        "  sum = 27",
        "",
        "Unclear. No answer could be picked out of what your program printed. On that",
        "deck, the right answer to part 1 is 7 and to part 2 is 18.",
        "",
        "If an answer is in that output, print it like 'Part 1: N' or 'Part 2: N', with",
        "no other number under that label, and check again.",
        "Part 1: no answer was found.",
        "Part 2: no answer was found.",
        "No deck of yours was used.",
    ]


@pytest.mark.parametrize(
    "name",
    ["empty-strings-match", "substring-match", "half-point", "doubled-once-more", "times-two",
     "power-minus-one", "no-match-scores-one", "copies-do-not-win", "pile-overwritten",
     "window-short", "window-long", "originals-left-out", "only-originals-counted"],
)  # fmt: skip
def test_a_usual_slip_gives_neither_answer(name):
    assert set(answers(with_mistakes(name), SAMPLE.text)) - {7, 18}


def test_a_copy_of_a_copy_wins_on_the_sample():
    won_by_originals = "sum(1 + k + counts[k] > i for k in range(i))"
    one_level_deep = edited(("+= piles[i]", f"+= 1 + {won_by_originals}"))
    assert answers(one_level_deep, SAMPLE.text)[1] < SAMPLE.answers[2]


@pytest.mark.parametrize(
    ("output", "task", "printed"),
    [
        ("print('winners:', *'abc'[: max(counts)], *'x' * len(lines))", {}, "a b c x x x x x"),
        ("print(piles)", {}, "[1, 2, 4, 6, 5]"),
        ("print('got', a)", {"part": 1, "match": re.compile(r"Sum: (\d+)")}, "got 7"),
        ("print(a); print(len(lines), 'cards')", {}, "7 5 cards"),
        ("print('Part 1:', a); print('Part 1:', b - len(lines))", {}, "Part 1: 7 Part 1: 13"),
    ],
    ids=["no number", "a list", "no match", "a count of cards", "a pasted label"],
)
def test_one_reason_serves_for_each_way_of_printing_no_answer(output, task, printed):
    report = judged(RIGHT + output, **task)
    assert (report.verdict.outcome, failing_deck(report.verdict)) == ("unclear", None)
    assert re.search(
        f" {re.escape(printed)} Unclear.*the right answer to part 1 is 7", said(report)
    )


def test_no_flag_is_offered_that_could_have_the_wrong_number_blamed():
    assert "--" not in said(judged(RIGHT + SEVERAL))
    assert "--" not in said(judged(RIGHT + "print('debug', a); print(a + 7)"))
    assert "--part 2" not in said(judged(RIGHT + "print(a); print(0)"))
    assert "--part 2" not in said(judged(RIGHT + "print('debug', a); print(a + 7)", part=1))


def test_if_only_the_other_part_is_in_doubt_the_flag_for_the_right_one_is_named():
    source = RIGHT + "print(a); print(0)"
    assert "If you have written only part 1, pass --part 1." in said(judged(source))
    assert judged(source, part=1).verdict.outcome == "correct"


def test_a_program_that_fails_on_a_short_deck_is_shown_a_long_one():
    report = judged(RIGHT + "lines[200]; " + SEVERAL, own=True)
    assert "part 2 is 214" in said(report)
    assert "Error" not in said(report)


def test_an_answer_that_is_sometimes_missing_is_shown_a_deck_on_which_it_is():
    report = judged(RIGHT + "if counts[0]: print('Part 1:', a)")
    assert report.sample.deck.match_counts == [0]
    assert "Your program printed nothing on that deck." in said(report)
    assert "If the answer to part 1 is in that output, print it like 'Part 1: N'," in said(report)


def test_a_program_may_print_only_when_a_card_wins():
    report = judged(RIGHT + "if a: print('Part 1:', a)", own=True)
    assert report.verdict.outcome == "correct"
    assert "Part 1: right on all 6 decks" in said(report)


@pytest.mark.parametrize(
    "output",
    [
        "print('Part 1:', a)",
        "print(a); print('done in', time.time_ns(), 'µs')",
        "print(piles); print(a)",
    ],
)
def test_one_right_part_is_shown_no_deck_but_the_flag_that_shows_one(output):
    program, decks = counting(RIGHT + output)
    report = judged(program, own=True)
    assert (report.verdict.outcome, report.shown_deck, len(decks)) == ("correct", None, 8)
    assert "--part 2 shows the run" in said(report)
    assert "output on that deck:" in said(judged(program, own=True, part=2))


@pytest.mark.parametrize(
    ("output", "printed"),
    [
        ("print(f'{a:,}'); print('Matches:', sum(counts))", "7 Matches: 6"),
        ("print('Part 1:', a); print('Part 2:', piles)", "Part 2: [1, 2, 4, 6, 5]"),
        ("print('Part 1:', points); print('Part 2:', b)", "Part 1: [4, 1, 2, 0, 0] Part 2: 18"),
        ("print(a); print(*piles)", "7 1 2 4 6 5"),
    ],
    ids=["after the answer", "a list under the label", "the same above it", "many numbers"],
)
def test_but_it_is_shown_the_run_if_that_may_hold_the_other_part(output, printed):
    words = said(judged(RIGHT + output, own=True))
    assert f"{printed} Correct for part" in words
    assert "is in that output, print it like" in words


def test_a_right_part_is_not_shown_on_a_deck_that_is_too_short_for_it():
    source = edited(("[1] * len(counts)", "[1] * 201")) + "print(b); print(counts)"
    words = said(judged(source, own=True))
    assert "A deck of 201 cards" in words
    assert "Part 2: right on 8 decks." in words


def test_a_program_that_always_fails_is_shown_the_deck_that_its_prints_are_about():
    report = judged(RIGHT + "print('found', counts); len(5)")
    assert failing_deck(report.verdict) is None
    assert re.search(r"Card 1: .* on that deck: found \[0\] .*TypeError", said(report))
    assert "Card" not in said(judged(RIGHT + "print('starting'); len(5)"))


def test_a_program_that_ignores_the_deck_is_quoted_without_one():
    words = said(judged("print('cards held:', 26, 'of', 25004)"))
    assert "on a trial deck: cards held: 26 of ..." in words
    assert "Card" not in words


@pytest.mark.parametrize("output", ["pass", "assert ':' in text; print('Saved.')"])
def test_an_answer_may_be_in_a_file(output):
    assert re.search("COMMAND && (cat|type) out.txt", said(judged(RIGHT + output)))


def test_a_failing_test_of_the_own_answers_is_put_down_to_the_trial_decks():
    test = RIGHT + LABELLED + "; assert b == 11024379"
    assert "The trial decks cause that failure" in said(judged(test, own=True))
    assert "cause that failure" not in said(judged(test + " + 1", own=True))
    assert "If that is a test which expects fixed answers" in said(judged(test))


def test_a_crash_on_every_deck_shows_one_if_the_program_prints_about_it_first():
    """As C does, it dies in the same way if it has no deck."""
    source = "import sys\nfor line in sys.stdin:\n  if '|' in line: print(line.split()[2])\nlen(5)"
    report = judged(source)
    assert report.verdict.outcome == "crashed"
    assert len(report.shown_deck.cards) == 1
    assert "Your program's output on that deck: 21 Its error output: TypeError" in said(report)
