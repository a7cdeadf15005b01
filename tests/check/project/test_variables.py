"""No cache of the person's is reached. Stand-ins take the tools' place."""

import pytest

from scratchcards.check.project.build_folders import build_settings

from programs import LABELLED, RIGHT
from projects import PYTHON, write


def test_other_variables_are_left_alone(check):
    env = dict.fromkeys(["AOC_YEAR", "DESKTOP_SESSION", "GITHUB_TOKEN"], "kept")
    source = f"{RIGHT}assert all(os.environ[name] == 'kept' for name in {list(env)})\n{LABELLED}"
    assert check(source, env=env)["verdict"] == "correct"


@pytest.mark.parametrize(("name", "is_copied"), [("_", False), ("PYTHONPATH", True)])
def test_only_a_search_path_names_a_part_of_the_project(check, name, is_copied):
    source = f"{RIGHT}assert os.path.exists('../../far/a') == {is_copied}\n{LABELLED}"
    assert check(source, files={"../../far/a": ""}, env={name: "../../far"})["verdict"] == "correct"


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


def test_of_two_settings_files_that_which_cargo_reads_is_read(folder, monkeypatch):
    for name in ("config", "config.toml"):
        write(folder, {f".cargo/{name}": f'[build]\ntarget-dir = "from-{name}"'})
    monkeypatch.chdir(folder)
    monkeypatch.delenv("CARGO_BUILD_TARGET_DIR", raising=False)
    assert build_settings()["CARGO_BUILD_TARGET_DIR"] == folder / "from-config"
