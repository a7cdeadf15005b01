"""The arguments of `check`: its own flags, and then the person's command."""

import os
import re
import shlex
from dataclasses import dataclass
from itertools import islice
from subprocess import list2cmdline

from ..check.judging.trials import LONGEST_WAIT, RUN_LIMIT, TIME_LIMIT
from ..check.project.command import BUILD_TIME_LIMITS
from ..check.settings import Settings
from ..mistakes.diagnose import DIAGNOSE_LIMIT
from ..words import printable
from .arguments import Parser
from .output import Refusal
from .saving import STANDARD_OUTPUT

DESCRIPTION = f"""\
Run your program on other decks, and show the smallest one that it gets wrong,
with the right answer and what your program printed.
Give the command that you always type, in the folder where you always type it.
Your deck is found by its content, and swapped in a copy of your project.

Your program is run on up to {RUN_LIMIT} decks, and is kept from the puzzle's site."""

EXAMPLES = r"""examples:
  scratchcards check -- python3 day4.py
  scratchcards check day4.ipynb              a notebook or a script, by its name
  scratchcards check -- cargo run --bin day04
  scratchcards check -- 'gcc day4.c && ./a.out < input.txt'
  scratchcards check -- ./day4 '{}'          {} stands for a trial deck's path
  scratchcards check --part 2 --match 'won (\d+)' -- ./day4"""

_TIMEOUT_HELP = (
    f"stop any run after this long. Without it, the limit is {TIME_LIMIT}. A tool that builds, "
    f"such as make, gets {BUILD_TIME_LIMITS.first} for its first run and {BUILD_TIME_LIMITS.later} "
    f"after that. A slow program that is right so far gets up to {LONGEST_WAIT} on your own deck"
)


@dataclass(frozen=True)
class Options:
    settings: Settings
    json: bool
    save: str | None


def parse(arguments: list[str]) -> Options:
    parser = Parser("scratchcards check", DESCRIPTION, EXAMPLES, "%(prog)s [options] -- COMMAND...")
    add = parser.add
    with_values = [
        add("--part", type=int, choices=(1, 2), help="judge this part alone"),
        add("--input-file", metavar="PATH", help="put the deck at PATH, whatever is there now"),
        add("--cards", type=int, metavar="N", help="give every deck exactly N cards"),
        add("--match", metavar="REGEX", help="with --part: a pattern whose group is the answer"),
        add("--timeout", type=float, metavar="SECONDS", help=_TIMEOUT_HELP),
        add("--save", metavar="OUT", help="write the report's deck to OUT (- for standard output)"),
    ]
    parser.add_json()
    flags_with_values = [action.option_strings[0] for action in with_values]
    ours, rest = _split(arguments, flags_with_values)
    given = parser.parse_args(ours)
    if rest[:1] != ["--"]:
        _refuse_flags_in_doubt(parser, ours, rest, flags_with_values)
    command = _command(parser, rest)

    if given.save == STANDARD_OUTPUT and given.json:
        parser.error("--save - and --json would both write to standard output")
    if given.cards is not None and not 1 <= given.cards <= DIAGNOSE_LIMIT.cards:
        parser.error(f"--cards must be from 1 to {DIAGNOSE_LIMIT.cards:,}")
    if given.timeout is not None and not given.timeout > 0:  # this way round, to refuse NaN too
        parser.error("--timeout must be above 0")
    settings = Settings(
        command=command,
        part=given.part,
        input_file=given.input_file,
        cards=given.cards,
        match=None if given.match is None else _pattern(parser, given.match, given.part),
        timeout=given.timeout,
    )
    return Options(settings, json=given.json, save=given.save)


def _split(arguments: list[str], flags_with_values: list[str]) -> tuple[list[str], list[str]]:
    """Our flags, and the rest. What argparse does with "--" differs between Python versions."""
    cut = 0
    while cut < len(arguments) and arguments[cut].startswith("-") and arguments[cut] != "--":
        cut += 2 if arguments[cut] in flags_with_values else 1
    return arguments[:cut], arguments[cut:]


def _refuse_flags_in_doubt(
    parser: Parser, ours: list[str], command: list[str], flags_with_values: list[str]
) -> None:
    """In `check day4.py --part 2`, the flag may be meant for us or for the program."""
    in_doubt, others = [], []
    words = iter(command)
    for word in words:
        if word in flags_with_values:
            in_doubt += [word, *islice(words, 1)]
        elif word.partition("=")[0] in (*flags_with_values, "--json"):
            in_doubt.append(word)
        else:
            others.append(word)
    if in_doubt:
        choices = [
            "If it is for check, type:",
            f"  {parser.prog} {_typed([*ours, *in_doubt, '--', *others])}",
            "If it is for your program, type:",
            f"  {parser.prog} {_typed([*ours, '--', *command])}",
        ]
        question = f"is {_typed(in_doubt)} for check, or for your program?"
        raise Refusal(question, parser.prog, "\n".join(choices))


def _typed(words: list[str]) -> str:
    """With the quotes that a shell needs."""
    return printable(list2cmdline(words) if os.name == "nt" else shlex.join(words))


def _command(parser: Parser, words: list[str]) -> list[str]:
    if words[:1] == ["--"]:
        words = words[1:]
    if not words:
        parser.error("give your program's command after --, such as: -- python3 day4.py")
    if "-encodedCommand" in words:
        parser.error("PowerShell has taken {} for a script block; put it in quotes: '{}'")
    return words


def _pattern(parser: Parser, text: str, part: int | None) -> re.Pattern[str]:
    try:
        pattern = re.compile(text, re.MULTILINE)
    except (re.error, OverflowError) as error:
        parser.error(f"--match is not a regular expression: {error}")
    if part is None or pattern.groups == 0:
        parser.error(r"--match needs --part, and a group for the answer, such as 'Sum: (\d+)'")
    return pattern
