import re

import pytest

from scratchcards import parse
from scratchcards.check.cards import TrialCard
from scratchcards.check.layout_finding import layout_of
from scratchcards.reading.embedded import embedded_decks

from quoting import each_form
from support import EXAMPLE, generated


@pytest.mark.slow
@each_form
@pytest.mark.parametrize(
    "spelling",
    [
        lambda text: text,
        lambda text: re.sub(" +", " ", text),
        lambda text: re.sub(".*:", "", text),
        lambda text: re.sub(r"  (\d)\b(?!:)", r" 0\1", text),
        lambda text: re.sub(r"Card +(\d+)", lambda label: f"No {label[1]:0>3}", text),
    ],
    ids=["padded", "collapsed", "no labels", "zeros", "zeros in ids"],
)
def test_check_writes_cards_just_as_they_were_written(form, spelling):
    deck = generated(110)
    found = embedded_decks(form(spelling(deck)))[0]
    layout = layout_of(found)
    lines = layout.lines([TrialCard(card.winning, card.held) for card in parse(deck)])
    assert layout.joined(lines).strip() == found.text[found.start : found.end].strip()


@pytest.mark.parametrize(
    "spelling",
    [
        lambda text: text,
        lambda text: re.sub(".*:", "", text),
        lambda text: re.sub(".*: ", "", text),
        lambda text: text.replace("Card", "Karte").replace(" | ", "|"),
        lambda text: re.sub(r"Card +[0-9]+", "Card", text),
    ],
    ids=["as given", "no labels", "no space either", "other words", "no ids"],
)
def test_the_example_gives_the_layout_of_a_real_deck_that_is_spelled_alike(spelling):
    example, real = (spelling(text) for text in (EXAMPLE.read_text(), generated(110)))
    assert layout_of(embedded_decks(example)[0]) == layout_of(embedded_decks(real)[0])
