"""Finds the decks among a person's files, by their content, and says just where each stands."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ...mistakes.diagnose import DIAGNOSE_LIMIT
from ...reading.deck import Deck, read_deck, read_embedded
from ...reading.embedded import EmbeddedDeck, embedded_decks
from ...reading.grammar import is_commented
from ...reading.problems import DeckError
from ...reading.reader import Reader
from ..decks import FULL_SIZE
from ..layout import Layout
from ..layout_finding import differ_only_in_padding, layout_of, span_of
from .text_files import TextFile, read_text_file

# The nearest files are enough, and reading all of a large folder would hold up the first run.
_MOST_FILES = 60  # with decks in them
_MOST_TEXT = 30_000_000  # characters, from the first deck on
# A bar and then eight numbers, as on the example's cards. Other days' inputs have shorter runs.
_SIGN_OF_A_CARD = re.compile(r"\|[ \t\xa0]*(?:[0-9]+[ \t,\xa0]+){7}[0-9]")


@dataclass(frozen=True)
class DeckLocation:
    """A deck in a file. Our decks are written in place of `file.text[start:end]`."""

    file: TextFile
    found: EmbeddedDeck
    start: int
    end: int
    layout: Layout

    @property
    def cards(self) -> int:
        return len(self.found.spans)

    @property
    def is_full_size(self) -> bool:
        return self.cards >= FULL_SIZE

    @property
    def is_whole_file(self) -> bool:
        """Whether the file is a deck, perhaps with a title, rather than code that holds one."""
        around = self.file.text[: self.start] + self.file.text[self.end :]
        is_title = around.count("\n") <= 2 and "|" not in around
        return not around or (is_title and not self.found.is_quoted)

    def padded_like(self, own: "DeckLocation") -> "DeckLocation":
        """The same location, but with ids and numbers padded as in the person's own deck.

        This is for an example, which is too short to show that padding.
        """
        if not differ_only_in_padding(self.layout.card_format, own.layout.card_format):
            return self
        return replace(self, layout=replace(self.layout, card_format=own.layout.card_format))

    def read(self) -> Deck | DeckError:
        try:
            if self.is_whole_file:
                return read_deck(self.file.original, Reader())
            return read_embedded(self.found, Reader())
        except DeckError as error:
            return error


def layout_among(locations: list[DeckLocation]) -> Layout:
    """How to write our decks: in the way of the deck that the program reads.

    If an example is among the locations, it is that one, since an example is swapped only when the
    full-size deck made no difference.
    """
    examples = [location for location in locations if not location.is_full_size]
    return (examples or locations)[0].layout


def empty_location(path: Path) -> DeckLocation:
    """For a file that is to hold each trial deck and nothing else, whatever it holds now."""
    file = TextFile(path, original=b"", text="", encoding="utf-8")
    return DeckLocation(file, EmbeddedDeck("", []), start=0, end=0, layout=Layout())


def find_decks(paths: Iterable[Path]) -> list[list[DeckLocation]]:
    """Each different deck in these files, in their order, with every location that it has."""
    decks: dict[tuple[str, ...], list[DeckLocation]] = {}
    files_with_decks = characters = 0
    for path in paths:
        if file := read_text_file(path):
            locations = list(_locations_in(file))
            for location in locations:
                decks.setdefault(_held_sides(location), []).append(location)
            if locations:
                files_with_decks += 1
            if decks:
                characters += len(file.text)
        if files_with_decks >= _MOST_FILES or characters > _MOST_TEXT:
            break
    return list(decks.values())


def _held_sides(location: DeckLocation) -> tuple[str, ...]:
    """These are the same for two copies of a deck, however each is labelled and spaced."""
    return tuple(" ".join(card.rpartition("|")[2].split()) for card in location.found.cards)


def _is_commented_out(found: EmbeddedDeck) -> bool:
    line_starts = (found.text.rfind("\n", 0, start) + 1 for start, _ in found.spans)
    return all(is_commented(found.text[start : start + 80]) for start in line_starts)


def _locations_in(file: TextFile) -> Iterator[DeckLocation]:
    if not _SIGN_OF_A_CARD.search(file.text):  # a quick way past most files
        return
    for found in embedded_decks(file.text):
        if _is_commented_out(found):  # no program reads it, and a change could break the source
            continue
        cards = found.cards
        with_sign = [card for card in cards if _SIGN_OF_A_CARD.search(card)]
        if 2 <= len(cards) <= DIAGNOSE_LIMIT.cards and len(with_sign) >= len(cards) / 2:
            layout = layout_of(found)
            start, end = span_of(found, layout)
            yield DeckLocation(file, found, start, end, layout)
