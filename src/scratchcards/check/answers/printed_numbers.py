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
from ..decks import TrialDeck
from ..run_result import Run, screen_lines
from .debug_output import SKIPPED, Line, lines_worth_reading
from .line import NOT_A_NUMBER, ReadLine, Value, read_line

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
    # The part that is named on its line, or by a heading under which it is the only number.
    part_label: int | None
    direct: bool  # it follows its label, or starts its line, with only words like "result" between
    in_debug_line: bool  # its line is one of many that look alike, or is about a single card
    heading: int | None  # the part under whose heading it stands, alone or not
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


def printed_values(run: Run, deck: TrialDeck, readings: list[Reading]) -> set[Value]:
    """The numbers that stand anywhere in the output, debug lines aside."""
    outputs = [read(run, len(deck.cards)) for read in readings]
    return {seen.value for output in outputs for seen in output.values() if not seen.in_debug_line}


def printed_right(run: Run, deck: TrialDeck, readings: list[Reading]) -> list[int]:
    """The parts whose right answers are among those."""
    printed = printed_values(run, deck, readings)
    return [part for part, answer in deck.answers.items() if answer in printed]


class _Section(NamedTuple):
    """The lines from one that names a part up to the next that does."""

    heading: int | None
    lines: list[tuple[Line, ReadLine]]

    @property
    def has_just_one_number(self) -> bool:
        if any(line is SKIPPED for line, _ in self.lines):
            return False
        numbers = [number for _, read in self.lines for number in read.numbers]
        return sum(number.part_label is None for number in numbers) == 1


@lru_cache(maxsize=32)
def printed_numbers(run: Run, cards: int, separators: str) -> Output:
    output: Output = {}
    for stream, printed in ((Stream.STDERR, run.stderr), (Stream.STDOUT, run.stdout)):
        sections = _sections(lines_worth_reading(printed, cards), separators)
        output |= _in_stream(stream, sections, is_whole=run.succeeded)
    return output


def _sections(lines: list[Line], separators: str) -> list[_Section]:
    sections = [_Section(None, [])]
    for line in lines:
        read = read_line(line.text, separators)
        if read.heading or any(number.part_label for number in read.numbers):
            sections.append(_Section(read.heading, []))
        sections[-1].lines.append((line, read))
    return sections


def _in_stream(stream: Stream, sections: list[_Section], is_whole: bool) -> Output:
    """A heading is a weak label, since debug lines may stand under it.

    So it labels only a lone number, and none at the end of an output that may not be whole.
    """
    output = {}
    like_lines = Counter(read.outline for section in sections for _, read in section.lines)
    below = like_lines.copy()
    for section in sections:
        is_complete = is_whole or section is not sections[-1]
        label = section.heading if is_complete and section.has_just_one_number else None
        for line, read in section.lines:
            below[read.outline] -= 1
            if len(read.numbers) >= _MANY_NUMBERS:
                continue
            for before, number in enumerate(read.numbers):
                address = Address(stream, read.outline, below[read.outline], before)
                output[address] = PrintedNumber(
                    value=number.value,
                    part_label=number.part_label or label,
                    heading=section.heading,
                    direct=number.direct,
                    in_debug_line=line.in_debug_line,
                    line=line.text,
                    like_lines=like_lines[read.outline],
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
        value,
        part,
        direct=True,
        in_debug_line=False,
        heading=None,
        line=text,
        like_lines=len(matches),
    )
    return {address: number}
