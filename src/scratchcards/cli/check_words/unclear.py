"""Why a program could not be judged, and what to do about it."""

import os
from collections.abc import Iterator, Sequence

from ...check.project.listing import FILE_LIMIT, SIZE_LIMIT
from ...check.report import Report
from ...check.settings import Settings
from ...check.verdict import Reason, Unclear
from ...rules import other_part

_TOO_LARGE = (
    f"This folder is too large to copy (over {FILE_LIMIT:,} files or {SIZE_LIMIT // 10**6} MB)."
)


def why_unclear(verdict: Unclear, report: Report) -> Iterator[str]:
    yield _reason(verdict)
    if verdict.printed_right:
        yield printed_right_and_then(verdict.printed_right, "failed")
    if verdict.reason in (Reason.WHICH_NUMBER, Reason.ANSWER_MISSING):
        yield from _how_to_point_at_the_answer(verdict, report.settings)
    else:
        yield from _how_to_feed(verdict, report)


def printed_right_and_then(parts: Sequence[int], did: str) -> str:
    what = "answers" if len(parts) == 2 else f"answer to part {parts[0]}"
    return f"It printed the right {what}, and then {did}."


def _reason(verdict: Unclear) -> str:
    question = f"part {verdict.part}" if verdict.part else "the puzzle"
    match verdict.reason:
        case Reason.NOT_FOUND:
            return "Your program did not start, or stopped because something was not found."
        case Reason.NOT_IN_COPY:
            return (
                "Your program runs in its own folder but not in a copy, so its deck cannot be "
                "swapped. Have it read standard input for the check, or run check from a folder "
                "that holds all that it needs."
            )
        case Reason.WANTS_TYPING:
            return (
                "Your program seems to wait for something to be typed, but standard input holds "
                "only the deck. For the check, have it ask no question, and read to the end of its "
                "input."
            )
        case Reason.USES_AOCD:
            return (
                "Your program fetches its input with aocd, which can submit answers too, so check "
                "withholds your session. For the check, have the program read the deck from a file."
            )
        case Reason.OWN_DECK_ONLY:
            return (
                "Your program runs on your own deck, but fails on every other. If it compares its "
                "answer with a fixed number, take that out for the check."
            )
        case Reason.PRINTS_NOTHING:
            return (
                "Your program prints nothing. Are its functions called, and their results printed?"
            )
        case Reason.NO_NUMBER:
            return "Your program prints no number that could be an answer."
        case Reason.NO_MATCH:
            return "--match found no number in the output. Its first group must be the answer."
        case Reason.SAME_NUMBERS:
            return (
                "Your program prints the same numbers for every deck, so it does not seem to "
                "read it."
            )
        case Reason.OWN_ANSWERS:
            return (
                "Your program answers for your own deck, whichever deck is put in that one's place."
            )
        case Reason.EXAMPLE_ANSWERS:
            return (
                "Your program prints the example's answer for every deck, so it seems to read the "
                "example, and not the input."
            )
        case Reason.WHICH_NUMBER:
            return f"It is not clear which number in the output is the answer to {question}."
        case Reason.ANSWER_MISSING:
            return f"On one deck, the answer to {question} was missing from its usual place."
        case Reason.INPUT_IS_FOLDER:
            return "--input-file names a folder. Give the file that your program opens."
        case Reason.INPUT_OUTSIDE:
            return (
                "--input-file takes a relative path inside your project. Run check from a folder "
                "that holds both the program and its input, and have the program open the input by "
                "a relative path, or read standard input."
            )
        case Reason.PROJECT_TOO_LARGE:
            return (
                f"{_TOO_LARGE} Run check in a smaller folder that holds your program, or let the "
                "program read standard input."
            )


def _how_to_point_at_the_answer(verdict: Unclear, settings: Settings) -> Iterator[str]:
    if not settings.match:
        part = verdict.part or 1
        part_flag = "" if settings.part else f"--part {part} "
        yield (
            f"Print it on a line like 'Part {part}: N', or say where it is, such as: "
            rf"{part_flag}--match 'Total: (\d+)'."
        )
    if verdict.reason is Reason.WHICH_NUMBER and verdict.part and not settings.part:
        yield f"To judge only the other part, pass --part {other_part(verdict.part)}."


def _how_to_feed(verdict: Unclear, report: Report) -> Iterator[str]:
    if report.absolute:
        yield (
            f"{os.path.relpath(report.absolute)} holds an absolute path, which does not lead into "
            "the copy that check makes. Make it a relative path."
        )
    elif verdict.reason is Reason.OWN_ANSWERS:
        yield "If the deck is compiled in, give a command that builds the program too."
        yield "If it is opened by an absolute path, make that a relative one."
    elif verdict.reason in (Reason.SAME_NUMBERS, Reason.NOT_FOUND) and not report.own_file:
        if verdict.run and not verdict.run.started:
            return
        if not any("{}" in word for word in report.settings.command):
            yield "If it takes the deck's path, put '{}' in the command."
        if report.too_large:
            yield f"{_TOO_LARGE} If it opens a fixed file, run check in a smaller one."
        elif report.settings.input_file is None:
            yield "If it opens a fixed file, pass --input-file PATH."
