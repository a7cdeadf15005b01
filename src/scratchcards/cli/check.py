import argparse
import os
import re
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..check.judging.trials import RUN_LIMIT
from ..check.project.feeding import TIMEOUT, Settings, check
from ..check.project.own_deck import FULL_SIZE
from ..check.verdict import Verdict
from ..mistakes.diagnose import DIAGNOSE_LIMIT
from ..reading.deck import read_deck
from ..reading.problems import DeckError, DeckWarning
from ..reading.reader import Reader
from ..words import counted, printable
from .arguments import Parser
from .causes import causes_json, print_causes, wrapped
from .deck_file import print_warnings, warnings_json
from .output import print_json
from .progress import ProgressBar
from .saving import require_writable, save
from .verdict_words import Wording

DESCRIPTION = f"""\
Run your program on other decks, and show the smallest one that it gets wrong.
Give the command that you always type, in the folder where you always type it.
Your deck is found by its content, and swapped in a copy of your project.

Your program is run many times, up to {RUN_LIMIT}. If it submits its answer to the
site by itself, turn that off first."""

EXAMPLES = r"""examples:
  scratchcards check -- python3 day4.py
  scratchcards check -- cargo run --bin day04
  scratchcards check -- 'gcc day4.c && ./a.out < input.txt'
  scratchcards check -- ./day4 '{}'          {} stands for a trial deck's path
  scratchcards check --part 2 --match 'won (\d+)' -- ./day4"""

_STATUS = {"correct": 0, "wrong": 1, "crashed": 1, "too-slow": 1, "unclear": 2}


def run(arguments: list[str]) -> int:
    options = _parse(arguments)
    if options.save is not None:
        require_writable(options.save, filter(None, [options.input_file, *options.command]))
    settings = Settings(*(getattr(options, name) for name in Settings._fields))
    with _scratch_folder() as scratch, ProgressBar() as bar:
        verdict = check(
            settings,
            scratch,
            lambda run, cards: bar.show(f"Run {run}, on {counted(cards, 'card')}"),
        )

    words = Wording(verdict, settings)
    print_warnings(words.own_deck or "", _warnings(verdict))
    if options.json:
        _print_as_json(verdict, words)
    else:
        _print_as_text(verdict, words)
    if options.save is not None and verdict.deck:
        encoding = verdict.spot.encoding if verdict.spot else "utf-8"
        text = verdict.deck.text if encoding == "utf-8" else "\ufeff" + verdict.deck.text
        save(options.save, text.encode(encoding, "surrogateescape"), _is_small_deck)
        print(f"Wrote the deck to {printable(options.save)}.", file=sys.stderr)
    return _STATUS[verdict.outcome]


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = Parser("scratchcards check", DESCRIPTION, EXAMPLES, "%(prog)s [options] -- COMMAND...")
    add = parser.add
    valued = [
        add("--part", type=int, choices=(1, 2), help="judge this part alone"),
        add("--input-file", metavar="PATH", help="put the deck at PATH, whatever is there now"),
        add("--cards", type=int, metavar="N", help="give every deck exactly N cards"),
        add("--match", metavar="REGEX", help="its last match's first group is --part's answer"),
        add("--timeout", type=float, metavar="SECONDS", help=f"for one run (default: {TIMEOUT})"),
        add("--save", metavar="OUT", help="write the failing deck to OUT"),
    ]
    parser.add_json()
    # Cut by hand: what argparse does with "--" differs between Python versions.
    cut, flags = 0, [action.option_strings[0] for action in valued]
    while cut < len(arguments) and arguments[cut].startswith("-") and arguments[cut] != "--":
        cut += 2 if arguments[cut] in flags else 1
    options, command = parser.parse_args(arguments[:cut]), arguments[cut:]
    if command[:1] == ["--"]:
        del command[0]
    elif unclear := {word.partition("=")[0] for word in command} & {*flags, "--json"}:
        parser.error(f"is {min(unclear)} for check or for your program? Put -- before your command")
    options.command = command

    if not command:
        parser.error("give your program's command after --, such as: -- python3 day4.py")
    if "-encodedCommand" in command:
        parser.error("PowerShell has taken {} for a script block; put it in quotes: '{}'")
    if options.cards is not None and not 1 <= options.cards <= DIAGNOSE_LIMIT.cards:
        parser.error(f"--cards must be from 1 to {DIAGNOSE_LIMIT.cards:,}")
    if options.timeout is not None and not options.timeout > 0:
        parser.error("--timeout must be above 0")
    if options.match is not None:
        try:
            options.match = re.compile(options.match, re.MULTILINE)
        except (re.error, OverflowError) as error:
            parser.error(f"--match is not a regular expression: {error}")
        if not (options.part and options.match.groups):
            parser.error(r"--match needs --part, and a group for the answer, such as 'Sum: (\d+)'")
    return options


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    """Meanwhile a signal to stop becomes an exception, so that nothing is left behind."""
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    stops = [getattr(signal, name) for name in names if hasattr(signal, name)]

    def leave(number: int, _frame: object) -> None:
        for each in stops:
            signal.signal(each, signal.SIG_IGN)  # a second one would cut the clearing up short
        sys.exit(128 + number)

    heeded = [each for each in stops if signal.getsignal(each) != signal.SIG_IGN]
    before = {each: signal.signal(each, leave) for each in heeded}
    folder = TemporaryDirectory(prefix="scratchcards-", ignore_cleanup_errors=True)
    try:
        with folder:
            yield Path(os.path.realpath(folder.name))
    finally:
        shutil.rmtree(folder.name, ignore_errors=True)  # if the signal came while clearing up
        for each, handler in before.items():
            signal.signal(each, handler)


def _warnings(verdict: Verdict) -> tuple[DeckWarning, ...]:
    if isinstance(verdict.own, DeckError):
        return (DeckWarning("unreadable", verdict.own.line or 1, verdict.own.message),)
    return verdict.own.warnings if verdict.own else ()


def _is_small_deck(data: bytes) -> bool:
    try:
        read_deck(data, Reader(strict=True), FULL_SIZE - 1)
    except DeckError:
        return False
    return True


def _print_as_json(verdict: Verdict, words: Wording) -> None:
    print_json(
        {
            "verdict": verdict.outcome,
            "parts": verdict.parts,
            "part": verdict.part if verdict.outcome == "wrong" else None,
            "deck": verdict.deck and verdict.deck.text,
            "expected": words.expected,
            "got": words.got,
            "causes": causes_json(verdict.causes),
            "message": "\n".join([*words.message(), *words.notes(), *words.error_output()]),
            "own_deck": words.own_deck,
            "warnings": warnings_json(_warnings(verdict)),
            "passing_deck": verdict.neighbour and verdict.neighbour.deck.text,
        }
    )


def _print_as_text(verdict: Verdict, words: Wording) -> None:
    print(*(wrapped(printable(each)) for each in words.message(heading=True)), sep="\n")
    for block in words.decks():
        print("", *map(printable, block), sep="\n")
    if said := words.error_output():
        print("\nIt said:", *(printable(line.expandtabs()) for line in said), sep="\n  ")
    if verdict.causes:
        print()
        print_causes(verdict.causes)
    if notes := list(words.notes()):
        print("", *(wrapped(printable(each)) for each in notes), sep="\n")
