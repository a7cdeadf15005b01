"""The known mistakes. To add one, write its function here, with its words.

The function's name is the mistake's, and it stands in for one stage of `Solution`. The words say
what the program does and what to change, without a number that could give an answer away. Each
keyword lists the values of one of the function's parameters, and each combination is a spelling.
"""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple

from ..rules import piles, points
from .stages import (
    Compare,
    Line,
    Points,
    Scored,
    Sides,
    distinct_shared,
    equal_pairs,
    held_among_winning,
    winning_among_held,
)

Stage = Callable[..., object]
SEEN = 1  # in public commits or write-ups
HIDDEN = 2  # by the example, so likelier for someone whose example passes
_HALF = Fraction(1, 2)


class Spelling(NamedTuple):
    name: str
    stage: str
    function: Stage
    does: str
    fix: str
    odds: int


SPELLINGS: list[Spelling] = []


def mistake(
    stage: str, does: str, fix: str, odds: int = 0, **ways: Sequence[object]
) -> Callable[[Stage], None]:
    def add(function: Stage) -> None:
        name = function.__name__.replace("_", "-")
        for values in product(*ways.values()):
            spelled = partial(function, **dict(zip(ways, values, strict=True)))
            SPELLINGS.append(Spelling(name, stage, spelled, does, fix, odds))

    return add


def _is_padded(line: Line) -> bool:
    return re.search(r"\s\s[0-9]+:$", line.label) is not None


@mistake(
    "lines",
    "Its pattern allows one space after 'Card', so lines with a padded id vanish.",
    r"Allow any run of spaces there: 'Card\s+(\d+):'.",
    SEEN + HIDDEN,
)
def padded_ids_skipped(lines: list[Line]) -> list[Line]:
    return [line for line in lines if not _is_padded(line)]


@mistake(
    "lines",
    "It never handles the last card.",
    "Check the loop's bound, and that the last line is kept with or without a line end.",
)
def last_line_dropped(lines: list[Line]) -> list[Line]:
    return lines[:-1]


@mistake(
    "lines",
    "It counts the empty line at the end of the file as a card.",
    "Skip empty lines, or trim the text before splitting it.",
    HIDDEN,
)
def blank_line_counted(lines: list[Line]) -> list[Line]:
    return [*lines, Line(len(lines), None, "", "", "", Sides([], [], distinct_shared))]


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
    line: Line, label: bool, spaced: bool, stripped: bool, compare: Compare
) -> Sides:
    winning, held = (line.label if label else "") + line.winning_text, line.held_text
    if spaced:  # cut at ": " and " | "
        winning, held = winning.removeprefix(" ").removesuffix(" "), held.removeprefix(" ")
    if stripped:
        winning, held = winning.strip(), held.strip()
    return Sides(winning.split(" "), held.split(" "), compare)


@mistake(
    "split",
    "It takes every number left of the bar as a winning number, the card's id too.",
    "Cut the label off at the colon first.",
    HIDDEN,
    compare=(held_among_winning, winning_among_held, distinct_shared),
)
def id_counts_as_winning(line: Line, compare: Compare) -> Sides:
    return Sides([str(line.id), *line.sides.winning], line.sides.held, compare)


@mistake(
    "split",
    "It takes five winning numbers, as in the example, and all the rest as held.",
    "Split each line at its bar, not at a fixed position.",
    HIDDEN,
)
def five_winners(line: Line) -> Sides:
    numbers = line.sides.winning + line.sides.held
    return line.sides._replace(winning=numbers[:5], held=numbers[5:])


@mistake(
    "split",
    "The line end stays stuck to the last held number, which then never matches.",
    "Trim each line before splitting it, of a carriage return too.",
)
def last_number_lost(line: Line) -> Sides:
    return line.sides._replace(held=line.sides.held[:-1])


@mistake(
    "split",
    "It looks for numbers of two digits, and misses those of one.",
    r"Find numbers with '\d+', not '\d\d'.",
)
def one_digit_ignored(line: Line) -> Sides:
    winning, held = (re.findall("[0-9]{2}", text) for text in (line.winning_text, line.held_text))
    return line.sides._replace(winning=winning, held=held)


@mistake(
    "matches",
    "It looks for each winning number in the held side's text, so a one-digit number is found "
    "inside a longer one.",
    "Split the held side into numbers, and compare whole numbers.",
    HIDDEN,
    rejoined=(False, True),
)
def substring_match(line: Line, sides: Sides, rejoined: bool) -> int:
    text = " ".join(sides.held) if rejoined else line.held_text
    return sum(piece in text for piece in sides.winning)


@mistake(
    "matches",
    "It compares the winning numbers with themselves, so they all match.",
    "Take one side from left of the bar, and the other from right of it.",
    SEEN,
)
def side_matched_with_itself(line: Line, sides: Sides) -> int:
    return sides.compare(sides.winning, sides.winning)


@mistake(
    "score",
    "It uses its power of two for a card with no match too, which then scores half a point.",
    "Give a card with no match no points.",
    SEEN,
)
def half_point(matches: int) -> Points:
    return points(matches) or _HALF


