"""What came of running the program once."""

import re
from dataclasses import dataclass

OUTPUT_LIMIT = 100_000_000  # bytes; a program that prints more is stopped
QUOTED_LINES = 15
SHELL_COULD_NOT_START = (126, 127)  # exit statuses
_ERROR = re.compile(r"\bpanic|Exception\b|Traceback|[Ee]rror[:\[]|Error in")
_COLOUR = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")


@dataclass(frozen=True)
class Run:
    status: int | None  # the exit status, or None if it had to be stopped
    stdout: str = ""
    stderr: str = ""
    seconds: float = 0
    flooded: bool = False  # it was stopped for printing too much
    read_input: bool = False  # it took something from standard input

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
    def last_words(self) -> str:
        """The end of its error output or, if there is none, of its ordinary output."""
        return last_lines(self.stderr or self.stdout)


def screen_lines(output: str) -> list[str]:
    """The lines as a terminal would leave them: no colour, and none that was written over."""
    lines = _COLOUR.sub("", output).split("\n")
    return [line.rstrip("\r").rpartition("\r")[2] for line in lines]


def last_lines(output: str, most: int = QUOTED_LINES) -> str:
    """The end of the output, and the start of the error if a long trace has pushed that out."""
    lines = [line[:200] for line in screen_lines(output) if line.strip()]
    if len(lines) <= most:
        return "\n".join(lines)
    earlier, last = lines[:-most], lines[-most:]
    start = next((at for at, line in enumerate(earlier) if _ERROR.search(line)), 0)
    first = earlier[start : start + 2]  # Rust gives the reason on the line after "panicked at"
    gap = ["..."] if start + 2 < len(earlier) else []
    return "\n".join(first + gap + last)
