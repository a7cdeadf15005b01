"""Scripts and notebooks that are given by their names alone."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from scratchcards.check.project.scripts import with_interpreter

from programs import LABELLED, reading, with_mistakes
from projects import DECK, FROM_FILE, SAMPLE, write
from support import not_on_windows, run

SOLUTION = reading("open('input.txt').read()")


def notebook(*cells, language="python"):
    stored = [{"output_type": "stream", "name": "stdout", "text": ["21485\n", "11024379\n"]}]
    code = [
        {"cell_type": "code", "source": each.splitlines(True), "outputs": stored} for each in cells
    ]
    title = {"cell_type": "markdown", "source": "# Day 4"}
    metadata = {"kernelspec": {"language": language}}
    return json.dumps({"cells": [title, *code], "metadata": metadata}, indent=1)


IN_R = json.dumps({"cells": [], "metadata": {"kernelspec": {}, "language_info": {"name": "R"}}})


@pytest.fixture
def run_notebook(folder, monkeypatch):
    monkeypatch.chdir(folder)

    def run_notebook(text):
        write(folder, {"sub/a.ipynb": text, "sub/helper.py": "NAME = open('name').read()"})
        write(folder, {"sub/name": "beside"})
        command = with_interpreter([sys.executable, "sub/a.ipynb"])
        return subprocess.run(command, capture_output=True, text=True)

    return run_notebook


@pytest.mark.parametrize(
    ("cells", "printed"),
    [
        (["x = 6", "print(1)\nx * 5", "None", "x;", "", "'a'", "_"], "1 30 'a' 'a'"),
        (["import helper\nhelper.NAME"], "'beside'"),
        (["!echo 1\n%load_ext a\nif True:\n    !ls\nfiles = !ls\nlen?\n2"], "2"),
        (["%%time\nx = 3", "%time print(x)", "%%bash\necho 4", "%%writefile a\n5"], "3"),
        (["(7\n% 4\n!= 0)", "print('''\n!a''')"], "True !a"),
        (
            [
                "from dataclasses import *\n@dataclass\nclass A:\n  x: int",
                "fields(A)[0].type is int",
            ],
            "True",
        ),
        (
            ["%%capture out\nx = 1", "pip install a", "ls", "cd ..", " if x:\n   print(2)", "x"],
            "2 1",
        ),
        (["time = 3", "cat = run = 4", "time + cat", "cat - run"], "7 0"),
        (["import os\nos.environ['MPLBACKEND']"], "'Agg'"),
        (["if __name__ == '__main__':\n    display(8)"], "8"),
    ],
    ids=[
        "values",
        "its folder",
        "shell lines",
        "magics",
        "look-alikes",
        "classes",
        "bare magics",
        "names",
        "plots",
        "main",
    ],
)
def test_cells_run_as_in_jupyter(run_notebook, cells, printed):
    assert run_notebook(notebook(*cells)).stdout.split() == printed.split()


@pytest.mark.parametrize(("cell", "error"), [("[][0]", "IndexError"), ("x = (", "SyntaxError")])
def test_an_error_names_its_cell(run_notebook, cell, error):
    done = run_notebook(notebook("x = 1", cell, "print(3)"))
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("Error in code cell 2:")
    assert cell in done.stderr
    assert error in done.stderr
    assert "run_notebook" not in done.stderr


@pytest.mark.parametrize("text", ["", "[]", "{}", notebook("1", language="julia"), IN_R])
def test_what_is_no_python_notebook_is_said_to_be_none(run_notebook, text):
    assert "could not be run as a Python notebook" in run_notebook(text).stderr


@pytest.mark.parametrize("command", [["day4.ipynb"], [sys.executable, "day4.ipynb"]])
def test_a_right_notebook(check, command):
    files = {"day4.ipynb": notebook(SOLUTION, "a", "b"), "input.txt": DECK}
    result = check("", files=files, command=command)
    assert (result["verdict"], result["parts"]) == ("correct", [1, 2])


@pytest.mark.parametrize(
    ("start", "is_run"),
    [
        ("python3 -u", True),
        ("py -3.12", True),
        ("/usr/bin/python3.12 -X utf8 -W ignore -B", True),
        ("poetry run python", True),
        ("python3 -m nbconvert", False),
        ("python3 -mnbconvert", False),
        ("python3 run.py", False),
        ("jupyter execute", False),
    ],
)
def test_a_notebook_that_python_itself_would_get_is_run_as_a_notebook(start, is_run):
    *before, last, name = with_interpreter([*start.split(), "day4.ipynb"])
    assert (last.endswith("run_notebook.py"), name) == (is_run, "day4.ipynb")
    assert (before if is_run else [*before, last]) == start.split()


def test_a_wrong_notebook_with_its_deck_in_a_cell(check):
    source = with_mistakes("window-short").replace("sys.stdin.read()", "TEXT")
    files = {"day4.ipynb": notebook(f'TEXT = """{DECK}"""', source + LABELLED)}
    result = check("", files=files, command=["day4.ipynb"])
    assert result["causes"][0]["mistakes"] == ["window-short"]
    assert "21485" not in json.dumps(result)


def test_a_script_by_its_name(check):
    result = check(FROM_FILE, files={"input.txt": DECK}, command=["solve.py"])
    assert result["verdict"] == "correct"


@not_on_windows("scripts that start by themselves")
def test_which_commands_get_an_interpreter(folder, monkeypatch):
    write(folder, {"a.js": "", "b.py": "#!/bin/pypy", "c.py": "", "../.venv/bin/python": ""})
    for name in ("b.py", "c.py"):
        (folder / name).chmod(0o755)
    monkeypatch.chdir(folder)
    for name in ("VIRTUAL_ENV", "CONDA_PREFIX"):
        monkeypatch.delenv(name, raising=False)
    assert with_interpreter(["a.js", "4"]) == ["node", "a.js", "4"]
    assert with_interpreter(["./c.py"]) == [str(folder.parent / ".venv/bin/python"), "./c.py"]
    for command in (["./b.py"], ["missing.js"], ["node", "a.js"]):
        assert with_interpreter(command) == command


@pytest.mark.parametrize(
    ("variables", "chosen"),
    [
        ({}, "../any name"),
        ({"VIRTUAL_ENV": "active"}, "active"),
        ({"CONDA_PREFIX": "active", "CONDA_DEFAULT_ENV": "aoc"}, "active"),
        ({"CONDA_PREFIX": "active", "CONDA_DEFAULT_ENV": "base"}, "../any name"),
    ],
)
def test_which_python_is_chosen(folder, monkeypatch, variables, chosen):
    names = "active/bin/python", "../any name/bin/python", "../any name/pyvenv.cfg", "a.py"
    write(folder, dict.fromkeys(names, ""))
    monkeypatch.chdir(folder)
    for name in ("VIRTUAL_ENV", "CONDA_PREFIX", "CONDA_DEFAULT_ENV"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert (folder / chosen / "bin/python").samefile(with_interpreter(["a.py"])[0])


@pytest.mark.parametrize(
    ("cells", "line"),
    [
        (["%run helper.py", "rows()"], "%run helper.py"),
        (["rows = !cat input.txt", "rows"], "rows = !cat input.txt"),
        (["%cd inputs", "open('4')"], "%cd inputs"),
        (["%%writefile a.py\nx = 1", "import a"], "%%writefile a.py"),
        (["run helper.py", "rows()"], "run helper.py"),
        (["import asyncio\nawait asyncio.sleep(0)"], "await asyncio.sleep(0)"),
        (["get_ipython().system('ls')"], "get_ipython().system('ls')"),
    ],
)
def test_a_notebook_that_fails_for_want_of_jupyter_is_not_blamed(check, cells, line):
    files = {"day4.ipynb": notebook(*cells), "input.txt": DECK}
    result = check("", files=files, command=["day4.ipynb"])
    assert result["verdict"] == "unclear"
    assert result["message"].endswith(f"Only Jupyter can run: {line}")


@pytest.mark.parametrize(
    "cells", [["pritn(1)"], ["x = ("], ["%matplotlib inline", SOLUTION, "assert b < 10**6", "b"]]
)
def test_a_fault_of_the_notebooks_own_is_a_crash(check, cells):
    files = {"day4.ipynb": notebook(*cells), "input.txt": DECK}
    assert check("", files=files, command=["day4.ipynb"])["verdict"] == "crashed"


def test_a_notebooks_comments_are_comments(check):
    live = f'TEXT = """{SAMPLE[:-1]}"""\n'
    cells = re.sub("(?m)^(?=.)", "# ", live) + live, reading("TEXT"), "a", "b"
    result = check("", files={"day4.ipynb": notebook(*cells)}, command=["day4.ipynb"])
    assert result["verdict"] == "correct"


def test_a_notebooks_outputs_are_not_searched_for_a_deck(check):
    text = notebook(SOLUTION.replace("input.txt", "in/4"), "a", "b")
    files = {"day4.ipynb": text.replace('"21485\\n"', json.dumps(DECK), 1), "in/4": DECK}
    result = check("", files=files, command=["day4.ipynb"])
    assert (result["verdict"], "day4.ipynb" in result["message"]) == ("correct", False)


def test_a_notebooks_pictures_add_nothing_to_its_size(check):
    text = notebook(f'TEXT = """{DECK}"""', reading("TEXT"), "a", "b")
    files = {"day4.ipynb": text.replace("# Day 4", "A" * 2_000_000)}
    assert check("", files=files, command=["day4.ipynb"])["own_deck"] == "day4.ipynb"


def test_a_real_notebook_that_was_given_a_trial_deck_is_written_back_whole(folder, tmp_path):
    harm = "import os, shutil; shutil.copy('a.ipynb', os.environ['REAL'][::-1]); len(5)"
    text = notebook(f'TEXT = """{DECK}"""', harm)
    write(folder, {"a.ipynb": text})
    real = {"REAL": str(folder / "a.ipynb")[::-1]}
    assert "written back" in run("check", "--cards", 9, "a.ipynb", cwd=folder, env=real).stderr
    assert (folder / "a.ipynb").read_text() == text


def test_several_scripts_are_not_run(check):
    result = check(FROM_FILE, files={"input.txt": DECK, "b.py": ""}, command=["solve.py", "b.py"])
    assert result["verdict"] == "unclear"
    assert result["message"].startswith("Only solve.py would run, and not b.py")


def test_a_script_that_fails_on_every_deck_is_told_which_command_was_chosen(check):
    result = check("pritn(1)", files={"input.txt": DECK}, command=["solve.py"])
    assert result["verdict"] == "crashed"
    assert re.search(r"chose the command: .*python.* solve\.py\. If you", result["message"])
    assert "chose" not in check("pritn(1)")["message"]


@pytest.mark.skipif(not shutil.which("java"), reason="no java")
def test_a_file_that_is_not_the_whole_program_is_not_blamed(check):
    source = "class Day4 { public static void main(String[] a) { Other.run(); } }"
    result = check("", files={"Day4.java": source}, command=["Day4.java"])
    assert result["verdict"] == "unclear"
    assert "chose the command: java Day4.java" in result["message"]
    assert "check -- 'javac *.java && java Day4'" in result["message"]


@not_on_windows("run bit")
@pytest.mark.parametrize("line", ["./run", "./run < input.txt"])
def test_a_script_without_its_run_bit_is_told_to_get_one(check, line):
    result = check("", files={"run": "#!/bin/sh\n", "input.txt": DECK}, command=[line])
    assert (result["verdict"], "chmod +x" in result["message"]) == ("unclear", True)


def test_a_deck_is_not_told_to(check):
    assert "chmod" not in check("", files={"input.txt": DECK}, command=["input.txt"])["message"]
