"""Gives the line numbers in a program's output as they are in the person's own files.

If their deck is pasted into the source, ours takes its place. With 2 cards in place of 201, their
line 212 becomes line 13, and an error message would send them to the wrong line.
"""

import posixpath
import re
from typing import NamedTuple

from .deck_locations import DeckLocation

# day4.py", line 13    day4.pl line 13    day4.php on line 13    Day4.cs:line 13
# day4.rb:13           Day4.cs(13,5)      Day4.java:[13,5]       Day4.hs:(13,5)
_BEFORE_THE_NUMBER = r"""["']?(?:[,:]?[ ]?(?:on[ ])?line[ ]|:?[(\[]|:)"""
_FOLDERS = r"(?<![\w./\\-])(?P<folders>[\w./\\-]*[/\\])?"


class _Swap(NamedTuple):
    """The lines that one deck takes in the person's file, and that ours takes in its place."""

    first_line: int
    their_last_line: int
    our_last_line: int

    def their_line(self, line: int) -> int:
        if line <= self.first_line:
            return line
        if line < self.our_last_line:
            return min(line, self.their_last_line)
        return line - self.our_last_line + self.their_last_line


def with_their_line_numbers(output: str, written: list[tuple[DeckLocation, str]]) -> str:
    """`written` has the text that stands at each location during the run, from first to last."""
    swaps: dict[str, list[_Swap]] = {}
    for location, text in written:
        if location.is_whole_file:  # a line of a deck is a card, and the report shows our cards
            continue
        source, first = location.file.source_and_line_at(location.start)
        theirs = location.file.text[location.start : location.end]
        swap = _Swap(first, first + theirs.count("\n"), first + text.count("\n"))
        if swap.their_last_line != swap.our_last_line:
            swaps.setdefault(source, []).append(swap)
    for source, in_source in swaps.items():
        output = _shifted(output, source, in_source)
    return output


def _shifted(output: str, source: str, swaps: list[_Swap]) -> str:
    name = posixpath.basename(source)

    def shifted(found: re.Match[str]) -> str:
        if not _may_lead_to(source, found["folders"] or ""):
            return found[0]
        line = int(found["line"])
        for swap in swaps:
            line = swap.their_line(line)
        return found[0].removesuffix(found["line"]) + str(line)

    if name not in output:  # a quick way past most outputs
        return output
    pattern = rf"{_FOLDERS}{re.escape(name)}{_BEFORE_THE_NUMBER}(?P<line>[0-9]{{1,9}})\b"
    return re.sub(pattern, shifted, output)


def _may_lead_to(source: str, folders: str) -> bool:
    """`src/` and `../src/` may lead to `/aoc/src/day4.c`, but `lib/` leads to another file."""
    spelled = posixpath.normpath(folders.replace("\\", "/"))
    last_folders = re.sub(r"^(?:\.{0,2}(?:/|$))+", "", spelled)
    return posixpath.dirname(source).endswith(last_folders)
