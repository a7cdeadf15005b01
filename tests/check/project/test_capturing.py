"""What a program printed is kept, however it ends."""

import os
import shutil
import sys

import pytest

from scratchcards.check.project.process import Launch, run_program
from scratchcards.cli.output import Refusal

from programs import LABELLED, RIGHT, reading
from projects import DECK, GUARDED, write
from support import not_on_windows


def run_python(source, folder, on_terminal=False):
    write(folder, {"deck": ""})
    launch = Launch([sys.executable, "-Sc", source], folder, dict(os.environ), on_terminal)
    return run_program(launch, folder / "deck", seconds=30, waiting=lambda: None)


def test_python_loses_nothing_when_it_dies_or_is_stopped(check):
    for status in (0, 3):
        result = check(f"{RIGHT}{LABELLED}; os._exit({status})", command=GUARDED)
        assert (result["verdict"], result["parts"]) == ("correct", [1, 2])
    message = check(RIGHT + LABELLED + "; time.sleep(99)", "--timeout", 2, command=GUARDED)[
        "message"
    ]
    assert "Part 1: right on the 1 deck tried.\nPart 2: right" in message


def test_the_labels_of_a_runner_stay_above_the_answers_of_its_children(check):
    runner = (
        "import subprocess, sys\n"
        "for part in '12':\n"
        "    print(f'Part {part}:'); subprocess.run([sys.executable, '-S', 'one.py'])"
    )
    files = {"input.txt": DECK, "one.py": reading("open('input.txt').read()") + "print(a)"}
    result = check(runner, files=files, command=GUARDED)
    assert (result["verdict"], result["part"]) == ("wrong", 2)


@not_on_windows("pseudo-terminals")
@pytest.mark.skipif(not shutil.which("cc"), reason="no cc")
def test_nor_does_c(check):
    source = '#include <stdio.h>\n#include <stdlib.h>\nint main(void) { puts("so far"); abort(); }'
    result = check("", files={"a.c": source}, command=["cc a.c && exec ./a.out"])
    assert "so far" in result["message"]


@pytest.mark.parametrize("times", [1, 4096, 400_000])
@pytest.mark.parametrize("on_terminal", [False, True])
def test_the_bytes_arrive_whole_and_unchanged(folder, times, on_terminal):
    piece = "a\r\n\t\x04\x13b\n"
    source = f"import sys; sys.stdout.buffer.write({piece.encode()} * {times})"
    assert run_python(source, folder, on_terminal).stdout == piece * times


def test_the_two_ends_of_a_long_output_make_no_line_together(folder):
    run = run_python("print('1' * 3_000_000 + '2' * 3_000_000, end='')", folder)
    assert [set(line) for line in run.stdout.split()] == [{"1"}, {"2"}]


def test_a_program_gets_no_terminal_and_keeps_its_owners_settings(check):
    asks = "print(f'Part 1: {a + sys.stdout.isatty()}')\n"
    asks += "print(f'Part 2: {b}' * (os.environ['TERM'] == 'xterm') * int(os.environ['NO_COLOR']))"
    result = check(RIGHT + asks, env={"TERM": "xterm"})
    assert (result["verdict"], result["parts"]) == ("correct", [1, 2])


@not_on_windows("pseudo-terminals")
def test_a_program_that_needs_a_terminal_gets_one(check):
    asks = "assert os.get_terminal_size() == (80, 24)\n"
    assert check(RIGHT + asks + LABELLED)["verdict"] == "correct"


@not_on_windows("pseudo-terminals")
def test_a_system_may_have_no_terminal_to_give(check, monkeypatch):
    def none_left():
        raise OSError("out of pty devices")

    monkeypatch.setattr(os, "openpty", none_left)
    assert check(RIGHT + LABELLED + "; assert b == 30")["verdict"] == "correct"


@not_on_windows("tput")
@pytest.mark.skipif(not shutil.which("tput"), reason="no tput")
@pytest.mark.parametrize("kind", ["xterm", "screen"])
def test_a_command_may_clear_the_screen_and_print_in_bold(check, kind):
    line = f"clear && tput bold && tput sgr0 && '{sys.executable}' -S solve.py"
    result = check(RIGHT + "print(7 * a)", command=[line], env={"TERM": kind})
    assert (result["verdict"], "\\x" in result["message"]) == ("wrong", False)


@not_on_windows("pseudo-terminals")
def test_a_child_that_gets_away_and_goes_on_printing_holds_nothing_up(folder, monkeypatch):
    monkeypatch.setattr(
        "scratchcards.check.project.process_tree.ProcessTree._known", lambda _: set()
    )
    source = "import subprocess; subprocess.Popen(['yes'], start_new_session=True)"
    # `yes` ends when its terminal is closed.
    assert run_python(source, folder, on_terminal=True).succeeded


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_a_full_disk_may_have_lost_is_not_judged(check, monkeypatch):
    def on_a_full_disk(**options):
        return open("/dev/full", "r+b", **options)

    monkeypatch.setattr("scratchcards.check.project.capturing.TemporaryFile", on_a_full_disk)
    with pytest.raises(Refusal, match="no space is left in the temporary folder"):
        check(RIGHT + LABELLED)
