"""Scripts and notebooks that are given by their names alone."""

import json
import subprocess
import sys

import pytest

from scratchcards.check.project.scripts import with_interpreter

from programs import LABELLED, reading, with_mistakes
from projects import DECK, FROM_FILE, write
from support import not_on_windows

SOLUTION = reading("open('input.txt').read()")


def notebook(*cells, language="python"):
    stored = [{"output_type": "stream", "name": "stdout", "text": ["21485\n", "11024379\n"]}]
    code = [
        {"cell_type": "code", "source": each.splitlines(True), "outputs": stored} for each in cells
    ]
    title = {"cell_type": "markdown", "source": "# Day 4"}
    metadata = {"kernelspec": {"language": language}}
    return json.dumps({"cells": [title, *code], "metadata": metadata}, indent=1)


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
        (["if __name__ == '__main__':\n    display(8)"], "8"),
    ],
    ids=["values", "its folder", "shell lines", "magics", "look-alikes", "classes", "main"],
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


@pytest.mark.parametrize("text", ["", "[]", "{}", notebook("1", language="julia")])
def test_what_is_no_python_notebook_is_said_to_be_none(run_notebook, text):
    assert "could not be run as a Python notebook" in run_notebook(text).stderr


@pytest.mark.parametrize("command", [["day4.ipynb"], [sys.executable, "day4.ipynb"]])
def test_a_right_notebook(check, command):
    files = {"day4.ipynb": notebook(SOLUTION, "a", "b"), "input.txt": DECK}
    result = check("", files=files, command=command)
    assert (result["verdict"], result["parts"]) == ("correct", [1, 2])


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
    assert with_interpreter(["a.js", "4"]) == ["node", "a.js", "4"]
    assert with_interpreter(["./c.py"]) == [str(folder.parent / ".venv/bin/python"), "./c.py"]
    for command in (["./b.py"], ["missing.js"], ["node", "a.js"]):
        assert with_interpreter(command) == command
