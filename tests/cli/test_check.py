"""The check command, on real processes: one for each way of feeding, ending and printing."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from unittest.mock import patch

import psutil
import pytest

from scratchcards import solve_file
from scratchcards.check.project import folder_copy, workspace
from scratchcards.check.project.running import Run
from scratchcards.cli import check as check_command

from programs import LABELLED, RIGHT, edited, reading, with_mistakes
from support import COMMAND, EXAMPLE, FULL_SIZE, WINDOWS, link, not_on_windows, on_terminal, run

PYTHON = [sys.executable, "-S", "solve.py"]
STATUS = {"correct": 0, "wrong": 1, "crashed": 1, "too-slow": 1, "unclear": 2}
DECK, SAMPLE = FULL_SIZE.read_text(), EXAMPLE.read_text()
FROM_FILE = reading("open('input.txt').read()") + LABELLED
SIZED = FROM_FILE.replace("[1] * len(counts)", "[1] * 201")


def contents(top):
    return {path: path.read_bytes() for path in top.rglob("*") if path.is_file()}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "aoc/.git").mkdir(parents=True)
    (tmp_path / "aoc/day4").mkdir()
    return tmp_path / "aoc/day4"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


@pytest.fixture
def check(folder, tmp_path, monkeypatch, capsys, shared_decks):
    """Checks a program among these files, and asserts that none of the person's files changes."""

    def check(source, *flags, files=(), command=PYTHON, env=()):
        write(folder, {"solve.py": source, **dict(files)})
        before = contents(tmp_path)
        monkeypatch.chdir(folder)
        with patch.dict(os.environ, env):
            status = check_command.run([*map(str, ("--json", *flags, "--", *command))])
        result = json.loads(capsys.readouterr().out)
        assert (status, contents(tmp_path)) == (STATUS[result["verdict"]], before)
        return result

    return check


QUOTED = "".join(f'    "{line}",\n' for line in DECK.splitlines())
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
    "works only in its real folder": (
        RIGHT + "open('../../outside'); " + LABELLED,
        {"input.txt": DECK, "../../outside": ""},
        None,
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


def test_paths_in_the_command_and_the_environment_lead_into_the_copy(check, folder):
    files = {
        "../lib/helper.py": "TEXT = open(__file__[:-2] + 'txt').read()",
        "../lib/helper.txt": DECK,
    }
    source = reading("__import__('helper').TEXT") + "open(sys.argv[1], 'w'); " + LABELLED
    command, env = [*PYTHON, folder / "log"], {"PYTHONPATH": str(folder.parent / "lib")}
    env["PYTHONPATH"] += os.pathsep + os.environ.get("PYTHONPATH", "")
    assert check(source, files=files, command=command, env=env)["verdict"] == "correct"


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


def test_a_program_that_reads_the_example_is_told_so_first(check):
    files = {"input.txt": DECK, "sample.txt": SAMPLE}
    result = check(FROM_FILE.replace("input.txt", "sample.txt"), files=files)
    assert result["verdict"] == "correct"
    assert result["message"].startswith("Your program reads the small deck in sample.txt")
    tested = "assert len(open('sample.txt').readlines()) == 6\n" + FROM_FILE
    result = check(tested.replace("sum(piles)", "0"), files=files)
    assert (result["verdict"], "sample" in result["message"]) == ("wrong", False)


def test_an_example_beside_a_deck_that_is_commented_out(check):
    rows = f"ROWS = {SAMPLE.splitlines()}\n" + re.sub("(?m)^", "# ", f"ROWS = [\n{QUOTED}]")
    source = reading(r"'\n'.join(__import__('rows').ROWS)") + LABELLED
    message = check(source, files={"rows.py": rows})["message"]
    assert "small deck in rows.py, rather than the full-size one there" in message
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


def test_an_absolute_path_is_named_and_left_alone(check, folder):
    source = FROM_FILE.replace("'input.txt'", repr(str(folder / "input.txt")))
    result = check(source, files={"input.txt": DECK})
    assert result["verdict"] == "unclear"
    assert "solve.py holds an absolute path" in result["message"]
    assert "21485" not in json.dumps(result)


def test_aocd_finds_no_session(check, tmp_path):
    write(tmp_path, {"config/token": "secret"})
    stand_in = (
        "import os\n"
        "found = [os.environ.get(name) for name in ('AOC_SESSION', 'ADVENT_OF_CODE_SESSION')]\n"
        "found += os.listdir(os.environ['AOCD_DIR']) + os.listdir(os.environ['AOCD_CONFIG_DIR'])\n"
        "assert any(found), 'a session is needed'"
    )
    env = dict.fromkeys(["AOC_SESSION", "ADVENT_OF_CODE_SESSION"], "secret")
    env |= dict.fromkeys(["AOCD_DIR", "AOCD_CONFIG_DIR"], str(tmp_path / "config"))
    result = check("import aocd\n" + RIGHT + LABELLED, files={"aocd.py": stand_in}, env=env)
    assert (result["verdict"], "from a file" in result["message"]) == ("unclear", True)


def test_a_program_that_writes_and_fails_is_not_tried_in_its_real_folder(check):
    result = check("open('log', 'w').write('x'); len(5)", files={"input.txt": DECK})
    assert (result["verdict"], result["deck"]) == ("crashed", None)
    assert result["message"].endswith("has no len()")


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("int(input('Which part? '))", "unclear"),
        ("open(input('File name: '))", "unclear"),
        ("list(iter(input, 'done'))", "unclear"),
        ("print('Part 1:'); int(input())", "crashed"),
        ("print('Ready?'); raise EOFError", "crashed"),
    ],
)
def test_a_program_that_waits_for_typing_is_not_blamed(check, source, verdict):
    result = check(source)
    assert (result["verdict"], "typed" in result["message"]) == (verdict, verdict == "unclear")


