"""The line for each part. Only these say how a part stands."""

from ...check.report import Report
from ...check.standing import State
from ...check.verdict import Correct, Wrong
from ...rules import PARTS, other_part


def part_lines(report: Report) -> list[str]:
    return [f"Part {part}: {_how_it_stands(report, part)}." for part in PARTS]


def _how_it_stands(report: Report, part: int) -> str:
    state, decks = report.judgement.standings[part]
    match state:
        case State.RIGHT if decks == 1:
            return "right on the 1 deck tried"
        case State.RIGHT:
            return f"right on all {decks} decks tried"
        case State.WRONG_AS_SHOWN:
            return "wrong, as shown above"
        case State.WRONG if report.settings.part:
            return "wrong"
        case State.WRONG:
            return f"{_wrong(report)}; --part {part} shows where"
        case State.WRONG_BY_POSITION:
            which = "earlier" if part == 1 else "later"
            return (
                f"{_wrong(report)}, if the {which} number is its answer; --part {part} shows where"
            )
        case State.NOT_FOUND if isinstance(report.verdict, Correct):
            return f"no answer was found; if you print one, --part {part} shows the run"
        case State.NOT_FOUND if report.sample:  # it may well be in the output that is shown
            return "no answer could be picked out"
        case State.NOT_FOUND:
            return "no answer was found"
        case State.FAILED_FIRST:
            return "no answer, as the program failed first"
        case State.STOPPED_FIRST:
            return "no answer, as the program was stopped first"
        case State.NOT_ASKED:
            return f"not judged, because of --part {other_part(part)}"
        case State.UNLABELLED:
            return f"not judged; if you print its answer, label it like 'Part {part}: N'"
        case State.IN_DOUBT:
            return "not judged; see to the trouble above first"


def _wrong(report: Report) -> str:
    return "wrong too" if isinstance(report.verdict, Wrong) else "wrong"
