"""An environment can be named from anywhere, and nothing done to it reaches the real one."""

import os
import re
import subprocess
import sys

import pytest

from programs import LABELLED, RIGHT
from projects import DECK, FROM_FILE, write
from support import link, not_on_windows

pytestmark = not_on_windows("bin folder in a virtual environment")

NEEDS_ITS_PACKAGE = "import needed\n" + FROM_FILE


def make_environment(path, *flags):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", *flags, path], check=True)
    [packages] = path.glob("lib/*/site-packages")
    write(packages, {"needed.py": ""})


@pytest.mark.parametrize("name", [".venv", "../env", "../../.venv"])
@pytest.mark.parametrize(
    "script",
    [
        "{}/bin/python solve.py",
        "source {}/bin/activate; python3 solve.py",
        "PYTHONPATH=src {}/bin/python3 -IB solve.py",
    ],
)
def test_a_script_can_name_it(check, folder, name, script):
    make_environment(folder / name)
    files = {"input.txt": DECK, "run.sh": script.format(name)}
    assert check(NEEDS_ITS_PACKAGE, files=files, command=["bash", "run.sh"])["verdict"] == "correct"


@pytest.mark.parametrize("flags", [[], ["--copies"]])
@pytest.mark.parametrize(
    "harm",
    [
        "rm -rf ./.venv",
        "rm -rf .venv/*",
        "rm -rf {folder}/.venv/",
        "rm -rf $VIRTUAL_ENV",
        "rm -rf .venv/lib/*/site-packages/*; touch .venv/bin/new .venv/pyvenv.cfg",
        "'{python}' -m venv --without-pip --clear .venv",
        "'{python}' -m venv --without-pip {flags} .venv",
    ],
)
def test_deleting_or_remaking_it_reaches_only_the_copy(check, folder, harm, flags):
    make_environment(folder / ".venv", *flags)
    harm = harm.format(folder=folder, python=sys.executable, flags=" ".join(flags))
    line, env = f"{harm} && '{sys.executable}' -S solve.py", {"VIRTUAL_ENV": str(folder / ".venv")}
    assert check(RIGHT + LABELLED, command=[line], env=env)["verdict"] == "correct"


def test_it_may_be_a_link(check, folder, tmp_path):
    make_environment(tmp_path / "environments/aoc")
    link(folder / ".venv", tmp_path / "environments/aoc")
    result = check(NEEDS_ITS_PACKAGE, files={"input.txt": DECK}, command=["solve.py"])
    assert result["verdict"] == "correct"


@pytest.mark.parametrize("inside", [False, True])
def test_code_that_lies_in_its_folder_is_copied(check, folder, inside):
    environment = folder if inside else folder / "env"
    make_environment(environment)
    source = NEEDS_ITS_PACKAGE.replace("'input.txt'", "__file__[:-2] + 'txt'")
    files = {environment / "a.py": source + "\nopen(__file__ + '.log', 'w')"}
    command = [environment / "bin/python", environment / "a.py"]
    result = check("", files=files | {environment / "a.txt": DECK}, command=command)
    assert result["verdict"] == "correct"


@pytest.mark.parametrize("before", ["", "test -d env/conda-meta && rm -rf env/lib/ env/share/* &&"])
def test_a_conda_environments_programs_are_used_where_they_stand(check, folder, before):
    tool = f'#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../lib/a" && "{sys.executable}" "$@"'
    write(folder, {"env/conda-meta/history": "", "env/lib/a": "", "env/bin/python": tool})
    (folder / "env/bin/python").chmod(0o755)
    files = {"run.sh": f"{before} env/bin/python solve.py", "env/share/b": ""}
    assert check(RIGHT + LABELLED, files=files, command=["sh", "run.sh"])["verdict"] == "correct"


def test_uv_installs_nothing(check, folder):
    make_environment(folder / ".venv")
    stand_in = (
        "import os\n"
        "assert os.environ['UV_NO_SYNC'] and not os.listdir(os.environ['UV_CACHE_DIR'])\n"
        "os.execv('.venv/bin/python', ['.venv/bin/python', 'solve.py'])"
    )
    files = {"pyproject.toml": "", "uv.py": stand_in, "input.txt": DECK}
    result = check(NEEDS_ITS_PACKAGE, files=files, command=[sys.executable, "uv.py"])
    assert result["verdict"] == "correct"


