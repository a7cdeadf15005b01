"""The real folder is the last resort."""

import pytest

from programs import LABELLED, RIGHT
from projects import DECK, FROM_FILE

FILES = {"input.txt": DECK, "log": "mine", "../../outside": ""}
NEEDS_OUTSIDE = "open('../../outside')\n"
USED = "it was also run in your real folder"


def test_a_program_that_misses_something_in_the_copy_is_run_there_and_told_so(check):
    result = check(NEEDS_OUTSIDE + RIGHT + LABELLED, files=FILES)
    assert result["verdict"] == "correct"
    assert USED in result["message"]


def test_no_deck_is_swapped_there(check):
    result = check(NEEDS_OUTSIDE + FROM_FILE, files=FILES)
    assert result["verdict"] == "unclear"
    assert "not in a copy" in result["message"]
    assert USED in result["message"]


@pytest.mark.parametrize("source", ["len(5)", "print('oops'", "pass", "print('no number')"])
def test_no_other_failure_is_a_reason(check, source):
    assert USED not in check(source, files=FILES)["message"]


@pytest.mark.parametrize(
    "change",
    [
        "open('new', 'w')",
        "os.mkdir('new')",
        "open('log', 'w')",
        "os.remove('log')",
        "os.chmod('log', 0o444)",
        "open('new', 'w').close(); os.remove('new')",
        "open('input.txt', 'w')",
        "os.remove('input.txt')",
    ],
)
def test_a_program_that_changed_the_copy_is_never_run_there(check, change):
    source = f"import os, contextlib\nwith contextlib.suppress(OSError): {change}\n"
    result = check(source + NEEDS_OUTSIDE + RIGHT + LABELLED, files=FILES)
    assert result["verdict"] == "unclear"
    assert USED not in result["message"]


def test_a_change_to_the_deck_in_an_early_run_is_not_forgotten(check):
    once = "import os\nif not os.listdir(os.environ['TMPDIR']):\n"
    once += "    os.mkdir(os.environ['TMPDIR'] + '/ran'); open('input.txt', 'w')\n"
    assert USED not in check(once + NEEDS_OUTSIDE + RIGHT + LABELLED, files=FILES)["message"]
