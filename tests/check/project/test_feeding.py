"""Each way in which a program gets its deck, on real processes."""

import os
import re
import shutil
import sys
from pprint import pformat

import pytest

from scratchcards import solve_file
from scratchcards.check.project import workspace
from scratchcards.check.run_result import Run

from programs import LABELLED, RIGHT, reading, with_mistakes
from projects import DECK, FROM_FILE, PYTHON, QUOTED, SAMPLE, write
from support import not_on_windows

SIZED = FROM_FILE.replace("[1] * len(counts)", "[1] * 201")


PROJECTS = {  # the program, its files, and which of them is its deck
    "standard input": (RIGHT + LABELLED, {}, None),
    "fixed file": (SIZED + "\nopen('log', 'w').write('x')", {"input.txt": DECK}, "input.txt"),
    "UTF-16 with CRLF, a title and no final line end": (
        reading(r"open('in', encoding='utf-16', newline='').read().split('\r\n', 1)[1]")
        + r"assert text[-1] != '\n' and '\r\n' in text; print(a, b)",
        {"in": ("Day 4\n" + DECK[:-1]).replace("\n", "\r\n").encode("utf-16")},
        "in",
    ),
    "above, by the folder's name": (
        reading("open(f'../inputs/{os.path.basename(os.getcwd())}').read()") + LABELLED,
        {"../inputs/day4": DECK},
        os.path.join("..", "inputs", "day4"),
    ),
    "pasted twice beside the example": (
        f'A = """{SAMPLE}"""\nB = """{DECK}"""\nC = """{DECK[:-1]}"""\n'
        "assert len(A) < 500 and B.split() == C.split()\n" + reading("C") + LABELLED,
        {},
        "solve.py",
    ),
    "a list in a module": (
        reading(r"'\n'.join(__import__('rows').ROWS)") + LABELLED,
        {"rows.py": f"ROWS = [\n{QUOTED}]\n"},
        "rows.py",
    ),
    "numbered slots": (
        "rows = {}\n"
        + "".join(f'rows[{at}] = "{line}"\n' for at, line in enumerate(DECK.splitlines()))
        + reading(r"'\n'.join(rows.values())")
        + LABELLED,
        {},
        "solve.py",
    ),
    "a list with a card commented out": (
        reading(r"'\n'.join(__import__('rows').ROWS)") + LABELLED,
        {"rows.py": f"ROWS = [\n{QUOTED}]\n".replace('"Card  50', '# "Card  50')},
        "rows.py",
    ),
    "not the nearest deck": (
        SIZED.replace("input.txt", "z/mine.txt"),
        {"friend.txt": "".join(DECK.splitlines(True)[:121]), "z/mine.txt": DECK},
        os.path.join("z", "mine.txt"),
    ),
    "pasted in, up to a blank line": (
        reading(r"'\n'.join(iter(input, ''))") + LABELLED,
        {"input.txt": DECK},
        None,
    ),
    "row numbers from 0": (
        "rows = [line.split(',') for line in open('input.txt')]\n"
        "assert [int(at) for at, _ in rows] == list(range(len(rows)))\n"
        + reading("''.join(f'Card {int(at) + 1}:{card}' for at, card in rows)")
        + LABELLED,
        {"input.txt": re.sub(r"Card +(\d+):", lambda label: f"{int(label[1]) - 1},", DECK)},
        "input.txt",
    ),
    "prints a star": (RIGHT + "print('\\u2b50'); " + LABELLED, {}, None),
}


@pytest.mark.parametrize(("source", "files", "own"), PROJECTS.values(), ids=PROJECTS)
def test_a_right_program_needs_no_flag(check, source, files, own):
    result = check(source, files=files)
    assert (result["verdict"], result["parts"], result["own_deck"]) == ("correct", [1, 2], own)


def test_a_path_argument(check):
    source = reading("open(sys.argv[1]).read()") + LABELLED
    assert check(source, command=[*PYTHON, "{}"])["parts"] == [1, 2]


def test_a_shell_line(check):
    line = f'"{sys.executable}" -S solve.py < input.txt'
    assert check(RIGHT + LABELLED, files={"input.txt": DECK}, command=[line])["parts"] == [1, 2]


@pytest.mark.skipif(not (shutil.which("make") and shutil.which("cc")), reason="no make or cc")
def test_a_deck_that_is_compiled_in_is_built_anew(check):
    program = """
        #include <stdio.h>
        #include <string.h>
        const char *lines[] = {
        #include "deck.h"
        };
        int main(void) {
            int a = 0, b = 0, won[201] = {0};
            for (int i = 0; i < 201; i++) {
                int m = 0;
                for (int w = 0; w < 10; w++) for (int h = 0; h < 25; h++)
                    m += !memcmp(lines[i] + 10 + 3 * w, lines[i] + 42 + 3 * h, 2);
                a += (1 << m) / 2; b += ++won[i];
                for (; m; m--) won[i + m] += won[i];
            }
            printf("%d %d\\n", a, b);
        }"""
    rules = "run: solve\n\t./solve\nsolve: solve.c deck.h\n\tcc solve.c -o solve\n"
    files = {"solve.c": program, "deck.h": QUOTED, "Makefile": rules}
    result = check("", files=files, command=["make"])
    assert (result["verdict"], result["parts"]) == ("correct", [1, 2])


