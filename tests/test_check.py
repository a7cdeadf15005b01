import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time

import pytest

from scratchcards import parse, solve
from scratchcards.check import decks

from programs import BARE, LABELLED, MISTAKES, RIGHT, UNCATALOGUED, answers, edited, with_mistakes
from support import COMMAND, EXAMPLE, on_terminal, run

PYTHON = [sys.executable, "-S", "solve.py"]
STATUS = {"correct": 0, "wrong": 1, "crashed": 1, "too-slow": 1, "unclear": 2}


def reading(source):
    return edited(("sys.stdin.read()", source)) + LABELLED


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "day4").mkdir()
    return tmp_path / "day4"


@pytest.fixture
def check(folder):
    def check(source, *flags, command=PYTHON):
        (folder / "solve.py").write_text(source)
        done = run("check", "--json", *flags, "--", *command, cwd=folder)
        result = json.loads(done.stdout)
        assert done.returncode == STATUS[result["verdict"]]
        return result

    return check


EACH_CARD = "for i, m in enumerate(counts): "
STYLES = {
    "bare": (BARE, [1, 2]),
    "bare part 1": ("print(a)", [1]),
    "bare part 2": ("print(b)", [2]),
    "tuple": ("print(f'({a},{b})')", [1, 2]),
    "P1": ("print(f'P1: {a} P2: {b}')", [1, 2]),
    "words": ("print(f'Part one: {a}\\nPart two: {b}')", [1, 2]),
    "sentence": ("print('The result is', b)", [2]),
    "floats": ("print(float(a)); print(f'{b:.2f}')", [1, 2]),
    "thousands": ("print(f'Part 1: {a:,}\\nPart 2: {b:,}')", [1, 2]),
    "label above": ("print(f'Part 1:\\n{a}\\n\\nPart 2:\\n{b}')", [1, 2]),
    "label after": ("print(f'{a} points in part 1, {b} cards in part 2')", [1, 2]),
    "table": ("print(f'Part 1 | Part 2\\n{a:>6} | {b:>6}')", [1, 2]),
    "logged": (
        "import logging; logging.basicConfig(format='%(asctime)s %(message)s')\n"
        "logging.error(f'part1={a}'); logging.error(f'part2={b}')",
        [1, 2],
    ),
    "banner": ("print('--- Day 4, 2023 ---'); print('Read', len(lines), 'cards'); print(b)", [2]),
    "wrong banner": ("print('Day 4 part 2'); " + BARE, [1, 2]),
    "debug": (
        EACH_CARD + "print(f'Card {i + 1}: {m} matches, {piles[i]} copies')\n" + BARE,
        [1, 2],
    ),
    "debug lists": (EACH_CARD + "print(list(range(100 * m, 101 * m)), piles[i])\nprint(b)", [2]),
    "debug flood": (
        EACH_CARD + "print(*(f'try {i} {n}' for n in range(250)), sep='\\n')\n" + LABELLED,
        [1, 2],
    ),
    "bare debug": (EACH_CARD + "print(points[i])\n" + BARE, [1, 2]),
    "timed": (
        "t = time.time_ns() % 9999\n"
        "print(f'Part 1: {a} ({t / 10}{\"nµm\"[t % 3]}s)\\nPart 2: {b} ({t}ns)')",
        [1, 2],
    ),
    "bare timing": ("print('04b', b, time.time() % 1)", [2]),
    "colour": (
        "print(f'Part 1: \\x1b[1m{a}\\x1b[0m\\rPart 1: \\x1b[1;32m{a}\\x1b[0m (1.2ms)')",
        [1],
    ),
    "example first": ("print('Part 1: 13\\nPart 2: 30'); " + LABELLED, [1, 2]),
    "more on the line": ("print(f'Part 1: {sum(counts)} matches, {a} points')", [1]),
}


@pytest.mark.parametrize(("output", "parts"), STYLES.values(), ids=STYLES)
def test_correct_in_each_output_style(check, output, parts):
    result = check(RIGHT + output)
    assert (result["verdict"], result["parts"]) == ("correct", parts)


@pytest.mark.parametrize(("output", "parts"), STYLES.values(), ids=STYLES)
def test_wrong_in_each_output_style(check, output, parts):
    result = check(with_mistakes("one-digit-ignored") + output)
    assert (result["verdict"], result["causes"][0]["mistakes"]) == ("wrong", ["one-digit-ignored"])
    assert result["part"] in parts


