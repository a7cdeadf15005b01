import argparse
from decimal import Decimal

from ..mistakes.diagnose import DIAGNOSE_LIMIT, Finding, diagnose
from ..mistakes.numbers import TOO_FEW_DIGITS, pasted, remark_on
from ..words import quoted
from .arguments import Parser
from .causes import cause_lines, causes_json
from .deck_file import warnings_json
from .example import add_example, file_or_example
from .output import print_json

DESCRIPTION = "Name the mistake behind a wrong answer. The right answer is never shown."

EXAMPLES = """\
examples:
  scratchcards diagnose input.txt --part1 21501.5
  scratchcards diagnose input.txt --part1 21,485 --part2 1073"""

_TRY_CHECK = """\
  To find a small deck that your program gets wrong, run:
    scratchcards check -- YOUR COMMAND
  Or try your program by hand on the test decks. They are in the folder
  examples/test-decks, in the source of scratchcards."""


def run(arguments: list[str]) -> int:
    parser = Parser("scratchcards diagnose", DESCRIPTION, EXAMPLES)
    for part in (1, 2):
        meaning = f"what your program gave for part {part}"
        parser.add(f"--part{part}", type=_number, metavar="N", help=meaning)
    add_example(parser)
    parser.add_json()
    parser.add_deck()
    options = parser.parse_args(_joined(arguments))
    given = {part: n for part, n in {1: options.part1, 2: options.part2}.items() if n is not None}
    if not given:
        parser.error("give your answer with --part1 N, --part2 N or both")

    deck = file_or_example(parser, options).read(DIAGNOSE_LIMIT)
    findings = diagnose(deck, given)
    if options.json:
        result = {f"part{part}": _as_json(finding) for part, finding in findings.items()}
        print_json({**result, "warnings": warnings_json(deck.warnings)})
    else:
        for part, finding in findings.items():
            _print_finding(part, given[part], finding, last=part == max(findings))
    return 0 if all(finding.verdict == "correct" for finding in findings.values()) else 1


def _joined(arguments: list[str]) -> list[str]:
    """`--part1 -1,234` as `--part1=-1,234`, or argparse would take the number for a flag."""
    joined: list[str] = []
    for word in arguments:
        if joined[-1:] in (["--part1"], ["--part2"]) and word[1:2].isdigit():
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _number(text: str) -> Decimal:
    try:
        return pasted(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{quoted(text)}: {error}") from None


def _as_json(finding: Finding) -> dict[str, object]:
    return {"verdict": finding.verdict, "causes": causes_json(finding.causes)}


def _print_finding(part: int, number: Decimal, finding: Finding, last: bool) -> None:
    if finding.lacks_digits:
        print(f"Part {part}: {TOO_FEW_DIGITS}.")
        return
    print(f"Part {part}: {finding.in_words}. {remark_on(number)}".rstrip())
    if finding.verdict == "correct":
        return
    if finding.causes:
        print(*cause_lines(finding.causes), sep="\n")
    else:
        print("  No known mistake gives this number.")
    if all(cause.doubt for cause in finding.causes):
        print(_TRY_CHECK)
    if not last:
        print()
