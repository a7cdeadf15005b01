"""What came of running the program once."""

import re
from dataclasses import dataclass
from functools import lru_cache

OUTPUT_LIMIT = 100_000_000  # bytes; a program that prints more is stopped
_SUMMARY_LINES = 31
SHELL_COULD_NOT_START = (126, 127)  # its exit statuses for "cannot be run" and "not found"
_ERROR = re.compile(r"\bpanic|Exception\b|Traceback|[Ee]rror[:\[]|Error in")
_TO_THE_FIRST_COLUMN = re.compile(r"\x1b\[[01]?G")
# What a terminal obeys and does not show, in the forms that the standard ECMA-48 gives.
_CONTROL_CODE = re.compile(
    r"""
    \x1b \[ [0-?]* [ -/]* [@-~]                       # a colour, or a move of the cursor
    | \x1b [\]PX^_] [^\x07\x1b\n]* (?:\x07|\x1b\\)    # the window's title, or a link's address
    | \x1b [ -/]* [0-~]                               # the short ones, as tput prints them
    | [\x07\x0e\x0f]                                  # the bell, and a change of character set
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Run:
    status: int | None  # the exit status, or None if it had to be stopped
    stdout: str = ""
    stderr: str = ""
    seconds: float = 0
    flooded: bool = False  # it was stopped for printing too much
    read_input: bool = False  # it took something from standard input
    missed_the_site: bool = False  # it says that it could not reach the puzzle's site
    last_printed: float | None = None  # after how many seconds; None if it was not seen to print
    # What it printed only after the Ctrl-C that stopped it, such as the line that it was on. This
    # is quoted, but is never taken for an answer.
    stdout_after_stop: str = ""
    stderr_after_stop: str = ""

    @property
    def was_stopped(self) -> bool:
        return self.status is None

    @property
    def succeeded(self) -> bool:
        return self.status == 0

    @property
    def failed(self) -> bool:
        """Whether it ended by itself, with an error."""
        return not self.succeeded and not self.was_stopped

    @property
    def could_not_start(self) -> bool:
        return self.status in SHELL_COULD_NOT_START

    @property
    def error_summary(self) -> str:
        """The gist of its error output or, if there is none, of its ordinary output."""
        return gist(self.stderr or self.stdout)

    @property
    def error_lines(self) -> list[str]:
        """The same lines, but each of them whole, as they must be to be quoted."""
        return excerpt(self.stderr or self.stdout, _SUMMARY_LINES)


def screen_lines(output: str) -> list[str]:
    """The lines as a terminal would leave them: no codes, and none that was written over."""
    lines = _CONTROL_CODE.sub("", _TO_THE_FIRST_COLUMN.sub("\r", output)).split("\n")
    return [line.rstrip("\r").rpartition("\r")[2] for line in lines]


def gist(output: str) -> str:
    """Enough of the output to tell what went wrong, however long it is."""
    return "\n".join(line[:200] for line in excerpt(output, _SUMMARY_LINES))


def excerpt(output: str, most: int) -> list[str]:
    """At most so many lines of the output, without the blank ones.

    Of a longer one, it gives the last lines, and above them the first lines of an error or else of
    the whole output.
    """
    lines = filled_lines(output)
    if len(lines) <= most:
        return lines
    at_start = (most - 1) // 2
    at_end = most - 1 - at_start
    start = min(_start_of_error(output), len(lines) - most)
    if start == len(lines) - most:
        return lines[start:]
    return [*lines[start : start + at_start], "...", *lines[-at_end:]]


@lru_cache(maxsize=4)
def filled_lines(output: str) -> list[str]:
    return [line for line in screen_lines(output) if line.strip()]


@lru_cache(maxsize=4)
def _start_of_error(output: str) -> int:
    """The number of the line where an error starts, since a build's warnings may stand above it."""
    return next((at for at, line in enumerate(filled_lines(output)) if _ERROR.search(line)), 0)
