"""Every report ends with a line for each part, and both lines are true."""

import re
from itertools import product
from random import Random

import pytest

from in_process import judged, runner, said, shown
from programs import LABELLED, RIGHT, answers, edited

pytestmark = pytest.mark.usefixtures("shared_decks")

STATES = ("right", "wrong", "not printed", "raising", "never ending")
WRONG = {
    1: ["2 * sum(counts)", "sum(m * m for m in counts)", "a + 1", "sum(2**m for m in counts)"],
    2: ["b - len(lines)", "len(lines) + sum(counts)", "3 * b", "b + 1"],
}
BREAKS = {"raising": "raise NotImplementedError", "never ending": "raise TimeoutError"}
STUB = "\nraise NotImplementedError"


def lines(source, **task):
    """What is said of each part, without the "Part N: " before it."""
    *_, one, two, _file = shown(judged(source, **task))
    assert (one[:8], two[:8]) == ("Part 1: ", "Part 2: ")
    return one[8:], two[8:]


def half_written(states, is_labelled, random):
    """A program whose parts are in those states. It tells `note` of each answer that it prints."""
    source = RIGHT + random.choice(["", "for m in counts: print('matches', m)\n"])
    for part, state in states.items():
        if state in BREAKS:
            source += f"if {random.choice(['True', 'any(counts)'])}: {BREAKS[state]}\n"
        if state != "not printed":
            number = random.choice(WRONG[part]) if state == "wrong" else "ab"[part - 1]
            label = f"'Part {part}:', " if is_labelled else ""
            source += f"print({label}{number}); note({part}, text, {number})\n"
    return source


def first_word(states, part):
    """How the line must start, if the program labels its answers."""
    if any(states[earlier] in BREAKS for earlier in range(1, part + 1)):
        return "no answer"
    return "no answer" if states[part] == "not printed" else states[part]


@pytest.mark.parametrize("is_labelled", [True, False], ids=["labelled", "bare"])
@pytest.mark.parametrize(("one", "two"), list(product(STATES, repeat=2)))
def test_both_lines_are_true_of_every_pair_of_states(one, two, is_labelled):
    states, random = {1: one, 2: two}, Random(f"{one} {two} {is_labelled}")
    is_right = {1: {}, 2: {}}  # by part, and then by deck

    def note(part, text, number):
        is_right[part][text] = number == answers(RIGHT, text)[part - 1]

    program = runner(half_written(states, is_labelled, random), note=note)
    for part, line in enumerate(lines(program, own=random.choice([True, False])), 1):
        expected = first_word(states, part)
        assert line.startswith(expected) or (not is_labelled and line.startswith("not judged"))
        if line.startswith("right"):
            assert all(is_right[part].values())
            assert 1 <= int(re.search("[0-9]+", line)[0]) <= len(is_right[part])
        if line.startswith("wrong"):
            assert not all(is_right[part].values())
        first_break = next((state for state in states.values() if state in BREAKS), None)
        assert "failed first" not in line or first_break == "raising"
        assert "stopped first" not in line or first_break == "never ending"


@pytest.mark.parametrize(
    ("output", "line"),
    [
        ("print(f'Part 1: {a + 7}\\nPart 2: {b + 7}')", "wrong too; --part 2 shows where."),
        ("print(f'Part 1: {a + 7}\\nPart 2: {b + (b == 11024379)}')", "wrong too; --part 2"),
        ("print(a + 7); print(b + 7)", "wrong too, if the later number is its answer; --part 2"),
        ("print(f'Part 1: {a + 7}\\nPart 2: {b}')", "right on all"),
        ("print(f'Part 1: {a + 7}\\nPart 2: {b + (len(lines) < 9)}')", "not judged"),
        ("print('Part 1:', a + 7); assert b < 10**6; print('Part 2:', b)", "not judged"),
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
    assert lines(source, part=1) == ("wrong, as shown above.", "not judged, because of --part 1.")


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
        ("print('Part 1:', sum(points[:50]))", "not judged"),
        ("for n in range(9): print('\\rPart 1:', a // 20 * n, end='')", "not judged"),
        ("print('Part 1:', len(lines), 'cards to go')", "not judged"),
        ("print('Part 1: 13')", "not judged"),
        ("print(a + 7)", "not judged; if you print its answer, label it"),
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
    assert lines(source, own=True, **task)[0].startswith("not judged")


def test_a_part_that_is_in_doubt_is_not_called_right():
    assert lines(RIGHT + "print(a); print(0)") == (
        "right on all 4 decks tried.",
        "no answer could be picked out.",
    )
    assert not lines(RIGHT + "print('debug', a); print(a + 7)" + STUB)[0].startswith("right")


def test_a_number_without_a_label_is_not_blamed_while_the_right_one_is_printed_too():
    source = RIGHT + "print('Total:', b - len(lines)); print(chr(97 + sum(counts) % 26), b)" + STUB
    assert lines(source, own=True)[1].startswith("not judged")


def test_a_right_program_is_told_only_that():
    assert shown(judged(RIGHT + LABELLED, own=True))[:-1] == [
        "Correct.",
        "",
        "Part 1: right on all 7 decks tried.",
        "Part 2: right on all 7 decks tried.",
    ]
