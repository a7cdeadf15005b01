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
