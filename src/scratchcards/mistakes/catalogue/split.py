"""Mistakes in cutting a line into its numbers."""

import re

from ..spelling import HIDDEN, SEEN, mistake
from ..stages import (
    Compare,
    Pieces,
    WrittenCard,
    distinct_shared,
    equal_pairs,
    held_among_winning,
    winning_among_held,
)


@mistake(
    "split",
    "It splits on a single space, so padding leaves empty strings on both sides, and they match.",
    "Split on runs of white space, or drop the empty pieces.",
    SEEN + HIDDEN,
    label=(False, True),
    spaced=(False, True),
    stripped=(True, False),
    compare=(distinct_shared, held_among_winning, winning_among_held, equal_pairs),
)
def empty_strings_match(
    line: WrittenCard, label: bool, spaced: bool, stripped: bool, compare: Compare
) -> Pieces:
    winning, held = (line.label if label else "") + line.winning_text, line.held_text
    if spaced:  # cut at ": " and " | "
        winning, held = winning.removeprefix(" ").removesuffix(" "), held.removeprefix(" ")
    if stripped:
        winning, held = winning.strip(), held.strip()
    return Pieces(winning.split(" "), held.split(" "), compare)


@mistake(
    "split",
    "A side that starts with a one-digit number starts with a space, which leaves an empty string "
    "in front when it is split. If both sides have one, they match.",
    "Trim each side before splitting it, or drop the empty pieces.",
    SEEN + HIDDEN,
    name="empty-strings-match",
)
def leading_empty_strings_match(line: WrittenCard) -> Pieces:
    winning, held = (
        re.split(r"\s+", text.removeprefix(" ").rstrip())
        for text in (line.winning_text, line.held_text)
    )
    return line.pieces._replace(winning=winning, held=held)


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
