"""Each deck is written into the copy, and nowhere else."""

import sys

import pytest

from programs import LABELLED, reading
from projects import DECK, FROM_FILE, PYTHON, SAMPLE, write
from support import link, run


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


def test_ninja_gets_no_date_in_the_future(check):
    ninja = "import os, time\nassert os.path.getmtime('input.txt') < time.time() + 0.5\n"
    source = ninja + FROM_FILE
    assert check(source, files={"input.txt": DECK, "build.ninja": ""})["verdict"] == "correct"
