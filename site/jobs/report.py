"""What the site says about the visitor's deck, and about the numbers that were rejected."""

from decimal import Decimal

from scratchcards import part_one, part_two
from scratchcards.explain.model import Explanation, is_example
from scratchcards.mistakes.diagnose import Finding, diagnose, worth_telling
from scratchcards.mistakes.numbers import TOO_FEW_DIGITS, pasted, remark_on, written
from scratchcards.reading.deck import PAST_LIMIT, Deck
from scratchcards.reading.problems import DeckError, suggest_damage
from scratchcards.reading.surroundings import EMPTY
from scratchcards.words import counted, quoted

from .box import TOO_LARGE, Box, as_file
from .common import Reply, read, sentence, worded

_FEWER_THAN_ANY_REAL_DECK = 150  # cards


def report(box: Box, numbers: list[str]) -> Reply:
    try:
        deck = read(as_file(box))
    except DeckError as error:
        return {"deckError": _deck_error(error)}
    given: dict[int, Decimal] = {}
    for part, text in enumerate(numbers, 1):
        try:
            if text.strip():
                given[part] = pasted(text)
        except ValueError as error:
            return {"numberError": {"part": part, "text": f"{quoted(text)}: {error}."}}

    findings = diagnose(deck, given)
    return {
        "title": f"Read {counted(len(deck.cards), 'card')} from {_name(deck)}.",
        "isExample": is_example(deck.cards),
        "warnings": [f"line {each.line}: {each.without_advice}." for each in deck.warnings],
        "damaged": suggest_damage(deck.warnings),
        "caution": _caution(deck, findings),
        "findings": [_finding(part, given[part], finding) for part, finding in findings.items()],
        "answers": [str(part_one(deck.cards)), str(part_two(deck.cards))],
    }


def page(box: Box) -> str:
    """The page to step through."""
    # Only now: loading Jinja2 takes a second, which the report need not wait for.
    from scratchcards.explain.page import page

    deck = read(as_file(box))._replace(warnings=())  # the site shows the warnings above this page
    return page(Explanation(deck), _name(deck))


def _name(deck: Deck) -> str:
    return "the example" if is_example(deck.cards) else "your input"


def _deck_error(error: DeckError) -> Reply:
    quote, _, underline = error.excerpt.partition("\n")
    start, end = len(underline.rstrip("^")), len(underline)
    problem = error.without_advice
    return {
        "text": f"Line {error.line}: {problem}." if error.line else sentence(problem),
        "advice": _advice(error),
        "line": error.line,
        "column": error.column,
        "excerpt": [quote[:start].lstrip(), quote[start:end], quote[end:]],
    }


def _advice(error: DeckError) -> str:
    """Empty if the usual advice fits, which is to get the input afresh."""
    if error.message == EMPTY:
        return "Paste your input or choose its file. If you have none at hand, use the example."
    return TOO_LARGE if error.message.startswith(PAST_LIMIT) else ""


def _caution(deck: Deck, findings: dict[int, Finding]) -> str:
    """Why the answers may be those of another deck than the one that the puzzle gave."""
    if suggest_damage(deck.warnings):
        if any(finding.verdict == "correct" for finding in findings.values()):
            return (
                "Paste the deck again first. This copy looks damaged, and your number fits it, so "
                "your program probably read the same copy. Save your input afresh from the "
                "puzzle's site, and run your program on that."
            )
        return (
            "Paste the deck again first. This copy looks damaged, so its answers may not be yours. "
            "Copy all of your input afresh from the puzzle's site."
        )
    if is_example(deck.cards):
        judged = (
            "Your number was judged on the example. If it is for your own input, put that input in "
            "the box, and press “Look at my deck”."
        )
        return judged if findings else ""
    if len(deck.cards) < _FEWER_THAN_ANY_REAL_DECK:
        return (
            "A real input has about 200 cards. If yours is longer than this one, paste the deck "
            "again first."
        )
    return ""


def _finding(part: int, number: Decimal, finding: Finding) -> Reply:
    heading = TOO_FEW_DIGITS if finding.lacks_digits else f"{written(number)} is {finding.in_words}"
    return {
        "part": part,
        "heading": f"Part {part}: {heading}",
        "lacksDigits": finding.lacks_digits,
        "remark": remark_on(number),
        "correct": finding.verdict == "correct",
        "causes": worded(worth_telling(finding.causes)),
    }
