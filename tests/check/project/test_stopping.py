"""A run is stopped as its owner would stop it: with Ctrl-C, and only then with the kill."""

import json
import os
import signal
import sys

import pytest

from scratchcards.check.project.process import Launch, run_program

from programs import LABELLED, RIGHT
from projects import GUARDED, write
from support import not_on_windows

pytestmark = not_on_windows("Ctrl-C to send to another process")

LOOP = "print('first card has', counts[0])\nwhile any(counts): going_round = 1\n"


def test_a_loop_in_python_is_shown_with_its_line(check):
    message = check(RIGHT + LOOP, "--timeout", 1, command=GUARDED)["message"]
    assert "check pressed Ctrl-C" in message
    assert "first card has 1\n" in message
    assert "while any(counts): going_round = 1" in message


def test_a_loop_in_a_notebook_is_shown_with_its_cell_and_none_of_our_frames(check):
    cells = [{"cell_type": "code", "source": source} for source in (RIGHT, LOOP)]
    files = {"day4.ipynb": json.dumps({"cells": cells})}
    result = check("", "--timeout", 1, files=files, command=[sys.executable, "day4.ipynb"])
    assert "Stopped in code cell 2:" in result["message"]
    assert "going_round" in result["message"]
    assert "run_notebook" not in result["message"]


def test_no_traceback_leads_into_our_guard(check):
    source = "import sys\nsys.audit('socket.gethostbyname', 'adventofcode' + '.com')"
    message = check(source, command=GUARDED)["message"]
    assert 'solve.py", line 2' in message
    assert "sitecustomize" not in message
    assert "raise ConnectionRefusedError" not in message


@pytest.mark.parametrize("flags", [[], ["--part", 1]])
def test_what_is_printed_only_after_ctrl_c_is_quoted_but_is_no_answer(check, flags):
    source = f"{RIGHT}try: time.sleep(99)\nexcept KeyboardInterrupt: {LABELLED}"
    result = check(source, "--timeout", 0.5, *flags, command=GUARDED)
    assert (result["verdict"], "right" in result["message"]) == ("too-slow", False)
    assert "  Part 2: " in result["message"]


def stopped(source, folder):
    write(folder, {"deck": ""})
    launch = Launch([sys.executable, "-Sc", source], folder, dict(os.environ))
    return run_program(launch, folder / "deck", seconds=1, waiting=lambda: None)


def test_a_program_that_ignores_ctrl_c_is_killed(folder):
    source = "import signal, time; signal.signal(2, signal.SIG_IGN); time.sleep(99)"
    assert stopped(source, folder).was_stopped


def test_the_program_heeds_ctrl_c_though_we_ignore_it(folder):
    earlier = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        run = stopped("while True: pass", folder)
        assert signal.getsignal(signal.SIGINT) == signal.SIG_IGN
    finally:
        signal.signal(signal.SIGINT, earlier)
    assert "KeyboardInterrupt" in run.stderr_after_stop
