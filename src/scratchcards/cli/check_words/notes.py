"""The notes between a report's verdict and the line for each part.

Each function below gives one note, or None if that does not apply. Most reports have no note.
"""

import os
from collections.abc import Iterator
from pathlib import Path

from ...check.paths import from_here
from ...check.report import Report
from ...check.verdict import Correct, Crashed, Unclear, Wrong
from ...reading.problems import DeckError
from ...rules import PARTS, other_part
from ...words import listed, shortened

_MOST_NAMED = 3  # of the files that were left out
_MOST_QUOTED = 45  # characters of a line of output


def notes(report: Report) -> Iterator[str]:
    for note in (
        _how_to_label,
        _how_to_judge_one_part,
        _hidden_by_own_deck,
        _how_its_part_was_guessed,
        _trouble_with_own_file,
        _trouble_with_another_file,
        _cards_not_swapped,
        _files_not_copied,
        _command_that_we_chose,
        _line_not_for_cmd,
    ):
        if text := note(report):
            yield text


def _how_to_label(report: Report) -> str | None:
    """If a run is shown because an answer could not be picked out of it."""
    match report.verdict:
        case Unclear() if report.sample:
            missing = report.verdict.part
        case Correct() if report.sample:
            missing = other_part(report.judgement.parts[0])
        case _:
            return None
    if report.settings.match:
        return "If your answer is in that output, the first group of --match must find it."
    what = f"the answer to part {missing}" if missing else "an answer"
    labels = " or ".join(f"'Part {part}: N'" for part in PARTS if missing in (None, part))
    return (
        f"If {what} is in that output, print it like {labels}, with no other number under that "
        "label, and check again."
    )


def _how_to_judge_one_part(report: Report) -> str | None:
    """If one part is right, and the verdict is unclear only because of the other."""
    verdict = report.verdict
    if not (isinstance(verdict, Unclear) and verdict.part):
        return None
    other = other_part(verdict.part)
    if not report.judgement.is_right(other):
        return None
    return f"If you have written only part {other}, pass --part {other}."


def _hidden_by_own_deck(report: Report) -> str | None:
    """If the person would otherwise wonder why they have never seen this fault."""
    verdict = report.verdict
    if not report.reads_own_file:
        return None
    if isinstance(verdict, Crashed) and verdict.runs_on_own:
        return "It runs on your own deck, which hides this fault."
    if isinstance(verdict, Wrong) and verdict.part in (verdict.right_on_own or []):
        what = f"Part {verdict.part}" if verdict.part else "Its number"
        return f"{what} is right on your own deck, which hides this fault."
    return None


def _how_its_part_was_guessed(report: Report) -> str | None:
    """If a wrong number has no label, so that it may be no answer at all."""
    verdict, judgement = report.verdict, report.judgement
    if not (isinstance(verdict, Wrong) and verdict.by_position and verdict.part):
        return None
    part, other = verdict.part, other_part(verdict.part)
    line = shortened(judgement.spoilers.masked(verdict.line.strip()), _MOST_QUOTED)
    stands = "before" if part == 1 else "after"
    step = f"pass --part {other}" if judgement.is_right(other) else "leave it out"
    return (
        f'"{line}" was taken for part {part}, only because it is printed {stands} part {other}. '
        f"If it is no answer, {step}."
    )


def _trouble_with_own_file(report: Report) -> str | None:
    """If the program is right, and the reader has warned about the person's file."""
    verdict, file = report.verdict, report.own_file
    if not isinstance(verdict, Correct) or file is None or report.example_files:
        return None
    if isinstance(file.deck, DeckError):
        return "Your own file is damaged (see the warning), which may be the whole trouble."
    if verdict.right_on_own is not None and verdict.right_on_own != report.judgement.parts:
        return "It is not right on your own file, but that file is odd: see the warning."
    if file.looks_damaged and not file.has_other_cards:
        return "Your own file looks damaged (see the warning); that may be the trouble."
    return None


def _trouble_with_another_file(report: Report) -> str | None:
    """If a file that may be meant as the input is cut short, or is no deck at all."""
    if report.damaged_file is None:
        return None
    name = from_here(report.damaged_file.path)
    return f"If {name} is meant to be your input, see the warning about it, and save it afresh."


def _cards_not_swapped(report: Report) -> str | None:
    """If the program is blamed, but may have read some of the person's cards along with ours."""
    is_blamed = not isinstance(report.verdict, Correct | Unclear)
    if not (is_blamed and report.own_file and report.own_file.has_other_cards):
        return None
    return (
        "Your file has more cards than were swapped (see the warning). If your program reads those "
        "too, this verdict means nothing: put the whole deck in one place, and check again."
    )


def _files_not_copied(report: Report) -> str | None:
    """If the program always fails, and names no missing file that we could have fetched."""
    if not (report.left_out and report.judgement.gets_nowhere) or report.missing:
        return None
    first = report.left_out[:_MOST_NAMED]
    names = ["this folder" if path == Path.cwd() else from_here(path) for path in first]
    return (
        "Your project is too large to copy whole, so your program may have missed a file. "
        f"Among what was left out, wholly or in part: {listed(names)}."
    )


def _command_that_we_chose(report: Report) -> str | None:
    """If the program always fails, and the person gave only the name of its file."""
    chosen = report.chosen_command
    if not (chosen and report.judgement.gets_nowhere):
        return None
    interpreter, *rest = chosen.words
    if os.path.isabs(interpreter) and Path(interpreter).is_relative_to(Path.cwd()):
        interpreter = from_here(Path(interpreter))
    return (
        f"check chose the command: {' '.join([interpreter, *rest])}. If you start it in another "
        f"way, give that, as in: scratchcards check -- {chosen.fuller or 'YOUR COMMAND'}"
    )


def _line_not_for_cmd(report: Report) -> str | None:
    """If the program always fails, and the command is written for another shell than Windows'."""
    if not (report.is_not_for_cmd and report.judgement.gets_nowhere):
        return None
    return (
        "On Windows, a line in quotes is run by cmd. In it, write .\\a.exe for ./a.exe, and put && "
        "in place of a semicolon."
    )
