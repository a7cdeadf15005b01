"""An input that is no deck at all is refused as what it is."""

import gzip
import io
import json
import zipfile

import pytest

from scratchcards import DeckError, parse, solve, solve_file

from programs import RIGHT
from quoting import SAMPLE
from support import TWELVE, generated

NOTEBOOK = {"cells": [{"cell_type": "code", "source": RIGHT.splitlines(True)}], "nbformat": 4}
PROSE = "<p>The two lists of numbers have a bar (<code>|</code>) between them.</p>\n"
SENTENCES = "The elf shows you cards, each with two lists that have a bar (|) between them.\n"

INPUTS = {
    "Python": (RIGHT, "source code"),
    "one line": ('lottery, mine = line.split("|")', "source code"),
    "no bar": ("total = 0\nprint(total)\n", "source code"),
    "sample in a comment": (f"# {SAMPLE.splitlines()[0]}\n{RIGHT}", "source code"),
    "C": ('int main(void) {\n  if (a || b)\n    puts("x");\n}\n', "source code"),
    "Haskell": ("score n\n  | n == 0 = 0\n  | otherwise = 2 ^ (n - 1)\n", "source code"),
    "Lisp": ('(defn sides [line]\n  (str/split line #"\\|"))\n', "source code"),
    "notebook": (json.dumps(NOTEBOOK, indent=1), "notebook"),
    "notebook on one line": (json.dumps(NOTEBOOK), "notebook"),
    "scripts": ("<html>\n<script>a || b</script>", "web page"),
    "part of a page": (PROSE, "web page"),
    "the puzzle's page": (f"<html>\n<pre>{SAMPLE}</pre>\n{PROSE * 9}", "web page"),
    "the puzzle's text": (f"Day 4\n{SENTENCES}\n{SAMPLE}\n{SENTENCES * 4}", "puzzle's own text"),
    "huge page": ("<html>\n" + PROSE * 20_000, "web page"),
}


@pytest.mark.parametrize(("text", "what"), INPUTS.values(), ids=INPUTS)
def test_it_is_refused_as_what_it_is(text, what):
    for read in (solve, parse, lambda text: solve_file(io.BytesIO(text.encode()))):
        with pytest.raises(DeckError, match=f"^no deck: .*{what}"):
            read(text)


@pytest.mark.parametrize(
    "text",
    [
        "<html><body><pre>\n" + TWELVE.replace(" 90 ", " 9O ") + "</pre></body></html>",
        TWELVE.replace(" 90 ", " 9O ").replace("\n", ";\n"),
        "My deck (day 4)\nCard 1: 4O | 5\n",
    ],
    ids=["in a page", "with semicolons", "with a title"],
)
def test_a_damaged_deck_still_gets_its_line(text):
    with pytest.raises(DeckError, match=r"^line \d.* is not a number"):
        solve(text)


LARGE = generated(9500)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        json.dumps(LARGE),
        json.dumps(LARGE.splitlines(), indent=1),
        json.dumps({"notes": "x" * 2**20, "deck": TWELVE}),
        f'DECK = """{LARGE}"""\n{RIGHT}',
        RIGHT * 3000 + f'DECK = """{TWELVE}"""',
    ],
    ids=["a string", "a list", "late in JSON", "a script", "late in a script"],
)
def test_code_or_json_that_is_too_large_is_told_the_limit(text):
    for read in (solve, lambda text: solve_file(io.BytesIO(text.encode()))):
        with pytest.raises(DeckError, match="limit of 1 MB"):
            read(text)


def test_a_large_plain_deck_still_gets_its_line():
    with pytest.raises(DeckError, match=r"^line 2, column 12: .* is not a number"):
        solve(LARGE.replace("Card    2: ", "Card    2: '"))


def zipped(text, method):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        archive.writestr("xl/sharedStrings.xml", text)
    return file.getvalue()


@pytest.mark.usefixtures("each_path")
@pytest.mark.parametrize(
    "data",
    [
        zipped(TWELVE, zipfile.ZIP_DEFLATED),
        zipped(generated(20_000), zipfile.ZIP_STORED),
        gzip.compress(TWELVE.encode(), mtime=0),
        bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500),
    ],
    ids=["xlsx", "a large zip", "gzip", "xls"],
)
def test_a_spreadsheet_or_an_archive_is_named_as_one(data):
    for read in (solve, parse, lambda data: solve_file(io.BytesIO(data))):
        with pytest.raises(DeckError, match="a spreadsheet or an archive; save the cards as plain"):
            read(data)
