"""What a program's output says about why it failed."""

import re

from ..missing import complaints, misses_something
from ..run_result import SHELL_COULD_NOT_START, Run, gist

# A question to the user. A line such as "Part:" or "Day (1-25):" is one too, since it names no part
# or day.
_QUESTION = re.compile(
    r"\?|\b(enter|choose|select|(file ?)?name|path)\b|^\W*(day|part)\W*(1([/,-]| or )[0-9]+\W*)?$",
    re.IGNORECASE,
)
_ABOUT_A_FILE = re.compile("file|path", re.IGNORECASE)
_CANNOT_BE_OPENED = re.compile("(not|n't) exist|to open|opening", re.IGNORECASE)
# On Windows, a card is not even a possible name for a file.
_IMPOSSIBLE_NAME = re.compile("Invalid argument|Illegal char|label syntax is incorrect")
_OUT_OF_INPUT = re.compile("EOF|No line found")
# An indented line is quoted source code, in which empty quotes mean nothing.
_ERROR_LINE = re.compile(r"(?!\s).*(error|exception|invalid)", re.IGNORECASE)
_EMPTY_STRING = re.compile(r"""(:|string|parsing) (['"])(\\[rn])*\2(?!\w)|empty string|: Empty\b""")
_FAILED_ASSERT = re.compile(r"(?i:assertion(?!s))|Check failed")  # the second is Kotlin's
# The exit status after a segmentation fault: as Python gives it, as a shell does, and on Windows.
_SEGMENTATION_FAULT = (-11, 139, 0xC0000005)


def wants_typing(run: Run) -> bool:
    """Whether it failed just after asking a question, or for want of another line of input."""
    last_line = run.stdout.rstrip().rpartition("\n")[2]
    return run.read_input and bool(_QUESTION.search(last_line) or _OUT_OF_INPUT.search(run.stderr))


def took_a_card_for_a_file(run: Run) -> bool:
    """Whether it read a file's name from standard input, where the first card stands.

    Either its complaint quotes that card, or its first line asks for a file.
    """
    if not run.read_input:
        return False
    refusals = filter(_IMPOSSIBLE_NAME.search, run.error_summary.splitlines())
    if any(re.search(r"\bCard\b", line) for line in [*complaints(run), *refusals]):
        return True
    first_line = run.stdout.lstrip().partition("\n")[0]
    asks_for_one = _QUESTION.search(first_line) and _ABOUT_A_FILE.search(first_line)
    finds_none = misses_something(run) or _CANNOT_BE_OPENED.search(run.error_summary)
    return bool(asks_for_one and finds_none)


def trips_on_an_empty_string(run: Run) -> bool:
    """As in `invalid literal for int() with base 10: ''`, or `For input string: ""`."""
    lines = run.error_summary.splitlines()
    return any(_ERROR_LINE.match(line) and _EMPTY_STRING.search(line) for line in lines)


def fails_an_assert(run: Run) -> bool:
    return run.failed and bool(_FAILED_ASSERT.search(run.error_summary))


def lines_about_the_assert(run: Run) -> list[str]:
    """The line that says that it failed, and any that quote it."""
    return [line for line in run.error_lines if _FAILED_ASSERT.search(line) or "assert" in line]


def has_segmentation_fault(run: Run) -> bool:
    """A tool such as make ends with a status of its own, but names the fault."""
    return run.status in _SEGMENTATION_FAULT or "Segmentation fault" in run.error_summary


def needs_the_site(run: Run) -> bool:
    """Whether it failed to reach the puzzle's site, or gave up for want of the login for it."""
    return run.missed_the_site or bool(re.search(r"\baocd\b|AOC_SESSION", run.stderr))


def was_refused_by_pip(run: Run) -> bool:
    """Whether pip was kept from installing outside a virtual environment."""
    return "Could not find an activated virtualenv" in run.stderr


def needs_jupyter(run: Run) -> bool:
    """Whether a notebook failed on, or after, a line that could not be run without Jupyter."""
    return "\nOnly Jupyter can run: " in run.stderr


def has_stray_status(run: Run) -> bool:
    """Whether it ended with an error status but no message, as C's `void main` does by chance."""
    return not run.stderr and run.status in range(1, min(SHELL_COULD_NOT_START))


def is_same_crash(one: Run, other: Run) -> bool:
    return one.status == other.status and _error_names(one) == _error_names(other)


def _error_names(run: Run) -> list[str]:
    """Names such as IndexError or, failing those, the first word of the last message."""
    said = gist(run.stderr)
    if names := re.findall(r"\w*(?:Error|Exception)\b", said):
        return names
    last_line = said.rpartition("\n")[2]
    return re.findall("[A-Za-z]+", last_line)[:1]
