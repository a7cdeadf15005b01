"""Which column holds each part's answer.

Each rule shows the output that it is there for. In those, 13 and 30 stand for the right answers
to parts 1 and 2, and any other number is not right.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ...mistakes.diagnose import EXAMPLE_ANSWERS
from ...rules import PARTS, other_part
from ..decks import TrialDeck
from .columns import Column
from .sightings import Output

# The column for each part. The key is None where nothing tells which part a number is meant for.
Chosen = dict[int | None, Column]
# Runs the program on decks that hide most mistakes, one deck at a time.
EasyOutputs = Callable[[], Iterable[tuple[TrialDeck, Output]]]


def choose(columns: list[Column], only_part: int | None, easy_outputs: EasyOutputs) -> Chosen:
    """The rules come in three rounds, from the best evidence to the least."""
    # Each rule takes the first column that fits, so of two alike the later has the last word.
    latest_first = [_without_false_label(each, columns, only_part) for each in reversed(columns)]
    parts = [only_part] if only_part else PARTS
    chosen: Chosen = {}

    for part in parts:
        if right := _always_right(part, latest_first):
            chosen[part] = _overruling(right, part, latest_first) or right
        elif labelled := _labelled(part, latest_first):
            chosen[part] = labelled

    for part in parts:
        if part not in chosen:
            free = free_columns(part, latest_first, chosen)
            free = [each for each in free if is_in_order(each, part, chosen)]
            if found := _explained(part, free) or _sometimes_right(part, free, easy_outputs):
                chosen[part] = found

    if not chosen:
        return _only_candidates(free_columns(only_part, latest_first, chosen), only_part)
    return {part: chosen[part] for part in parts if part in chosen}


def free_columns(part: int | None, columns: list[Column], chosen: Chosen) -> list[Column]:
    """The possible wrong answers that are neither chosen yet nor labelled as the other part."""
    taken = [each.address for each in chosen.values()]
    free = [each for each in columns if each.address not in taken and each.may_be_wrong_answer]
    if part is None:
        return free
    return [each for each in free if not each.claims(other_part(part))]


def is_in_order(column: Column, part: int, chosen: Chosen) -> bool:
    """Whether part 1 would come before part 2. Between two streams there is no order."""
    other = chosen.get(other_part(part))
    if other is None or other.address.stream != column.address.stream:
        return True
    return column.order < other.order if part == 1 else column.order > other.order


def _is_example_answer(column: Column) -> bool:
    return set(column.values.values()) <= set(EXAMPLE_ANSWERS.values())


def _without_false_label(column: Column, columns: list[Column], only_part: int | None) -> Column:
    """One part's right answer may stand under the other part's label, and still be meant.

    Part 2          a title        Part 1: 30      a label that was never
    13                                             brought up to date
    30

    But `Part 1: 30`, `Part 2: 13` keep their labels: those parts are swapped.
    """
    label = column.part_label
    if label is None or label == only_part or column.right_parts != [other_part(label)]:
        return column
    is_answered_elsewhere = any(
        each.is_right(label) and each.part_label != other_part(label) for each in columns
    )
    has_no_part_2_label = all(each.part_label != 2 for each in columns)
    if only_part or is_answered_elsewhere or has_no_part_2_label:
        return replace(column, part_label=None)
    return column


def _always_right(part: int, columns: list[Column]) -> Column | None:
    """`13`, with any words or none, unless it is given as the other part: `Part 2: 13`."""
    right = [each for each in columns if each.is_right(part) and not each.claims(other_part(part))]
    return max(right, key=lambda each: (each.claims(part), each.part_label == part), default=None)


def _overruling(right: Column, part: int, columns: list[Column]) -> Column | None:
    """A right number without its part's label may be debug output, and another the answer."""
    if right.part_label == part:
        return None
    for column in columns:
        if _overrules_by_label(column, right, part) or _overrules_by_mistake(column, right, part):
            return column
    return None


def _overrules_by_label(column: Column, right: Column, part: int) -> bool:
    """`debug 13` and `Part 1: 20`; or `debug 13` and then, on every deck, `Part 1: 0`."""
    if not (column.claims(part) and column.steady):
        return False
    return column.moves or (column.order > right.order and not _is_example_answer(column))


def _overrules_by_mistake(column: Column, right: Column, part: int) -> bool:
    """`debug 13` and then a bare `26`, which a known mistake gives."""
    is_plainer = column.direct and not right.direct and column.part_label is None
    is_later = column.order > right.order
    is_a_try = column.moves and column.may_be_wrong_answer
    return is_plainer and is_later and is_a_try and column.is_explained(part)


def _labelled(part: int, columns: list[Column]) -> Column | None:
    """`Part 1: 20`, or more loosely `Part 1 gives 20`."""

    def is_offered(column: Column) -> bool:
        if column.claims(part):
            return column.steady or column.may_be_wrong_answer
        return column.part_label == part and column.moves and column.may_be_wrong_answer

    def rank(column: Column) -> tuple[bool, ...]:
        return (
            column.is_explained(part),  # Part 1: 830 matches, 26 points
            column.moves,  # the same label for every day of Advent
            column.direct,  # Part 1: 20, from 900 numbers
            not _is_example_answer(column),  # a test on the example, printed last
        )

    return max(filter(is_offered, columns), key=rank, default=None)


def _explained(part: int, columns: list[Column]) -> Column | None:
    """`26`, where a known mistake gives that number on every deck."""
    return next((each for each in columns if each.is_explained(part)), None)


def _sometimes_right(part: int, columns: list[Column], easy_outputs: EasyOutputs) -> Column | None:
    """`20`, where the same address has the right answer on some deck, if only an easy one."""
    for column in columns:
        if not column.moves:  # not worth a run
            continue
        if any(value == deck.answers[part] for deck, value in column.values.items()):
            return column
        for deck, output in easy_outputs():
            if column.address in output and output[column.address].value == deck.answers[part]:
                return column
    return None


def _only_candidates(latest_first: list[Column], only_part: int | None) -> Chosen:
    """`20` alone is an answer to some part. `20` and `37` are the two parts, in order."""
    steady = [each for each in latest_first if each.steady]
    candidates = steady or latest_first
    if len(candidates) == 1:
        return {only_part: candidates[0]}
    if len(candidates) == 2 and only_part is None and all(each.direct for each in candidates):
        later, earlier = candidates
        return {1: earlier, 2: later}
    return {}
