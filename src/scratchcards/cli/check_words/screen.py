"""The whole report, fitted to one screen so that its verdict does not scroll away."""

from collections.abc import Iterator

from ...check.decks import TrialDeck
from ...check.leads import KnownMistakes
from ...check.report import Report
from ...check.run_result import QUOTED_LINES, last_lines
from ...check.verdict import TooSlow, Wrong, failing_deck
from ...words import printable
from .lead import lead
from .lines import Line, paragraph, rows_taken
from .message import message
from .notes import notes
from .shown_decks import card_lines, worked_lines

_HEIGHT = 23  # the 24th is for the prompt that follows
_FEWEST_CARDS, _MOST_CARDS = 3, _HEIGHT // 2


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
    """For --json, which has keys of their own for the deck and the causes."""
    verdict = report.verdict
    has_cause = isinstance(verdict, Wrong) and isinstance(verdict.lead, KnownMistakes)
    leading = [] if has_cause else [line.text for line in lead(report.judgement)]
    said = _error_output(report, QUOTED_LINES)
    return "\n".join([message(report, with_title=False), *leading, *notes(report), *said])


def _middles(report: Report) -> Iterator[list[list[Line]]]:
    """The blocks that may stand between the lead and the notes, each time a little shorter."""
    verdict, deck = report.verdict, _deck_to_show(report)
    if isinstance(verdict, Wrong) and len(verdict.deck.cards) <= _MOST_CARDS:
        whole = card_lines(verdict.deck, verdict, _MOST_CARDS)
        yield [whole, worked_lines(verdict.deck, verdict.part)]
    for cards in range(_MOST_CARDS, _FEWEST_CARDS - 1, -1):
        shown = card_lines(deck, verdict, cards) if deck else []
        yield [shown, _quote(report, QUOTED_LINES)]
    for lines in range(QUOTED_LINES - 1, 0, -1):
        yield [shown, _quote(report, lines)]


def _deck_to_show(report: Report) -> TrialDeck | None:
    """A large deck on which a program is only slow says nothing."""
    verdict = report.verdict
    is_only_slow = isinstance(verdict, TooSlow) and not verdict.is_endless
    return None if is_only_slow else failing_deck(verdict)


def _quote(report: Report, most_lines: int) -> list[Line]:
    said = [f"  {printable(line.expandtabs())}" for line in _error_output(report, most_lines)]
    return [Line(text) for text in ("It said:", *said)] if said else []


def _error_output(report: Report, most_lines: int) -> list[str]:
    run = report.run_to_quote
    said = last_lines(run.stderr or run.stdout, most_lines) if run else ""
    return report.judgement.secrets.masked(said).splitlines()


def _set_apart(*blocks: list[Line]) -> list[Line]:
    lines = [line for block in blocks if block for line in (Line(""), *block)]
    return lines[1:]
