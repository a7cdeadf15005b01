"""Finds the decks among a person's files, by their content."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...mistakes.diagnose import DIAGNOSE_LIMIT
from ...reading.deck import QUOTED_LIMIT, Deck, read_deck, read_embedded
from ...reading.embedded import EmbeddedDeck, embedded_decks
from ...reading.encoding import encoding_of
from ...reading.problems import DeckError
from ...reading.reader import Reader
from ..layout import Layout, layout_of

FULL_SIZE = 100  # cards; a deck with fewer is an example
_MOST_FILES = 60  # with decks in them; the nearest are enough
# A bar and then eight numbers, as on the example's cards. Other days' inputs have shorter runs.
_SIGN = re.compile(r"\|[ \t\xa0]*(?:[0-9]+[ \t,\xa0]+){7}[0-9]")


class Spot(NamedTuple):
    """Where a deck stands: `text[start:end]`, in the file at `path`."""

    path: Path
    found: EmbeddedDeck
    start: int = 0
    end: int = 0
    layout: Layout = Layout()
    encoding: str = "utf-8"

    @property
    def is_whole_file(self) -> bool:
        """Whether the file is a deck, perhaps with a title, rather than code that holds one."""
        around = self.found.text[: self.start] + self.found.text[self.end :]
        is_title = around.count("\n") <= 2 and "|" not in around
        return not around or (is_title and not self.found.is_quoted)

    def encoded(self, text: str) -> bytes:
        return text.encode(self.encoding, "surrogateescape")

    def read(self) -> Deck | DeckError:
        try:
            if self.is_whole_file:
                return read_deck(self.encoded(self.found.text), Reader())
            return read_embedded(self.found, Reader())
        except DeckError as error:
            return error


def looks_damaged(deck: Deck) -> bool:
    return any(each.code not in ("skipped-text", "quoted-deck") for each in deck.warnings)


def find_decks(files: Iterable[Path]) -> list[list[Spot]]:
    """Each different deck in these files, in their order, with all the spots where it stands."""
    decks: dict[tuple[str, ...], list[Spot]] = {}
    for spots in islice(filter(None, map(_spots, files)), _MOST_FILES):
        for spot in spots:
            held = (" ".join(card.rpartition("|")[2].split()) for card in spot.found.cards)
            decks.setdefault(tuple(held), []).append(spot)
    return list(decks.values())


def nearest_first(files: list[Path], command: list[str]) -> list[Path]:
    """Files that the command names, then those nearest to them and to the current folder."""
    words = {*command, *re.split(r"[\s<=|;'\"]+", " ".join(command))}
    named = {Path(os.path.abspath(word)) for word in words}.intersection(files)
    centres = [set(path.parents) for path in (Path.cwd() / "file", *named)]

    @cache
    def steps(folder: Path) -> int:
        return sum(len({folder, *folder.parents} ^ centre) for centre in centres)

    def remoteness(path: Path) -> tuple[bool, int, bool, str]:
        return path not in named, steps(path.parent), "input" not in path.name, str(path)

    return sorted(files, key=remoteness)


def texts(files: Iterable[Path]) -> Iterator[tuple[Path, str, str]]:
    """Each small text file, with its text and encoding. Encoding it again gives the same bytes."""
    for path in files:
        with suppress(OSError, UnicodeError):
            data = path.read_bytes() if path.stat().st_size <= QUOTED_LIMIT else b"\0"
            if (encoding := encoding_of(data)) != "utf-8" or b"\0" not in data:
                yield path, data.decode(encoding, "surrogateescape"), encoding


def _spots(path: Path) -> list[Spot]:
    spots = []
    for _, text, encoding in texts([path]):
        for found in embedded_decks(text) if _SIGN.search(text) else []:
            signs = sum(bool(_SIGN.search(card)) for card in found.cards)
            if 1 < len(found.spans) <= min(2 * signs, DIAGNOSE_LIMIT.cards):
                layout, first = layout_of(found), found.cards[0]
                indent = len(first) - len(first.lstrip()) if ":" in first else 0
                start, end = found.spans[0][0] + indent, found.spans[-1][1] + len(layout.ending)
                spots.append(Spot(path, found, start, end, layout, encoding))
    return spots
