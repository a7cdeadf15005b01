"""The check command's arguments, and what it prints and saves."""

import json
import re
import sys

import pytest

from scratchcards import solve
from scratchcards.cli import check as check_command

from programs import LABELLED, RIGHT, edited, with_mistakes
from projects import DECK, PYTHON, SAMPLE, contents, write
from support import on_terminal, run


def test_the_text_report_and_save(folder):
    source = with_mistakes("copies-do-not-win") + "print(b)"
    write(folder, {"solve.py": source, "input.txt": DECK[:-1].replace("\n", "\r\n")})
    said = run("check", "--save", "small.txt", *PYTHON, cwd=folder).stdout
    assert (
        "\n\nWrong: on that deck of 3 cards, part 2 is 6, but your program printed 5.\n"
        "  Likely cause: copies-do-not-win\n"
    ) in said
    saved = (folder / "small.txt").read_bytes().decode().split("\r\n")
    assert len(saved) == 3
    assert "\n".join(saved) in said
    assert "Card 2: 1 match (21); the original and 1 copy; adds 2 to card 3." in said
    assert said.endswith(
        "\n\nPart 1: no answer was found.\nPart 2: wrong, as shown above.\n"
        "input.txt was taken for your deck.\n"
    )


def test_saving_to_a_dash_leaves_standard_output_to_the_deck(folder):
    write(folder, {"solve.py": with_mistakes("copies-do-not-win") + "print(b)"})
    done = run("check", "--save", "-", *PYTHON, cwd=folder)
    assert solve(done.stdout, strict=True).part2 == 6
    assert "Wrong: on that deck of 3 cards" in done.stderr
    assert [path.name for path in folder.iterdir()] == ["solve.py"]


def test_json_of_a_wrong_program(check):
    result = check(edited(("2 ** (m - 1) if m else 0", "m * m")) + LABELLED)
    deck, passing, message = (result.pop(key) for key in ("deck", "passing_deck", "message"))
    assert result == {
        "verdict": "wrong", "parts": [1, 2], "part": 1, "expected": "2", "got": "4", "causes": [],
        "own_deck": None, "warnings": [], "standings": {"1": "wrong", "2": "right"},
    }  # fmt: skip
    assert passing == deck.replace("| 21 22", "| 21 62")
    assert "The first match is worth one point" in message


def test_a_programs_output_stays_text(folder):
    write(folder, {"solve.py": "import sys; sys.exit('a\\x08\\x9b2J\\x1b')"})
    assert r"a\x08\x9b2J\x1b" in run("check", "--", *PYTHON, cwd=folder).stdout


def test_progress_on_a_terminal(folder):
    flags = "--timeout", 1.5, "--cards", 5
    with on_terminal("check", *flags, "--", "sleep", 9, cwd=folder) as (_, screen):
        shown = screen()
    assert "Run 1, on 5 cards" in shown
    assert "\x1b[?25l" not in shown  # hides the cursor


