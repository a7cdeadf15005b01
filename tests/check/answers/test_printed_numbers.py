"""Reading the numbers in a program's output."""

import pytest

from scratchcards.check.answers.printed_numbers import printed_numbers
from scratchcards.check.run_result import Run


def read(stdout, stderr=""):
    return printed_numbers(Run(0, stdout, stderr), 200, ",")


@pytest.mark.parametrize(
    ("output", "seen"),
    [
        ("13\n30", [(13, None, True), (30, None, True)]),
        ("Part 1: 21,485 (1.2 ms)", [(21485, 1, True)]),
        ("Part 2:-30", [(-30, 2, True)]),
        ("aoc@1.0.0 on 2023-12", [(2023, None, False), (12, None, True)]),
        ("<Card at 0x7f3a5c10> Card@1b6d3586 13", [(13, None, False)]),
        ("[0/1] Linking [ 50%]", []),
        ("P2=-7.5", [(-7.5, 2, True)]),
        ("part two:\n\n30", [(30, 2, True)]),
        ("Day 4 part 2:\n30", [(4, 2, False), (30, 2, True)]),
        ("Day 4 part 2\n30", [(4, 2, False), (30, None, True)]),
        ("Part 1 | Part 2\n13", [(13, None, True)]),
        ("13 (part 1), 30 (part 2)", [(13, 1, False), (30, 2, False)]),
        ("Part 1: 9 matches, 13 points", [(9, 1, True), (13, 1, False)]),
        ("Part 2: NaN", [("NaN", 2, True)]),
        ("None of these", []),
        ("\x1b[32m5\x1b[0m\r\x1b[1m13\x1b[0m", [(13, None, True)]),
        ("12:30:01 took 7", []),
        ("13 in 1 second", [(13, None, True)]),
        ("first: 13 second: 30", [(13, None, False), (30, None, False)]),
        ("first part 13 second part 30", [(13, 1, True), (30, 2, True)]),
        (f"{list(range(200))} 30", [(30, None, True)]),
        ("[\n" + "  1,\n" * 100 + "]\n30", [(30, None, True)]),
        ("1 " * 200, []),
    ],
)
def test_values_labels_and_directness(output, seen):
    assert [each[:3] for each in read(output).values()] == seen


def test_an_address_is_the_same_whatever_the_numbers_and_their_padding():
    assert list(read("a:     1 point")) == list(read("7\na: 21,485 points"))[1:]
    assert list(read("13")) != list(read("", "13"))


def test_a_line_for_each_card_is_debug_output_but_what_follows_is_not():
    seen = list(read("5\n" * 200 + "13\n30\n").values())
    assert [each.value for each in seen if not each.in_debug_line] == [13, 30]


def test_a_line_about_one_card_is_debug_output_by_itself():
    assert [each.in_debug_line for each in read("Card 7: 3 matches\n13").values()] == [
        True,
        True,
        False,
    ]


def test_a_heading_does_not_reach_past_debug_lines():
    assert {each.part_label for each in read("Part 1:\n" + "5\n" * 200).values()} == {None}
