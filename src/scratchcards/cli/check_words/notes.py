"""The last lines of a report: what bears on its verdict, each part's line, and the files used."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from ...check.paths import from_here
from ...check.report import ChosenCommand, OwnFile, Report
from ...check.settings import Settings
from ...check.verdict import Correct, Crashed, Judgement, Unclear, Verdict, Wrong
from ...reading.problems import DeckError
from ...rules import PARTS, other_part
from ...words import listed
from .parts import part_lines
from .swapped import swapped_files

_MOST_NAMED = 3  # of the files that were left out


def notes(report: Report) -> Iterator[str]:
    verdict, parts = report.verdict, report.judgement.parts
    if isinstance(verdict, Unclear) and verdict.sample:
        yield _how_to_label(verdict.part, report.settings)
        if verdict.part and report.judgement.is_right(other := other_part(verdict.part)):
            yield f"If you have written only part {other}, pass --part {other}."
    if isinstance(verdict, Correct) and verdict.sample:
        yield _how_to_label(other_part(parts[0]), report.settings)
    if report.reads_own_file:
        yield from _hidden_by_own_deck(verdict)
    if isinstance(verdict, Wrong):
        yield from _how_its_part_was_guessed(verdict, report.judgement)
    if isinstance(verdict, Correct) and report.own_file and not report.example_files:
        yield from _trouble_with_own_file(verdict, report.own_file, parts)
    if not isinstance(verdict, Correct | Unclear) and _has_other_cards(report.own_file):
        yield (
            "Your file has more cards than were swapped (see the warning). If your program reads "
            "those too, this verdict means nothing: put the whole deck in one place, and check "
            "again."
        )
    if report.left_out and _may_miss_anything(report):
        first = report.left_out[:_MOST_NAMED]
        names = ["this folder" if path == Path.cwd() else from_here(path) for path in first]
        yield (
            "Your project is too large to copy whole, so your program may have missed a file. "
            f"Among what was left out, wholly or in part: {listed(names)}."
        )
    if report.chosen_command and report.judgement.gets_nowhere:
        yield _how_it_was_started(report.chosen_command)
    if report.is_not_for_cmd and report.judgement.gets_nowhere:
        yield (
            "On Windows, a line in quotes is run by cmd. In it, write .\\a.exe for ./a.exe, and "
            "put && in place of a semicolon."
        )
    yield from part_lines(report)
    yield swapped_files(report)


def _how_to_label(missing: int | None, settings: Settings) -> str:
    """Advice for when no answer could be picked out."""
    if settings.match:
        return "If your answer is in that output, the first group of --match must find it."
    wanted = [missing] if missing else PARTS
    what = f"the answer to part {missing}" if missing else "an answer"
    labels = " or ".join(f"'Part {part}: N'" for part in wanted)
    return (
        f"If {what} is in that output, print it like {labels}, with no other number under that "
        "label, and check again."
    )


def _may_miss_anything(report: Report) -> bool:
    """Whether the program always fails, and names no missing file that we could have fetched."""
    return report.judgement.gets_nowhere and not report.missing


def _how_it_was_started(chosen: ChosenCommand) -> str:
    interpreter, *rest = chosen.words
    if os.path.isabs(interpreter) and Path(interpreter).is_relative_to(Path.cwd()):
        interpreter = from_here(Path(interpreter))
    return (
        f"check chose the command: {' '.join([interpreter, *rest])}. If you start it in another "
        f"way, give that, as in: scratchcards check -- {chosen.fuller or 'YOUR COMMAND'}"
    )


def _has_other_cards(file: OwnFile | None) -> bool:
    return file is not None and any(warning.code == "other-cards" for warning in file.warnings)


def _how_its_part_was_guessed(verdict: Wrong, judgement: Judgement) -> Iterator[str]:
    if not (verdict.by_position and verdict.part):
        return
    part, other = verdict.part, other_part(verdict.part)
    line = judgement.spoilers.masked(verdict.line.strip())[:30]
    stands = "before" if part == 1 else "after"
    step = f"pass --part {other}" if judgement.is_right(other) else "leave it out"
    yield (
        f'"{line}" was taken for part {part}, only because it is printed {stands} part {other}. '
        f"If it is no answer, {step}."
    )


def _hidden_by_own_deck(verdict: Verdict) -> Iterator[str]:
    if isinstance(verdict, Crashed) and verdict.runs_on_own:
        yield "It runs on your own deck, which hides this fault."
    if isinstance(verdict, Wrong) and verdict.part in (verdict.right_on_own or []):
        what = f"Part {verdict.part}" if verdict.part else "Its number"
        yield f"{what} is right on your own deck, which hides this fault."


def _trouble_with_own_file(verdict: Correct, file: OwnFile, parts: Sequence[int]) -> Iterator[str]:
    if isinstance(file.deck, DeckError):
        yield "Your own file is damaged (see the warning), which may be the whole trouble."
    elif verdict.right_on_own is not None and verdict.right_on_own != parts:
        yield "It is not right on your own file, but that file is odd: see the warning."
    elif file.looks_damaged and not _has_other_cards(file):
        yield "Your own file looks damaged (see the warning); that may be the trouble."
