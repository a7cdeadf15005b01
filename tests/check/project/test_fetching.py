"""What a program misses is fetched into the copy. It never runs anywhere else."""

import os
from types import SimpleNamespace

import pytest

from scratchcards.check.missing import Missing
from scratchcards.check.project import attempts, fetching, files_to_copy, run_check

from programs import LABELLED, RIGHT
from projects import DECK, FROM_FILE, PYTHON, write
from support import not_on_windows

WRITES = "\nopen('log', 'w').write('x')"


def importing(name, folder):
    return f"import sys; sys.path.append({folder!r}); import {name}\n"


@pytest.fixture
def copies(monkeypatch):
    """The files for each copy that is made."""
    made, in_a_copy = [], run_check.in_a_copy

    def noting(settings, to_copy, *more):
        made.append(to_copy)
        return in_a_copy(settings, to_copy, *more)

    monkeypatch.setattr(run_check, "in_a_copy", noting)
    return made


@pytest.mark.parametrize(
    ("start", "files"),
    [
        ("open('../../outside')\n", {"../../outside": ""}),
        ("open('../../.settings/day')\n", {"../../.settings/day": ""}),
        ("open('../../out/new.txt', 'w')\n", {"../../out/old.txt": ""}),
        (importing("helper", "../../lib"), {"../../lib/helper.py": ""}),
        (importing("aoc.helper", "../.."), {"../../aoc/a": "", "../helper.py": ""}),
        (importing("lib.helper", "../.."), {"../../lib/helper.py": ""}),
        (
            importing("helper", "../../lib"),
            {"../../lib/helper.py": "open('../../data/day')", "../../data/day": ""},
        ),
    ],
    ids=["file", "hidden", "to write", "module", "dotted", "package", "one after another"],
)
def test_what_lies_beside_the_repository_is_fetched(check, start, files):
    result = check(start + FROM_FILE + WRITES, files={"input.txt": DECK, "log": "mine"} | files)
    assert (result["verdict"], result["own_deck"]) == ("correct", "input.txt")


@pytest.mark.parametrize("above", ["..", "../.."])
def test_a_helper_above_a_folder_with_no_repository(check, folder, above):
    (folder.parent / ".git").rmdir()
    files = {"input.txt": DECK, f"{above}/helper.py": ""}
    assert check(importing("helper", above) + FROM_FILE, files=files)["verdict"] == "correct"


def test_a_deck_beside_the_repository_is_swapped_once_it_is_fetched(check):
    source = FROM_FILE.replace("input.txt", "../../inputs/4.txt")
    result = check(source, files={"../../inputs/4.txt": DECK})
    assert result["verdict"] == "correct"
    assert result["own_deck"] == os.path.join("..", "..", "inputs", "4.txt")


def test_what_was_left_out_of_a_crowded_folder_is_fetched(check, folder, monkeypatch):
    monkeypatch.setattr(files_to_copy, "FILE_LIMIT", 40)
    write(folder, {"input.txt": DECK, "helper.py": ""})
    for name in ("input.txt", "helper.py"):
        os.utime(folder / name, (0, 0))
    result = check("import helper\n" + FROM_FILE, files={f"{n}.jpg": "" for n in range(100)})
    assert (result["verdict"], result["own_deck"]) == ("correct", "input.txt")


def test_a_program_that_only_prints_its_error_gets_its_file_too(check):
    start = "try: open('../../outside')\nexcept OSError as error: print(error); raise SystemExit\n"
    assert check(start + RIGHT + LABELLED, files={"../../outside": ""})["verdict"] == "correct"


def test_a_misspelt_name_is_named_and_costs_no_other_copy(check, copies):
    result = check("open('inptu.txt')", files={"input.txt": DECK, "../../photos/a.jpg": ""})
    assert result["verdict"] == "unclear"
    assert result["message"].startswith('The file "inptu.txt" was not found: there is none')
    assert len(copies) == 1


def test_a_package_that_is_not_installed_is_named(check):
    message = check("import nosuchpackage")["message"]
    assert message.startswith('The module "nosuchpackage" was not found. If that is a package')
    assert "copy" not in message
    assert "--input-file" not in message


def test_a_namesake_that_does_not_help_is_not_taken_for_the_deck(check):
    result = check(FROM_FILE, files={"../../friend/input.txt": DECK})
    assert (result["verdict"], result["own_deck"]) == ("unclear", None)


def test_the_search_enters_no_hidden_folder(check):
    source = importing("unseen", "../../.lib") + RIGHT + LABELLED
    assert check(source, files={"../../.lib/unseen.py": ""})["verdict"] == "unclear"


