"""An input that is no deck at all is refused as what it is."""

import io
import json

import pytest

from scratchcards import DeckError, parse, solve, solve_file

from programs import RIGHT
from quoting import SAMPLE
from support import TWELVE

NOTEBOOK = {"cells": [{"cell_type": "code", "source": RIGHT.splitlines(True)}], "nbformat": 4}
PROSE = "<p>The two lists of numbers have a bar (<code>|</code>) between them.</p>\n"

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
