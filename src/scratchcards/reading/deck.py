"""A whole deck in memory, for those who need more than its answers."""

import io
import warnings
from typing import NamedTuple

from ..rules import Card
from .lines import BinaryFile, as_bytes, lines
from .problems import DeckError, DeckWarning
from .reader import Reader, Repeats


class Deck(NamedTuple):
    cards: list[Card]
    texts: list[str]  # each card's line as it was written
    names: list[int]  # the ids, or the places if any id is missing or they are ignored
    warnings: tuple[DeckWarning, ...]


def read_deck(file: BinaryFile, reader: Reader, limit: int | None = None) -> Deck:
    cards, texts = [], []
    for text in lines(file):
        if card := reader.read(text):
            cards.append(card)
            texts.append(text)
            if limit and len(cards) > limit:
                raise DeckError(
                    f"the deck is past this command's limit of {limit:,} cards; "
                    "`scratchcards solve` takes any number"
                )
    names = [card.id for card in cards if card.id is not None]
    if reader.ignore_ids or len(names) < len(cards):
        names = list(range(1, len(cards) + 1))
    return Deck(cards, texts, names, reader.finish())


def parse(
    text: str | bytes, *, strict: bool = False, ignore_ids: bool = False, repeats: Repeats = None
) -> list[Card]:
    """The cards of a deck. Issues each `DeckWarning` through the `warnings` module."""
    deck = read_deck(io.BytesIO(as_bytes(text)), Reader(strict, ignore_ids, repeats))
    for warning in deck.warnings:
        warnings.warn(warning, stacklevel=2)
    return deck.cards
