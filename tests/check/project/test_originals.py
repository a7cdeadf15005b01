"""A program that puts the real project's path together is found out, and no deck is lost."""

import os
import signal
import subprocess

import pytest

from programs import LABELLED, RIGHT, reading
from projects import DECK, PYTHON, signalling_check, write
from support import COMMAND, not_on_windows, run

REAL = "import os, shutil, sys\nreal = os.path.expanduser('~') + '/aoc/day4/'\n"
CHANGED = "warning: this file changed while check ran."


@pytest.fixture
def at_home(folder, tmp_path):
    """The options that start a check in ~/aoc/day4."""
    home = dict.fromkeys(["HOME", "USERPROFILE"], str(tmp_path))
    return {"cwd": folder, "env": os.environ | home}


def test_each_file_that_changed_is_named_and_left_as_it_is(folder, at_home):
    harm = (
        "open(real + 'a', 'w').write('x')\nif os.path.exists(real + 'b'): os.remove(real + 'b')\n"
    )
    write(folder, {"solve.py": REAL + harm + RIGHT + LABELLED, "a": "y", "b": "", "c": ""})
    os.utime(folder / "a", (0, 0))
    deleted = "warning: this file was deleted or moved while check ran."
    assert run("check", *PYTHON, **at_home).stderr == f"a: {CHANGED}\nb: {deleted}\n"
    assert (folder / "a").read_text() == "x"


@pytest.mark.parametrize(
    "harm",
    [
        "shutil.copy('input.txt', real)",
        "open(real + 'input.txt', 'w')",
        "open(real + 'input.txt', 'w', newline='\\r\\n').write(sys.stdin.read().strip())",
    ],
)
@pytest.mark.parametrize("flags", [[], ["--input-file", "input.txt"]])
def test_a_deck_that_holds_a_trial_deck_is_written_back(folder, at_home, harm, flags):
    write(folder, {"solve.py": f"{REAL}{harm}; len(5)", "input.txt": DECK + "\n"})
    done = run("check", *flags, "--cards", 150, *PYTHON, **at_home)
    assert done.stderr.startswith(f"input.txt: {CHANGED} It held one of the trial decks")
    assert (folder / "input.txt").read_bytes() == (DECK + "\n").encode()


def test_a_deck_that_its_owner_may_have_saved_is_left_as_it_is(folder, at_home):
    saved = "".join(DECK.splitlines(True)[:121])
    harm = "open(real + 'input.txt', 'w').write(open('new').read().replace('/', '|'))\n"
    write(folder, {"solve.py": REAL + harm, "input.txt": DECK, "new": saved.replace("|", "/")})
    assert run("check", *PYTHON, **at_home).stderr == f"input.txt: {CHANGED}\n"
    assert (folder / "input.txt").read_text() == saved


@not_on_windows("signals to send to another process")
def test_the_deck_is_written_back_after_an_interruption_too(folder, tmp_path, at_home):
    signals_check, note_its_id = signalling_check(signal.SIGTERM, tmp_path)
    harm = f"shutil.copy('input.txt', real); {signals_check}; __import__('time').sleep(9)"
    write(folder, {"solve.py": REAL + harm, "input.txt": DECK})
    command = [*COMMAND, "check", *PYTHON]
    done = subprocess.run(
        command, capture_output=True, text=True, preexec_fn=note_its_id, **at_home
    )
    assert done.returncode == 128 + signal.SIGTERM
    assert "its own text was written back" in done.stderr
    assert (folder / "input.txt").read_text() == DECK


def test_a_program_that_reads_the_real_deck_is_told_what_to_write(folder, at_home):
    source = REAL + reading("open(real + 'in/4').read()") + LABELLED
    write(folder, {"solve.py": source, "in/4": DECK})
    said = " ".join(run("check", *PYTHON, **at_home).stdout.split())
    assert "by way of your home folder" in said
    assert f'from the current folder instead: "{os.path.join("in", "4")}"' in said
