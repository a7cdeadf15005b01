"""Before a program is called correct: could a number that was passed over be a wrong answer?

As in `choosing`, 13 and 30 stand for the right answers.
"""

from ...mistakes.diagnose import EXAMPLE_ANSWERS
from ...rules import other_part
from .choosing import Chosen, free_columns, is_in_order
from .columns import Column


def rival(part: int, columns: list[Column], chosen: Chosen) -> Column | None:
    """The first column that was passed over, but could be a wrong answer to this part."""
    for column in free_columns(part, columns, chosen):
        if part in chosen:
            if _may_replace(column, chosen[part], part):
                return column
        elif _may_be_missing_part(column, part, chosen):
            return column
    return None


def _may_replace(column: Column, right: Column, part: int) -> bool:
    """`debug 13` and then `20`; or `Part 1: 13` and then `Part 1: 0`."""
    has_more_weight = (column.claims(part), column.order) > (right.claims(part), right.order)
    is_a_try = column.moves or (column.claims(part) and column.is_fixed_at(0))
    return has_more_weight and is_a_try and column.resembles(part)


def _may_be_missing_part(column: Column, part: int, chosen: Chosen) -> bool:
    """`13` and `37`, in any order; or `13` and then, on every deck, `0`."""
    if column.moves:
        return True
    if part == 1 and column.counts_cards:  # the number of cards, ahead of part 2
        return False
    if column.is_fixed_at(EXAMPLE_ANSWERS[other_part(part)]):  # the other part, on the example
        return False
    return is_in_order(column, part, chosen)
