"""What the site shows about a deck. It runs in the browser, and has no rule of its own."""

import io
import json
import sys
from collections.abc import Iterator
from decimal import Decimal

from scratchcards.explain.model import Explanation
from scratchcards.mistakes.diagnose import DIAGNOSE_LIMIT, diagnose, worth_telling
from scratchcards.mistakes.numbers import pasted
from scratchcards.reading.deck import read_within
from scratchcards.reading.problems import DeckError
from scratchcards.reading.reader import Reader
from scratchcards.words import counted, quoted

sys.set_int_max_str_digits(0)


def report(data: bytes, name: str, part1: str, part2: str) -> Iterator[str]:
    """Gives the report in JSON and then, if there is one, the page to step through."""
    given: dict[int, Decimal] = {}
    for part, text in {1: part1, 2: part2}.items():
        try:
            given |= {part: pasted(text)} if text.strip() else {}
        except ValueError as error:
            yield json.dumps({"error": f"Your part {part}, {quoted(text)}: {error}."})
            return
    try:
        deck = read_within(DIAGNOSE_LIMIT, io.BytesIO(data), Reader())
    except DeckError as error:
        yield json.dumps({"error": f"In {name}: {error}.", "excerpt": error.excerpt})
        return

    findings = [
        {
            "heading": f"Part {part}: {verdict.replace('-', ' ')}",
            "correct": verdict == "correct",
            "causes": [
                each._asdict() | {"title": each.title} for each in worth_telling(causes)[:3]
            ],
        }
        for part, (verdict, causes) in diagnose(deck, given).items()
    ]
    explanation = Explanation(deck._replace(warnings=()))  # the site shows those itself
    yield json.dumps(
        {
            "read": f"Read {counted(len(deck.cards), 'card')} from {name}.",
            "warnings": [str(each) for each in deck.warnings],
            "findings": findings,
            "answers": [str(explanation.part1), str(explanation.part2)],
        }
    )
    # Only now: loading Jinja2 takes a second, which the diagnosis need not wait for.
    from scratchcards.explain.page import page

    yield page(explanation, name)
