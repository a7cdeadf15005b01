"""The line for each part, in the cases that `test_truths` does not cover."""

from itertools import count

import pytest

from scratchcards.check.judging import judge

from in_process import counting, judged, runner, said, shown
from programs import LABELLED, RIGHT, edited

pytestmark = pytest.mark.usefixtures("shared_decks")

BREAKS = {"raising": "raise NotImplementedError", "never ending": "raise TimeoutError"}
STUB = "\nraise NotImplementedError"


def lines(source, **task):
    """What is said of each part, without the "Part N: " before it."""
    *_, one, two, _file = shown(judged(source, **task))
    assert (one[:8], two[:8]) == ("Part 1: ", "Part 2: ")
    return one[8:], two[8:]


@pytest.mark.parametrize(
    ("output", "line"),
    [
        ("print(f'Part 1: {a + 7}\\nPart 2: {b + 7}')", "wrong; --part 2 shows where."),
        ("print(f'Part 1: {a + 7}\\nPart 2: {b + (b == 11024379)}')", "wrong; --part 2"),
        ("print(a + 7); print(b + 7)", "wrong; --part 2 shows where."),
        ("print(f'Part 1: {a + 7}\\nPart 2: {b}')", "right on all"),
        (
            "print(f'Part 1: {a + 7}\\nPart 2: {b + (len(lines) < 9)}')",
            "right on 5 decks.",
        ),
        (
            "print('Part 1:', a + 7); assert b < 10**6; print('Part 2:', b)",
            "right on 8 of the 9 decks tried.",
        ),
    ],
    ids=[
        "wrong",
        "on the own deck",
        "by position",
        "right",
        "wrong if short",
        "fails out of sight",
    ],
)
def test_the_other_part_of_a_wrong_program(output, line):
    one, two = lines(RIGHT + output, own=True)
    assert (one, two[: len(line)]) == ("wrong, as shown above.", line)


@pytest.mark.parametrize("breaks", BREAKS.values())
@pytest.mark.parametrize("when", ["True", "any(counts)"])
@pytest.mark.parametrize("label", ["'Part 1:', ", ""], ids=["labelled", "bare"])
def test_with_the_flag_a_wrong_part_1_is_the_verdict_whatever_part_2_does(label, when, breaks):
    source = RIGHT + f"print({label}2 * sum(counts))\nif {when}: {breaks}\nprint(b)"
    assert lines(source)[0] == "wrong; --part 1 shows where."
    report = judged(source, part=1)
    assert (report.verdict.deck.match_counts, report.verdict.got) == ([1, 0], 2)
    assert "times-two" in said(report)
    assert lines(source, part=1) == ("wrong, as shown above.", "not judged.")


def test_a_later_number_is_not_taken_for_the_part_that_was_printed_before_a_failure():
    source = RIGHT + "print(a)\nassert not any(counts)\nprint(b)"
    assert judged(source, part=1).verdict.outcome == "correct"


def test_a_program_that_does_without_a_deck_is_still_seen_to_read_one():
    source = edited(("sys.stdin.read()", "given")) + "print('Part 1:', 2 * sum(counts))" + STUB

    def run(deck, seconds):
        return runner(source, given=deck.text if deck else "")(deck, seconds)

    assert judged(run, part=1, own=True).verdict.outcome == "wrong"


@pytest.mark.parametrize(
    ("output", "line"),
    [
        ("print('Part 1:', 1 // len(lines[0][5:].split(':')[1]))", "wrong"),
        ("print('debug', a); print('Part 1:', a + 7)", "wrong"),
        ("for n in range(5): print('Part 1:', 2 * sum(counts[:n]))", "no answer"),
        ("print('Part 1:', a + 7, file=sys.stderr)", "no answer"),
        ("print(len(lines))", "no answer"),
        ("print('Part 1:', sum(points[:50]))", "no answer"),
        ("for n in range(9): print('\\rPart 1:', a // 20 * n, end='')", "no answer"),
        ("print('Part 1:', len(lines), 'cards to go')", "no answer"),
        ("print('Part 1: 13')", "not judged"),
        ("print(a + 7)", "no answer"),
    ],
    ids=["0", "after debugging", "running totals", "error output", "a count", "a total so far",
         "written over", "progress", "the example's", "no label"],
)  # fmt: skip
def test_only_a_plain_answer_is_called_wrong_before_a_failure(output, line):
    source = RIGHT + output + STUB
    assert lines(source)[0].startswith(line)
    assert judged(source, part=1).verdict.outcome == ("wrong" if line == "wrong" else "crashed")


@pytest.mark.parametrize("task", [{}, {"part": 1}])
def test_what_only_a_failed_test_prints_is_no_answer(task):
    source = RIGHT + "if a != 21485: print('Part 1:', a - 21485, 'too many'); assert False"
    assert lines(source, own=True, **task)[0] == "no answer was found."


