"""The library, as a typed program and its author meet it."""

import inspect
import io
import os
import pickle
import re
import subprocess
import sys

import pytest

import scratchcards
from scratchcards import Answer, DeckError, generate, solve, solve_file

from support import ROOT, TWELVE, run

TYPED = """
import scratchcards
answer: scratchcards.Answer = scratchcards.solve("")
total: int = scratchcards.solve("").part1 + scratchcards.solve_file("", strict=True).part2
scratchcards.solve("", part=1).part2 + 1
"""


def test_only_a_part_that_may_be_left_out_may_be_none(tmp_path):
    pytest.importorskip("mypy")
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", tmp_path, "-c", TYPED]
    environment = {"MYPYPATH": str(ROOT / "src"), **os.environ}
    said = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert re.findall(r":(\d+): error", said.stdout) == ["5"]
    assert type(solve(TWELVE)) is Answer


@pytest.mark.parametrize("name", scratchcards.__all__)
def test_help_explains_each_argument_and_what_is_raised(name):
    public = getattr(scratchcards, name)
    if inspect.isfunction(public):
        names = [*inspect.signature(public).parameters, "Raises"]
    else:
        names = getattr(public, "_fields", ["line", "message"])
    for each in names:
        assert re.search(rf"(?m)^ *(\w+, )?{each}(, \w+)?:", public.__doc__), each


def test_an_error_from_a_file_says_which(tmp_path):
    path = tmp_path / "deck.txt"
    with pytest.raises(DeckError, match=f"^{re.escape(str(path))}: no such file$"):
        solve_file(path)
    path.write_text("1 | x")
    with path.open("rb") as opened:
        for file in (path, str(path), opened):
            with pytest.raises(DeckError, match=r"deck\.txt, line 1, column 5: ") as caught:
                solve_file(file)
    assert caught.value.message == '"x" is not a number'
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    with pytest.raises(DeckError, match=r"^line 1, column 5: "):
        solve_file(io.BytesIO(b"1 | x"))


@pytest.mark.parametrize(
    ("text", "keyword", "flag"),
    [
        (TWELVE * 2, "ignore_ids=True", "--ignore-ids"),
        (TWELVE + "492", "strict=True", "--strict"),
        ("1 | 1 1", 'repeats="once"', "--repeats once"),
    ],
    ids=["ids", "strict", "repeats"],
)
def test_the_library_names_the_keyword_and_the_command_the_flag(text, keyword, flag):
    with pytest.raises(DeckError, match=keyword) as caught:
        solve(text, strict=True)
    assert "--" not in str(caught.value)
    said = run("--strict", stdin=text).stderr
    assert (flag in said, "=" in said) == (True, False)


def test_so_do_warnings_and_generate():
    assert "--repeats once" in run("--json", stdin="1 | 1 1").stdout
    with pytest.raises(ValueError, match="but highest is 34"):
        generate(highest=34)
    assert "but --highest is 34" in run("generate", "--highest", 34).stderr
