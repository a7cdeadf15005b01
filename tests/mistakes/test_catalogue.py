"""The catalogue agrees with real programs, and the manual agrees with the catalogue."""

import re
from decimal import Decimal
from itertools import product

import pytest

from scratchcards.mistakes.catalogue import SPELLINGS
from scratchcards.mistakes.diagnose import causes
from scratchcards.mistakes.registry import HIDDEN
from scratchcards.mistakes.replay import Replay
from scratchcards.reading.deck import read_deck
from scratchcards.reading.reader import Reader

from support import EXAMPLE, FULL_SIZE, ROOT

GENERATED = ROOT / "examples/generated.txt"


def replay_of(path):
    return Replay(read_deck(path.read_bytes(), Reader()))


def one_line_programs():
    """Each counts the matches of a `line`, with the choices that a programmer has."""
    label_cuts = ["", ".split(':')[1]", ".split(': ')[1]", ".split(':')[1].strip()"]
    bars = ["|", " | ", " |", "| "]
    trims = ["", ".strip()"]
    splits = ["{}.split(' ')", r"re.split(r'\s+', {})"]
    counts = [
        "len(set(W) & set(H))",
        "sum(n in W for n in H)",
        "sum(n in H for n in W)",
        "sum(W.count(n) for n in H)",
    ]
    for cut, bar, left, right, split, count in product(
        label_cuts, bars, trims, trims, splits, counts
    ):
        sides = f"line{cut}.split({bar!r})"
        winning, held = split.format(f"{sides}[0]{left}"), split.format(f"{sides}[1]{right}")
        yield f"lambda line: (lambda W, H: {count})({winning}, {held})"


@pytest.mark.slow
def test_every_way_to_match_empty_strings_is_named_first():
    lines, replay = GENERATED.read_text().splitlines(), replay_of(GENERATED)
    totals = {}
    for program in one_line_programs():
        matches = map(eval(program), lines)
        totals[sum(2**m // 2 for m in matches)] = program
    del totals[replay.answer(1)]
    assert 95548 in totals
    assert len(totals) >= 23
    for total, program in totals.items():
        first, *_ = causes(1, {1: [(replay, Decimal(total))]}, replay)
        assert (first.mistakes, first.doubt) == (("empty-strings-match",), ""), program


def test_the_hidden_marks_are_what_a_replay_on_the_example_gives():
    example, real = replay_of(EXAMPLE), [replay_of(FULL_SIZE), replay_of(GENERATED)]
    passes_example = {}
    for spelling, part in product(SPELLINGS, (1, 2)):
        if any(each.answer(part, (spelling,)) != each.answer(part) for each in real):
            passes = example.answer(part, (spelling,)) == example.answer(part)
            passes_example.setdefault(spelling.name, set()).add(passes)
            if passes:
                assert spelling.odds >= HIDDEN, spelling.name
    marks = {"hidden": {True}, "can be hidden": {True, False}, "": {False}}
    rows = re.findall(
        r"(?m)^\| (`.*?`) \| .*?(?: \(([a-z ]*hidden)\))? \|$",
        (ROOT / "docs/stuck.md").read_text(encoding="utf-8"),
    )
    documented = {
        name: marks[mark] for names, mark in rows for name in re.findall("`(.*?)`", names)
    }
    assert documented == passes_example
