import sys
from itertools import islice

from ..generate import ImpossibleShape, Shape, generate
from .arguments import Parser
from .output import Refusal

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
        parser.add_argument(f"--{name}", type=int, default=default, metavar="N", help=meaning)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="which deck (default: 0)")
    parser.add_argument(
        "--cascade",
        choices=("typical", "steepest"),
        default="typical",
        help="steepest gives each card as many matches as it can have",
    )
    options = parser.parse_args(arguments)

    shape = Shape(options.cards, options.winning, options.held, options.highest)
    lines = generate(shape, options.seed, steepest=options.cascade == "steepest")
    try:
        while text := "".join(islice(lines, 100)):
            sys.stdout.write(text)
    except ImpossibleShape as error:
        raise Refusal(str(error)) from None
    return 0
