"""A program that reads the example, or tests itself on it."""

import re

import pytest

from programs import LABELLED, RIGHT, reading, with_mistakes
from projects import DECK, FROM_FILE, SAMPLE

ON_SAMPLE = reading("open('sample.txt').read()")
SINGLE_SPACES = with_mistakes("empty-strings-match").replace("sys.stdin", "open('sample.txt')")
# As Mocha does it: a diff on standard output, and the count of failures for an exit status.
MOCHA = """
if a != {0}:
    print(f'expected {{a}} to equal {0}\\n-{{a}}')
    sys.exit(1)
print('1 passing')
"""


def without_labels(deck):
    return re.sub(".*: ", "", deck)


def collapsed(deck):
    return re.sub(" +", " ", deck)


@pytest.mark.parametrize("files", [{}, {"input.txt": DECK}], ids=["alone", "beside the input"])
def test_a_trial_deck_has_no_labels_if_the_example_has_none(check, files):
    files = files | {"sample.txt": without_labels(SAMPLE)}
    source = ON_SAMPLE.replace('line.partition(":")', "0, 0, line") + "assert ':' not in text\n"
    assert check(source + LABELLED, files=files)["verdict"] == "correct"
    wrong = check(source + "print('Part 1:', a + 7)", files=files)
    assert wrong["deck"].startswith("21 22 23 ")


@pytest.mark.parametrize(
    ("files", "verdict"),
    [({}, "wrong"), ({"input.txt": DECK}, "wrong"), ({"input.txt": collapsed(DECK)}, "correct")],
    ids=["no input", "a padded input", "one without padding"],
)
def test_but_it_is_padded_as_the_input_is(check, files, verdict):
    files = files | {"sample.txt": collapsed(SAMPLE)}
    assert check(SINGLE_SPACES + LABELLED, files=files)["verdict"] == verdict


@pytest.mark.parametrize(
    "test", [MOCHA.format(13), "print('testing'); assert a == 13, a"], ids=["Mocha", "assert"]
)
def test_a_test_on_the_example_is_not_blamed(check, test):
    result = check(ON_SAMPLE + test, files={"input.txt": DECK, "sample.txt": SAMPLE})
    assert (result["verdict"], "testing itself" in result["message"]) == ("unclear", True)


def test_a_test_that_fails_on_the_example_itself_gets_its_step(check):
    source = ON_SAMPLE + "assert a == 14\n" + FROM_FILE
    message = check(source, files={"input.txt": DECK, "sample.txt": SAMPLE})["message"]
    assert "take it out for the check" in message
    assert "each part must read" not in message


def test_but_right_answers_in_its_output_count(check):
    result = check(ON_SAMPLE + "assert (a, b) == (13, 30), (a, b)", files={"sample.txt": SAMPLE})
    assert (result["verdict"], result["parts"]) == ("correct", [1, 2])


def test_nor_is_a_test_on_the_own_deck(check):
    result = check(FROM_FILE.replace(LABELLED, MOCHA.format(21485)), files={"input.txt": DECK})
    assert result["verdict"] == "unclear"
    assert "Part 1: right" in result["message"]


def test_a_wrong_answer_beside_such_a_test_is_still_wrong(check):
    source = FROM_FILE.replace("sum(piles)", "sum(piles) + 7") + "; assert a == 21485"
    assert check(source, files={"input.txt": DECK})["part"] == 2


@pytest.mark.parametrize(
    "source",
    [ON_SAMPLE + LABELLED, ON_SAMPLE + "print(a + (a != 21485))", "len(5)"],
    ids=["right", "right only on that deck", "a typo"],
)
def test_a_deck_that_the_program_does_not_read_is_not_called_its_owners(check, source):
    message = check(source, files={"sample.txt": SAMPLE, "../friend/input.txt": DECK})["message"]
    assert not re.search("must read \\S*friend|taken for your|your own deck", message)


def test_but_one_that_it_reads_for_the_other_part_is(check):
    source = (
        ON_SAMPLE + "print('Part 1:', a)\n" + FROM_FILE.replace(LABELLED, "print('Part 2:', b)")
    )
    message = check(source, files={"sample.txt": SAMPLE, "input.txt": DECK})["message"]
    assert "each part must read input.txt" in message


@pytest.mark.parametrize("answer", ["a", "2 * a"])
def test_cards_in_the_source_that_cannot_be_found_are_to_go_in_a_file(check, answer):
    sides = [line.partition(":")[2].split("|") for line in SAMPLE.splitlines()]
    source = RIGHT.replace("sys.stdin.read()", f"'\\n'.join(f':{{w}}|{{h}}' for w, h in {sides})")
    message = check(source + f"print({answer})")["message"]
    assert "have your program read that file" in message
    assert not re.search("--input-file|{}", message)
