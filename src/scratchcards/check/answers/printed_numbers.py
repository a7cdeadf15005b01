"""Finds the numbers in a run's output, and gives each an address.

An *address* says where in the output a number stands, in a way that holds from deck to deck. So
once it is known where a program prints an answer, that can be read from any run.
"""

import re
from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from ...mistakes import numbers
from ..run_result import Run, screen_lines
from .debug_output import lines_worth_reading
from .line import NOT_A_NUMBER, Value, read_line

_MANY_NUMBERS = 12  # a line with so many is debug output


class Stream(Enum):
    STDERR = auto()
    STDOUT = auto()


class Address(NamedTuple):
    """Where a number stands, such as: first on the last line that looks like `Total: #`.

    Lines are counted from the end, since debug lines above the answers come and go.
    """

    stream: Stream
    outline: str  # its line, with a # for each number
    like_lines_below: int  # how many later lines have that outline
    numbers_before: int  # on its line

    @property
    def outline_up_to_it(self) -> str:
        """For the 13 in `Total: 13 OK`, this is `Total:`."""
        return "#".join(self.outline.split("#")[: self.numbers_before + 1])

    @property
    def is_bare(self) -> bool:
        """Whether the number has its line to itself."""
        return self.outline == "#"

    def looks_like(self, other: "Address") -> bool:
        """Whether the two stand in the same position, on lines that look alike."""
        return self._replace(like_lines_below=0) == other._replace(like_lines_below=0)

    def shares_line_with(self, other: "Address") -> bool:
        return self._replace(numbers_before=0) == other._replace(numbers_before=0)


class PrintedNumber(NamedTuple):
    """A number in the output, and what stands around it."""

    value: Value
    part_label: int | None  # the part that the words around it name
    direct: bool  # it follows its label, or starts its line, with only words like "result" between
    in_debug_line: bool  # its line is one of many that look alike, or is about a single card
    line: str
    like_lines: int  # how many lines look like its own but for their numbers, that one included


Output = dict[Address, PrintedNumber]  # in the order printed, with all of standard error first
# One way to read the numbers in a run. It takes the run, and how many cards its deck had.
Reading = Callable[[Run, int], Output]


def readings(pattern: re.Pattern[str] | None, part: int | None) -> list[Reading]:
    """The ways to read a run, the likeliest first: `492,870` may be one number or two."""
    if pattern and part:
        return [lambda run, _cards: _by_pattern(run, pattern, part)]
    return [partial(printed_numbers, separators=each) for each in numbers.SEPARATORS]


@lru_cache(maxsize=32)
def printed_numbers(run: Run, cards: int, separators: str) -> Output:
    errors = _in_stream(Stream.STDERR, run.stderr, cards, separators)
    return errors | _in_stream(Stream.STDOUT, run.stdout, cards, separators)


def _in_stream(stream: Stream, printed: str, cards: int, separators: str) -> Output:
    lines = []
    heading = None
    for line in lines_worth_reading(printed, cards):
        read = read_line(line.text, heading, separators)
        lines.append((line, read))
        heading = read.heading

    output = {}
    like_lines = Counter(read.outline for _, read in lines)
    below = like_lines.copy()
    for line, read in lines:
        below[read.outline] -= 1
        if len(read.numbers) >= _MANY_NUMBERS:
            continue
        for before, number in enumerate(read.numbers):
            address = Address(stream, read.outline, below[read.outline], before)
            output[address] = PrintedNumber(
                number.value,
                number.part_label,
                number.direct,
                line.in_debug_line,
                line.text,
                like_lines[read.outline],
            )
    return output


def _by_pattern(run: Run, pattern: re.Pattern[str], part: int) -> Output:
    """For --match: the only number is the first group of the pattern's last match."""
    shown = "\n".join(screen_lines(run.stderr) + screen_lines(run.stdout))
    matches = list(pattern.finditer(shown))
    if not matches or not (text := matches[-1][1]):
        return {}
    try:
        value = text if re.fullmatch(NOT_A_NUMBER, text, re.IGNORECASE) else numbers.pasted(text)
    except ValueError:
        return {}
    address = Address(Stream.STDOUT, outline="#", like_lines_below=0, numbers_before=0)
    number = PrintedNumber(
        value, part, direct=True, in_debug_line=False, line=text, like_lines=len(matches)
    )
    return {address: number}
