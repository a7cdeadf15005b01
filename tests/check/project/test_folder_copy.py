"""The copy of the project, which keeps the person's files from harm."""

import os
import sys

import pytest

from scratchcards.check.project import listing
from scratchcards.check.project.folder_copy import FolderCopy

from programs import LABELLED, RIGHT, reading
from projects import DECK, FROM_FILE, PYTHON, SAMPLE, contents, write
from support import link, not_on_windows, run


def test_paths_in_the_command_and_the_environment_lead_into_the_copy(check, folder):
    files = {
        "../lib/helper.py": "TEXT = open(__file__[:-2] + 'txt').read()",
        "../lib/helper.txt": DECK,
    }
    source = reading("__import__('helper').TEXT") + "open(sys.argv[1], 'w'); " + LABELLED
    command, env = [*PYTHON, folder / "log"], {"PYTHONPATH": str(folder.parent / "lib")}
    env["PYTHONPATH"] += os.pathsep + os.environ.get("PYTHONPATH", "")
    assert check(source, files=files, command=command, env=env)["verdict"] == "correct"


def test_aocd_finds_no_session(check, tmp_path):
    write(tmp_path, {"config/token": "secret"})
    stand_in = (
        "import os\n"
        "found = [os.environ.get(name) for name in ('AOC_SESSION', 'ADVENT_OF_CODE_SESSION')]\n"
        "found += os.listdir(os.environ['AOCD_DIR']) + os.listdir(os.environ['AOCD_CONFIG_DIR'])\n"
        "assert any(found), 'a session is needed'"
    )
    env = dict.fromkeys(["AOC_SESSION", "ADVENT_OF_CODE_SESSION"], "secret")
    env |= dict.fromkeys(["AOCD_DIR", "AOCD_CONFIG_DIR"], str(tmp_path / "config"))
    result = check("import aocd\n" + RIGHT + LABELLED, files={"aocd.py": stand_in}, env=env)
    assert result["verdict"] == "unclear"
    assert "from a file" in result["message"]


@pytest.mark.parametrize("path", ["linked.txt", "data/04.txt", "new/inputs/04.txt"])
def test_no_link_leads_out_of_the_copy(check, folder, tmp_path, path):
    write(tmp_path, {"inputs/04.txt": SAMPLE, "log": "mine"})
    links = {"linked.txt": "../../inputs/04.txt", "data": tmp_path / "inputs", "log": "../../log"}
    for name, target in (links | {"up": "..", "self": folder}).items():
        link(folder / name, target)
    source = reading(f"open(os.path.join(os.path.dirname(__file__), {path!r})).read()") + LABELLED
    source += "\nfor name in ('log', 'self/output', 'data/output'): open(name, 'w').write('x')"
    result = check(source, "--input-file", path, command=[sys.executable, folder / "solve.py"])
    assert result["verdict"] == "correct"


def test_no_deck_is_written_through_a_link_that_the_program_made(folder, tmp_path):
    write(tmp_path, {"precious": "mine"})
    link(tmp_path / "link", "precious")  # skips the test where there are no links
    relink = f"\nos.remove('input.txt'); os.symlink({str(tmp_path / 'precious')!r}, 'input.txt')"
    write(folder, {"solve.py": FROM_FILE + relink, "input.txt": DECK})
    done = run("check", "--", *PYTHON, cwd=folder)
    assert (tmp_path / "precious").read_text() == "mine"
    assert done.returncode == 2
    assert "input.txt leads out of the copy" in done.stderr


def test_each_deck_looks_new_to_a_build_that_counts_in_steps_of_two_seconds(check):
    build = (
        "import os, shutil\n"
        "built = f\"built-{os.path.getmtime('input.txt') // 2}\"\n"
        "if not os.path.exists(built): shutil.copy('input.txt', built)\n"
    )
    source = build + reading("open(built).read()") + LABELLED
    assert check(source, files={"input.txt": DECK})["verdict"] == "correct"


@pytest.fixture
def copied(folder, tmp_path, monkeypatch):
    """Copies the project under a limit of 1,000 bytes, and gives the files of the copy."""
    monkeypatch.setattr(listing, "SIZE_LIMIT", 1000)
    monkeypatch.chdir(folder)

    def copied(files):
        write(folder, files)
        top = FolderCopy(listing.list_project(), tmp_path / "scratch").twin(folder.parent)
        return {path.relative_to(top).as_posix() for path in contents(top)} - {".git/HEAD"}

    return copied


def test_bulky_folders_are_copied_if_they_are_small(copied):
    files = {"a": "", "target/b": "", "../node_modules/c/d": "", "build/large": "x" * 2000}
    left_out = {"env/pyvenv.cfg": "", "../.git/e": "", "__pycache__/f": "", "g/CMakeCache.txt": ""}
    assert copied(files | left_out) == {"day4/a", "day4/target/b", "node_modules/c/d"}


def test_the_highest_folder_that_fits_is_copied(copied):
    assert copied({"a": "", "../b": "", "../film": "x" * 2000}) == {"day4/a"}


def test_without_the_privilege_to_link_the_target_is_copied(copied, folder, monkeypatch):
    write(folder, {"inputs/4": "x"})
    link(folder / "data", "inputs")
    link(folder / "input", "inputs/4")

    def refuse(*arguments, **options):
        raise OSError

    monkeypatch.setattr(type(folder), "symlink_to", refuse)
    assert copied({}) == {"day4/inputs/4", "day4/data/4", "day4/input"}


def make_large(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as sparse:
        sparse.truncate(listing.SIZE_LIMIT + 1)


@not_on_windows("scripts that start by themselves")
def test_what_is_too_large_to_copy_stays_reachable(folder):
    for name in (".venv", "node_modules/package", "target"):
        make_large(folder / name / "large")
    source = "open('node_modules/package/large')\n" + FROM_FILE
    script = f'#!/bin/sh\nexec "{sys.executable}" -S solve.py'
    write(folder, {"solve.py": source, "input.txt": DECK, "target/day4": script})
    (folder / "target/day4").chmod(0o755)
    assert run("check", "true && target/day4", cwd=folder).stdout.startswith("Correct.")


def test_input_file_refusals(check, folder):
    for path in (folder / "input.txt", "../../input.txt"):
        assert "relative path" in check("", "--input-file", path)["message"]
    assert "names a folder" in check("", "--input-file", ".")["message"]
    make_large(folder / "film")
    assert "too large" in run("check", "--input-file", "a", "--", *PYTHON, cwd=folder).stdout
    done = run("check", "--input-file", "film", "--save", "film", "--", "true", cwd=folder)
    assert "choose another name" in done.stderr