@pytest.mark.parametrize(
    "arguments",
    ["", "--match (x) -- true", "--part 1 --match x -- true",
     "--part 1 --match ( -- true", "--cards 0 -- true", "--nope -- true", "--timeout nan -- true",
     "-- solve -encodedCommand AA"],
)  # fmt: skip
def test_bad_usage(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        check_command.run(arguments.split())
    stdout, stderr = capsys.readouterr()
    assert stdout == ""
    assert "error" in stderr


def test_a_flag_after_the_command_gets_a_line_that_works_for_each_meaning(folder):
    write(folder, {"day4.py": RIGHT + LABELLED, "input.txt": DECK})
    done = run("check", "--timeout", 20, "day4.py", "--part", 2, "fast", "--json", cwd=folder)
    ours, theirs = re.findall("(?m)^  scratchcards (.*)", done.stderr)
    assert (done.returncode, done.stdout) == (2, "")
    assert theirs == "check --timeout 20 -- day4.py --part 2 fast --json"
    assert ours == "check --timeout 20 --part 2 --json -- day4.py fast"
    assert json.loads(run(*ours.split(), cwd=folder).stdout)["parts"] == [2]


WRONG = with_mistakes("no-match-scores-one") + "print(a)"


def test_save_moves_any_other_file_aside(folder):
    source = WRONG + f'\n"""\n{SAMPLE}"""'
    write(folder, {"solve.py": source, "input.txt": DECK, "small.txt": SAMPLE, "other": DECK[117:]})
    for name in ("small.txt", "small.txt", "other", "solve.py"):
        done = run("check", "--save", name, "--", *PYTHON[:2], "-m", "solve", cwd=folder)
        assert (folder / name).read_text().count("Card") == 1
    kept = {path.name: path.read_text() for path in folder.glob("*.bak*")}
    assert "solve.py.bak" in done.stderr
    assert kept == {"small.txt.bak": SAMPLE, "other.bak": DECK[117:], "solve.py.bak": source}


@pytest.mark.parametrize("name", ["input.txt", "solve.py", "my notes", "sample.txt"])
def test_save_refuses_the_decks_that_are_read_and_what_a_shell_line_names(folder, name):
    source = WRONG.replace("sys.stdin.read()", "open('sample.txt').read()")
    write(folder, {"solve.py": source, "input.txt": DECK, "sample.txt": SAMPLE, "my notes": ""})
    before = contents(folder)
    done = run("check", "--save", name, f'"{sys.executable}" -S solve.py <"my notes"', cwd=folder)
    assert done.returncode == 2
    assert "choose another name" in done.stderr
    assert contents(folder) == before


def test_a_terminal_is_told_the_wrong_part_while_the_search_goes_on(folder):
    write(folder, {"solve.py": WRONG + "; time.sleep(0.25)"})
    with on_terminal("check", "--", *PYTHON, cwd=folder) as (_, screen):
        assert "Part 1 is wrong. Looking for a small deck: run" in screen()


def test_a_deck_on_another_drive_is_named_by_its_full_path(check, folder, monkeypatch):
    def as_on_windows(path):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    monkeypatch.setattr("os.path.relpath", as_on_windows)
    assert check(WRONG, files={"input.txt": DECK})["own_deck"] == str(folder / "input.txt")


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_terminal_marks_the_matches_and_the_first_wrong_number(folder, no_colour):
    write(folder, {"solve.py": edited(("2 ** (m - 1) if m else 0", "m * m")) + LABELLED})
    with on_terminal("check", *PYTHON, cwd=folder, env={"NO_COLOR": no_colour}) as (_, screen):
        shown = screen()
    marked = re.findall(r"\x1b\[1;3[12]m(.*?)\x1b\[0m", shown)
    assert marked == ([] if no_colour else ["21", "22", "21", "22", "4", "^"])
    plain = re.sub(r"\x1b\[[0-9;]*m", "", shown)
    assert re.search(r"\n +\^\r\n", plain)
    assert len(re.search("Card   1.*85", plain)[0]) == 116


def test_a_sample_is_saved_and_is_in_the_message_but_is_no_failing_deck(folder):
    write(folder, {"solve.py": RIGHT + "print(piles)"})
    done = run("check", "--json", "--save", "small.txt", *PYTHON, cwd=folder)
    result, saved = json.loads(done.stdout), (folder / "small.txt").read_text()
    assert (result["verdict"], result["deck"], solve(saved).part2) == ("unclear", None, 18)
    assert result["message"].endswith(
        f"{saved}Your program's output on that deck:\n  [1, 2, 4, 6, 5]"
    )


@pytest.mark.parametrize(
    ("source", "is_told"),
    [
        ("print(open('input.txt').read())", True),
        ("for line in open('input.txt'): print(line)", False),
        ("for line in open('input.txt'): print(line.split('|'))", False),
    ],
)
def test_a_pipe_without_quotes_is_told_so_on_standard_error(folder, source, is_told):
    write(folder, {"solve.py": source, "input.txt": "Day 4\n" + DECK})
    assert ("whole line in quotes" in run("check", *PYTHON, cwd=folder).stderr) == is_told