# A stand-in for Poetry and for pipenv. It answers one question, and runs what is active.
TOOL = """#!/bin/sh
case "$*" in
"{question}") test "$PWD" = "{project}" && echo "Loading..." && echo "{answer}" ;;
run*) test -z "$CONDA_DEFAULT_ENV$PIPENV_ACTIVE" || exit 1
      touch "$VIRTUAL_ENV/new" && "$VIRTUAL_ENV/bin/python" "$3" ;;
*) exit 1 ;;
esac
"""


@pytest.mark.parametrize("by_name", [False, True], ids=["with run", "by its name"])
@pytest.mark.parametrize(
    ("tool", "question", "settings"),
    [
        ("poetry", "env info --path", {"../pyproject.toml": "[tool.poetry]"}),
        ("poetry", "env info --path", {"../pyproject.toml": "", "../poetry.lock": ""}),
        ("poetry", "env list --full-path", {"../pyproject.toml": "[tool.poetry]"}),
        ("pipenv", "--venv", {"../Pipfile": ""}),
    ],
)
def test_a_tool_is_asked_where_it_keeps_one(
    check, folder, tmp_path, tool, question, settings, by_name
):
    kept = tmp_path / ".any store/day4"
    make_environment(kept)
    unused = tmp_path / ".any store/older"
    write(unused, {"pyvenv.cfg": ""})
    answer = f"{unused}\n{kept} (Activated)" if "list" in question else kept
    script = TOOL.format(question=question, project=folder.parent, answer=answer)
    write(tmp_path / "bin", {tool: script})
    (tmp_path / "bin" / tool).chmod(0o755)
    env = {"HOME": str(tmp_path), "VIRTUAL_ENV": "", "CONDA_DEFAULT_ENV": "base"}
    env["PIPENV_ACTIVE"] = "1"
    env["PATH"] = f"{tmp_path / 'bin'}:{os.environ['PATH']}"
    command = ["solve.py"] if by_name else [tool, "run", "python", "solve.py"]
    result = check(
        NEEDS_ITS_PACKAGE, files=settings | {"input.txt": DECK}, command=command, env=env
    )
    assert result["verdict"] == "correct"


@pytest.mark.parametrize(
    "start",
    [
        "{bin}/pipenv",
        "{python} -m pipenv",
        "true && '{python}' -B -m pipenv",
        "~/.tools/bin/pipenv",
    ],
)
def test_a_tool_is_asked_in_the_way_that_the_command_starts_it(check, folder, tmp_path, start):
    kept, tools = tmp_path / ".store/day4", tmp_path / ".tools/bin"
    make_environment(kept)
    module = f"import os, sys; os.execv({str(tools / 'pipenv')!r}, sys.argv)"
    script = TOOL.format(question="--venv", project=folder, answer=kept)
    write(tools, {"pipenv": script, "../lib/pipenv.py": module})
    (tools / "pipenv").chmod(0o755)
    line = start.format(bin=tools, python=sys.executable) + " run python solve.py"
    command = [line] if re.search("[&~]", line) else line.split()
    env = {"HOME": str(tmp_path), "VIRTUAL_ENV": "", "PYTHONPATH": str(tools.parent / "lib")}
    files = {"Pipfile": "", "input.txt": DECK}
    assert check(NEEDS_ITS_PACKAGE, files=files, command=command, env=env)["verdict"] == "correct"


@pytest.mark.parametrize(
    ("name", "target"),
    [("x/bin/run", "x/lib/run"), ("x/.bin/run", "x/lib/run"), ("run", "x/bin/run")],
)
def test_a_tool_that_is_named_by_a_link_finds_its_files(check, tmp_path, name, target):
    script = '#!/bin/sh\ntest -e "$(dirname "$(readlink -f "$0")")/../share/a" && "$@"'
    write(tmp_path / "far", {target: script, "x/share/a": ""})
    (tmp_path / "far" / target).chmod(0o755)
    (tmp_path / "far" / name).parent.mkdir(exist_ok=True)
    link(tmp_path / "far" / name, tmp_path / "far" / target)
    command = [tmp_path / "far" / name, sys.executable, "solve.py"]
    assert check(RIGHT + LABELLED, command=command)["verdict"] == "correct"


def test_a_tool_that_is_not_installed_is_no_obstacle(check, tmp_path):
    result = check(RIGHT + LABELLED, files={"Pipfile": ""}, env={"PATH": str(tmp_path)})
    assert result["verdict"] == "correct"
