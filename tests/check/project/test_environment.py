"""No account and no cache of the person's is reached. Stand-ins take the tools' place."""

import subprocess
import sys

import pytest

from programs import LABELLED, RIGHT
from projects import PYTHON, write
from support import not_on_windows

SESSIONS = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION", "AOC_SESSION_KEY"]


def test_aocd_finds_no_session(check, tmp_path):
    write(tmp_path, {"config/token": "secret"})
    stand_in = (
        "import os\n"
        f"found = [os.environ.get(name) for name in {SESSIONS}]\n"
        "found += os.listdir(os.environ['AOCD_DIR']) + os.listdir(os.environ['AOCD_CONFIG_DIR'])\n"
        "assert any(found), 'a session is needed'"
    )
    env = dict.fromkeys(SESSIONS, "secret")
    env |= dict.fromkeys(["AOCD_DIR", "AOCD_CONFIG_DIR"], str(tmp_path / "config"))
    result = check("import aocd\n" + RIGHT + LABELLED, files={"aocd.py": stand_in}, env=env)
    assert result["verdict"] == "unclear"
    assert "from a file" in result["message"]


@pytest.mark.parametrize("name", SESSIONS)
def test_a_dotenv_file_brings_no_session_back(check, name):
    source = f"import os\nassert os.environ.setdefault({name!r}, 'secret') == ''\n"
    source += f"assert open('.env').read() == 'export {name}=\\nDAY=4'\n"
    files = {".env": f"export {name}=secret\nDAY=4"}
    assert check(source + RIGHT + LABELLED, files=files)["verdict"] == "correct"


@pytest.mark.parametrize(
    "command",
    [["AOC_SESSION=abc", "solve"], ["export AOC_SESSION_KEY='abc'; solve"], ["solve", "--submit"],
     ["solve 4 --submit=1"], ["env", "AOCD_DIR=/tokens", "solve"]],
)  # fmt: skip
def test_a_command_that_might_submit_is_not_run(check, command, monkeypatch):
    monkeypatch.delattr("scratchcards.check.project.workspace.run_program")
    result = check("", command=command)
    assert result["verdict"] == "unclear"
    assert result["message"].endswith("was not run. Take that out for the check.")


@pytest.mark.parametrize("word", ["--no-submit", "--submit-later", "AOC_SESSION="])
def test_a_command_that_does_not_submit_is_run(check, word):
    assert check(RIGHT + LABELLED, command=[*PYTHON, word])["verdict"] == "correct"


def building_in(folder):
    """A program that leaves its build in the folder that this expression gives."""
    return (
        f"{RIGHT}os.makedirs({folder}, exist_ok=True); open({folder} + '/built', 'w'); {LABELLED}"
    )


@pytest.mark.parametrize(
    "name", ["CARGO_TARGET_DIR", "UV_PROJECT_ENVIRONMENT", "POETRY_VIRTUALENVS_PATH"]
)
def test_no_cache_learns_of_the_copy(check, tmp_path, name):
    write(tmp_path, {"cache/pyvenv.cfg" if name.startswith("UV") else "cache/built": "mine"})
    result = check(building_in(f"os.environ[{name!r}]"), env={name: str(tmp_path / "cache")})
    assert result["verdict"] == "correct"


def test_nor_does_one_that_is_set_in_cargos_own_file(check, tmp_path):
    write(tmp_path, {"cargo/config.toml": '[build]\ntarget-dir = "cache"', "cache/built": "mine"})
    source = building_in("os.environ['CARGO_BUILD_TARGET_DIR']")
    assert check(source, env={"CARGO_HOME": str(tmp_path / "cargo")})["verdict"] == "correct"


def test_nor_one_that_is_set_in_the_command(check, tmp_path):
    command = [*PYTHON, "--target-dir", tmp_path / "cache"]
    assert check(building_in("sys.argv[2]"), command=command)["verdict"] == "correct"


@not_on_windows("bin folder in a virtual environment")
def test_uv_installs_nothing_and_the_owners_packages_are_lent(check, folder):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / ".venv"], check=True)
    [packages] = folder.glob(".venv/lib/*/site-packages")
    stand_in = (
        "import os, venv\n"
        "assert os.environ['UV_NO_SYNC'] and not os.listdir(os.environ['UV_CACHE_DIR'])\n"
        "if not os.path.exists('.venv'): venv.create('.venv', symlinks=True)\n"
        "os.execv('.venv/bin/python', ['.venv/bin/python', 'solve.py'])"
    )
    files = {"uv.lock": "", "uv.py": stand_in, packages / "needed.py": ""}
    result = check(
        "import needed\n" + RIGHT + LABELLED, files=files, command=[sys.executable, "uv.py"]
    )
    assert result["verdict"] == "correct"


def test_poetry_is_to_come_first(check):
    result = check("import not_installed", command=[*PYTHON, "poetry", "run"])
    assert "poetry run scratchcards check -- python" in result["message"]
