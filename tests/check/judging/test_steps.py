"""A failure whose own output does not say what to do gets a step."""

import pytest

from scratchcards.check.run_result import Run

from in_process import judged, said, shown
from programs import LABELLED, RIGHT

pytestmark = pytest.mark.usefixtures("shared_decks")


@pytest.mark.parametrize(
    "error",
    [
        "AssertionError",
        "assertion `left == right` failed",
        "a.out: day4.c:9: main: Assertion `one == 13' failed.",
        "java.lang.IllegalStateException: Check failed.",
    ],
)
def test_a_failed_assert_gets_its_step(error):
    assert "take it out for the check" in said(judged(lambda *_: Run(1, stderr=error)))


@pytest.mark.parametrize(
    "source",
    [RIGHT + "assert max(counts) < 3\n" + LABELLED, "raise IndexError('in assert part1(x) == 13')"],
    ids=["it depends on the deck", "another error"],
)
def test_no_other_failure_gets_that_step(source):
    assert "take it out" not in said(judged(source))


def test_above_correct_only_the_gist_of_a_failed_assert_is_quoted():
    source = RIGHT + "for m in counts: print('has', m)\n" + LABELLED + "\nassert a == 21485"
    assert shown(judged(source, own=True))[:3] == [
        "How your program fails on a trial deck:",
        "  AssertionError",
        "",
    ]


@pytest.mark.parametrize(
    "run",
    [Run(-11), Run(139), Run(0xC0000005), Run(2, stderr="make: *** [run] Segmentation fault")],
    ids=["by itself", "in a shell", "on Windows", "under make"],
)
def test_a_segmentation_fault_gets_its_step(run):
    assert "-g -fsanitize=address" in said(judged(lambda *_: run))


ASKS = "print('File? ', end=''); name = input()\n"


@pytest.mark.parametrize(
    "source",
    [
        "open(input())",
        "raise OSError(22, 'Invalid argument', input())",
        ASKS + "try: open(name)\nexcept OSError as error: print(error)",
        ASKS + "print(name.split()[0], 'does not exist')",
        ASKS + "print(); print('File not found.')",
        ASKS + "raise ValueError('Unable to open it')",
    ],
    ids=[
        "fails",
        "on Windows",
        "goes on",
        "one word of it",
        "does not name it",
        "fails in its own words",
    ],
)
def test_a_program_that_takes_a_card_for_a_file_is_told_how_to_reply(source):
    assert "check -- 'echo input.txt| YOUR COMMAND'" in said(judged(source))


def test_one_that_gives_up_without_a_word_is_told_how_to_send_any_reply():
    assert "echo 2| YOUR COMMAND" in said(judged(ASKS))


def test_a_card_that_a_program_cannot_look_up_is_no_file():
    source = RIGHT + "raise KeyError('Card 1 does not exist')"
    assert judged(source).verdict.outcome == "crashed"
