"""What a program printed is kept, however it ends."""

import os
import shutil
import sys

import pytest

from scratchcards.check.project.process import Launch, run_program

from programs import LABELLED, RIGHT
from projects import write
from support import not_on_windows


def run_python(source, folder):
    write(folder, {"deck": ""})
    launch = Launch([sys.executable, "-Sc", source], folder, dict(os.environ))
    return run_program(launch, folder / "deck", seconds=30, waiting=lambda: None)


def test_python_loses_nothing_when_it_dies_or_is_stopped(check):
    assert check(RIGHT + LABELLED + "; os._exit(3)")["verdict"] == "correct"
    message = check(RIGHT + LABELLED + "; time.sleep(99)", "--timeout", 2)["message"]
    assert "It printed the right answers, and then went on." in message


@not_on_windows("pseudo-terminals")
@pytest.mark.skipif(not shutil.which("cc"), reason="no cc")
def test_nor_does_c(check):
    source = '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { puts("so far"); abort(); }'
    result = check("", files={"a.c": source}, command=["cc a.c && exec ./a.out"])
    assert "so far" in result["message"]


@pytest.mark.parametrize("times", [1, 4096, 400_000])
def test_the_bytes_arrive_whole_and_unchanged(folder, times):
    piece = "a\r\n\t\x04\x13b\n"
    source = f"import sys; sys.stdout.buffer.write({piece.encode()} * {times})"
    assert run_python(source, folder).stdout == piece * times


def test_the_two_ends_of_a_long_output_make_no_line_together(folder):
    run = run_python("print('1' * 3_000_000 + '2' * 3_000_000, end='')", folder)
    assert [set(line) for line in run.stdout.split()] == [{"1"}, {"2"}]


@not_on_windows("pseudo-terminals")
def test_the_terminal_is_plain_and_has_a_size(check):
    asks = "assert (os.getenv('TERM'), os.getenv('NO_COLOR')) == ('dumb', '1')\n"
    asks += "assert os.get_terminal_size() == (80, 24)\n"
    assert check(RIGHT + asks + LABELLED, env={"TERM": "xterm"})["verdict"] == "correct"


@not_on_windows("clear")
def test_a_command_may_clear_the_screen_first(check):
    line = f"clear && '{sys.executable}' -S solve.py"
    assert check(RIGHT + LABELLED, command=[line])["verdict"] == "correct"


@not_on_windows("pseudo-terminals")
def test_a_child_that_gets_away_and_goes_on_printing_holds_nothing_up(folder, monkeypatch):
    monkeypatch.setattr("scratchcards.check.project.family.Family._for_each", lambda *_: None)
    source = "import subprocess; subprocess.Popen(['yes'], start_new_session=True)"
    assert run_python(source, folder).succeeded  # and `yes` ends when its terminal is closed
