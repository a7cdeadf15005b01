"""Where `{}` in a command stands for a deck."""

import shlex
import sys

import pytest

from scratchcards.check.project.braces import with_deck_path

from programs import LABELLED, RIGHT


def as_words_and_as_a_line(line):
    return [shlex.split(line), ["/bin/bash", "-c", line], ["cmd", "/c", line]]


@pytest.mark.parametrize(
    "line",
    [
        "./day4 {}",
        "./day4 '{}' 2",
        './day4 --input="{}"',
        "./day4 -file '{}'",
        "make DECK={}",
        "sbt 'run {}'",
        "gradle run --args='--input={}'",
        "cp {} input.txt&&./day4 <{}; cat {}|wc",
        "python3 -c 'print(1)' {}",
    ],
)
def test_braces_that_stand_for_a_deck(line):
    for command in as_words_and_as_a_line(line):
        assert with_deck_path(command, "DECK") == [word.replace("{}", "DECK") for word in command]


@pytest.mark.parametrize(
    "line",
    [
        "python3 -c 'seen = {} ; print(seen)'",
        'python3 -uc "print(\\"a\\"); seen = {}"',
        "node -e 'seen={}'",
        "node --eval 'if (a) {} else b()'",
        "perl -lne 'my $seen = {};'",
        "./day4 --format 'Part{}:'",
        "awk 'BEGIN{}{print}'",
    ],
)
def test_braces_that_stay(line):
    for command in as_words_and_as_a_line(line):
        assert with_deck_path(command, "DECK") == command


def test_a_program_in_the_command_keeps_its_braces(check):
    source = "seen = {}\n" + RIGHT.replace("sys.stdin", "open(sys.argv[1])") + LABELLED
    assert check("", command=[sys.executable, "-Sc", source, "{}"])["verdict"] == "correct"
