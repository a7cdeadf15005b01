"""The argument parser that all commands start from."""

import argparse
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
            formatter_class=argparse.RawDescriptionHelpFormatter,
            add_help=False,
        )
        # Options go into a group. For one that is added to the parser itself, argparse sets up its
        # help formatter, whose imports take longer than a solve.
        self.add = self.add_argument_group("options").add_argument
        self.add("-h", "--help", action="help", help="show this help and exit")

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))

    def add_json(self) -> None:
        self.add("--json", action="store_true", help="print the result as JSON")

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
