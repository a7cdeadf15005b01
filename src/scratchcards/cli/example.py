"""The flag --example, which stands for a FILE."""

import argparse

from ..explain.model import EXAMPLE
from .arguments import Parser
from .deck_file import DeckFile


def add_example(parser: Parser) -> None:
    parser.add("--example", action="store_true", help="use the puzzle's example as the deck")


def file_or_example(parser: Parser, options: argparse.Namespace) -> DeckFile:
    if not options.example:
        return DeckFile(options, f"To try the puzzle's example: {parser.prog} --example")
    if options.file is not None:
        parser.error("give either FILE or --example")
    options.file = str(EXAMPLE)
    source = DeckFile(options)
    source.name = "the example"  # where that is installed means nothing to a user
    return source