def test_a_part_that_is_in_doubt_is_not_called_right():
    assert lines(RIGHT + "print(a); print(0)") == (
        "right on all 9 decks tried.",
        "no answer was found.",
    )
    assert not lines(RIGHT + "print('debug', a); print(a + 7)" + STUB)[0].startswith("right")


def test_a_number_without_a_label_is_not_blamed_while_the_right_one_is_printed_too():
    source = RIGHT + "print('Total:', b - len(lines)); print(chr(97 + sum(counts) % 26), b)" + STUB
    assert lines(source, own=True)[1] == "no answer was found."


def test_a_right_program_is_told_only_that():
    assert shown(judged(RIGHT + LABELLED, own=True))[:-1] == [
        "Correct.",
        "",
        "Part 1: right on all 7 decks tried.",
        "Part 2: right on all 7 decks tried.",
    ]


def test_a_test_that_is_wrong_only_without_a_match_is_not_passed():
    source = RIGHT + "assert a == 21485, f'{a or 1} is not 21485'"
    assert judged(source, own=True).verdict.outcome == "unclear"


def test_a_part_without_an_answer_on_the_deck_that_is_shown():
    assert (
        lines(RIGHT + "1 / a; " + LABELLED, own=True)
        == ("right on 6 decks, and no answer on the one above.",) * 2
    )


def test_a_number_of_unknown_part_is_named_in_both_lines():
    assert lines(RIGHT + "print(3 * b)") == ("wrong, if the 3 above is meant for it.",) * 2


@pytest.mark.parametrize("source", ["raise SyntaxError", RIGHT + "print(21485)"])
def test_a_program_that_does_not_read_our_decks_is_not_judged(source):
    assert lines(source, own=True) == ("not judged.", "not judged.")


@pytest.mark.parametrize("failing_run", range(1, 8))
def test_with_the_flag_a_failure_after_the_answer_does_not_count_even_if_it_comes_and_goes(
    failing_run,
):
    source = RIGHT + f"print(a)\nassert next(runs) != {failing_run}\nprint(b)"
    assert judged(runner(source, runs=count(1)), part=1).verdict.outcome == "correct"


def test_with_the_flag_a_wrong_answer_on_the_own_deck_is_shown_before_a_crash():
    source = RIGHT + "print('Part 1:', a + 7); assert counts[0]; print('Part 2:', b % 10**6)"
    assert lines(source, own=True)[1] == "wrong; --part 2 shows where."
    assert lines(source, own=True, part=2)[1] == "wrong, as shown above."


def test_with_the_flag_the_run_that_is_shown_fails_before_that_answer():
    source = RIGHT + "[0, 1, 2, 4][max(counts)]; print(a); [][0]"
    report = judged(source, part=1)
    assert (report.verdict.outcome, report.verdict.run.stdout) == ("crashed", "")


@pytest.mark.parametrize("part", [None, 2])
def test_a_heading_labels_nothing_in_the_last_section_before_a_crash(part):
    source = RIGHT + "print('Part 1:', a); print('Starting part 2...'); print(3 * b)" + STUB
    assert lines(source, part=part)[1] == "no answer was found."
    assert "NotImplementedError" in said(judged(source, part=part))


@pytest.mark.parametrize("part", [None, 1])
@pytest.mark.parametrize("words", ["got {2 * a}, expected {a}", "expected {a}, got {a + 7}"])
@pytest.mark.parametrize("fails", ["assert False, f'{}'", "print(f'{}'); assert False"])
def test_the_number_that_a_failed_test_expected_makes_no_part_right(fails, words, part):
    assert not lines(RIGHT + fails.format(words), part=part)[0].startswith("right")


def test_but_no_number_beside_it_is_blamed_for_that():
    source = RIGHT + "print(f'Part 1: {a}\\nPart 2: {b - len(lines)} + {len(lines)} = {b}')" + STUB
    assert lines(source)[1] == "no answer was found."


def test_a_doubt_about_one_part_hides_no_fault_of_the_other():
    source = RIGHT + "print(a + (b > 10**6)); print(0)"
    assert lines(source) == ("wrong, as shown above.", "no answer was found.")


@pytest.mark.parametrize("printed", ["a", "2 * sum(counts)", "0"])
@pytest.mark.parametrize("end", ["", "open('no such file')", *BREAKS.values()])
def test_no_run_is_made_for_the_sake_of_the_lines(monkeypatch, printed, end):
    program, decks = counting(RIGHT + f"print('Part 1:', {printed})\n{end}")
    standings, runs_before = judge.standings, []
    monkeypatch.setattr(
        judge, "standings", lambda *a: runs_before.append(len(decks)) or standings(*a)
    )
    judged(program, own=True)
    assert runs_before == [len(decks)]


def test_a_running_total_that_passes_the_right_number_makes_no_part_right():
    source = RIGHT + "for n in range(a - 40, a + 9): print('so far', n)\nraise TimeoutError"
    assert lines(source)[0] == "no answer was found."
