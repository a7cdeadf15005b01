import subprocess
import sys

import pytest

LOAD_ALL = """
import importlib, pkgutil, sys
sys.modules["psutil"] = None  # importing it now fails, as it does in a browser
package = importlib.import_module(sys.argv[1])
for module in pkgutil.iter_modules(package.__path__, package.__name__ + "."):
    importlib.import_module(module.name)
print(*sys.modules)
"""


def load_all(folder):
    command = [sys.executable, "-c", LOAD_ALL, f"scratchcards.check.{folder}"]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(("folder", "module"), [("answers", "choosing"), ("judging", "judge")])
def test_judging_needs_neither_processes_nor_the_project(folder, module):
    loaded = load_all(folder).stdout.split()
    assert f"scratchcards.check.{folder}.{module}" in loaded
    assert "scratchcards.check.project" not in loaded
    assert "subprocess" not in loaded


def test_the_project_does_need_psutil():
    assert "psutil" in load_all("project").stderr
