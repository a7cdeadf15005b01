"""A whole deck in memory, for those who need more than its answers."""

import re
import warnings
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from ..rules import Card
from ..words import counted
from .encoding import decoded
from .grammar import is_commented
from .problems import DeckError, DeckWarning, error_at
from .reader import Reader, Repeats
from .source import BinaryFile, Text, as_bytes, read_past, with_hint_for_a_path
from .surroundings import between_cards

if TYPE_CHECKING:
    from .embedded import EmbeddedDeck

QUOTED_LIMIT = 2**20  # bytes; no larger input is searched for a deck in quotes
PAST_LIMIT = "the deck is past the limit of"
LINE_END = r"\r\n?|\n"
_SPLIT_CARD = (
    "these numbers belong to no whole card, so a card seems to be split over two strings; "
    "write each card in one piece"
)


class Deck(NamedTuple):
    cards: list[Card]
    texts: list[str]  # each card as it was written
    names: list[int]  # the ids, or the places if any id is missing or they are ignored
    warnings: tuple[DeckWarning, ...]


class Limit(NamedTuple):
    """The largest deck that a command takes."""

    cards: int
    megabytes: int


def parse(
    text: Text, *, strict: bool = False, ignore_ids: bool = False, repeats: Repeats = None
) -> list[Card]:
    """The cards of a deck. It issues each `DeckWarning` through the `warnings` module.

    Args:
        text: The deck: a string, bytes, an open file, or any other iterable of lines.
        strict: Raise the first warning as a `DeckError`.
        ignore_ids: Do not check the cards' ids, as for decks that are joined on purpose.
        repeats: Whether a winning number that is held twice counts "each" time or "once". With
            None it counts each time, and you get a warning.

    Raises:
        DeckError: The deck cannot be read.
        ValueError: `repeats` has some other value.
        TypeError: `text` is of some other type.
    """
    data = as_bytes(text)
    try:
        deck = read_deck(data, Reader(strict, ignore_ids, repeats))
    except DeckError as error:
        raise with_hint_for_a_path(error, text) from None
    for warning in deck.warnings:
        warnings.warn(warning, stacklevel=2)
    return deck.cards


def read_within(limit: Limit, file: BinaryFile, reader: Reader) -> Deck:
    size = limit.megabytes * 2**20
    if len(data := read_past(file, size)) > size:
        raise _past_limit(f"{limit.megabytes} MB")
    return read_deck(data, reader, limit.cards)


def read_deck(data: bytes, reader: Reader, most_cards: int | None = None) -> Deck:
    """The deck as it stands or, failing that, the one that stands in quotes."""
    lines = re.split(LINE_END, decoded(data))
    try:
        return _collect(((reader.read(line), line) for line in lines), reader, most_cards)
    except DeckError as error:
        return read_refused(data, error, reader, most_cards)


def read_refused(
    data: bytes, error: DeckError, failed: Reader, most_cards: int | None = None
) -> Deck:
    """For what that reader has refused: the longest deck inside it, if that one is in quotes.

    If there is none, the error is raised again. Of a large input, `data` need only be the start.
    """
    # Only now, as their patterns would slow every start.
    from .embedded import embedded_decks, has_quote
    from .other_text import require_unpacked, with_true_cause

    if failed.finished:
        raise error
    require_unpacked(data)
    text = decoded(data[:QUOTED_LIMIT])
    if "\0" in text:  # it is not a text file at all
        raise error
    is_whole = len(data) <= QUOTED_LIMIT
    if is_whole and has_quote(text):
        found = embedded_decks(text)
        if found and found[0].is_quoted:
            reader = Reader(failed.strict, failed.ignore_ids, failed.repeats)
            return read_embedded(found[0], reader, most_cards)
    raise with_true_cause(error, text, is_whole) from None


def read_embedded(found: "EmbeddedDeck", reader: Reader, most_cards: int | None = None) -> Deck:
    """Reads just the cards, but reports on them by their lines and columns in the whole text."""
    from .leftovers import cards_left_out, rest_of_a_split_card  # slow to import, too

    text = found.text
    line_starts = [0, *(end.end() for end in re.finditer(LINE_END, text))]

    def position(at: int) -> tuple[int, int]:
        line = bisect_right(line_starts, at)
        return line, at - line_starts[line - 1]

    def line_of(at: int) -> str:
        return re.split(LINE_END, text)[position(at)[0] - 1]

    def cards() -> Iterator[tuple[Card | None, str]]:
        for (start, end), key in zip_longest(found.spans, found.keys()):
            line, indent = position(start)
            card = reader.read_embedded(text[start:end], line, indent, key)
            if is_commented(text[start - indent : start][:80]):
                reader.warn_of_comment()
            yield card, text[start:end]
        if stray := found.stray_text():
            gap = text[slice(*stray)]
            at = stray[1] - len(gap.lstrip())
            raise between_cards(position(at)[0], line_of(at))

    if rest := rest_of_a_split_card(found):
        start, end = rest
        line, indent = position(start)
        raise error_at(_SPLIT_CARD, line, line_of(start), indent, indent + end - start)
    if found.is_quoted:
        first, last = (position(found.spans[at][0])[0] for at in (0, -1))
        lines = f"line {first}" if first == last else f"lines {first} to {last}"
        deck = f"the deck of {counted(len(found.spans), 'card')}"
        reader.warn("quoted-deck", f"read {deck} that stands in quotes on {lines}", first)
    if others := cards_left_out(found):
        message = (
            f"left out {counted(len(others), 'more card')} of the same shape, starting here; if "
            "the deck is in several pieces, join them"
        )
        reader.warn("other-cards", message, position(others[0])[0])
    return _collect(cards(), reader, most_cards)


def _collect(
    lines: Iterable[tuple[Card | None, str]], reader: Reader, most_cards: int | None
) -> Deck:
    cards, texts = [], []
    for card, text in lines:
        if card:
            cards.append(card)
            texts.append(text)
            if most_cards and len(cards) > most_cards:
                raise _past_limit(f"{most_cards:,} cards")
    names = [card.id for card in cards if card.id is not None]
    if reader.ignore_ids or len(names) < len(cards):
        names = list(range(1, len(cards) + 1))
    return Deck(cards, texts, names, reader.finish())


def _past_limit(limit: str) -> DeckError:
    return DeckError(f"{PAST_LIMIT} {limit}", advice="`scratchcards solve` takes any size")
