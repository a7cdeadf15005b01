"""Mistakes in cutting a line into its numbers."""

import re

from ..registry import HIDDEN, SEEN, mistake
from ..stages import (
    Compare,
    Pieces,
    WrittenCard,
    distinct_shared,
    equal_pairs,
    held_among_winning,
    winning_among_held,
)

_SPACES = re.compile(r"\s+")
_COMPARISONS = (distinct_shared, held_among_winning, winning_among_held, equal_pairs)
# What is left at the start of a side: all its spaces after a cut at ":" or "|", one fewer after a
# cut at ": " or " | ", or none after trimming. Each side may be trimmed or not, by itself.
_STARTS = ("spaces", "one space fewer", "trimmed")


def _sides(line: WrittenCard, winning_start: str, space_at_bar: bool, held_start: str) -> list[str]:
    winning = line.winning_text if space_at_bar else line.winning_text.rstrip()
    winning = line.label + winning if winning_start == "label" else _started(winning, winning_start)
    return [winning, _started(line.held_text.rstrip(), held_start)]


def _started(side: str, start: str) -> str:
    if start == "trimmed":
        return side.lstrip()
    return side if start == "spaces" else side.removeprefix(" ")


@mistake(
    "split",
    "It splits on a single space, so padding leaves empty strings on both sides, and they match.",
    "Split on runs of white space, or drop the empty pieces.",
    SEEN + HIDDEN,
    compare=_COMPARISONS,
    held_start=_STARTS,
    winning_start=(*_STARTS, "label"),
    space_at_bar=(False, True),
)
def empty_strings_match(
    line: WrittenCard, winning_start: str, space_at_bar: bool, held_start: str, compare: Compare
) -> Pieces:
    winning, held = _sides(line, winning_start, space_at_bar, held_start)
    return Pieces(winning.split(" "), held.split(" "), compare)


@mistake(
    "split",
    "A space at the start or end of a side, such as the padding of a one-digit number, leaves an "
    "empty string there when the side is split. If both sides have one, they match.",
    "Trim each side before splitting it, or drop the empty pieces.",
    SEEN + HIDDEN,
    name="empty-strings-match",
    winning_start=_STARTS,
    space_at_bar=(False, True),
    held_start=_STARTS[:2],
    compare=(held_among_winning, winning_among_held),  # the other two give the same here
)
def empty_ends_match(
    line: WrittenCard, winning_start: str, space_at_bar: bool, held_start: str, compare: Compare
) -> Pieces:
    winning, held = _sides(line, winning_start, space_at_bar, held_start)
    return Pieces(_SPACES.split(winning), _SPACES.split(held), compare)


@mistake(
    "split",
    "It takes every number left of the bar as a winning number, the card's id too.",
    "Cut the label off at the colon first.",
    HIDDEN,
    compare=(held_among_winning, winning_among_held, distinct_shared),
)
def id_counts_as_winning(line: WrittenCard, compare: Compare) -> Pieces:
    return Pieces([str(line.id), *line.pieces.winning], line.pieces.held, compare)


@mistake(
    "split",
    "It takes five winning numbers, as in the example, and all the rest as held.",
    "Split each line at its bar, not at a fixed position.",
    HIDDEN,
)
def five_winners(line: WrittenCard) -> Pieces:
    numbers = line.pieces.winning + line.pieces.held
    return line.pieces._replace(winning=numbers[:5], held=numbers[5:])


@mistake(
    "split",
    "The first winning number of a card never matches.",
    "Look for a slice or a loop that starts one late, or for a test such as 'indexOf(x) > 0', "
    "which should be '>= 0'.",
)
def first_winner_lost(line: WrittenCard) -> Pieces:
    return line.pieces._replace(winning=line.pieces.winning[1:])


@mistake(
    "split",
    "The last held number of a card never matches.",
    "Check that no line end or carriage return is still stuck to it, and that no loop or slice "
    "stops one short.",
)
def last_number_lost(line: WrittenCard) -> Pieces:
    return line.pieces._replace(held=line.pieces.held[:-1])


@mistake(
    "split",
    "Numbers of one digit never match.",
    r"Find numbers with '\d+', not '\d\d', and compare them without their padding.",
)
def one_digit_ignored(line: WrittenCard) -> Pieces:
    winning, held = (re.findall("[0-9]{2}", text) for text in (line.winning_text, line.held_text))
    return line.pieces._replace(winning=winning, held=held)
