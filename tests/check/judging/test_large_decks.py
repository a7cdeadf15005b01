"""No program that fails a test deck, at the length of its own deck, is called correct."""

import pytest

from scratchcards.check.decks import filled_up
from scratchcards.check.layout import Layout
from scratchcards.check.small_decks import SMALL_DECKS

from in_process import OWN, judged, runner, said
from programs import LABELLED, RIGHT

pytestmark = pytest.mark.usefixtures("shared_decks")

ONLY_WRONG_IF = [
    *(f"counts[0] == {matches}" for matches in (0, 1, 2, 3, 10)),
    "counts[:2] == [0, 0]",
    "counts[0] and not counts[1]",
    "counts[1] and not counts[0]",
    "counts[-2] == 0",
    "piles[-1] == 1",
    "not any(counts)",
    "max(piles) == 1",
]


@pytest.mark.parametrize("condition", ONLY_WRONG_IF)
def test_a_fault_at_an_edge_is_found(condition):
    source = f"{RIGHT}if {condition}: a += 7\n{LABELLED}"
    decks = [filled_up(cards, len(OWN.cards), Layout()) for cards in SMALL_DECKS]
    assert any(f"1: {deck.answers[1] + 7}" in runner(source)(deck, 1).stdout for deck in decks)
    assert judged(source, own=True).verdict.outcome == "wrong"


def test_a_fault_that_real_decks_show_is_reported_before_one_that_they_do_not():
    source = RIGHT + "max(m for m in counts if m); b %= 2**23; " + LABELLED
    assert judged(source, own=True).verdict.outcome == "wrong"
    words = said(judged(source.replace("b %= 2**23; ", ""), own=True))
    assert "Crashed. " in words
    assert "It runs on your own deck, which hides this fault." in words
