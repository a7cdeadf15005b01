"""A download that fails, as check makes it, empties no real file outside the project."""

import sys

import pytest

from programs import LABELLED, RIGHT, reading
from projects import DECK, FROM_FILE, write
from support import not_on_windows

pytestmark = not_on_windows("such shell lines")

SOLVE = f"'{sys.executable}' -S solve.py"


@pytest.fixture
def at_home(tmp_path):
    return {"HOME": str(tmp_path)}


@pytest.mark.parametrize(
    ("deck", "script"),
    [
        ("cache/4.txt", "false > ~/cache/4.txt"),
        ("4.txt", "false >~/4.txt"),
        (".aoc/4.txt", 'false > "$HOME"/.aoc/4.txt'),
        (".cache/aoc/4.txt", "false > ${HOME}/.cache/aoc/4.txt; false > ~/.cache/aoc/5.txt"),
        (".cache/aoc/4.txt", "for day in 4 5; do false > ~/.cache/aoc/$day.txt; done"),
        (".cache/aoc/2023/4.txt", "CACHE=~/.cache/aoc; false > $CACHE/2023/4.txt"),
        (".cache/aoc/4.txt", 'false > "${NO_SUCH_VARIABLE:-$HOME/.cache}/aoc/4.txt"'),
        ("my inputs/4.txt", 'false > "$HOME/my inputs/4.txt"'),
    ],
)
@pytest.mark.parametrize("is_in_the_command", [False, True])
def test_a_cache_that_a_script_names(check, tmp_path, at_home, deck, script, is_in_the_command):
    write(tmp_path, {deck: DECK, ".cache/aoc/5.txt": "the input of another day"})
    script += f"; {SOLVE}"
    files, command = ({}, [script]) if is_in_the_command else ({"go.sh": script}, ["sh", "go.sh"])
    check(RIGHT + LABELLED, files=files, command=command, env=at_home)
    assert (tmp_path / deck).read_text() == DECK


def test_a_deck_that_the_program_names_is_swapped_too(check, tmp_path, at_home):
    write(tmp_path, {".cache/aoc/4.txt": DECK})
    source = reading("open(os.path.expanduser('~/.cache/aoc/4.txt')).read()") + LABELLED
    result = check(source, env=at_home)
    assert (result["verdict"], result["own_deck"]) == ("correct", "../../.cache/aoc/4.txt")


def test_a_far_file_without_a_deck_is_used_where_it_stands(check, tmp_path, at_home):
    write(tmp_path, {"tools/notes": "no deck"})
    source = RIGHT + "assert 'scratchcards-' not in '~/tools/notes'\n" + LABELLED
    assert check(source, env=at_home)["verdict"] == "correct"


FRIENDS = "".join(DECK.splitlines(True)[:121])
NOTE = {"README.md": "Also tried with ~/old/input.txt"}


@pytest.mark.parametrize("files", [{}, {"../inputs/2023/4": DECK}], ids=["no deck", "further away"])
def test_a_deck_outside_the_project_ranks_last(check, tmp_path, at_home, files):
    write(tmp_path, {"old/input.txt": FRIENDS})
    result = check(RIGHT + LABELLED, files=NOTE | files, env=at_home)
    assert (result["verdict"], result["own_deck"]) == ("correct", next(iter(files), None))


def test_it_does_not_end_the_search_for_the_top_of_the_project(check, folder, tmp_path, at_home):
    (folder.parent / ".git").rmdir()
    write(tmp_path, {"old/input.txt": FRIENDS})
    source = FROM_FILE.replace("input.txt", "../input.txt")
    result = check(source, files=NOTE | {"../input.txt": DECK}, env=at_home)
    assert (result["verdict"], result["own_deck"]) == ("correct", "../input.txt")


def test_a_program_with_a_typo_is_not_told_that_no_deck_was_found(check, tmp_path, at_home):
    write(tmp_path, {"old/input.txt": DECK})
    assert check("opne('~/old/input.txt')", env=at_home)["verdict"] == "crashed"
