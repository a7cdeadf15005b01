"""The FILE argument: which deck it means, and messages that point into it."""

import argparse
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ..reading.deck import Deck, read_deck
from ..reading.lines import open_path
from ..reading.problems import DeckError, DeckWarning
from ..reading.reader import Reader
from ..words import printable
from .output import Refusal

_DEFAULT = "input.txt"
_USAGE = f"""
usage: scratchcards FILE          solve the deck in FILE
       ... | scratchcards         solve the deck on standard input
       scratchcards --help        list the other commands

Without FILE, ./{_DEFAULT} is read if there is one."""


class DeckFile:
    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self.path: str = options.file if options.file is not None else _implied_path()
        self.name = "<stdin>" if self.path == "-" else self.path

    @contextmanager
    def open(self) -> Iterator[io.FileIO]:
        """The open deck. A `DeckError` raised meanwhile is reported under its name."""
        try:
            piped = self.path == "-"
            file = io.FileIO(sys.stdin.fileno(), closefd=False) if piped else open_path(self.path)
            with file:
                yield file
        except DeckError as error:
            where = ":".join(str(part) for part in (self.name, error.line, error.column) if part)
            raise Refusal(error.message, where, error.excerpt) from None

    def read(self, limit: int) -> Deck:
        """The whole deck, with its warnings shown."""
        options = self._options
        reader = Reader(options.strict, options.ignore_ids, options.repeats)
        with self.open() as file:
            deck = read_deck(file, reader, limit)
        self.warn(deck.warnings)
        return deck

    def warn(self, warnings: Iterable[DeckWarning]) -> None:
        for warning in warnings:
            where = f"{printable(self.name)}:{warning.line}"
            print(f"{where}: warning: {warning.message}", file=sys.stderr)


def warnings_json(warnings: Iterable[DeckWarning]) -> list[dict[str, object]]:
    return [{"code": each.code, "line": each.line, "message": each.message} for each in warnings]


def _implied_path() -> str:
    if not sys.stdin.isatty():
        return "-"
    if not os.path.exists(_DEFAULT):
        raise Refusal("no deck was given", excerpt=_USAGE)
    print(f"scratchcards: reading ./{_DEFAULT}", file=sys.stderr)
    return _DEFAULT