def test_a_program_that_reads_the_example_is_told_so(check):
    files = {"input.txt": DECK, "sample.txt": SAMPLE}
    result = check(FROM_FILE.replace("input.txt", "sample.txt"), files=files)
    assert result["verdict"] == "correct"
    assert "\nYour program reads the small deck in sample.txt" in result["message"]
    tested = "assert len(open('sample.txt').readlines()) == 6\n" + FROM_FILE
    result = check(tested.replace("sum(piles)", "0"), files=files)
    assert result["verdict"] == "wrong"
    assert "sample" not in result["message"]


ON_SAMPLE = reading("open('sample.txt').read()")
OVERRIDDEN = reading("open('input.txt').read() and open('sample.txt').read()")
DEBUG = "for at, m in enumerate(counts): print('card', at + 1, 'has', m, set(held))\n"


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (ON_SAMPLE + "print({at: n for at, n in enumerate(piles) if n > 1})", "unclear"),
        (ON_SAMPLE + "print('Part 1: 0')", "wrong"),
        (ON_SAMPLE + "[0, 1, 2][max(counts)]; " + LABELLED, "crashed"),
        (ON_SAMPLE + DEBUG + "piles[len(piles)]", "crashed"),
        (ON_SAMPLE + "while any(counts): time.sleep(1)", "too-slow"),
        (ON_SAMPLE + "while True: time.sleep(1)", "too-slow"),
        (OVERRIDDEN + DEBUG, "unclear"),
        (OVERRIDDEN + DEBUG + "print('Part 1: 0')", "wrong"),
    ],
    ids=["no answer", "always 0", "a crash", "always a crash", "a loop", "always a loop",
         "opens both", "opens both, always 0"],
)  # fmt: skip
def test_the_example_is_swapped_whatever_the_verdict_was(check, source, verdict):
    result = check(source, "--timeout", 1, files={"input.txt": DECK, "sample.txt": SAMPLE})
    assert (result["verdict"], "small deck in sample.txt" in result["message"]) == (verdict, True)


@pytest.mark.parametrize(
    "source",
    [
        "print('starting', time.time(), set('abcdefgh'))",
        "assert len(open('sample.txt').read()) == len(open('same.md').read()) // 2; print(7, 8)",
        "len(5)",
    ],
    ids=["noise", "a test on the example", "a typo"],
)
def test_an_example_that_changes_nothing_for_the_better_is_not_named(check, source):
    files = {"input.txt": DECK, "sample.txt": SAMPLE, "same.md": "x" * 2 * len(SAMPLE)}
    assert "small deck" not in check(f"import time; {source}", files=files)["message"]


def test_an_example_beside_a_deck_that_is_commented_out(check):
    rows = f"ROWS = {SAMPLE.splitlines()}\n" + re.sub("(?m)^", "# ", f"ROWS = [\n{QUOTED}]")
    source = reading(r"'\n'.join(__import__('rows').ROWS)") + LABELLED
    message = check(source, files={"rows.py": rows})["message"]
    assert "small deck in rows.py" in message
    assert "each part must read your input." in message
    assert "damaged" not in message


@pytest.mark.parametrize(
    ("deck", "code"),
    [(DECK[: DECK.index("Card 192")], "wins-past-end"), (DECK + SAMPLE, "unreadable")],
    ids=["cut off", "example appended"],
)
def test_a_damaged_deck_is_not_the_programs_fault(check, deck, code):
    source = FROM_FILE.replace("min(i + 1 + m, len(piles))", "i + 1 + m")
    result = check(source, files={"input.txt": deck})
    assert (result["verdict"], [each["code"] for each in result["warnings"]]) == ("correct", [code])
    assert "see the warning" in result["message"]


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("int(input('Which part? '))", "unclear"),
        ("open(input('Day? ').lower() + '.txt')", "unclear"),
        ("list(iter(input, 'done'))", "unclear"),
        ("print('Part 1:'); int(input())", "crashed"),
        ("print('Ready?'); raise EOFError", "crashed"),
    ],
)
def test_a_program_that_waits_for_typing_is_not_blamed(check, source, verdict):
    result = check(source, files={"input.txt": DECK})
    assert (result["verdict"], "typed" in result["message"]) == (verdict, verdict == "unclear")


def test_a_program_that_cannot_start_or_find_its_file(check):
    assert "could not be started" in check("", command=["./missing"])["message"]
    result = check(FROM_FILE)
    assert result["verdict"] == "unclear"
    assert "--input-file" in result["message"]
    assert check(FROM_FILE, "--input-file", "input.txt")["verdict"] == "correct"
    assert "--input-file" not in check(FROM_FILE, "--input-file", "other.txt")["message"]


