"""The whole report. The evidence comes first, so that the verdict stays in sight at the end."""

from ...check.clues import KnownMistakes
from ...check.report import Report
from ...check.verdict import Wrong
from .clue import clue
from .lines import Line, paragraph
from .message import message
from .notes import notes
from .parts import part_lines
from .quote import quote
from .shown_decks import card_lines, worked_lines
from .swapped import swapped_files


def screen(report: Report) -> list[Line]:
    return _set_apart(
        card_lines(report),
        worked_lines(report),
        [Line(text) for text in quote(report)],
        paragraph(message(report, with_title=True)) + clue(report.judgement),
        [line for note in _last_lines(report) for line in paragraph(note)],
    )


def in_words(report: Report) -> str:
    """The `message` of --json. It lacks the failing deck and the causes, which have their keys."""
    verdict = report.verdict
    has_cause = isinstance(verdict, Wrong) and isinstance(verdict.clue, KnownMistakes)
    clue_lines = [] if has_cause else clue(report.judgement)
    return "\n".join(
        [
            message(report, with_title=False),
            *(line.text for line in clue_lines),
            *_last_lines(report),
            *(report.sample.deck.text.splitlines() if report.sample else []),
            *quote(report),
        ]
    ).lstrip()  # the message is empty for a right program


def _last_lines(report: Report) -> list[str]:
    return [*notes(report), *part_lines(report), swapped_files(report)]


def _set_apart(*blocks: list[Line]) -> list[Line]:
    lines = [line for block in blocks if block for line in (Line(""), *block)]
    return lines[1:]