def test_a_program_that_cannot_start_or_find_its_file(check):
    assert "could not be started" in check("", command=["./missing"])["message"]
    result = check(FROM_FILE)
    assert (result["verdict"], "--input-file" in result["message"]) == ("unclear", True)
    assert check(FROM_FILE, "--input-file", "input.txt")["verdict"] == "correct"
    assert "--input-file" not in check(FROM_FILE, "--input-file", "other.txt")["message"]


def is_running(pid):
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def with_a_child(pids):
    """A program that never ends, with a child in a process group of its own."""
    return (
        "import os, subprocess, time\n"
        f"sleep = [{sys.executable!r}, '-Sc', 'import time; time.sleep(100)']\n"
        "child = subprocess.Popen(sleep, start_new_session=True)\n"
        f"with open({str(pids)!r}, 'a') as file: print(os.getpid(), child.pid, file=file)\n"
        "time.sleep(100)"
    )


def test_an_endless_loop_is_ended_with_its_children(folder, tmp_path):
    write(folder, {"solve.py": with_a_child(tmp_path / "pids")})
    done = run("check", "--timeout", 2, "--cards", 5, "--", *PYTHON, cwd=folder)
    assert re.match(r"Too slow.*endless\s+loop", done.stdout, re.DOTALL)
    assert {is_running(pid) for pid in (tmp_path / "pids").read_text().split()} == {False}


def test_endless_output(check):
    result = check("while True: print('x' * 100000)", "--cards", 5)
    assert (result["verdict"], "MB of output" in result["message"]) == ("too-slow", True)


def test_the_text_report_and_save(folder):
    source = with_mistakes("copies-do-not-win") + "print(b)"
    write(folder, {"solve.py": source, "input.txt": DECK[:-1].replace("\n", "\r\n")})
    said = run("check", "--save", "small.txt", *PYTHON, cwd=folder).stdout
    assert said.startswith(
        "Wrong. On this deck of 3 cards, part 2 is 6, but your program printed 5.\n"
        "It is right when card 2 has no match, and wrong when it has 1."
    )
    saved = (folder / "small.txt").read_bytes().decode().split("\r\n")
    assert len(saved) == 3
    assert "\n".join(saved) in said
    assert "Card 2: 1 match (21); 1 point; 2 copies; adds 2 to card 3." in said
    assert "Likely cause: copies-do-not-win" in said
    assert "No answer to part 1 was found" in said
    assert "input.txt was taken for your deck." in said


def test_json_of_a_wrong_program(check):
    result = check(edited(("2 ** (m - 1) if m else 0", "m * m")) + LABELLED)
    deck, passing, message = (result.pop(key) for key in ("deck", "passing_deck", "message"))
    assert result == {
        "verdict": "wrong", "parts": [1, 2], "part": 1, "expected": "2", "got": "4", "causes": [],
        "own_deck": None, "warnings": [],
    }  # fmt: skip
    assert passing == deck.replace("| 21 22", "| 21 62")
    assert "card 1 has 1 match" in message


