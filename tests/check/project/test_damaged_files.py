"""What `solve` would say of the person's input, `check` says too."""

import pytest

from programs import LABELLED, RIGHT
from projects import DECK, FROM_FILE, SAMPLE

LOG_IN = "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n"
CUT_SHORT = "".join(DECK.splitlines(True)[:3])
ADVICE = "If input.txt is meant to be your input, see the warning"


@pytest.mark.parametrize("flags", [[], ["--input-file", "input.txt"]], ids=["found", "named"])
@pytest.mark.parametrize("source", [FROM_FILE, RIGHT + LABELLED], ids=["a file", "piped"])
@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (LOG_IN, "log-in notice"),
        ("404 Not Found", "failed download"),
        ("<html>\n<title>502 Bad Gateway</title>\n</html>", "failed download"),
        ("", "the input is empty"),
    ],
    ids=["not logged in", "not found", "a page", "empty"],
)
def test_a_failed_download(check, text, warning, source, flags):
    result = check(source, *flags, files={"input.txt": text})
    assert warning in result["warnings"][0]["message"]
    assert ADVICE in result["message"]
    assert "pass --input-file" not in result["message"]


@pytest.mark.parametrize("flags", [[], ["--input-file", "input.txt"]], ids=["found", "named"])
@pytest.mark.parametrize(
    ("text", "code"), [(CUT_SHORT, "wins-past-end"), (CUT_SHORT + "Card   4: 1", "unreadable")]
)
@pytest.mark.parametrize("source", [FROM_FILE, RIGHT + LABELLED], ids=["a file", "piped"])
def test_an_input_that_is_cut_short(check, source, text, code, flags):
    result = check(source, *flags, files={"input.txt": text})
    assert (result["verdict"], result["warnings"][0]["code"]) == ("correct", code)
    assert ADVICE in result["message"]


@pytest.mark.parametrize(
    "files",
    [
        {"input.txt": SAMPLE},
        {"input.txt": DECK, "day25.txt": LOG_IN},
        {"input.txt": SAMPLE, "fetch.py": "import os\nassert '404 Not Found' not in text"},
        {"input.txt": SAMPLE, "__init__.py": "", "../day5/input.txt": ""},
    ],
    ids=["the example", "another day's", "code that names one", "empty files"],
)
def test_these_are_no_damage(check, files):
    result = check(FROM_FILE, files=files)
    assert (result["verdict"], result["warnings"]) == ("correct", [])


def test_nor_is_a_whole_example_beside_other_cards(check):
    source = f'TEXT = """{SAMPLE}"""\nprint()\nONE = ["Card 1: 1 2 3 4 5 | 1 2 3 4 5 6 7 8"]\n'
    result = check(source + RIGHT.replace("sys.stdin.read()", "TEXT") + LABELLED)
    assert (result["verdict"], result["warnings"]) == ("correct", [])


def test_a_typo_is_not_put_down_to_another_file_if_a_deck_was_found(check):
    result = check("opne()", files={"input04.txt": DECK, "input01.txt": "", "25.txt": LOG_IN})
    assert (result["verdict"], result["warnings"]) == ("crashed", [])
