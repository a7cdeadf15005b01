"""The whole report, fitted to one screen so that its verdict does not scroll away."""

from collections.abc import Iterator

from ...check.leads import KnownMistakes
from ...check.report import Report
from ...check.verdict import Wrong
from .lead import lead
from .lines import Line, paragraph, rows_taken
from .message import message
from .notes import notes
from .quote import quote
from .shown_decks import card_lines, worked_lines

_HEIGHT = 23  # the 24th is for the prompt that follows
_MOST_CARDS, _MOST_LINES = 11, 17
# How many cards to show, and how many lines of each stream of output. The two give way in turn.
_SIZES = [
    *((cards, _MOST_LINES) for cards in range(_MOST_CARDS, 4, -1)),
    *((4, lines) for lines in range(_MOST_LINES, 4, -1)),
    *((cards, lines) for cards in (3, 2) for lines in (5, 4, 3)),
    *((1, lines) for lines in (3, 2, 1)),
]


def screen(report: Report) -> list[Line]:
    """The fullest form that fits, or else the shortest."""
    start = paragraph(message(report, with_title=True)) + lead(report.judgement)
    end = [line for note in notes(report) for line in paragraph(note)]
    for middle in _middles(report):
        lines = _set_apart(start, *middle, end)
        if rows_taken(lines) <= _HEIGHT:
            break
    return lines


def in_words(report: Report) -> str:
    """For --json, which has keys of their own for a failing deck and the causes."""
    verdict = report.verdict
    has_cause = isinstance(verdict, Wrong) and isinstance(verdict.lead, KnownMistakes)
    leading = [] if has_cause else lead(report.judgement)
    return "\n".join(
        [
            message(report, with_title=False),
            *(line.text for line in leading),
            *notes(report),
            *(report.sample.deck.text.splitlines() if report.sample else []),
            *quote(report, _MOST_LINES),
        ]
    )


def _middles(report: Report) -> Iterator[list[list[Line]]]:
    """The blocks that may stand between the lead and the notes, each time a little shorter."""
    verdict, deck = report.verdict, report.shown_deck
    if isinstance(verdict, Wrong) and not verdict.run and len(verdict.deck.cards) <= _MOST_CARDS:
        whole = card_lines(verdict.deck, verdict, _MOST_CARDS)
        yield [whole, worked_lines(verdict.deck, verdict.part)]
    for cards, lines in _SIZES:
        shown = card_lines(deck, verdict, cards) if deck else []
        yield [shown, list(map(Line, quote(report, lines)))]


def _set_apart(*blocks: list[Line]) -> list[Line]:
    lines = [line for block in blocks if block for line in (Line(""), *block)]
    return lines[1:]
