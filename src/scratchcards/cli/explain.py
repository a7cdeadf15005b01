import os
import sys

from ..explain.model import EXPLAIN_LIMIT, WHOLE_VIEW_DIGITS, Explanation, Step
from ..explain.story import story
from ..words import printable
from .arguments import Parser
from .deck_file import warnings_json
from .example import add_example, file_or_example
from .output import Refusal, print_json
from .saving import STANDARD_OUTPUT, require_writable, save

DESCRIPTION = """\
Show how the copies of part 2 pile up, card by card.
Your answers are hidden, except with --json."""

EXAMPLES = """\
examples:
  scratchcards explain --example                      the puzzle's six cards
  scratchcards explain input.txt                      a table of every card
  scratchcards explain input.txt --card 4             one card's story
  scratchcards explain input.txt --html cascade.html  a page to step through
  scratchcards explain input.txt --json               piles to compare with yours"""


def run(arguments: list[str]) -> int:
    parser = Parser("scratchcards explain", DESCRIPTION, EXAMPLES)
    add_example(parser)
    parser.add("--card", type=int, metavar="N", help="explain this card alone")
    parser.add("--html", metavar="OUT", help="write a page to step through (- for standard output)")
    parser.add_json()
    parser.add_deck()
    options = parser.parse_args(arguments)

    if options.html == STANDARD_OUTPUT and options.json:
        parser.error("--html - and --json would both write to standard output")
    source = file_or_example(parser, options)
    wants_page = options.html is not None
    if wants_page:
        require_writable(options.html, [0 if source.path == "-" else source.path])
    explanation = Explanation(source.read(EXPLAIN_LIMIT))
    chosen = None if options.card is None else _find(explanation, options.card, source.name)
    if (wants_page or not chosen) and explanation.is_too_large():
        raise Refusal(
            f"too large to show whole: it passes the limit of {WHOLE_VIEW_DIGITS:,} digits. "
            "Use --card N for one card's story, or `scratchcards solve` for the answers",
            source.name,
        )

    # Jinja2 and rich are slow to import, so each is loaded only for its own view.
    if wants_page:
        from ..explain.page import is_page, page

        html = page(explanation, os.path.basename(source.name), chosen)
        save(options.html, html.encode(), is_page)
        if options.html != STANDARD_OUTPUT:
            print(f"Wrote {printable(options.html)}; open it in a browser.", file=sys.stderr)
    if options.json:
        _print_as_json(explanation, [chosen] if chosen else explanation.steps)
    elif chosen and not wants_page:
        print(story(explanation, chosen))
    elif not wants_page:
        from ..explain.table import table, totals
        from .terminal import Terminal

        terminal = Terminal(sys.stdout)
        terminal.print(table(explanation, terminal.width, terminal.options.ascii_only), crop=False)
        print(f"\n{totals(explanation)}")
    return 0


def _find(explanation: Explanation, name: int, where: str) -> Step:
    steps = explanation.steps
    for step in steps:
        if step.name == name:
            return step
    first, last = steps[0].name, steps[-1].name
    gaps = ", with gaps" if last - first >= len(steps) else ""
    raise Refusal(f"there is no card {name}; the cards go from {first} to {last}{gaps}", where)


def _print_as_json(explanation: Explanation, steps: list[Step]) -> None:
    print_json(
        {
            "part1": explanation.part1,
            "part2": explanation.part2,
            "cards": [explanation.card_json(step) for step in steps],
            "warnings": warnings_json(explanation.warnings),
        }
    )