@pytest.mark.parametrize(
    "output",
    [
        "print(f'Teil 1: {a:,}\\nTeil 2: {b:,}'.replace(',', '.'))",
        "print('Part 2'); " + BARE,
        "print(f'Part 1 and 2: {a} {b}')",
    ],
)
def test_correct_in_misleading_styles(check, output):
    result = check(RIGHT + output)
    assert (result["verdict"], result["parts"]) == ("correct", [1, 2])


def test_a_correct_c_program_that_needs_the_real_layout(check, folder):
    if not shutil.which("cc"):
        pytest.skip("no compiler")
    (folder / "solve.c").write_text("""
        #include <stdio.h>
        #include <string.h>
        int main(void) {
            char line[128]; int a = 0, b = 0, won[256] = {0};
            for (int i = 0; fgets(line, sizeof line, stdin); i++) {
                int m = 0;
                for (int w = 0; w < 10; w++) for (int h = 0; h < 25; h++)
                    m += !memcmp(line + 10 + 3 * w, line + 42 + 3 * h, 2);
                a += (1 << m) / 2; b += ++won[i];
                for (; m; m--) won[i + m] += won[i];
            }
            printf("%d %d\\n", a, b);
        }""")
    subprocess.run(["cc", "solve.c", "-o", "solve"], cwd=folder, check=True)
    result = check("", command=["./solve"])
    assert (result["verdict"], result["parts"]) == ("correct", [1, 2])


def assert_shown_by_its_deck(result, source):
    part, deck = result["part"], result["deck"]
    assert result["expected"] == str(solve(deck, strict=True)[part - 1])
    assert float(result["got"]) == answers(source, deck)[part - 1] != int(result["expected"])
    assert {len(line) for line in deck.splitlines()} == {116}


@pytest.mark.parametrize("name", MISTAKES)
def test_each_mistake_is_wrong_on_a_tiny_deck(check, name):
    source = with_mistakes(name)
    result = check(source + BARE)
    assert (result["verdict"], result["causes"][0]["mistakes"]) == ("wrong", [name])
    assert result["deck"].count("\n") <= (5 if name == "points-as-window" else 3)
    assert_shown_by_its_deck(result, source)


@pytest.mark.parametrize(("right", "wrong", "cards"), UNCATALOGUED.values(), ids=UNCATALOGUED)
def test_mistakes_outside_the_catalogue(check, right, wrong, cards):
    source = edited((right, wrong))
    result = check(source + LABELLED)
    assert (result["verdict"], result["causes"]) == ("wrong", [])
    assert result["deck"].count("\n") <= cards
    assert_shown_by_its_deck(result, source)


@pytest.mark.parametrize(
    ("output", "verdict"),
    [
        ("print('debug', a, b); print(f'Part 1: {a}\\nPart 2: {b + 7}')", "wrong"),
        ("print(f'Part 1: {a + 7}'); print('expected', a)", "wrong"),
        ("print('debug', a); print('Part 1: 0')", "wrong"),
        ("print('debug', a); print(a * 2)", "wrong"),
        (EACH_CARD + "print('so far', sum(points[: i + 1]))\nprint(a * 2)", "wrong"),
        ("print(f'Part 1: {b}\\nPart 2: {a}')", "wrong"),
        ("print(a if len(lines) < 100 else a + 7)", "wrong"),
        ("print('debug', a); print(a + 7)", "unclear"),
        ("print(a + 7); print(b)", "unclear"),
        ("print(sum(counts))", "unclear"),
        ("print('Part 1: 13\\nPart 2: 30')", "unclear"),
        ("print(time.time_ns())", "unclear"),
        ("pass", "unclear"),
    ],
)
def test_it_does_not_guess(check, output, verdict):
    assert check(RIGHT + output)["verdict"] == verdict


def test_part_and_match(check):
    assert check(RIGHT + "print(a + 7)", "--part", 1)["verdict"] == "wrong"
    assert check(RIGHT + "print(a + 7); print(b)", "--part", 2)["verdict"] == "correct"
    source = RIGHT + "print('x', a + 7, 'x', a, 'y', a + 7)"
    assert check(source, "--part", 1, "--match", r"x (\d+)")["verdict"] == "correct"
    assert check(source, "--part", 1, "--match", r"y (\d+)")["verdict"] == "wrong"
    assert check(source, "--part", 1, "--match", r"z (\d+)")["verdict"] == "unclear"


