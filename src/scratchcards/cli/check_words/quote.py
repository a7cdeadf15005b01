"""What the program printed. It is the best evidence that there is."""

from ...check.judging.symptoms import fails_an_assert, lines_about_the_assert
from ...check.report import Report
from ...check.run_result import excerpt, filled_lines
from ...check.spoilers import Spoilers
from ...check.verdict import Correct
from ...words import printable, shortened

_MOST_LINES = 60  # of each stream
_WIDEST = 1000  # characters
_MOST_COUNTED = 1_000_000  # characters; the middle of a longer output may not have been kept


def quote(report: Report) -> list[str]:
    """Each stream is quoted by itself, since nothing says how the two were mixed."""
    run = report.run_to_quote
    if run is None:
        return []
    spoilers = report.judgement.spoilers
    if isinstance(report.verdict, Correct) and not report.sample and fails_an_assert(run):
        # There is no fault to look for, so debug lines would only be in the way.
        gist = [_quoted(line.strip(), spoilers) for line in lines_about_the_assert(run)]
        return ["How your program fails on a trial deck:", *gist]
    # Nobody should take a trial deck's answers for their own.
    deck = "that deck" if report.shown_deck else "a trial deck"
    lines: list[str] = []
    streams = {
        "output": run.stdout + run.stdout_after_stop,
        "error output": run.stderr + run.stderr_after_stop,
    }
    for stream, output in streams.items():
        if shown := excerpt(output, _MOST_LINES):
            name = f"Its {stream}" if lines else f"Your program's {stream} on {deck}"
            lines.append(_heading(name, output))
            lines += [_quoted(line, spoilers) for line in shown]
    if report.sample and not lines:
        return ["Your program printed nothing on that deck."]
    return lines


def _heading(name: str, output: str) -> str:
    count = len(filled_lines(output))
    if count <= _MOST_LINES:
        return f"{name}:"
    size = "was very long" if len(output) > _MOST_COUNTED else f"had {count:,} lines"
    return f"{name} {size}, including:"


def _quoted(line: str, spoilers: Spoilers) -> str:
    # It is masked before it is cut to fit, or a piece of an answer could be left.
    masked = spoilers.masked(shortened(line, 10 * _WIDEST))
    return shortened("  " + printable(masked.expandtabs()), _WIDEST)
