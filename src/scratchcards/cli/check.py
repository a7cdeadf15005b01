import argparse
import re
import signal
import sys
from collections.abc import Iterator

from ..check.checker import RUN_LIMIT, Checker, Settings
from ..check.decks import TrialDeck, plain_card
from ..check.verdict import Unclear, Verdict
from ..check.workspace import workspace
from ..debug.diagnose import CARD_LIMIT
from ..explain.model import Explanation
from ..explain.story import summary
from ..words import printable
from .arguments import Parser
from .causes import causes_json, print_causes, wrapped
from .output import print_json
from .progress import ProgressBar
from .saving import require_writable, save

DESCRIPTION = f"""\
Run your program on generated decks, and show the smallest deck that it gets
wrong. The deck is on standard input, and {{}} in COMMAND stands for its path.

Your program is run many times, up to {RUN_LIMIT}. If it submits its answer to the
site by itself, turn that off first."""

EXAMPLES = r"""examples:
  scratchcards check -- python3 day4.py                  it reads standard input
  scratchcards check -- ./day4 {}                        it takes a path
  scratchcards check --input-file input.txt -- node a.js it opens a fixed file
  scratchcards check --part 2 --match 'won (\d+)' -- ./day4"""

_STATUS = {"correct": 0, "wrong": 1, "crashed": 1, "too-slow": 1, "unclear": 2}
_SHOWN_CARDS = 15


def run(arguments: list[str]) -> int:
    options = _parse(arguments)
    if options.save is not None:
        require_writable(options.save, filter(None, [options.input_file, *options.command]))
    # Leave by an exception, so that the program is ended and the temporary folder removed.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))

    settings = Settings(options.part, options.cards, options.match, options.timeout)
    try:
        with workspace(options.command, options.input_file) as space, ProgressBar() as bar:
            verdict = Checker(space, settings, bar.show).check()
    except Unclear as unclear:
        verdict = Verdict("unclear", str(unclear))

    if options.json:
        _print_as_json(verdict)
    else:
        _print_as_text(verdict, options.part)
    if options.save is not None and verdict.deck:
        save(options.save, verdict.deck.text)
        print(f"Wrote the deck to {printable(options.save)}.", file=sys.stderr)
    return _STATUS[verdict.verdict]


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = Parser("scratchcards check", DESCRIPTION, EXAMPLES, "%(prog)s [options] -- COMMAND...")
    add = parser.add_argument
    add("--part", type=int, choices=(1, 2), help="judge this part alone")
    add("--input-file", metavar="PATH", help="run in a copy of this folder, with the deck at PATH")
    add("--cards", type=int, metavar="N", help="give every deck exactly N cards")
    add("--match", metavar="REGEX", help="the first group of its last match is --part's answer")
    add("--timeout", type=float, default=10, metavar="SECONDS", help="for one run (default: 10)")
    add("--save", metavar="OUT", help="write the failing deck to OUT")
    parser.add_json()
    # Cut by hand: what argparse does with "--" differs between Python versions.
    cut = arguments.index("--") if "--" in arguments else len(arguments)
    options, unknown = parser.parse_known_args(arguments[:cut])
    options.command = arguments[cut + 1 :]

    if not options.command:
        parser.error("give your program's command after --, such as: -- python3 day4.py")
    if unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    if options.cards is not None and not 1 <= options.cards <= CARD_LIMIT:
        parser.error(f"--cards must be from 1 to {CARD_LIMIT:,}")
    if not options.timeout > 0:
        parser.error("--timeout must be above 0")
    if options.match is not None:
        try:
            options.match = re.compile(options.match, re.MULTILINE)
        except (re.error, OverflowError) as error:
            parser.error(f"--match is not a regular expression: {error}")
        if not (options.part and options.match.groups):
            parser.error(r"--match needs --part, and a group for the answer, such as 'Sum: (\d+)'")
    return options


def _print_as_json(verdict: Verdict) -> None:
    print_json(
        {
            "verdict": verdict.verdict,
            "parts": verdict.parts,
            "part": verdict.part,
            "deck": verdict.deck and verdict.deck.text,
            "expected": verdict.expected,
            "got": verdict.got,
            "causes": causes_json(verdict.causes),
            "message": f"{verdict.message}\n{verdict.error_output}".rstrip(),
        }
    )


def _print_as_text(verdict: Verdict, only: int | None) -> None:
    heading = verdict.verdict.replace("-", " ").capitalize()
    for paragraph in f"{heading}. {verdict.message}".split("\n"):
        print(wrapped(printable(paragraph)))
    if len(verdict.parts) == 2:
        print("Parts 1 and 2 were judged.")
    elif verdict.parts:
        [part] = verdict.parts
        missing = "" if only else f" No answer to part {3 - part} was found in the output."
        print(f"Only part {part} was judged.{missing}")

    if verdict.deck and verdict.verdict != "too-slow":
        print("", *_deck_lines(verdict.deck, worked=verdict.verdict == "wrong"), sep="\n")
    if verdict.error_output:
        lines = verdict.error_output.expandtabs().split("\n")
        print("\nIt said:", *map(printable, lines), sep="\n  ")
    if verdict.causes:
        print()
        print_causes(verdict.causes)
    elif verdict.verdict == "wrong":
        print("\nNo known mistake fits. Follow your program through the steps above.")


def _deck_lines(deck: TrialDeck, worked: bool) -> Iterator[str]:
    """The deck and its worked steps; of a long one, the cards that matter most."""
    explanation = Explanation(deck.parsed)
    steps = explanation.steps
    if len(steps) > _SHOWN_CARDS:
        telling = [s for s in steps if deck.cards[s.place] != plain_card(0) or s.pile > 1]
        steps = (telling or steps[:3])[:_SHOWN_CARDS]
    yield from (deck.parsed.texts[step.place] for step in steps)
    if len(steps) < len(deck.cards):
        yield f"({len(steps)} of {len(deck.cards)} cards are shown; --save OUT writes them all.)"
    if worked:
        yield "\nWorked by the rules:"
        yield from (f"  {summary(explanation, step)}" for step in steps)
        yield f"  In all: points {explanation.part1}, cards {explanation.part2}."