def test_a_crash_is_shrunk_and_its_error_shown(check):
    result = check(edited(("counts.append(", "int(label.split(' ')[1]); counts.append(")))
    assert (result["verdict"], result["deck"].count("\n")) == ("crashed", 1)
    assert "ValueError: invalid literal" in result["message"]


def test_a_program_that_cannot_start_or_find_its_file(check):
    assert "could not be started" in check("", command=["./missing"])["message"]
    result = check(reading("open('input.txt').read()"))
    assert (result["verdict"], "--input-file" in result["message"]) == ("unclear", True)


@pytest.mark.parametrize(
    ("error", "verdict"),
    [
        ("java.nio.file.NoSuchFileException: input.txt", "unclear"),
        ("System.IO.DirectoryNotFoundException", "unclear"),
        ("Error: Could not find or load main class Day4", "unclear"),
        ("Error: Cannot find module './day4'", "unclear"),
        ("Could not open input.txt", "unclear"),
        ("Os { code: 2, kind: NotFound }", "unclear"),
        ("ValueError: substring not found", "crashed"),
        ("System.Collections.Generic.KeyNotFoundException", "crashed"),
        ("panic: cannot find the colon", "crashed"),
    ],
)
def test_only_a_missing_file_excuses_a_crash(check, error, verdict):
    assert check(f"raise SystemExit({error!r})")["verdict"] == verdict


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return state.strip()[:1] not in ("", "Z")


def test_an_endless_loop_is_ended_with_its_children(check, folder):
    result = check("", "--timeout", 0.5, command=["sh", "-c", "sleep 100 & echo $! >> pids; wait"])
    assert (result["verdict"], "no right answer" in result["message"]) == ("too-slow", True)
    assert {is_running(pid) for pid in (folder / "pids").read_text().split()} == {False}


def test_endless_output(check):
    result = check("while True: print('x' * 1000)")
    assert (result["verdict"], "MB of output" in result["message"]) == ("too-slow", True)


ONE_OBJECT_A_COPY = """
cards = [{"place": i} for i in range(len(counts))]
for card in cards:
    i = card["place"]
    cards += [{"place": j} for j in range(i + 1, min(len(counts), i + 1 + counts[i]))]
print(len(cards))"""


def test_one_object_for_each_copy(check):
    result = check(RIGHT + ONE_OBJECT_A_COPY, "--timeout", 1)
    assert result["verdict"] == "too-slow"
    assert re.search("right on [67] lighter decks", result["message"])  # either heavy deck


def test_a_mistake_that_makes_such_a_program_explode(check):
    result = check(with_mistakes("side-matched-with-itself") + ONE_OBJECT_A_COPY, "--timeout", 1)
    assert result["causes"][0]["mistakes"] == ["side-matched-with-itself"]


@pytest.mark.parametrize(
    "edit",
    [("[1] * len(counts)", "[1] * 201"), ("text.splitlines()", "text.splitlines(); lines[200]")],
)
def test_a_program_tied_to_its_decks_length(check, edit):
    assert "--cards" in check(edited(edit) + LABELLED)["message"]
    assert check(edited(edit) + LABELLED, "--cards", 201)["verdict"] == "correct"


@pytest.mark.parametrize("cards", [1, 2, 3, 20, 1000])
def test_any_fixed_length(check, cards):
    assert check(RIGHT + BARE, "--cards", cards)["verdict"] == "correct"


@pytest.mark.parametrize("name", ["window-short", "side-matched-with-itself"])
def test_cards_are_never_dropped_from_a_fixed_length(check, name):
    result = check(with_mistakes(name) + BARE, "--cards", 150)
    assert (result["deck"].count("\n"), result["causes"][0]["mistakes"]) == (150, [name])


def test_the_decks_keep_the_promises_and_cover_what_the_example_hides():
    tried = [*decks.survey_decks(None), *decks.further_decks(None)]
    assert all(187 <= len(deck.cards) <= 223 for deck in tried)
    assert 2**24 < max(deck.answer(2) for deck in tried) < 20_000_000
    assert all({0, 10} <= {card.matches for card in parse(deck.text)} for deck in tried)
    for deck in (*tried, *decks.crafted_decks(None), *decks.easy_decks(3)):
        for card in parse(deck.text, strict=True):
            assert (len(set(card.winning)), len(set(card.held))) == (10, 25)


