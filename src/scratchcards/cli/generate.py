import sys
from itertools import islice

from ..generate import CASCADES, ImpossibleShape, Shape, deck_lines, require_possible
from .arguments import Parser
from .output import Refusal
from .progress import ProgressBar

DESCRIPTION = "Print a deck in the real layout. The same options always give the same bytes."

EXAMPLES = """\
examples:
  scratchcards generate --seed 7 > deck.txt
  scratchcards generate --cards 1000000 | scratchcards
  scratchcards generate --cards 6 --winning 5 --held 8"""

_SHAPE_HELP = {
    "cards": "how many cards",
    "winning": "winning numbers on a card",
    "held": "held numbers on a card",
    "highest": "numbers go from 1 to this",
}


def run(arguments: list[str]) -> int:
    parser = Parser("scratchcards generate", DESCRIPTION, EXAMPLES)
    for name, default in Shape()._asdict().items():
        meaning = f"{_SHAPE_HELP[name]} (default: {default})"
        parser.add(f"--{name}", type=int, default=default, metavar="N", help=meaning)
    parser.add("--seed", type=int, default=0, metavar="N", help="which deck (default: 0)")
    parser.add(
        "--cascade",
        choices=CASCADES,
        default="typical",
        help="steepest gives each card as many matches as it can have",
    )
    options = parser.parse_args(arguments)

    shape = Shape(options.cards, options.winning, options.held, options.highest)
    try:
        require_possible(shape, dashes="--")
    except ImpossibleShape as error:
        raise Refusal(str(error)) from None
    lines, done = deck_lines(shape, options.seed, options.cascade), 0
    with ProgressBar() as bar:
        while batch := list(islice(lines, 100)):
            sys.stdout.write("".join(batch))
            done += len(batch)
            if not sys.stdout.isatty():  # there, the cards themselves show the progress
                bar.show(f"Wrote {done:,} cards", done, shape.cards)
    return 0
