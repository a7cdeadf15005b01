"""Advice fits what is known of the project and its command."""

import pytest

from scratchcards.check.project.command import may_only_build

from projects import DECK, PYTHON


def test_an_input_that_was_found_is_named_and_need_not_be_saved(check):
    message = check("print('matches:', 4)", files={"in/4": DECK})["message"]
    assert "A full-size deck was found in in/4." in message.replace("\\", "/")
    assert "Save your" not in message
    assert "site" not in message


def test_one_that_was_not_found_is_to_be_saved(check):
    assert "Save your puzzle input" in check("print('matches:', 4)")["message"]


@pytest.mark.parametrize("source", ["", "print('cc -o day4 day4.c')"], ids=["silent", "talking"])
def test_a_command_that_may_only_build(check, source):
    message = check(source, files={"input.txt": DECK}, command=[*PYTHON, "make"])["message"]
    assert "If the command only builds your program" in message
    assert "functions" not in message


@pytest.mark.parametrize(
    ("line", "may"),
    [("gcc day4.c", True), ("cargo build", True), ("javac Day4.java", True), ("cargo run", False),
     ("java Day4", False), ("gcc day4.c && ./a.out", False), ("python3 day4.py", False)],
)  # fmt: skip
def test_which_commands_may(line, may):
    assert may_only_build(line.split()) == may
