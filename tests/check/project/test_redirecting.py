"""Nothing in the copy leads back to the project."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from scratchcards.check.project.redirecting import Redirector

from programs import LABELLED, RIGHT, reading
from projects import DECK, FROM_FILE, PYTHON, write
from support import COMMAND, link, not_on_windows, run


def test_paths_in_the_command_and_the_environment_lead_into_the_copy(check, folder):
    files = {
        "../lib/helper.py": "TEXT = open(__file__[:-2] + 'txt').read()",
        "../lib/helper.txt": DECK,
    }
    source = reading("__import__('helper').TEXT") + "open(sys.argv[1], 'w'); " + LABELLED
    command, env = [*PYTHON, folder / "log"], {"PYTHONPATH": str(folder.parent / "lib")}
    env["PYTHONPATH"] += os.pathsep + os.environ.get("PYTHONPATH", "")
    assert check(source, files=files, command=command, env=env)["verdict"] == "correct"


@not_on_windows("such paths")
@pytest.mark.parametrize(
    ("text", "redirected"),
    [
        ('open("/home/me/my aoc/in")', 'open("/c/home/me/my aoc/in")'),
        ("DIR=/home/me/my aoc", "DIR=/c/home/me/my aoc"),
        (r"cc -I/home/me/my\ aoc/h", r"cc -I/c/home/me/my\ aoc/h"),
        ("file:///home/me/my%20aoc/in", "file:///c/home/me/my%20aoc/in"),
        ('cd ~/"x" ~/my\\ aoc "$HOME/my aoc"', 'cd ~/"x" /c/home/me/my\\ aoc "/c/home/me/my aoc"'),
        ("$(HOME)/my aoc $$HOME/my aoc $${HOME}/my aoc", " ".join(["/c/home/me/my aoc"] * 3)),
        ("$ENV{HOME}/my aoc %USERPROFILE%/my aoc", " ".join(["/c/home/me/my aoc"] * 2)),
        ('"$HOME"/my\\ aoc', '"/c/home/me"/my\\ aoc'),
        ("/home/me/my aoc2/in /home/me/my aoc.old", None),
        ("/mnt/home/me/my aoc ../home/me/my aoc", None),
        ("/c/home/me/my aoc", None),
    ],
)
def test_spellings_of_the_projects_path(text, redirected, monkeypatch):
    monkeypatch.setenv("HOME", "/home/me")
    redirector = Redirector([Path("/home/me/my aoc")], Path("/c"))
    assert redirector.redirected(text) == (redirected or text)


@pytest.mark.parametrize("spell", [str, Path.as_posix])
def test_a_program_that_reads_and_writes_by_absolute_paths(check, folder, spell):
    source = FROM_FILE.replace("'input.txt'", repr(spell(folder / "input.txt")))
    source += f"\nopen({spell(folder / 'log')!r}, 'w')"
    assert check(source, files={"input.txt": DECK, "log": "mine"})["verdict"] == "correct"


def test_a_source_that_holds_the_deck_is_redirected_too(check, folder):
    source = reading(f"'''{DECK}'''") + LABELLED + f"\nopen({str(folder / 'log')!r}, 'w')"
    assert check(source)["verdict"] == "correct"


def test_an_error_names_the_file_that_its_owner_knows(check, folder):
    message = check("raise Exception('at ' + __import__('os').getcwd())")["message"]
    assert message.endswith(f"at {folder}")


def test_a_path_that_reaches_the_project_through_a_link(check, folder, tmp_path):
    link(tmp_path / "alias", folder.parent)
    source = reading("open(sys.argv[1]).read()") + LABELLED + "\nopen(sys.argv[1] + '.log', 'w')"
    command = [*PYTHON, tmp_path / "alias/day4/input.txt"]
    assert check(source, files={"input.txt": DECK}, command=command)["verdict"] == "correct"


def test_a_deck_outside_the_project_that_the_command_names(check, tmp_path):
    source = reading("open(sys.argv[1]).read()") + LABELLED
    far = tmp_path / "far/in.txt"
    assert check(source, files={far: DECK}, command=[*PYTHON, far])["verdict"] == "correct"


def test_a_relative_path_out_of_the_project_stays_in_the_copy(check):
    line = f'"{sys.executable}" -S solve.py > ../../out && "{sys.executable}" -S show.py'
    files = {"input.txt": DECK, "../../out": "mine", "show.py": "print(open('../../out').read())"}
    assert check(FROM_FILE, files=files, command=[line])["verdict"] == "correct"


@not_on_windows("bin folder in a virtual environment")
@pytest.mark.parametrize(
    "command", [[".venv/bin/python", "-m", "day"], ["true && .venv/bin/python -m day"]]
)
def test_an_editable_install_imports_from_the_copy(check, folder, command):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / ".venv"], check=True)
    [packages] = folder.glob(".venv/lib/*/site-packages")
    files = {
        packages / "aoc.pth": str(folder / "src"),
        packages / "sitecustomize.py": "import builtins; builtins.customised = True",
        "src/day.py": "customised\n" + FROM_FILE.replace("'input.txt'", "__file__[:-2] + 'txt'"),
        "src/day.txt": DECK,
    }
    assert check("", files=files, command=command)["verdict"] == "correct"


@not_on_windows("/tmp")
def test_a_temporary_folder_with_a_space_breaks_no_shell_line(folder, tmp_path):
    (temporary := tmp_path / "my temp").mkdir()
    write(folder, {"solve.py": RIGHT + LABELLED, "input.txt": DECK})
    line = f"cat {{}} {folder}/solve.py > /dev/null && '{sys.executable}' -S solve.py"
    done = run("check", "--", line, cwd=folder, env={"TMPDIR": str(temporary)})
    assert done.stdout.startswith("Correct")


@not_on_windows("/dev/stdout")
def test_a_standard_stream_in_the_command_is_the_programs_own(folder):
    write(folder, {"solve.py": RIGHT + LABELLED})
    command = [*COMMAND, "check", "--", f"'{sys.executable}' -S solve.py >> /dev/stdout"]
    with (folder / "report").open("w") as report:
        subprocess.run(command, cwd=folder, stdout=report)
    assert (folder / "report").read_text().startswith("Correct")


@not_on_windows("such paths")
@pytest.mark.parametrize(("platform", "start"), [("darwin", "/c"), ("linux", "")])
def test_on_macos_a_path_may_differ_in_case(platform, start, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    redirector = Redirector([Path("/Users/me/AoC")], Path("/c"))
    assert redirector.redirected("/users/me/aoc/in") == f"{start}/users/me/aoc/in"


@pytest.mark.parametrize("end", [b"\x80", b"a", b"\x80\xdc", b"\x00\xd8"])
def test_a_broken_utf_16_file_is_copied_as_it_is(check, folder, end):
    notes = str(folder).encode("utf-16") + end
    source = f"assert open('notes', 'rb').read() == {notes}\n".replace("/", r"\x2f")
    assert check(source + RIGHT + LABELLED, files={"notes": notes})["verdict"] == "correct"
