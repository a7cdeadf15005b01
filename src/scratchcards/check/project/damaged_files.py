"""What the reader knows of files that may be meant as the person's input, but hold no whole deck.

A right program still fails on such a file, so its owner must be told.
"""

from pathlib import Path

from ...mistakes.diagnose import EXAMPLE_ANSWERS
from ...reading.deck import Deck, read_deck
from ...reading.other_text import is_failed_download
from ...reading.problems import DeckError
from ...reading.reader import Reader
from ...solving.answer import part_one, part_two
from ..report import OwnFile
from .deck_locations import DeckLocation, find_decks
from .text_files import TextFile, read_text_file

_MOST_FILES_READ = 100


def damaged_small(location: DeckLocation) -> OwnFile | None:
    """A small deck may be an input that was cut short."""
    file = OwnFile(location.file.path, location.file.encoding, location.read())
    return file if file.looks_damaged and not _is_the_example(file.deck) else None


def without_a_deck(path: Path) -> OwnFile | None:
    """For a file in which no deck was found. None if there is no such text file."""
    file = read_text_file(path)
    if file is None:
        return None
    as_read = _as_read(file)
    return as_read if as_read.looks_damaged else None


def spoilt_input(nearest_first: list[Path]) -> OwnFile | None:
    """For when no deck was found: the nearest file that should have held one.

    That is a failed download, or an input in the current folder that is empty or cut short. An
    empty one elsewhere is most likely waiting for another day.
    """
    for file in filter(None, map(read_text_file, nearest_first[:_MOST_FILES_READ])):
        if is_failed_download(file.text):
            return _as_read(file)
        if "input" not in file.path.name.lower() or file.path.parent != Path.cwd():
            continue
        if not file.text.strip():
            return _as_read(file)
        for locations in find_decks([file.path]):
            if not locations[0].is_full_size and (damaged := damaged_small(locations[0])):
                return damaged
    return None


def _as_read(file: TextFile) -> OwnFile:
    try:
        return OwnFile(file.path, file.encoding, read_deck(file.original, Reader()))
    except DeckError as error:
        return OwnFile(file.path, file.encoding, error)


def _is_the_example(deck: Deck | DeckError) -> bool:
    """It goes by the answers, so that the example is known with any labels or none."""
    if isinstance(deck, DeckError):
        return False
    return {1: part_one(deck.cards), 2: part_two(deck.cards)} == EXAMPLE_ANSWERS
