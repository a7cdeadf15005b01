"""Why a program could not be judged, and what to do about it."""

import os
from collections.abc import Iterator

from ...check.paths import from_here
from ...check.project.braces import has_braces
from ...check.report import Report
from ...check.verdict import Reaction, Reason, Unclear

_IN_A_FILE = (
    "If it writes its answer to a file, have that file printed, with the whole line in quotes: "
    "check -- 'YOUR COMMAND && {} out.txt'."
).format("type" if os.name == "nt" else "cat")
_BY_HAND = (
    "You can also try your program by hand on the test decks. They are in the folder "
    "examples/test-decks, in the source of scratchcards."
)
_IF_IT_ONLY_BUILDS = (
    "If the command only builds your program, add the step that runs it. The whole line then "
    "goes in single quotes, as it does here: check -- 'gcc day4.c && ./a.out'."
)


def why_unclear(verdict: Unclear, report: Report) -> Iterator[str]:
    match verdict.reason:
        case Reason.NOT_FOUND:
            yield _what_was_not_found(report)
            misses_a_module = any(missing.is_module for missing in report.missing)
            if not (misses_a_module or (verdict.run and verdict.run.could_not_start)):
                yield from _how_to_give_it_a_deck(report)
        case Reason.WANTS_TYPING:
            yield (
                "Your program seems to wait for something to be typed, but standard input holds "
                "only the deck. For the check, have it ask no question, and read to the end of its "
                "input. If it opens its deck as a file, you can pipe the reply in instead: "
                "check -- 'echo 2| YOUR COMMAND'."
            )
            yield _BY_HAND
        case Reason.ASKS_FOR_A_FILE:
            name = report.own_file_name or report.settings.input_file or "input.txt"
            yield (
                "Your program asks for a file's name, but standard input holds the deck, so it got "
                f"a card instead. Send it the name: check -- 'echo {name}| YOUR COMMAND'."
            )
        case Reason.NEEDS_THE_SITE:
            yield (
                "Your program seems to need the puzzle's site. There it could submit a trial "
                "deck's answer as yours, so check keeps it away. For the check, have it read your "
                "input from a file in this folder and print its answers, and turn off submitting."
            )
        case Reason.INSTALLS:
            yield (
                "Your command runs pip, which would change your own packages, so check stopped "
                "it. Give a command that only runs your program."
            )
        case Reason.NEEDS_JUPYTER:
            yield (
                "Your notebook failed, but check runs it without Jupyter, so the fault may not be "
                "yours. Its error output names the lines that only Jupyter can run. Write them in "
                "plain Python or take them out, and check again."
            )
        case Reason.FAILS_AT_ONCE:
            yield (
                "Your program fails in the same way with any deck and with none. It may have an "
                "error, or it may need other files or another command."
            )
            # Many a program dies without naming the file that it misses.
            if not (report.deck_files or report.damaged_file):
                yield "No deck was found. If your program opens one, pass --input-file PATH."
        case Reason.PRINTS_NOTHING if report.may_only_build:
            yield "Your command prints nothing."
            yield _IF_IT_ONLY_BUILDS
        case Reason.PRINTS_NOTHING:
            yield (
                "Your program prints nothing. Are its functions called, and their results printed?"
            )
            yield _IN_A_FILE
        case Reason.SAME_OUTPUT if verdict.run and verdict.run.read_input:
            yield (
                "Your program reads standard input, which holds the deck, but prints the same for "
                "every deck. Does it ever find a match, and print what it has worked out?"
            )
        case Reason.SAME_OUTPUT if report.may_only_build:
            yield "Your command prints the same for every deck."
            yield _IF_IT_ONLY_BUILDS
            yield "If it does run your program, that does not seem to read the deck."
            yield _which_file_to_read(report)
        case Reason.SAME_OUTPUT:
            yield "Your program prints the same for every deck, so it does not seem to read it."
            yield _which_file_to_read(report)
            yield _BY_HAND
        case Reason.OWN_ANSWERS:
            yield (
                "Your program answers for your own deck, whichever deck is put in that one's place."
            )
            yield from _how_it_may_reach_the_own_deck(report)
            yield _BY_HAND
        case Reason.EXAMPLE_ANSWERS:
            yield (
                "Your program prints the example's answer for every deck, so it seems to read the "
                "example, and not the input."
            )
            yield _which_file_to_read(report)
        case Reason.OWN_DECK_ONLY:
            yield (
                "Your program runs on your own deck, but fails on every other. If it compares its "
                "answer with a fixed number, take that out for the check."
            )
        case Reason.EXAMPLE_ONLY:
            yield (
                "Your program runs with the example, but fails with every other deck in its "
                "place, so it seems to be testing itself. For the check, have it read your input "
                "and print its answers, with no test."
            )
        case Reason.SPLIT_CARDS:
            yield (
                "In your source code a card is split over two strings, so the deck cannot be "
                "swapped for another. Write each card in one piece, or read the deck from a file."
            )
        case Reason.NO_ANSWER:
            to_part = f" to part {verdict.part}" if verdict.part else ""
            yield f"No answer{to_part} could be picked out of what your program printed."
            if report.reaction < Reaction.FOLLOWS_IN_PART:
                yield "It printed the same for every deck."
                yield _IN_A_FILE


def _which_file_to_read(report: Report) -> str:
    if name := report.own_file_name:
        return f"A full-size deck was found in {name}. If it is yours, have your program read it."
    return (
        "Save your puzzle input in a file in this folder, just as the puzzle gives it, and have "
        "your program read that file."
    )


def _what_was_not_found(report: Report) -> str:
    run = report.run_to_quote
    if run and run.could_not_start and "Permission denied" in run.error_summary:
        return (
            "Your program did not start, for want of permission. If it is a script, type chmod +x "
            "and its name, and check again."
        )
    if report.absent is None:
        return "Your program did not start, or stopped because something was not found."
    name = report.judgement.spoilers.masked(report.absent.name)
    match report.absent.kind:
        case "module":
            return (
                f'The module "{name}" was not found. If that is a package, install it, or '
                "activate the environment that has it. If it is your own file, check its name."
            )
        case "file" if folder := report.absent.found_from:
            return (
                f'The file "{name}" was not found in the folder where you ran check. Your program '
                f"would find one if it were started in {from_here(folder)}. Go to that folder, and "
                "give the command that you type there."
            )
        case "file":
            where = "" if os.path.isabs(name) else " in the folder where you ran check"
            return f'The file "{name}" was not found: there is none of that name{where}.'
        case "command":
            return f'The command "{name}" was not found. Is it installed, and rightly spelled?'


def _how_it_may_reach_the_own_deck(report: Report) -> Iterator[str]:
    own = report.own_file_name or "input.txt"
    yield (
        "It may be opening your real deck by way of your home folder, as with ~ or $HOME. "
        f'If so, write the path from the current folder instead: "{own}".'
    )
    yield "If the deck is compiled in, give a command that builds the program too."
    if report.settings.input_file is None:
        yield "If it opens a file outside your project, pass that with --input-file PATH."


def _how_to_give_it_a_deck(report: Report) -> Iterator[str]:
    if report.own_file:
        return
    if not has_braces(report.settings.command):
        yield "If it takes the deck's path, put '{}' in the command."
    if report.settings.input_file is None:
        yield "If it opens a fixed file, pass --input-file PATH."
