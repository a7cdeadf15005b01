from .. import __version__, solve_file
from ..solving import speedups
from .arguments import Parser
from .deck_file import DeckFile, print_warnings, warnings_json
from .output import print_json
from .progress import ProgressBar, WatchedFile

DESCRIPTION = """\
Print both answers to Advent of Code 2023, day 4, for your puzzle input.

other commands, each with its own --help:
  explain    show how the copies of part 2 pile up
  diagnose   name the mistake behind a wrong answer, without giving the right one
  check      find the smallest deck that breaks your program
  generate   print a deck in the real layout"""

EXAMPLES = """\
examples:
  scratchcards input.txt                  both answers
  scratchcards input.txt --part 2         one bare number
  scratchcards input.txt --json           answers and warnings, for a program
  scratchcards generate | scratchcards    a deck from a pipe"""


def run(arguments: list[str]) -> int:
    parser = Parser("scratchcards", DESCRIPTION, EXAMPLES, "%(prog)s [solve] [FILE] [options]")
    parser.add("--part", type=int, choices=(1, 2), help="print this answer alone")
    parser.add_json()
    version = f"%(prog)s {__version__} ({speedups.in_use})"
    parser.add("--version", action="version", version=version)
    parser.add_deck()
    options = parser.parse_args(arguments)

    source = DeckFile(options)
    with source.open() as file, ProgressBar() as bar:
        answer = solve_file(
            WatchedFile(file, bar),
            part=options.part,
            strict=options.strict,
            ignore_ids=options.ignore_ids,
            repeats=options.repeats,
        )
    print_warnings(source.name, answer.warnings)

    if options.json:
        result = answer._asdict() | {"warnings": warnings_json(answer.warnings)}
        print_json({key: value for key, value in result.items() if value is not None})
    elif options.part:
        print(answer.part1 if options.part == 1 else answer.part2)
    else:
        print(f"Part 1: {answer.part1}\nPart 2: {answer.part2}")
    return 0
