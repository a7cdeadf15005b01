"""The library, as a typed program and its author meet it."""

import inspect
import io
import os
import pickle
import re
import subprocess
import sys
import traceback
import tracemalloc
from itertools import repeat
from tempfile import NamedTemporaryFile, SpooledTemporaryFile

import pytest

import scratchcards
from scratchcards import Answer, DeckError, generate, parse, solve, solve_file

from support import ROOT, TWELVE, run

TYPED = """
import scratchcards
answer: scratchcards.Answer = scratchcards.solve("")
total: int = scratchcards.solve("").part1 + scratchcards.solve_file("", strict=True).part2
scratchcards.solve("", part=1).part2 + 1
scratchcards.solve(open("a")).part1 + scratchcards.solve_file(open("a")).part1
scratchcards.parse(line.strip() for line in open("a"))
scratchcards.solve("", part=1).part1 + scratchcards.solve_file("", part=2, strict=True).part2
scratchcards.solve_file("", part=int(input())).part1 + 1
scratchcards.solve("", part=1, strikt=True)
scratchcards.generate(cascade="steepest")
scratchcards.generate(cascade="steep")
"""


def test_mypy_finds_just_the_lines_that_could_fail(tmp_path):
    pytest.importorskip("mypy")
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", tmp_path, "-c", TYPED]
    environment = {"MYPYPATH": str(ROOT / "src"), **os.environ}
    said = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert set(re.findall(r":(\d+): error", said.stdout)) == {"5", "9", "10", "12"}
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


@pytest.mark.parametrize("text", [TWELVE, f"ROWS = {TWELVE.splitlines()}", TWELVE[:-2] + "\nend"])
@pytest.mark.parametrize(
    "given",
    [
        io.StringIO,
        lambda text: io.BytesIO(text.encode("utf-16")),
        lambda text: iter(text.splitlines()),
        lambda text: map(str.encode, text.splitlines(True)),
    ],
    ids=["StringIO", "BytesIO", "without line ends", "with line ends"],
)
@pytest.mark.filterwarnings("ignore")
def test_any_iterable_of_lines_gives_what_its_text_gives(text, given):
    assert (solve(given(text)), parse(given(text))) == (solve(text), parse(text))


@pytest.mark.parametrize("function", [solve, solve_file])
def test_a_file_in_text_mode(tmp_path, function):
    (path := tmp_path / "deck.txt").write_text(f"Title\n{TWELVE}")
    with path.open() as file:
        file.readline()
        assert function(file) == solve(TWELVE)
        assert not file.closed
    path.write_bytes(TWELVE.encode("utf-16"))
    with path.open(encoding="utf-8") as file, pytest.raises(DeckError, match=r'deck.txt: .*"rb"'):
        function(file)


def test_an_endless_line_in_text_mode_is_refused():
    class Endless(io.TextIOBase):
        def read(self, size):
            return "1 " * (size // 2)

    with pytest.raises(DeckError, match="limit"):
        solve(Endless())


@pytest.mark.slow
def test_lines_are_not_all_held_at_once():
    line = "1 2 | 3 4".ljust(10_000)
    tracemalloc.start()
    answer = solve(repeat(line, 3_000))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert answer.part2 == 3_000
    assert peak < len(line) * 3_000 / 4


def test_a_path_is_a_path_even_if_it_can_read_itself(tmpdir):
    (path := tmpdir / "deck.txt").write(TWELVE)
    assert solve_file(path) == solve(TWELVE)
    with pytest.raises(TypeError, match="solve_file"):
        solve(path)


@pytest.mark.parametrize("function", [solve, solve_file, parse])
@pytest.mark.parametrize("kind", [SpooledTemporaryFile, NamedTemporaryFile])
@pytest.mark.parametrize(("mode", "text"), [("w+", TWELVE), ("w+b", TWELVE.encode())], ids="tb")
def test_a_temporary_file_of_either_mode(function, kind, mode, text):
    with kind(mode=mode) as file:
        file.write(text)
        file.seek(0)
        assert function(file) == (parse if function is parse else solve)(TWELVE)


@pytest.mark.parametrize("function", [solve, parse])
def test_the_name_of_a_file_in_place_of_its_text(function):
    for name in ("input.txt", "input", r"C:\My Puzzles\day 4 (1).txt"):
        with pytest.raises(DeckError, match="use solve_file"):
            function(name)
    for text in ("", "two\nlines", "Card 1: 1 2", b"input.txt"):
        with pytest.raises(DeckError) as caught:
            function(text)
        assert "solve_file" not in str(caught.value)


@pytest.mark.parametrize("text", [TWELVE * 20, "1 | 1", "a\nb"], ids=["long", "card", "lines"])
def test_text_in_place_of_the_name_of_a_file(text):
    with pytest.raises(DeckError, match="solve takes the text") as caught:
        solve_file(text)
    assert len("".join(traceback.format_exception(caught.value))) < 1500
    said = run(text[:2000]).stderr
    assert "pipe the text in" in said
    assert len(said) < 150
