"""A line with && loses its first steps only once they are shown not to depend on the deck."""

import sys

import pytest

from scratchcards.check.project.building_once import BuildingOnce
from scratchcards.check.project.shell_lines import shortened
from scratchcards.check.run_result import Run

from programs import LABELLED, RIGHT, reading, with_mistakes
from projects import DECK, FROM_FILE
from support import not_on_windows

pytestmark = not_on_windows("such shell lines")

PYTHON = f"'{sys.executable}' -S"
ON_FILE = reading("open('input.txt').read()")
# On a small deck, the program prints an x for each time that it has been built.
BUILD = "open('builds', 'a').write('x')\n"
TELLS_BUILDS = "\nif len(lines) < 100: print('built', open('builds').read(), 'times')"


@pytest.mark.parametrize(
    ("line", "short"),
    [
        ("sh a && ./b", [" cd . && ./b"]),
        ("sh 'a && b' 2>&1 && ./b < in | c; d", [" cd . && ./b < in | c; d"]),
        ("cd x && ./a && ./b && c", ["cd x && cd . && cd . && c", "cd x && cd . && ./b && c"]),
        ("export A=1 && A=/b sh a && ulimit -s 9 && . ./c && ./b", []),
        ("sh a; cd x && ./b", []),
        ("sh a || cd x && ./b", []),
        ("(sh a && ./b)", []),
        ("sh $(cat in) && ./b", []),
        ('sh "$(cat in)" && ./b', []),
        ("sh a # && ./b", []),
        ("sh a \\&& ./b", []),
        ("sh -c 'a && b'", []),
    ],
)
def test_which_steps_could_be_left_out(line, short):
    assert shortened(["sh", "-c", line], "/bin:/usr/bin") == [["sh", "-c", each] for each in short]


def test_an_argument_of_another_program_is_no_shell_line():
    assert shortened(["perl", "-e", "sh a && b"], "/bin:/usr/bin") == []


def checked(check, first, second, line="{0} first.py && {0} solve.py"):
    files = {"first.py": first, "input.txt": DECK}
    return check(second, files=files, command=[line.format(PYTHON)])


@pytest.mark.parametrize(
    ("line", "builds"),
    [
        ("{0} first.py && {0} solve.py", "xx"),
        ("{0} first.py && {0} solve.py && echo done", "xxx"),
    ],
)
def test_a_build_is_not_made_for_every_deck_and_its_warnings_stay(check, line, builds):
    warns = "import sys; print('a.c:7:9: warning: unused variable', file=sys.stderr)"
    wrong = with_mistakes("window-short") + LABELLED + "; print(time.time() % 1, 'seconds')"
    result = checked(check, BUILD + warns, wrong + TELLS_BUILDS, line)
    assert result["verdict"] == "wrong"
    assert f"built {builds} times" in result["message"]
    assert "a.c:7:9: warning: unused variable" in result["message"]


def test_nor_for_a_program_that_dies_without_a_word_on_large_decks(check):
    source = RIGHT + "if max(counts) > 3: os._exit(9)\n" + LABELLED
    counted = BUILD + "assert len(open('builds').read()) < 13"
    result = checked(check, counted, source)
    assert "It runs when card 1 has 3 matches" in result["message"]


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_first_step_that_prints_a_part_is_kept(check, stream):
    first = ON_FILE + f"print('Part 1:', a + (b > 10**6), file=sys.{stream})"
    result = checked(check, first, ON_FILE + "print('Part 2:', b)")
    assert (result["verdict"], result["part"]) == ("wrong", 1)


def test_so_is_one_that_builds_the_deck_in(check):
    first = "import shutil; shutil.copy('input.txt', 'built')"
    result = checked(check, first, FROM_FILE.replace("input.txt", "built"))
    assert (result["verdict"], result["parts"]) == ("correct", [1, 2])


def test_a_last_step_that_prints_the_same_for_two_decks_proves_nothing():
    building = BuildingOnce(["whole"], [["short"]])
    for deck in range(5):
        assert building.run(deck, lambda command: Run(0, "0")).stdout == "0"
    assert building.run(5, lambda command: Run(0, command[0])).stdout == "whole"


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
@pytest.mark.parametrize("warning", ["", "a.c:7:9: warning: unused variable"])
def test_a_first_step_whose_wrong_answer_is_the_same_for_two_decks_is_kept(check, stream, warning):
    first = ON_FILE + f"print('{warning}\\nPart 1:', 512 * len(lines), file=sys.{stream})"
    assert checked(check, first, ON_FILE + "print('Part 2:', b)")["got"] == "512"


@pytest.mark.parametrize(
    ("printed", "is_skipped"),
    [
        ("a.c:7:9: warning: unused variable 'x'\n    7 | #define N 201\n      |   ^\n", True),
        ("a.c:7:9: Warnung: Variable x wird nicht verwendet\n", True),
        ("warning: unused variable\n --> a.rs:2:9\n2 | let x = 5;\n1 warning emitted\n", True),
        ("201 points\n", False),
        ("a.py:3: SyntaxWarning: invalid escape sequence\n201 points\n", False),
        ("[a.rs:5:9] (points, cards) = (0, 201)\n", False),
    ],
)
def test_only_a_compilers_numbers_are_repeated_for_other_decks(printed, is_skipped):
    building, started = BuildingOnce(["whole"], [["short"]]), []
    for deck in range(3):

        def start(command, deck=deck):
            started.append(command)
            return Run(0, str(deck), printed if command == ["whole"] else "")

        assert building.run(deck, start).stderr == printed
    assert started[-1] == ["short" if is_skipped else "whole"]