def test_the_search_is_bounded(check, monkeypatch):
    monkeypatch.setattr(fetching, "_MOST_FOLDERS", 3)
    source = importing("deep", "../../a/b/c/d") + RIGHT + LABELLED
    assert check(source, files={"../../a/b/c/d/deep.py": ""})["verdict"] == "unclear"


def test_a_file_in_the_home_folder_is_fetched_alone(check, tmp_path, copies):
    files = {"../../helper.py": "", "../../diary.txt": ""}
    home = dict.fromkeys(["HOME", "USERPROFILE"], str(tmp_path))
    result = check(importing("helper", "../..") + RIGHT + LABELLED, files=files, env=home)
    assert result["verdict"] == "correct"
    assert {path.name for path in copies[-1].sources} == {"solve.py", "helper.py"}


def test_the_search_never_goes_down_from_the_home_folder(check, tmp_path, monkeypatch):
    seen, scandir = [], os.scandir
    monkeypatch.setattr(fetching, "os", SimpleNamespace(path=os.path))
    fetching.os.scandir = lambda folder: seen.append(folder) or scandir(folder)
    home = dict.fromkeys(["HOME", "USERPROFILE"], str(tmp_path))
    result = check("import unseen", files={"../../Documents/unseen.py": ""}, env=home)
    assert (result["verdict"], seen) == ("unclear", [str(tmp_path)])


def test_but_a_folder_there_that_the_program_names_is_searched(check, tmp_path):
    home = dict.fromkeys(["HOME", "USERPROFILE"], str(tmp_path))
    source = importing("helper", "../../lib") + RIGHT + LABELLED
    assert check(source, files={"../../lib/helper.py": ""}, env=home)["verdict"] == "correct"


@pytest.mark.parametrize("where", ["home", "home/.config/tool", "conda"])
def test_a_shared_or_installed_folder_is_never_fetched(folder, tmp_path, monkeypatch, where):
    write(tmp_path, dict.fromkeys(["home/.config/tool/a", "conda/conda-meta/a", "plain/a"], ""))
    monkeypatch.chdir(folder)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    missing = [Missing(str(tmp_path / each / "new.txt"), False) for each in (where, "plain")]
    to_copy = files_to_copy.choose_files(folder.parent, [])
    assert list(fetching.possible_paths(missing, to_copy)) == [[tmp_path / "plain"]]


def test_all_attempts_share_one_limit_on_runs(check, monkeypatch):
    runs = []

    def run(self, locations, deck, seconds, waiting, launch):
        runs.append(deck)
        return attempts.Run(0, "Day 4")

    monkeypatch.setattr(attempts.Workspace, "run", run)
    lines = DECK.splitlines(True)
    decks = {f"{cards}.txt": "".join(lines[:cards]) for cards in range(150, 190)}
    assert check("", files=decks)["verdict"] == "unclear"
    assert 75 < len(runs) <= 120


@not_on_windows("such words for it")
@pytest.mark.parametrize("command", [["nosuchtool", "4"], ["nosuchtool 4"]])
def test_a_command_that_is_not_installed_is_named(check, command):
    assert check("", command=command)["message"].startswith('The command "nosuchtool" was not')


@pytest.mark.parametrize(("name", "start"), [("input.txt", "2023/04"), ("04/input.txt", "2023")])
def test_a_check_from_the_wrong_folder_names_the_right_one(check, monkeypatch, name, start):
    runs, run = [], attempts.Workspace.run
    monkeypatch.setattr(attempts.Workspace, "run", lambda *given: runs.append(1) or run(*given))
    lines = DECK.splitlines(True)
    files = {f"{year}/04/input.txt": "".join(lines[: year - 1900]) for year in range(2015, 2024)}
    files["2023/04/p.py"] = FROM_FILE.replace("input.txt", name)
    result = check("", files=files, command=[*PYTHON[:2], "2023/04/p.py"])
    assert f"if it were started in {os.path.normpath(start)}. Go to" in result["message"]
    assert len(runs) <= 9  # three for each copy, as a file of that name may be fetched from above


def test_of_very_many_files_of_the_missing_name_only_the_nearest_are_fetched(folder, monkeypatch):
    write(folder.parent.parent, {f"old/{day}/input.txt": "" for day in range(99)})
    write(folder.parent.parent, {"near/input.txt": ""})
    monkeypatch.chdir(folder)
    to_copy = files_to_copy.choose_files(folder.parent, [])
    found = next(fetching.possible_paths([Missing("input.txt", is_module=False)], to_copy))
    assert (len(found), found[0].parent.name) == (20, "near")
