"""The FILE argument: which deck it means, and messages that point into it."""

import argparse
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ..reading.deck import Deck, Limit, read_within
from ..reading.problems import DeckError, DeckWarning, with_advice
from ..reading.reader import Reader
from ..reading.source import SOLVE_THE_TEXT, open_path
from ..reading.surroundings import EMPTY
from ..words import printable
from .output import Refusal

_DEFAULT = "input.txt"
_FLAGS = {
    "part=1": "--part 1",
    "strict=True": "--strict",
    "ignore_ids=True": "--ignore-ids",
    'repeats="each"': "--repeats each",
    'repeats="once"': "--repeats once",
    SOLVE_THE_TEXT: "give the file's name, or pipe the text in",
}
_USAGE = f"""
usage: scratchcards FILE          solve the deck in FILE
       ... | scratchcards         solve the deck on standard input
       scratchcards --help        list the other commands

Without FILE, ./{_DEFAULT} is read if there is one."""


class DeckFile:
    def __init__(self, options: argparse.Namespace, hint: str = "") -> None:
        """`hint` is shown to someone who has given no deck."""
        self._options, self._hint = options, hint
        self.path: str = options.file if options.file is not None else _implied_path(hint)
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
            name = error.file or self.name
            where = ":".join(str(part) for part in (name, error.line, error.column) if part)
            none_given = self._options.file is None and error.message == EMPTY
            excerpt = self._hint if none_given else error.excerpt
            raise Refusal(_with_flags(error), where, excerpt) from None

    def read(self, limit: Limit) -> Deck:
        """The whole deck, with its warnings shown."""
        options = self._options
        reader = Reader(
            strict=options.strict, ignore_ids=options.ignore_ids, repeats=options.repeats
        )
        with self.open() as file:
            deck = read_within(limit, file, reader)
        print_warnings(self.name, deck.warnings)
        return deck


def print_warnings(name: str, warnings: Iterable[DeckWarning]) -> None:
    for warning in warnings:
        print(f"{printable(name)}:{warning.line}: warning: {_with_flags(warning)}", file=sys.stderr)


def warnings_json(warnings: Iterable[DeckWarning]) -> list[dict[str, object]]:
    return [
        {"code": each.code, "line": each.line, "message": _with_flags(each)} for each in warnings
    ]


def _with_flags(problem: DeckError | DeckWarning) -> str:
    """The library's advice names its keywords. The command has flags in their place."""
    advice = problem.advice
    for keyword, flag in _FLAGS.items():
        advice = advice.replace(keyword, flag)
    return with_advice(problem.without_advice, advice)


def _implied_path(hint: str) -> str:
    if not sys.stdin.isatty():
        return "-"
    if not os.path.exists(_DEFAULT):
        raise Refusal("no deck was given", excerpt=f"{_USAGE}\n{hint}")
    print(f"scratchcards: reading ./{_DEFAULT}", file=sys.stderr)
    return _DEFAULT