@pytest.mark.parametrize(
    ("command", "flags", "first", "later"),
    [
        (["python3", "makeshift.py"], [], 10, 10),
        (["cargo", "run"], [], 120, 30),
        (["npx", "tsx", "day4.ts"], [], 120, 30),
        (["g++-13 day4.cpp&&./a.out"], [], 120, 30),
        *(([tool, "x"], [], 120, 30) for tool in ("runghc", "pnpm", "yarn", "pipenv", "conda")),
        (["cd day4 && make run"], [], 120, 30),
        (["cargo", "run"], ["--timeout", 4], 4, 4),
    ],
)
def test_a_build_tool_gets_a_longer_time_limit(check, monkeypatch, command, flags, first, later):
    limits = []

    def run_program(launch, deck, seconds, waiting):
        limits.append(seconds)
        return Run(0, str(solve_file(deck).part1))

    monkeypatch.setattr(workspace, "run_program", run_program)
    assert check("", *flags, command=command)["verdict"] == "correct"
    assert limits[0] == first
    assert set(limits[1:]) == {later}


def test_input_file_may_be_anywhere(check, tmp_path):
    far = tmp_path / "far/in.txt"
    source = FROM_FILE.replace("'input.txt'", repr(str(far)))
    assert check(source, "--input-file", far, files={far: DECK})["verdict"] == "correct"
    source = FROM_FILE.replace("input.txt", "../../new.txt")
    assert check(source, "--input-file", "../../new.txt")["verdict"] == "correct"
    assert "names a folder" in check("", "--input-file", ".")["message"]


def test_an_example_that_is_commented_out_is_left_alone(check):
    live = f'TEXT = """{SAMPLE[:-1]}"""\n'
    source = re.sub("(?m)^(?=.)", "# ", live) + live + reading("TEXT") + LABELLED
    assert check(source)["verdict"] == "correct"


def test_every_file_that_holds_the_example_is_named(check):
    files = {"input.txt": DECK, "a.txt": SAMPLE, "b.txt": SAMPLE}
    message = check(FROM_FILE.replace("input.txt", "b.txt"), files=files)["message"]
    assert "small deck in a.txt or b.txt" in message


def test_a_right_program_whose_cards_are_split_over_two_strings_is_not_blamed(check):
    result = check(f"T = {pformat(DECK, width=120)}\n" + reading("T") + LABELLED)
    assert result["verdict"] == "unclear"
    assert "Write each card in one piece" in result["message"]


def test_nor_if_the_swap_makes_it_fail_on_every_deck(check):
    is_whole = f"assert len(T) == {len(DECK)}\n"
    result = check(f"T = {pformat(DECK, width=120)}\n" + is_whole + reading("T") + LABELLED)
    assert "Write each card in one piece" in result["message"]


def test_a_verdict_on_part_of_a_deck_says_that_it_may_mean_nothing(check):
    lines = DECK.splitlines(True)
    rows = [line.partition(":")[2] for line in lines]
    source = f"rows = {rows[:121]}\nrows += {rows[121:]}\n"
    result = check(source + reading("''.join(':' + row for row in rows)") + LABELLED)
    assert "other-cards" in [each["code"] for each in result["warnings"]]
    assert "this verdict means nothing" in result["message"]


def test_a_file_that_held_a_trial_deck_gets_its_own_text_back(check):
    friend = "".join(DECK.splitlines(True)[:121])
    source = (
        f"if open('friend.txt').readline() != {friend.splitlines(True)[0]!r}: raise SystemExit\n"
    )
    files = {"friend.txt": friend, "z/mine.txt": DECK}
    result = check(source + FROM_FILE.replace("input.txt", "z/mine.txt"), files=files)
    assert (result["verdict"], result["own_deck"]) == ("correct", os.path.join("z", "mine.txt"))


@not_on_windows("scripts that start by themselves")
def test_a_shell_line_needs_no_space(check, folder):
    write(folder, {"day4": f"#!{sys.executable} -S\n{RIGHT}{LABELLED}"})
    (folder / "day4").chmod(0o755)
    assert check("", files={"input.txt": DECK}, command=["./day4<input.txt"])["parts"] == [1, 2]


def test_a_program_that_dies_without_a_word_of_its_file_is_told_of_input_file(check):
    source = "import os; assert os.path.exists('input.txt')\n" + FROM_FILE
    result = check(source)
    assert (result["verdict"], "--input-file" in result["message"]) == ("unclear", True)
    assert check("len(5)", files={"input.txt": DECK})["verdict"] == "crashed"


def test_both_files_that_hold_the_deck_are_named(check):
    source = FROM_FILE.replace("input.txt", "z.txt")
    message = check(source, files={"input.txt": DECK, "z.txt": DECK})["message"]
    assert message.endswith("input.txt and z.txt hold the deck that was taken for yours.")


def test_a_verdict_on_a_deck_that_stands_twice_in_a_file_holds(check):
    source = with_mistakes("window-short").replace("sys.stdin.read()", "B")
    result = check(f'A = """{DECK}"""\nB = """{DECK}"""\n{source}{LABELLED}')
    assert result["verdict"] == "wrong"
    assert "means nothing" not in result["message"]
