"""There is always a copy, however large the folder is."""

import os
import sys
from pathlib import Path

import pytest

from scratchcards.check.project import files_to_copy
from scratchcards.check.project.extent import possible_tops

from programs import LABELLED, RIGHT
from projects import DECK, FROM_FILE, SAMPLE, write
from support import link, not_on_windows


@pytest.fixture
def listed(folder, monkeypatch):
    """The files that would be copied, under limits of 40 files and 100,000 bytes."""
    monkeypatch.setattr(files_to_copy, "FILE_LIMIT", 40)
    monkeypatch.setattr(files_to_copy, "SIZE_LIMIT", 100_000)
    monkeypatch.chdir(folder)

    def listed(files, *named):
        write(folder, files)
        found = files_to_copy.choose_files(folder.parent, [Path(each) for each in named])
        return {Path(os.path.relpath(path)).as_posix() for path in found.sources + found.built}

    return listed


LARGE = "x" * 60_000


def test_a_large_file_is_left_out_unless_the_command_names_it(listed):
    assert listed({"a": "", "film": LARGE, "../b": ""}) == {"a", "../b"}
    assert listed({}, "film") == {"a", "film", "../b"}


def test_a_person_may_work_inside_a_folder_that_is_named_like_a_build(listed, folder, monkeypatch):
    """Build output would be left out whole, because one of its files does not fit."""
    write(folder, {"build/a.py": "", "build/film": LARGE})
    assert listed({}) == set()
    monkeypatch.chdir(folder / "build")
    assert listed({}) == {"a.py"}


def test_the_nearest_files_come_first(listed):
    files = {f"{folder}/{n}": "x" * 20_000 for folder in (".", "../../aoc/a/b") for n in range(4)}
    assert listed(files) == {"0", "1", "2", "3"}


def test_in_a_crowded_folder_the_newest_files_come_first(listed, folder):
    write(folder, {f"{n}.txt": "" for n in range(100)})
    for path in folder.iterdir():
        os.utime(path, (0, 0))
    wanted = {"z.txt": DECK, "z.py": "", "z/deeper.txt": "", "../above.txt": ""}
    assert listed(wanted) >= set(wanted)


def test_a_build_folder_is_copied_whole_or_not_at_all(listed):
    files = {"target/a": "", "build/b": "", "build/deep/c": "", "build/deep/large": LARGE}
    assert listed(files) == {"target/a"}
    assert listed({}, "build/b") == {"target/a", "build/b"}


def test_tools_and_history_are_not_copied(listed, folder, monkeypatch):
    monkeypatch.setenv("PATH", str(folder / "jdk/bin"))
    names = "env/lib/site-packages/a", "conda/conda-meta/a", "jdk/a", "../.git/b", "__pycache__/c"
    assert listed(dict.fromkeys(["a", "env/pyvenv.cfg", *names], "")) == {"a", "env/pyvenv.cfg"}


@not_on_windows("run bits")
def test_nor_is_a_tool_that_is_named_by_its_full_path(listed, tmp_path, monkeypatch):
    write(tmp_path, {"jdk/bin/java": "#!/bin/sh", "jdk/lib/a": "", "jars/b.jar": b"\0"})
    (tmp_path / "jdk/bin/java").chmod(0o755)
    write(tmp_path, {"shims/python3": "#!/bin/sh"})
    monkeypatch.setenv("PATH", str(tmp_path / "shims"))
    names = "jdk", "jdk/bin", "jdk/bin/java", "jars/b.jar", "shims/python3"
    named = [tmp_path / name for name in names]
    assert listed({"a": ""}, *named) == {"a"}


def test_what_the_command_names_outside_the_project_is_copied_with_its_folder(listed):
    files = {"../../lib/run.py": "", "../../lib/helper.py": "", "../../other/a": ""}
    assert listed(files, "../../lib/run.py", sys.executable) == set(files) - {"../../other/a"}


def test_a_link_that_loops_hides_nothing_else(listed, folder):
    link(folder / "loop", "loop")
    link(folder / "everything", folder.anchor)
    assert listed({"a": "", "z": ""}) == {"a", "z"}


def test_without_a_repository_the_search_goes_two_folders_up_but_not_home(tmp_path, monkeypatch):
    (deep := tmp_path / "a/b/c/d").mkdir(parents=True)
    monkeypatch.chdir(deep)
    assert possible_tops() == [deep, deep.parent, tmp_path / "a/b"]
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "a/b"))
    assert possible_tops() == [deep, deep.parent]


def test_a_deck_above_a_folder_with_no_repository(check, folder):
    (folder.parent / ".git").rmdir()
    source = FROM_FILE.replace("input.txt", "../inputs/4.txt")
    result = check(source, files={"../inputs/4.txt": DECK, "sample.txt": SAMPLE})
    assert result["verdict"] == "correct"


def test_what_was_left_out_is_mentioned_only_if_it_may_be_missed_and_cannot_be_fetched(
    check, monkeypatch
):
    monkeypatch.setattr(files_to_copy, "SIZE_LIMIT", 100_000)
    result = check(FROM_FILE, files={"input.txt": DECK, "film": LARGE})
    assert result["verdict"] == "correct"
    assert "film" not in result["message"]
    assert check("open('film')\n" + FROM_FILE)["verdict"] == "correct"
    nameless = "import os; assert os.path.exists('film')\n"
    assert "wholly or in part: film." in check(nameless + FROM_FILE)["message"]


def test_with_no_deck_the_program_still_runs_in_a_copy(check):
    assert check(RIGHT + "open('new', 'w'); " + LABELLED)["verdict"] == "correct"
