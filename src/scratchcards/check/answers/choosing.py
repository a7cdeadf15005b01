"""Which column holds each part's answer.

Each rule shows the output that it is there for. In those, 13 and 30 stand for the right answers
to parts 1 and 2, and any other number is not right.
"""

from collections.abc import Callable
from typing import NamedTuple

from ...rules import PARTS, other_part
from .columns import Column


class Choice(NamedTuple):
    column: Column
    by_position: bool = False  # a guess: only its place beside the other answer gives its part


# For each part. The key is None where nothing at all tells which part a number is meant for.
Chosen = dict[int | None, Choice]
# Runs the program once more. Part 2 changes with the order of the cards, and part 1 does not. A
# wrong answer need not behave so, so this may only speak against a guess, and never make one.
PartByOrder = Callable[[Column], int | None]


def choose(columns: list[Column], only_part: int | None, part_by_order: PartByOrder) -> Chosen:
    """A label may overrule a right number. The later rules only fill in what is still missing."""
    columns = columns[::-1]  # of two that are alike, the later has the last word
    parts = [only_part] if only_part else PARTS
    chosen: Chosen = {part: Choice(right) for part in parts if (right := _right(part, columns))}
    for part in parts:
        if labelled := _labelled(part, columns, chosen):
            chosen[part] = Choice(labelled)
    for part in parts:
        if part not in chosen and (explained := _explained(part, columns, chosen)):
            chosen[part] = Choice(explained)
    if not chosen:
        return _only_candidates(columns, only_part, part_by_order)
    for part in parts:
        if part not in chosen and (column := _by_position(part, columns, chosen, part_by_order)):
            chosen[part] = Choice(column, by_position=True)
    return {part: chosen[part] for part in parts if part in chosen}


def free_columns(part: int, columns: list[Column], chosen: Chosen) -> list[Column]:
    """The possible wrong answers that are neither chosen yet nor labelled as the other part."""
    taken = [choice.column for choice in chosen.values()]
    free = [each for each in columns if each not in taken and each.may_be_wrong_answer]
    return [each for each in free if not each.claims(other_part(part))]


def is_in_order(column: Column, part: int, chosen: Chosen) -> bool:
    """Whether part 1 would come before part 2. Between two streams there is no order."""
    other = chosen.get(other_part(part))
    if other is None or other.column.address.stream != column.address.stream:
        return True
    return column.order < other.column.order if part == 1 else column.order > other.column.order


def _right(part: int, columns: list[Column]) -> Column | None:
    """`13`, with any words or none."""
    right = [each for each in columns if each.is_right(part)]
    return max(right, key=lambda each: (each.claims(part), each.part_label == part), default=None)


def _labelled(part: int, columns: list[Column], chosen: Chosen) -> Column | None:
    """`Part 1: 20`, or more loosely `Part 1 gives 20`."""
    right = chosen[part].column if part in chosen else None

    def is_offered(column: Column) -> bool:
        if column.right_parts:
            return column.claims(part) and not _is_false_label(part, columns, chosen)
        is_a_try = column.moves and column.may_be_wrong_answer
        if right:  # only the plainest case overrules a right number: `debug 13`, `Part 1: 20`
            return column.claims(part) and is_a_try
        if column.claims(part):
            return column.steady or column.may_be_wrong_answer
        return column.part_label == part and is_a_try

    def rank(column: Column) -> tuple[bool, ...]:
        return (
            column.is_explained(part),  # Part 1: 830 matches, 26 points
            column.moves,  # the same label for every day of Advent
            column.direct,  # Part 1: 20, from 900 numbers
            not column.is_example_answer,  # a test on the example, printed last
        )

    if right and right.part_label == part:
        return None
    return max(filter(is_offered, columns), key=rank, default=None)


def _is_false_label(part: int, columns: list[Column], chosen: Chosen) -> bool:
    """Whether this part's label means nothing, where it stands on the other part's right answer.

    A lone `Part 1: 30` was never brought up to date, and in `Part 2`, `13`, `30` the label is a
    title. But `Part 1: 30`, `Part 2: 13` are swapped, and a lone `Part 2: 13` is wrong.
    """
    is_only_label = all(each.part_label != other_part(part) for each in columns)
    return is_only_label and (part in chosen or 2 in chosen)


def _explained(part: int, columns: list[Column], chosen: Chosen) -> Column | None:
    """`26`, where a known mistake gives that number on every deck."""
    free = [each for each in free_columns(part, columns, chosen) if is_in_order(each, part, chosen)]
    return next((each for each in free if each.is_explained(part)), None)


def _by_position(
    part: int, columns: list[Column], chosen: Chosen, part_by_order: PartByOrder
) -> Column | None:
    """`13` and then `37`; or `20` and then `30`. But not `won 24` and then `30`."""
    moving = [each for each in free_columns(part, columns, chosen) if each.moves]
    if len(moving) != 1 or moving[0].is_statistic or not is_in_order(moving[0], part, chosen):
        return None
    return moving[0] if _suits(part, moving[0], part_by_order) else None


def _suits(part: int, column: Column, part_by_order: PartByOrder) -> bool:
    """A number among other words, or near the other part's answer, must also behave as this one."""
    if column.direct and not (column.moves and column.resembles(other_part(part))):
        return True
    return part_by_order(column) == part


def _only_candidates(
    latest_first: list[Column], only_part: int | None, part_by_order: PartByOrder
) -> Chosen:
    """`20` alone is an answer to some part. `20` and `37` are the two parts, in order."""
    free = [each for each in latest_first if each.may_be_wrong_answer]
    if only_part:
        free = free_columns(only_part, free, {})
    candidates = [each for each in free if each.steady] or free
    if len(candidates) == 2 and only_part is None:
        later, earlier = candidates
        if _suits(1, earlier, part_by_order) and _suits(2, later, part_by_order):
            return {1: Choice(earlier, by_position=True), 2: Choice(later, by_position=True)}
    return {only_part: Choice(candidates[0])} if len(candidates) == 1 else {}