def test_save_loses_no_file(folder):
    source = with_mistakes("no-match-scores-one") + f'print(a)\n"""\n{SAMPLE}"""'
    write(folder, {"solve.py": source, "input.txt": DECK, "small.txt": SAMPLE})
    for name in ("small.txt", "input.txt", "solve.py"):
        done = run("check", "--save", name, "--", *PYTHON[:2], "-m", "solve", cwd=folder)
        assert (folder / name).read_text().count("Card") == 1
        assert (f"{name}.bak" in done.stderr) == (name != "small.txt")
    kept = {path.name: path.read_text() for path in folder.glob("*.bak")}
    assert kept == {"input.txt.bak": DECK, "solve.py.bak": source}


def test_a_programs_output_stays_text(folder):
    write(folder, {"solve.py": "import sys; sys.exit('\\x1b]0;title\\x07')"})
    assert r"\x1b]0;title\x07" in run("check", "--", *PYTHON, cwd=folder).stdout


def test_progress_on_a_terminal(folder):
    flags = "--timeout", 1.5, "--cards", 5
    with on_terminal("check", *flags, "--", "sleep", 9, cwd=folder) as (_, screen):
        assert "Run 1, on 5 cards" in screen()


@pytest.mark.parametrize(
    "arguments",
    ["", "true --json", "--match (x) -- true", "--part 1 --match x -- true",
     "--part 1 --match ( -- true", "--cards 0 -- true", "--nope -- true", "--timeout nan -- true",
     "-- solve -encodedCommand AA"],
)  # fmt: skip
def test_bad_usage(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        check_command.run(arguments.split())
    stdout, stderr = capsys.readouterr()
    assert (stdout, "error" in stderr) == ("", True)


@pytest.mark.parametrize("path", ["linked.txt", "data/04.txt", "new/inputs/04.txt"])
def test_no_link_leads_out_of_the_copy(check, folder, tmp_path, path):
    write(tmp_path, {"inputs/04.txt": SAMPLE, "log": "mine"})
    links = {"linked.txt": "../../inputs/04.txt", "data": tmp_path / "inputs", "log": "../../log"}
    for name, target in (links | {"up": "..", "self": folder}).items():
        link(folder / name, target)
    source = reading(f"open(os.path.join(os.path.dirname(__file__), {path!r})).read()") + LABELLED
    source += "\nfor name in ('log', 'self/output', 'data/output'): open(name, 'w').write('x')"
    result = check(source, "--input-file", path, command=[sys.executable, folder / "solve.py"])
    assert result["verdict"] == "correct"


@pytest.fixture
def copied(folder, tmp_path, monkeypatch):
    """Copies the project under a limit of 1,000 bytes, and gives the files of the copy."""
    monkeypatch.setattr(folder_copy, "SIZE_LIMIT", 1000)
    monkeypatch.chdir(folder)

    def copied(files):
        write(folder, files)
        folder_copy.copy_project(folder_copy.list_project(), tmp_path / "scratch", time.time())
        top = folder_copy.twin(folder.parent, tmp_path / "scratch")
        return {path.relative_to(top).as_posix() for path in contents(top)} - {".git/HEAD"}

    return copied


def test_bulky_folders_are_copied_if_they_are_small(copied):
    files = {"a": "", "target/b": "", "../node_modules/c/d": "", "build/large": "x" * 2000}
    left_out = {"env/pyvenv.cfg": "", "../.git/e": "", "__pycache__/f": "", "g/CMakeCache.txt": ""}
    assert copied(files | left_out) == {"day4/a", "day4/target/b", "node_modules/c/d"}


def test_the_highest_folder_that_fits_is_copied(copied):
    assert copied({"a": "", "../b": "", "../film": "x" * 2000}) == {"day4/a"}


def test_without_the_privilege_to_link_the_target_is_copied(copied, folder, monkeypatch):
    write(folder, {"inputs/4": "x"})
    link(folder / "data", "inputs")
    link(folder / "input", "inputs/4")

    def refuse(*arguments):
        raise OSError

    monkeypatch.setattr(type(folder), "symlink_to", refuse)
    assert copied({}) == {"day4/inputs/4", "day4/data/4", "day4/input"}


def make_large(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as sparse:
        sparse.truncate(folder_copy.SIZE_LIMIT + 1)


@not_on_windows("scripts that start by themselves")
def test_what_is_too_large_to_copy_stays_reachable(folder):
    for name in (".venv", "node_modules/package", "target"):
        make_large(folder / name / "large")
    source = "open('node_modules/package/large')\n" + FROM_FILE
    script = f'#!/bin/sh\nexec "{sys.executable}" -S solve.py'
    write(folder, {"solve.py": source, "input.txt": DECK, "target/day4": script})
    (folder / "target/day4").chmod(0o755)
    assert run("check", "true && target/day4", cwd=folder).stdout.startswith("Correct.")


def test_input_file_refusals(check, folder):
    for path in (folder / "input.txt", "../../input.txt"):
        assert "relative path" in check("", "--input-file", path)["message"]
    assert "names a folder" in check("", "--input-file", ".")["message"]
    make_large(folder / "film")
    assert "too large" in run("check", "--input-file", "a", "--", *PYTHON, cwd=folder).stdout
    done = run("check", "--input-file", "film", "--save", "film", "--", "true", cwd=folder)
    assert "choose another name" in done.stderr


@pytest.mark.skipif(not WINDOWS, reason="only Windows has such scripts")
@pytest.mark.parametrize("word", ["day4", ".\\day4", ".\\day4.cmd"])
def test_a_windows_script_is_found_in_the_copy(check, word):
    script = f'@cd /d "%~dp0"\r\n@"{sys.executable}" -S solve.py\r\n'
    files = {"day4.cmd": script, "input.txt": DECK}
    assert check(FROM_FILE, files=files, command=[word])["verdict"] == "correct"


@not_on_windows("signals to send to another process")
@pytest.mark.parametrize("name", ["SIGINT", "SIGQUIT", "SIGTERM"])
def test_an_interruption_leaves_nothing_behind(folder, tmp_path, name):
    pids, stop = tmp_path / "pids", getattr(signal, name)
    write(folder, {"input.txt": DECK, "solve.py": with_a_child(pids)})
    (scratch := tmp_path / "scratch").mkdir()
    before = contents(folder)
    with subprocess.Popen(
        [*COMMAND, "check", "--", *PYTHON],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),  # a background job ignores some
    ) as process:
        while not (pids.exists() and pids.read_text()) and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(stop)
    assert process.returncode == 128 + stop
    assert {is_running(pid) for pid in pids.read_text().split()} == {False}
    assert (list(scratch.iterdir()), contents(folder)) == ([], before)


def test_no_deck_is_written_through_a_link_that_the_program_made(folder, tmp_path):
    write(tmp_path, {"precious": "mine"})
    link(tmp_path / "link", "precious")  # skips the test where there are no links
    relink = f"\nos.remove('input.txt'); os.symlink({str(tmp_path / 'precious')!r}, 'input.txt')"
    write(folder, {"solve.py": FROM_FILE + relink, "input.txt": DECK})
    done = run("check", "--", *PYTHON, cwd=folder)
    assert (tmp_path / "precious").read_text() == "mine"
    assert done.returncode == 2
    assert "input.txt leads out of the copy" in done.stderr


def test_each_deck_looks_new_to_a_build_that_counts_in_steps_of_two_seconds(check):
    build = (
        "import os, shutil\n"
        "built = f\"built-{os.path.getmtime('input.txt') // 2}\"\n"
        "if not os.path.exists(built): shutil.copy('input.txt', built)\n"
    )
    source = build + reading("open(built).read()") + LABELLED
    assert check(source, files={"input.txt": DECK})["verdict"] == "correct"


@pytest.mark.parametrize(
    ("command", "flags", "first", "later"),
    [
        (["python3", "makeshift.py"], [], 10, 10),
        (["cargo", "run"], [], 120, 30),
        (["cd day4 && make run"], [], 120, 30),
        (["cargo", "run"], ["--timeout", 4], 4, 4),
    ],
)
def test_a_build_tool_gets_a_longer_time_limit(check, monkeypatch, command, flags, first, later):
    limits = []

    def run_program(command, folder, environment, deck, seconds, waiting):
        limits.append(seconds)
        return Run(0, str(solve_file(deck).part1))

    monkeypatch.setattr(workspace, "run_program", run_program)
    assert check("", *flags, command=command)["verdict"] == "correct"
    assert limits[0] == first
    assert set(limits[1:]) == {later}


@not_on_windows("process groups")
def test_a_child_that_is_left_behind_is_ended(folder, tmp_path):
    pids = tmp_path / "pids"
    run("check", "--", f"sleep 100 & echo $! >> '{pids}'", cwd=folder)
    assert {is_running(pid) for pid in pids.read_text().split()} == {False}
