import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from decimal import Decimal
from functools import partial
from subprocess import PIPE

import pytest

from scratchcards.cli import COMMANDS

from support import COMMAND, EXAMPLE, TWELVE, generated, not_on_windows, on_terminal, run


@pytest.mark.parametrize(
    "arguments",
    [
        [EXAMPLE],
        ["solve", EXAMPLE],
        [],
        ["-"],
        pytest.param(["/dev/stdin"], marks=not_on_windows("/dev/stdin")),
    ],
)
def test_ways_to_give_the_deck(arguments):
    done = run(*arguments, stdin=EXAMPLE.read_text())
    assert (done.returncode, done.stdout, done.stderr) == (0, "Part 1: 13\nPart 2: 30\n", "")


def test_one_part():
    assert run(EXAMPLE, "--part", 2).stdout == "30\n"
    assert (
        run(EXAMPLE, "--part", 1, "--json").stdout == '{"part1": 13, "cards": 6, "warnings": []}\n'
    )


def test_a_warning_goes_to_standard_error_and_into_json():
    done = run("--json", stdin=TWELVE + "492\n")
    message = "skipped 1 line of text after the last card"
    warning = {"code": "skipped-text", "line": 13, "message": message}
    expected = {"part1": 492, "part2": 870, "cards": 12, "warnings": [warning]}
    assert json.loads(done.stdout) == expected
    assert (done.returncode, done.stderr) == (0, f"<stdin>:13: warning: {message}\n")


def test_reading_flags():
    assert run("--strict", stdin=TWELVE + "492\n").returncode == 2
    assert run("--ignore-ids", "--part", 1, stdin=TWELVE * 2).stdout == "984\n"
    assert run("--repeats", "once", "--part", 1, stdin="1 | 1 1").stdout == "1\n"


@not_on_windows("control characters in file names")
def test_an_error_points_at_the_fault(tmp_path):
    (tmp_path / "a\x1b.txt").write_text("Card 1: 4 | 5O 6")
    done = run("a\x1b.txt", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.splitlines() == [
        r'a\x1b.txt:1:13: error: "5O" is not a number',
        "  Card 1: 4 | 5O 6",
        "              ^^",
    ]
    assert run("missing", cwd=tmp_path).stderr == "missing: error: no such file\n"


@pytest.mark.slow
def test_answers_of_nine_thousand_digits():
    piles = []
    for _ in range(30_000):
        piles.append(1 + sum(piles[-10:]))
    deck, expected = generated(30_000, steepest=True), str(Decimal(sum(piles)))
    assert len(expected) > 9000
    assert run("--part", 2, stdin=deck).stdout == expected + "\n"
    assert json.loads(run("--json", stdin=deck).stdout, parse_int=str)["part2"] == expected


def test_on_a_terminal_the_deck_is_input_txt(tmp_path):
    with on_terminal(cwd=tmp_path) as (process, screen):
        assert "usage:" in screen()
    assert process.returncode == 2
    shutil.copy(EXAMPLE, tmp_path / "input.txt")
    with on_terminal(cwd=tmp_path) as (process, screen):
        assert screen() == "scratchcards: reading ./input.txt\r\nPart 1: 13\r\nPart 2: 30\r\n"


def start_reading(process):
    """Returns once the process is reading: a pipe cannot hold this much."""
    process.stdin.write(b"1 | 2\n" + b" " * 60_000 + b"\n" * 10 + b" " * 60_000 + b"\n")
    process.stdin.flush()


def test_a_long_run_shows_progress_on_a_terminal():
    with on_terminal(stdin=PIPE) as (process, screen):
        start_reading(process)
        time.sleep(1.1)
        process.stdin.close()
        assert "Read 0 MB" in screen()


def test_generate_shows_progress_on_a_terminal():
    with on_terminal("generate", "--cards", 10_000, stdout=PIPE) as (process, screen):
        process.stdout.read(1)
        time.sleep(1.1)
        assert process.stdout.read().count(b"\n") == 10_000
        assert re.search("Wrote [0-9,]+ cards", screen())


def test_a_misspelt_command_gets_a_suggestion(tmp_path):
    done = run("explian", EXAMPLE, cwd=tmp_path)
    assert done.returncode == 2
    assert "did you mean explain?" in done.stderr
    shutil.copy(EXAMPLE, tmp_path / "explian")
    assert run("explian", "--part", 2, cwd=tmp_path).stdout == "30\n"
    assert run(tmp_path).stderr.endswith("this is a folder, not a file\n")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on memory")
def test_running_out_of_memory_gives_one_line():
    script = (
        "import resource, sys, psutil, scratchcards.cli.explain\n"
        "room = psutil.Process().memory_info().vms + 40_000_000\n"
        "resource.setrlimit(resource.RLIMIT_AS, (room, room))\n"
        "sys.exit(scratchcards.cli.main(['explain']))"
    )
    deck = ("300 " * 9000 + "| 1\n") * 280
    done = subprocess.run([sys.executable, "-c", script], input=deck.encode(), capture_output=True)
    if not done.returncode:
        pytest.skip("this machine, or its emulator, ignores the limit on memory")
    assert (done.returncode, done.stderr) == (2, b"scratchcards: error: ran out of memory\n")


@not_on_windows("signals to send to another process")
def test_ctrl_c():
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    with subprocess.Popen(COMMAND, stdin=PIPE, stderr=PIPE, preexec_fn=heed) as process:
        start_reading(process)
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


@pytest.mark.parametrize(
    "arguments", [[EXAMPLE], ["generate", "--cards", str(10**15)], ["explain", EXAMPLE]]
)
def test_a_closed_pipe(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, *arguments], stdout=writing, stderr=PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no /dev/full")
def test_a_full_disk():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*COMMAND, EXAMPLE], stdout=full, stderr=PIPE)
    message = f"scratchcards: error: No space left on device{os.linesep}"
    assert (done.returncode, done.stderr) == (2, message.encode())


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_examples(command):
    assert "examples:\n  scratchcards " in run(command, "--help").stdout


def test_a_short_solve_imports_nothing_slow():
    command = [sys.executable, "-X", "importtime", "-m", "scratchcards", EXAMPLE, "--part", "1"]
    imported = subprocess.run(command, capture_output=True, text=True).stderr.split()
    assert "argparse" in imported
    assert not {"rich", "jinja2", "dataclasses", "shutil", "json", "random", "psutil"} & set(
        imported
    )


@pytest.mark.parametrize("command", [[], ["check"]])
def test_help_is_shown_for_the_word_help(tmp_path, command):
    done = run("help", *command, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (0, run(*command, "--help").stdout)


def test_unless_a_file_has_that_name(tmp_path):
    (tmp_path / "help").write_text("1 | 1")
    assert run("help", "--part", 1, cwd=tmp_path).stdout == "1\n"
