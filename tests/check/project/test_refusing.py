"""Commands that are not run, and commands much like them that are."""

import sys
from unittest.mock import ANY

import pytest

from programs import LABELLED, RIGHT
from projects import DECK, FROM_FILE, PYTHON
from support import not_on_windows


@pytest.mark.parametrize(
    "command",
    [["AOC_SESSION=abc", "solve"], ["export AOC_SESSION_KEY='abc'; solve"], ["solve", "--submit"],
     ["solve 4 --submit=1"], ["env", "AOCD_DIR=/tokens", "solve"], ["solve", "submit"],
     ["make submit && solve"], ["solve", "--mode=submit"], ["advent_cookie=abc", "solve"]],
)  # fmt: skip
def test_a_command_that_might_submit_is_not_run(check, command, monkeypatch):
    monkeypatch.delattr("scratchcards.check.project.workspace.run_program")
    result = check("", command=command)
    assert result["verdict"] == "unclear"
    assert result["message"].endswith("was not run. Take that out for the check.")


@pytest.mark.parametrize(
    "word", ["--no-submit", "--submit-later", "AOC_SESSION=", "submit.py", "submit/4", "resubmit"]
)
def test_a_command_that_does_not_submit_is_run(check, word):
    assert check(RIGHT + LABELLED, command=[*PYTHON, word])["verdict"] == "correct"


WRITES = "\nopen(os.path.join(os.path.dirname(os.path.abspath(__file__)), 'log'), 'w').write('x')"
FAR = {"../../far/solve.py": FROM_FILE + WRITES, "../../far/input.txt": DECK, "../../far/log": ""}


@not_on_windows("~ in a shell line")
@pytest.mark.parametrize("far", ["~/far", "$HOME/far", "{home}/far"])
def test_a_folder_that_the_command_goes_to_is_copied(check, tmp_path, far):
    line = f"cd {far.format(home=tmp_path)} && '{sys.executable}' solve.py"
    result = check("", files=FAR, command=[line], env={"HOME": str(tmp_path)})
    assert (result["verdict"], result["own_deck"]) == ("correct", "../../far/input.txt")


@not_on_windows("scripts that start by themselves")
def test_so_is_an_executable_script_that_is_named_by_its_full_path(check, tmp_path):
    script = tmp_path / "far/run"
    script.parent.mkdir()
    script.write_text(f'#!/bin/sh\ncd "$(dirname "$0")" && "{sys.executable}" solve.py\n')
    script.chmod(0o755)
    assert check("", files=FAR, command=[script])["verdict"] == "correct"


@not_on_windows("~ in a shell line")
def test_a_command_that_goes_to_the_home_folder_is_not_run(check, tmp_path):
    line = f"cd ~ && touch new && '{sys.executable}' solve.py"
    result = check("", command=[line], env={"HOME": str(tmp_path)})
    assert result["message"].startswith(f"This command works in {tmp_path}, which cannot be copied")


def test_nor_is_a_script_in_a_conda_environments_folder(check, folder):
    files = {"env/conda-meta/history": "", "env/day4.py": RIGHT + LABELLED + WRITES}
    result = check("", files=files, command=[sys.executable, folder / "env/day4.py"])
    assert result["message"].startswith(f"This command works in {folder / 'env'}, which cannot")


@not_on_windows("~ in a shell line")
def test_a_project_that_is_the_home_folder_may_be_entered_by_its_path(check, folder):
    line = f"cd {folder.parent} && '{sys.executable}' day4/solve.py"
    result = check(RIGHT + LABELLED + WRITES, command=[line], env={"HOME": str(folder.parent)})
    assert result["verdict"] == "correct"


def test_a_refusal_has_the_keys_of_any_other_result(check):
    refused, judged = check("", command=["solve", "submit"]), check(RIGHT + LABELLED)
    assert list(refused) == list(judged)
    assert {key: value for key, value in refused.items() if value is not None} == {
        "verdict": "unclear", "parts": [], "causes": [], "message": ANY, "warnings": [],
        "standings": {"1": "not-judged", "2": "not-judged"},
    }  # fmt: skip


@not_on_windows("files that may not be run")
@pytest.mark.parametrize("word", ["input.txt", "./input.txt", "day4.c", "."])
def test_a_file_that_is_no_command_is_not_called_missing(check, word):
    result = check("", files={"input.txt": DECK, "day4.c": ""}, command=[word])
    assert result["message"].startswith(f"{word} is no command that can be run.")
    assert "found" not in result["message"]
