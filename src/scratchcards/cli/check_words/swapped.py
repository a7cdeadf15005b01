"""The last line of a report: which files the trial decks were put in."""

from ...check.paths import from_here
from ...check.report import Report
from ...words import listed


def swapped_files(report: Report) -> str:
    """A deck is called the person's own only if their program was seen to read it."""
    own = report.own_file_name if report.reads_own_file else None
    files = [from_here(path) for path in dict.fromkeys(report.deck_files)]
    if report.example_files:
        return _reads_the_example(list(map(from_here, report.example_files)), own)
    if own and len(files) > 1:  # nothing says which of them it reads
        return f"{listed(files)} hold the deck that was taken for yours."
    if own:
        return f"{own} was taken for your deck."
    if report.own_file or report.settings.input_file:
        return f"The trial decks were put in {listed(files or [report.settings.input_file])}."
    return "No deck of yours was used."


def _reads_the_example(examples: list[str], own: str | None) -> str:
    if own is None:
        instead = "your input"
    elif [own] == examples:
        instead = "the full-size deck there"
    else:
        instead = own
    return (
        f"Your program reads the small deck in {' or '.join(examples)}, so that was swapped too. "
        f"For your own answers, each part must read {instead}."
    )
