import os
import platform
import shutil
import sys
import sysconfig
from pathlib import Path

import pytest

from scratchcards import Answer, solve
from scratchcards.reading.reader import Reader
from scratchcards.solving import speedups

from differential import compare
from support import deck_of, generated, outcome, run

compiled_only = pytest.mark.skipif(speedups.available == ["python"], reason="no compiled code")


def test_the_extension_is_built_where_there_is_a_compiler():
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    if not shutil.which(compiler):
        pytest.skip("no compiler")
    assert "c" in speedups.available
    if platform.machine() == "x86_64" and sys.platform == "linux":
        assert ("avx2" in speedups.available) == ("avx2" in Path("/proc/cpuinfo").read_text())


def test_version_names_the_path(each_path):
    assert run("--version").stdout.endswith(f" ({each_path})\n")


@pytest.mark.slow
@compiled_only
def test_all_paths_agree_on_damaged_decks():
    results = [compare(seed) for seed in range(3000)]
    answers = [result for result in results if isinstance(result, Answer)]
    assert 750 < len(answers) < 2600
    assert len({warning.code for answer in answers for warning in answer.warnings}) == 7


@pytest.mark.slow
@compiled_only
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("padding", ["  ", " "])
def test_all_paths_agree_on_each_change_to_one_line(end, padding, monkeypatch):
    text = generated(11).replace("\n", end).replace("  ", padding)
    lines = text.encode().splitlines(keepends=True)
    before, line, after = b"".join(lines[:7]), lines[7], b"".join(lines[8:])
    for at in range(len(line)):
        for byte in (b"", *(bytes([code]) for code in b"07 :|/\r\n\0\x10\xb0")):
            for kept in (at, at + 1):
                data = before + line[:at] + byte + line[kept:] + after
                results = set()
                for path in speedups.available:
                    monkeypatch.setattr(speedups, "in_use", path)
                    results.add(outcome(solve, data))
                assert len(results) == 1, data


@pytest.mark.slow
@pytest.mark.parametrize(
    "save",
    [
        lambda text: "Day 4\n" + text,
        lambda text: "\ufeffDay 4\r\n" + text.replace("\n", "\r\n"),
        lambda text: "Day 4\n" + text.replace("Card  ", "Card "),  # ids widen at 1,000
        lambda text: "Day 4\n" + text.replace("  ", " ").replace("\n", "\n\n"),
    ],
)
def test_a_big_deck_stays_on_the_fast_path(save, each_path, monkeypatch):
    text, read, lines_read = generated(3000), Reader.read, []
    expected = solve(text)[:3]
    monkeypatch.setattr(Reader, "read", lambda *both: lines_read.append(1) or read(*both))
    assert solve(save(text))[:3] == expected
    assert len(lines_read) > 3000 if each_path == "python" else len(lines_read) < 12


@pytest.mark.usefixtures("each_path")
@pytest.mark.parametrize("chain", range(54, 70))
def test_totals_are_exact_on_both_sides_of_64_bits(chain):
    counts = [min(40, following) for following in reversed(range(chain))] + [1, 0] * 20
    piles = [1] * len(counts)
    for place, matches in enumerate(counts):
        for won in range(place + 1, place + 1 + matches):
            piles[won] += piles[place]
    assert solve(deck_of(counts)).part2 == sum(piles)


@pytest.mark.usefixtures("each_path")
def test_points_are_exact_past_64_bits():
    assert solve(deck_of([70] * 7 + [0] * 70)).part1 == 7 * 2**69
