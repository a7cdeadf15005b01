"""The line for each part. It counts grades, and gives no cause."""

from ...check.grades import Grade, Standing
from ...check.report import Report
from ...check.verdict import Wrong
from ...rules import PARTS
from ...words import counted
from .message import short_got


def part_lines(report: Report) -> list[str]:
    return [f"Part {part}: {_how_it_stands(report, part)}." for part in PARTS]


def _how_it_stands(report: Report, part: int) -> str:
    verdict, standing = report.verdict, report.judgement.standings.get(part)
    if isinstance(verdict, Wrong) and verdict.part is None:
        number = short_got(verdict, report.judgement.spoilers) or "number"
        return f"wrong, if the {number} above is meant for it"
    if standing is None:
        return "not judged"
    if standing.worst is Grade.WRONG:
        is_shown = isinstance(verdict, Wrong) and verdict.part == part
        return "wrong, as shown above" if is_shown else f"wrong; --part {part} shows where"
    return f"right on {_right_decks(standing)}" if standing.decks_right else "no answer was found"


def _right_decks(standing: Standing) -> str:
    right, tried = standing.decks_right, standing.decks_tried
    if standing.on_shown_deck is Grade.NO_ANSWER:
        return f"{counted(right, 'deck')}, and no answer on the one above"
    if right < tried and standing.worst is Grade.RIGHT:  # it may be written for a fixed length
        return counted(right, "deck")
    if right < tried:
        return f"{right} of the {tried} decks tried"
    if right == 1:
        return "the 1 deck tried"
    return "both decks tried" if right == 2 else f"all {right} decks tried"
