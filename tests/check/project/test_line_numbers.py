"""A line number in a report is that of the person's own file, whatever deck was pasted into it."""

import json
import sys
from pathlib import Path

import pytest

from scratchcards.check.project.deck_locations import find_decks
from scratchcards.check.project.line_numbers import with_their_line_numbers

from programs import reading
from projects import DECK, SAMPLE, write

FAILS_ON_A_MATCH = reading("TEXT") + "assert not any(counts)\n"


@pytest.fixture
def shifted(tmp_path):
    """For a source with the example on its lines 3 to 8, in whose place stand so many cards."""
    write(tmp_path, {"src/day4.x": f'one\ntwo\nTEXT = """{SAMPLE[:-1]}"""\nnine\n'})
    [[location]] = find_decks([tmp_path / "src/day4.x"])

    def shifted(output, cards=2):
        return with_their_line_numbers(output, [(location, "\n".join(["card"] * cards))])

    return shifted


@pytest.mark.parametrize(
    "form",
    [
        'File "{folder}/day4.x", line {line}, in <module>',
        "at main (file://{folder}/day4.x:{line}:7)",
        "day4.x:{line}:in `main'",
        "at Day4.main(day4.x:{line})",
        "panicked at src/day4.x:{line}:5:",
        "#0 0x5 in main {folder}/../src/day4.x:{line}",
        "../src/day4.x:{line}:1: warning",
        "src\\day4.x({line},5): error",
        "in {folder}/day4.x:line {line}",
        "died at ./day4.x line {line}.",
        "in day4.x on line {line}",
        "day4.x: line {line}: oops",
        "day4.x:[{line},5]",
    ],
)
@pytest.mark.parametrize(("cards", "line"), [(2, 5), (200, 203)])
def test_each_way_of_naming_a_line(shifted, tmp_path, form, cards, line):
    folder = (tmp_path / "src").as_posix()
    printed, true = (form.format(folder=folder, line=each) for each in (line, 9))
    assert shifted(printed, cards) == true


@pytest.mark.parametrize(
    "output",
    ["day4.x:2", "day4.x:3", "other.x:5", "myday4.x:5", "lib/day4.x:5", "day4.xx:5", "day4.x 5"],
)
def test_a_line_above_the_deck_or_in_another_file_stays(shifted, output):
    assert shifted(output) == output


def test_a_line_within_our_deck_stays_within_theirs(shifted):
    assert shifted("day4.x:4 day4.x:100 day4.x:202", cards=200) == "day4.x:4 day4.x:8 day4.x:8"


@pytest.mark.parametrize(
    "decks", [[DECK], [SAMPLE], [DECK, DECK]], ids=["input", "example", "twice"]
)
def test_a_crash_below_a_pasted_deck(check, decks):
    source = "".join(f'TEXT = """{deck[:-1]}"""\n' for deck in decks) + FAILS_ON_A_MATCH
    assert f'solve.py", line {len(source.splitlines())},' in check(source)["message"]


def test_in_a_notebook_the_lines_of_the_decks_cell_are_shifted(check):
    last = f'TEXT = """{DECK[:-1]}"""\n{FAILS_ON_A_MATCH}fail()'.replace("assert not", "fails =")
    sources = ["def fail():\n" + "    pass\n" * 30 + "    assert not fails", last]
    cells = [{"cell_type": "code", "source": source} for source in sources]
    files = {"day4.ipynb": json.dumps({"cells": cells})}
    message = check("", files=files, command=[sys.executable, Path("day4.ipynb")])["message"]
    assert f'"code cell 2", line {len(last.splitlines())},' in message
    assert '"code cell 1", line 32,' in message
