"""pip installs only into the copy. This is the real pip, with a package that needs no download."""

import os
import shlex
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from programs import LABELLED, RIGHT
from support import not_on_windows

pytestmark = not_on_windows("such shell lines")

# It belongs to no virtual environment.
PYTHON = shlex.quote(f"{sys.base_prefix}/bin/python3.{sys.version_info.minor}")
NEEDS_THE_PACKAGE = "import needed\n" + RIGHT + LABELLED
WHEEL = "needed-1-py3-none-any.whl"


@pytest.fixture
def pip(folder):
    """The words that start pip. The project has a wheel for it to install."""
    files = {
        "needed.py": "",
        "needed-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: needed\nVersion: 1\n",
        "needed-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
        "needed-1.dist-info/RECORD": "",
    }
    with zipfile.ZipFile(folder / WHEEL, "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return shlex.quote(str(Path(pytest.importorskip("pip").__file__).parent))


@pytest.fixture
def env(tmp_path):
    """With a folder of its own for `pip install --user`."""
    variables = {"PYTHONUSERBASE": str(tmp_path / "user"), "PIP_BREAK_SYSTEM_PACKAGES": "1"}
    return variables | {"PIP_NO_INDEX": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


@pytest.mark.parametrize(
    "words", [f"install --user --force-reinstall {WHEEL}", "uninstall -y needed"]
)
def test_a_package_of_the_persons_stays_as_it_is(check, folder, pip, env, words):
    subprocess.run(
        f"{PYTHON} {pip} install --user {WHEEL}", shell=True, check=True, cwd=folder, env=env
    )
    line = f"{PYTHON} {pip} {words} && {PYTHON} solve.py"
    assert check(NEEDS_THE_PACKAGE, command=[line], env=env)["verdict"] == "correct"


def test_a_package_that_is_then_missing_is_named(check, pip, env):
    line = f"{PYTHON} {pip} install --user {WHEEL} && {PYTHON} solve.py"
    result = check(NEEDS_THE_PACKAGE, command=[line], env=env)
    assert result["verdict"] == "unclear"
    assert result["message"].startswith('The module "needed" was not found.')
    assert "check has skipped pip" in result["message"]


def test_a_pythonpath_in_the_command_changes_nothing(check, pip, env):
    line = f"export PYTHONPATH=src; {PYTHON} {pip} install --user {WHEEL} && {PYTHON} solve.py"
    assert "check has skipped pip" in check(NEEDS_THE_PACKAGE, command=[line], env=env)["message"]


def test_nor_with_an_environment_that_is_only_on_the_path(check, pip, env, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "far"], check=True)
    env["PATH"] = f"{tmp_path / 'far/bin'}:{os.environ['PATH']}"
    line = f"PYTHONPATH=src python {pip} install {WHEEL} && python solve.py"
    assert "check has skipped pip" in check(NEEDS_THE_PACKAGE, command=[line], env=env)["message"]


def test_a_pythonpath_in_a_script_lets_nothing_into_the_systems_python(check, pip, env):
    script = f"export PYTHONPATH=src; {PYTHON} {pip} install --user {WHEEL} && {PYTHON} solve.py"
    result = check(NEEDS_THE_PACKAGE, files={"a.sh": script}, command=["sh", "a.sh"], env=env)
    assert result["verdict"] == "unclear"
    assert result["message"].startswith("Your command runs pip")


def test_a_new_environment_in_the_project_gets_its_packages(check, pip, env):
    make = f"{PYTHON} -m venv --without-pip new && new/bin/python {pip} install {WHEEL}"
    line = f"test -d new || ({make}) >/dev/null; new/bin/python solve.py"
    assert check(NEEDS_THE_PACKAGE, command=[line], env=env)["verdict"] == "correct"