def test_the_text_report_and_save(folder):
    (folder / "solve.py").write_text(with_mistakes("copies-do-not-win") + "print(b)")
    said = run("check", "--save", "small.txt", "--", *PYTHON, cwd=folder).stdout
    assert said.startswith(
        "Wrong. On this deck of 3 cards, part 2 is 6, but your program printed 5"
    )
    assert "No answer to part 1 was found" in said
    assert (folder / "small.txt").read_text() in said
    assert "Card 2: 1 match (10); 1 point; 2 copies; adds 2 to card 3." in said
    assert "Likely cause: copies-do-not-win" in said


def test_a_programs_output_stays_text(folder):
    (folder / "solve.py").write_text("import sys; sys.exit('\\x1b]0;title\\x07')")
    assert r"\x1b]0;title\x07" in run("check", "--", *PYTHON, cwd=folder).stdout


def test_progress_on_a_terminal():
    with on_terminal("check", "--timeout", 1.5, "--cards", 5, "--", "sleep", 9) as (_, screen):
        assert "Run 1, on 5 cards" in screen()


@pytest.mark.parametrize(
    "arguments",
    ["", "true", "--match (x) -- true", "--part 1 --match x -- true", "--part 1 --match ( -- true",
     "--cards 0 -- true", "--nope -- true", "--timeout nan -- true", "--save missing/deck -- true"],
)  # fmt: skip
def test_bad_usage(arguments):
    done = run("check", *arguments.split())
    assert (done.returncode, done.stdout, "error" in done.stderr) == (2, "", True)


def test_a_path_argument(check):
    assert check(reading("open(sys.argv[1]).read()"), command=[*PYTHON, "{}"])["parts"] == [1, 2]


def contents(top):
    return {path: path.read_bytes() for path in top.rglob("*") if path.is_file()}


@pytest.mark.parametrize("path", ["input.txt", "linked.txt", "data/04.txt", "new/inputs/04.txt"])
def test_a_fixed_file_leaves_the_users_files_alone(check, folder, tmp_path, path):
    (tmp_path / "inputs").mkdir()
    for own in (folder / "input.txt", tmp_path / "inputs/04.txt", tmp_path / "log"):
        shutil.copy(EXAMPLE, own)
    links = {"linked.txt": "../inputs/04.txt", "data": tmp_path / "inputs", "log": "../log"}
    for name, target in (links | {"up": "..", "loop": "loop", "self": folder}).items():
        (folder / name).symlink_to(target)
    source = reading(f"open(os.path.join(os.path.dirname(__file__), {path!r})).read()")
    source += "\nfor name in ('log', 'self/output', 'data/output'): open(name, 'w').write('x')"
    (folder / "solve.py").write_text(source)
    before = contents(tmp_path)
    result = check(source, "--input-file", path, command=[sys.executable, folder / "solve.py"])
    assert (result["verdict"], contents(tmp_path)) == ("correct", before)


def make_large(path):
    path.parent.mkdir(exist_ok=True)
    with path.open("w") as sparse:
        sparse.truncate(10**9)


def test_bulky_folders_are_no_obstacle(check, folder):
    for name in (".git", ".venv", "node_modules", "target"):
        make_large(folder / name / "large")
    (folder / "target/day4").write_text(f'#!/bin/sh\nexec "{sys.executable}" solve.py')
    (folder / "target/day4").chmod(0o755)
    source = reading("open('input.txt').read()")
    assert check(source, "--input-file", "input.txt", command=["target/day4"])["parts"] == [1, 2]


def test_input_file_refusals(check, folder):
    for path in (folder / "input.txt", "../input.txt", "a/../../input.txt"):
        assert "relative path" in check("", "--input-file", path)["message"]
    assert "names a folder" in check("", "--input-file", ".")["message"]
    make_large(folder / "film")
    assert "smaller folder" in check("", "--input-file", "input.txt")["message"]
    done = run("check", "--input-file", "film", "--save", "film", "--", "true", cwd=folder)
    assert "choose another name" in done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_nothing_behind(folder, tmp_path, stop):
    shutil.copy(EXAMPLE, folder / "input.txt")
    (scratch := tmp_path / "scratch").mkdir()
    started = tmp_path / "started"
    program = ["sh", "-c", f"echo $$ > {started}.new; mv {started}.new {started}; exec sleep 100"]
    command = [*COMMAND, "check", "--input-file", "input.txt", "--", *program]
    with subprocess.Popen(
        command, cwd=folder, env=os.environ | {"TMPDIR": str(scratch)}
    ) as process:
        while not started.exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(stop)
    assert process.returncode == 128 + stop
    assert not is_running(started.read_text().strip())
    assert list(scratch.iterdir()) == []
    assert (folder / "input.txt").read_text() == EXAMPLE.read_text()
