"""The argument parser that all commands start from."""

import argparse
from functools import partial
from typing import NoReturn

from ..words import printable


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str, usage: str | None = None) -> None:
        super().__init__(
            prog=prog,
            usage=usage,
            description=description,
            epilog=epilog,
            # An abbreviation that works today would break when a flag is added.
            allow_abbrev=False,
            # Without a width, argparse imports shutil, which takes longer than a solve.
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
        )

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help="print the result as JSON")

    def add_deck(self) -> None:
        deck = self.add_argument_group("reading the deck")
        deck.add_argument(
            "file",
            nargs="?",
            metavar="FILE",
            help="the deck; without it, standard input, or on a terminal ./input.txt",
        )
        deck.add_argument("--strict", action="store_true", help="make every warning an error")
        deck.add_argument(
            "--ignore-ids", action="store_true", help="for decks that were joined on purpose"
        )
        deck.add_argument(
            "--repeats", choices=("each", "once"), help="how a match that is held twice counts"
        )
