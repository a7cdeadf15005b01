"""A program that puts the real project's path together is found out, and no deck is lost."""

import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest

from scratchcards.check.project import originals
from scratchcards.check.project.text_files import read_text_file

from programs import LABELLED, RIGHT, reading
from projects import DECK, PYTHON, contents, signalling_check, write
from support import COMMAND, not_on_windows, run

REAL = "import os, shutil, sys\nreal = os.path.expanduser('~') + '/aoc/day4/'\n"
CHANGED = "warning: this file changed while check ran."


@pytest.fixture
def temporary():
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@pytest.fixture
def at_home(folder, tmp_path, temporary):
    """The options that start a check in ~/aoc/day4."""
    home = dict.fromkeys(["HOME", "USERPROFILE"], str(tmp_path))
    return {"cwd": folder, "env": os.environ | home | {"TMPDIR": str(temporary)}}


def kept(warnings):
    """The bytes that are where these warnings say, by the name of the changed file."""
    found = re.findall(r"(?m)^(.*): warning: .* Its earlier text is kept in (.*)", warnings)
    return {name: Path(path).read_bytes() for name, path in found}


def test_each_file_that_changed_is_named_and_left_as_it_is(folder, at_home):
    harm = (
        "open(real + 'a', 'w').write('x')\nif os.path.exists(real + 'b'): os.remove(real + 'b')\n"
    )
    write(folder, {"solve.py": REAL + harm + RIGHT + LABELLED, "a": "y", "b": "", "c": ""})
    os.utime(folder / "a", (0, 0))
    deleted = "warning: this file was deleted or moved while check ran."
    one, other = run("check", *PYTHON, **at_home).stderr.splitlines()
    assert (one.partition(" Its")[0], other) == (f"a: {CHANGED}", f"b: {deleted}")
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
    assert kept(run("check", *PYTHON, **at_home).stderr) == {"input.txt": DECK.encode()}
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


OVERWRITES_AND_DELETES = """
open(real + 'answers.txt', 'w').write('of a trial deck')
if os.path.exists(real + 'old/answers.txt'): os.remove(real + 'old/answers.txt')
"""
# In the copy, this address is changed.
MINE = {"answers.txt": b"https://adventofcode.com\r\n13\xff", "old/answers.txt": b"30"}
KEPT = {os.path.normpath(name): data for name, data in MINE.items()}


def test_the_earlier_bytes_are_kept_for_their_owner_alone(folder, at_home, temporary):
    write(folder, {"solve.py": REAL + OVERWRITES_AND_DELETES + RIGHT + LABELLED} | MINE)
    assert kept(run("check", *PYTHON, **at_home).stderr) == KEPT
    assert sorted(path.name for path in contents(folder)) == ["answers.txt", "solve.py"]
    [private] = temporary.iterdir()
    modes = {path.stat().st_mode & 0o077 for path in (private, *contents(private))}
    assert modes == {0} or os.name == "nt"


@not_on_windows("signals to send to another process")
def test_they_are_kept_after_ctrl_c_too(folder, tmp_path, at_home):
    signals_check, note_its_id = signalling_check(signal.SIGINT, tmp_path)
    source = f"{REAL}{OVERWRITES_AND_DELETES}{signals_check}; __import__('time').sleep(9)"
    write(folder, {"solve.py": source} | MINE)

    def as_a_shell_would():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        note_its_id()

    done = run("check", *PYTHON, preexec_fn=as_a_shell_would, **at_home)
    assert (done.returncode, kept(done.stderr)) == (130, KEPT)


def test_a_check_that_starts_again_keeps_the_bytes_from_before_its_first_run(
    folder, tmp_path, at_home
):
    harm = "open(real + 'answers.txt', 'a').write('more')\nopen('../../lib/helper')\n"
    write(folder, {"solve.py": REAL + harm + RIGHT + LABELLED, "answers.txt": "mine"})
    write(tmp_path, {"lib/helper": ""})
    done = run("check", *PYTHON, **at_home)
    assert (done.returncode, kept(done.stderr)) == (0, {"answers.txt": b"mine"})
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize("harm", ["", "os.utime(real + 'answers.txt')\n"])
def test_if_no_text_is_lost_nothing_is_left_behind(folder, at_home, temporary, harm):
    write(folder, {"solve.py": REAL + harm + RIGHT + LABELLED} | MINE)
    done = run("check", *PYTHON, **at_home)
    assert (done.returncode, "has its earlier text again" in done.stderr) == (0, bool(harm))
    assert list(temporary.iterdir()) == []


@pytest.fixture
def watched(folder, temporary, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    write(folder, {"input.txt": DECK})
    (folder / "input.txt").chmod(0o640)
    return originals.Originals([], [read_text_file(folder / "input.txt")], originals.Keeper())


@not_on_windows("way to replace a file that is open")
def test_a_download_that_is_under_way_does_not_mix_with_the_deck(folder, watched):
    with (folder / "input.txt").open("wb", buffering=0) as download:
        [changed] = watched.compare()
        download.write(b"404 Not Found")
    assert changed.fate is originals.Fate.RESTORED
    assert contents(folder) == {folder / "input.txt": DECK.encode()}
    assert (folder / "input.txt").stat().st_mode & 0o777 == 0o640


def test_a_deck_that_cannot_be_put_back_is_kept(folder, watched, monkeypatch):
    def refused(*_):
        raise PermissionError

    write(folder, {"input.txt": ""})
    monkeypatch.setattr(os, "replace", refused)
    [changed] = watched.compare()
    assert (changed.fate, changed.kept_at.read_text()) == (originals.Fate.CHANGED, DECK)
    assert contents(folder) == {folder / "input.txt": b""}
