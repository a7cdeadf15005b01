"""Before a program is called correct: could a number that was passed over be a wrong answer?

As in `choosing`, 13 and 30 stand for the right answers.
"""

from ...rules import other_part
from .choosing import Chosen, free_columns, is_in_order
from .columns import Column


def rival(part: int, columns: list[Column], chosen: Chosen) -> Column | None:
    """The first column that was passed over, but could be a wrong answer to this part."""
    free = free_columns(part, columns, chosen)
    if part in chosen:
        right = chosen[part].column
        rivals = [each for each in free if _may_replace(each, right, part)]
        rivals += [each for each in _under_its_label(right, part, columns) if each.moves]
    else:
        rivals = [each for each in free if _may_be_missing_part(each, part, chosen)]
        rivals += [each for each in columns if part == 2 and _is_broken_cascade(each, chosen)]
        # A label that was pasted and not changed. If it stands more often, it is for other days.
        other = other_part(part)
        if len(pasted := _under_its_label(chosen[other].column, other, columns)) == 1:
            rivals += pasted
    return rivals[0] if rivals else None


def _under_its_label(right: Column, part: int, columns: list[Column]) -> list[Column]:
    """The 20 of `Part 1: 13` and `Part 1: 20`. But no timing, and no answer to the example."""
    if not right.claims(part):
        return []
    labelled = [each for each in columns if each.claims(part) and each.steady]
    return [each for each in labelled if not (each.right_parts or each.is_example_answer)]


def _may_replace(column: Column, right: Column, part: int) -> bool:
    """`debug 13` and then `20`, or `Part 1: 0`. But not `30 cards (24 won)`."""

    def weight(each: Column) -> tuple[bool, bool, int]:
        return each.claims(part), each.direct, each.order

    if weight(column) < weight(right):
        return False
    if column.claims(part) and not column.moves:
        # With the same label on the right number, this is more likely another day's answer.
        is_better_labelled = column.steady and not right.claims(part)
        return column.is_fixed_at(0) or (is_better_labelled and not column.is_example_answer)
    is_remark = column.address.shares_line_with(right.address) and not column.claims(part)
    return column.moves and not is_remark and column.resembles(part)


def _may_be_missing_part(column: Column, part: int, chosen: Chosen) -> bool:
    """`37` and then `13`; or `13` and then, on every deck, `0`."""
    if column.counts_cards or column.is_fixed_at_example(other_part(part)):
        return False
    return column.moves or is_in_order(column, part, chosen)


def _is_broken_cascade(column: Column, chosen: Chosen) -> bool:
    """`13` and then `204 cards`: a program that counts no copy prints just that for part 2."""
    return column.counts_cards and not column.listed and is_in_order(column, 2, chosen)