@mistake(
    "score",
    "It doubles for the first match too.",
    "Let the first match give one point, and double only for each further match.",
    guarded=(True, False),
)
def doubled_once_more(matches: int, guarded: bool) -> Points:
    return 0 if guarded and not matches else 1 << matches


@mistake(
    "score",
    "It starts each card at one point, so a card with no match scores too.",
    "Give a card with no match no points.",
)
def no_match_scores_one(matches: int) -> Points:
    return points(matches) or 1


@mistake(
    "score",
    "It writes a power with '^', which in its language is exclusive or.",
    "Use the language's power function, or a left shift.",
    guarded=(True, False),
)
def caret_is_xor(matches: int, guarded: bool) -> Points:
    return 0 if guarded and not matches else 2 ^ (matches - 1)


@mistake(
    "score",
    "It multiplies the number of matches by two, where it should double again and again.",
    "Start at one point for the first match, and double for each further match.",
    less=(0, 1),
    guarded=(True, False),
)
def times_two(matches: int, less: int, guarded: bool) -> Points:
    return 0 if guarded and not matches else 2 * (matches - less)


def _spread(windows: list[int], passed_on: Callable[[int, int], int]) -> list[int]:
    """The piles, when a card adds `passed_on(place, pile)` to each card in its window."""
    found, incoming, stopping = [], 0, [0] * len(windows)
    for place, window in enumerate(windows):
        found.append(1 + incoming)
        gift = passed_on(place, 1 + incoming)
        stopping[min(place + window, len(windows) - 1)] += gift
        incoming += gift - stopping[place]
    return found


@mistake(
    "cascade",
    "Only originals win: it adds one to each card that is won, however many copies won it.",
    "Add the winning card's whole pile.",
)
def copies_do_not_win(cards: Scored) -> list[int]:
    return _spread(cards.matches, lambda place, pile: 1)


@mistake(
    "cascade",
    "It sets the pile of a card that is won, and so loses what earlier cards had added.",
    "Add to the pile: '+=', not '='.",
)
def pile_overwritten(cards: Scored) -> list[int]:
    found = [1] * len(cards.matches)
    for place, matches in enumerate(cards.matches):
        won = slice(place + 1, place + 1 + matches)
        found[won] = [1 + found[place]] * len(found[won])
    return found


@mistake(
    "cascade",
    "Each card wins one card too few.",
    "Check the loop's end: with m matches, card i wins card i+m too.",
)
def window_short(cards: Scored) -> list[int]:
    return piles([max(0, matches - 1) for matches in cards.matches])


@mistake(
    "cascade",
    "Each card wins one card too many.",
    "Check the loop's end: with m matches, the last card that card i wins is i+m.",
    guarded=(False, True),
)
def window_long(cards: Scored, guarded: bool) -> list[int]:
    return piles([0 if guarded and not matches else matches + 1 for matches in cards.matches])


@mistake(
    "cascade",
    "A card's wins start on the card itself.",
    "Start with the card after it.",
    SEEN,
    passed=(1, 2),  # 2 if the loop reads the pile again after it has doubled
)
def window_starts_on_card(cards: Scored, passed: int) -> list[int]:
    found = _spread([max(0, m - 1) for m in cards.matches], lambda place, pile: pile * passed)
    return [pile * 2 if m else pile for pile, m in zip(found, cards.matches, strict=True)]


@mistake(
    "cascade",
    "A card wins as many cards as it has points.",
    "Use its number of matches; points play no role in the cascade.",
)
def points_as_window(cards: Scored) -> list[int]:
    return piles([max(0, min(int(each), len(cards.points))) for each in cards.points])


@mistake(
    "cascade",
    "It looks a card up as 'Card ' plus the id, which misses the padded ids.",
    "Keep the piles in a list, or key them by the id as a number.",
    SEEN + HIDDEN,
    stops=(True, False),
)
def padded_lookup(cards: Scored, stops: bool) -> list[int]:
    missed = [_is_padded(line) for line in cards.lines]
    if stops:
        ends = [*missed, True]
        return piles([min(m, ends.index(True, i + 1) - i - 1) for i, m in enumerate(cards.matches)])
    found = _spread(cards.matches, lambda place, pile: 1 if missed[place] else pile)
    return [1 if miss else pile for pile, miss in zip(found, missed, strict=True)]


@mistake(
    "total",
    "It counts only the cards that were won.",
    "Count the originals too: every pile starts with one.",
    SEEN,
)
def originals_left_out(cards: Scored, piles: list[int]) -> list[int]:
    return [pile - 1 for pile in piles]


@mistake(
    "total",
    "It adds up each pile times the card's points.",
    "Add up the piles alone: the question is how many cards there are.",
    SEEN,
)
def points_times_copies(cards: Scored, piles: list[int]) -> list[Points]:
    return [each * pile for each, pile in zip(cards.points, piles, strict=True)]


@mistake(
    "total",
    "It counts only the piles of cards that have a match.",
    "Count every pile, also where the card wins nothing.",
)
def losing_cards_left_out(cards: Scored, piles: list[int]) -> list[int]:
    return [pile if matches else 0 for pile, matches in zip(piles, cards.matches, strict=True)]
