"""The visitor's own input, as a pattern for test decks."""

from dataclasses import dataclass

from scratchcards.check.decks import TrialDeck
from scratchcards.check.layout import Layout
from scratchcards.check.layout_finding import layout_of, span_of
from scratchcards.reading.deck import Deck
from scratchcards.reading.embedded import embedded_decks
from scratchcards.reading.encoding import encoding_of
from scratchcards.reading.problems import DeckError

from .common import read


@dataclass(frozen=True)
class OwnInput:
    deck: Deck | None
    layout: Layout
    # Around the cards there may be a title, or source code, which the program expects to find.
    before: str = ""
    after: str = ""
    encoding: str = "utf-8"

    def text_with(self, deck: TrialDeck) -> str:
        """The same input, with these cards in place of the visitor's."""
        return self.before + self.layout.joined(deck.parsed.texts) + self.after


NO_INPUT = OwnInput(deck=None, layout=Layout())


def own_input(data: bytes) -> OwnInput:
    try:
        deck = read(data)
    except DeckError:
        return NO_INPUT
    encoding = encoding_of(data)
    text = data.decode(encoding, "replace")  # a byte-order mark stays in it
    for found in embedded_decks(text):
        if len(found.spans) == len(deck.cards):
            layout = layout_of(found)
            start, end = span_of(found, layout)
            return OwnInput(deck, layout, text[:start], text[end:], encoding)
    return OwnInput(deck, Layout())
