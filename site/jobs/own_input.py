"""The visitor's own input, whose spacing, line ends and surrounding text the test decks copy."""

from dataclasses import dataclass, replace
from zlib import crc32

from scratchcards.check.decks import FULL_SIZE, TrialDeck
from scratchcards.check.layout import Layout
from scratchcards.check.layout_finding import layout_of, span_of
from scratchcards.explain.model import is_example
from scratchcards.reading.deck import Deck
from scratchcards.reading.embedded import embedded_decks
from scratchcards.reading.encoding import encoding_of
from scratchcards.reading.problems import DeckError, suggest_damage

from .box import Box, as_file
from .common import read
from .decks import SERIES, written
from .progress import Form, Try

_LONGEST_SHORT_DECK = max(len(each.patterns) for each in SERIES if each.patterns)


@dataclass(frozen=True)
class OwnInput:
    deck: Deck | None
    layout: Layout
    # Around the cards there may be a title, or source code, which the program expects to find.
    before: str = ""
    after: str = ""
    encoding: str = "utf-8"
    shows_its_end: bool = False  # it tells whether a line end follows the last card
    trouble: str = ""  # what to tell the visitor, if their input is not all that it should be

    @property
    def length(self) -> int:
        return len(self.deck.cards) if self.deck else 0

    @property
    def length_for_test_decks(self) -> int | None:
        """The input's length, or None if that is too short to hold the cards of every test deck."""
        return self.length if self.length >= _LONGEST_SHORT_DECK else None

    def test_deck(self, place: int, form: Form) -> TrialDeck:
        """The deck in that place of the series, from 0. The last is always full size."""
        is_long_anyway = SERIES[place].patterns is None and self.length >= FULL_SIZE
        length = self.length_for_test_decks if form["long"] or is_long_anyway else None
        layout = self.layout
        if not self.shows_its_end:
            layout = replace(layout, ending="\n" if form["lineEnd"] else "")
        return written(place, layout, length)

    def text_with(self, deck: TrialDeck) -> str:
        """The same input, with these cards in place of the visitor's."""
        return self.before + deck.layout.joined(deck.parsed.texts) + self.after

    def checksum(self, place: int, form: Form) -> int:
        return crc32(ascii(self.text_with(self.test_deck(place, form))).encode())

    def still_current(self, tries: list[Try], form: Form) -> list[Try]:
        """The tries whose decks still have the very same text."""
        now = {place: self.checksum(place, form) for place in {each["place"] for each in tries}}
        return [each for each in tries if each["checksum"] == now[each["place"]]]


NO_INPUT = OwnInput(deck=None, layout=Layout())
_SEE_WHY = "Press “Look at my deck” above to see why."
_UNREADABLE = f"Your input cannot be read, so these decks are not written as it is. {_SEE_WHY}"
_DAMAGED = f"Your input looks damaged, which may be the whole trouble. {_SEE_WHY}"


def own_input(box: Box) -> OwnInput:
    data = as_file(box)
    try:
        deck = read(data)
    except DeckError:
        return replace(NO_INPUT, trouble=_UNREADABLE if box["text"].strip() else "")
    if is_example(deck.cards):
        return NO_INPUT
    trouble = _DAMAGED if suggest_damage(deck.warnings) else ""
    encoding = encoding_of(data)
    text = data.decode(encoding, "replace")  # a byte-order mark stays in it
    for found in embedded_decks(text):
        if len(found.spans) == len(deck.cards):
            layout = layout_of(found)
            start, end = span_of(found, layout)
            # A browser leaves out the last line end of a page that is copied. So pasted text shows
            # what follows the last card only if there is more to come, as in source code.
            shows_its_end = box["saved"] is not None or end < len(text)
            return OwnInput(
                deck=deck,
                layout=layout,
                before=text[:start],
                after=text[end:],
                encoding=encoding,
                shows_its_end=shows_its_end,
                trouble=trouble,
            )
    return OwnInput(deck, Layout(), trouble=trouble)
