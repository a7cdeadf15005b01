"""Which column holds each part's answer.

Each rule shows the output that it is there for. In those, 13 and 30 stand for the right answers
to parts 1 and 2, and any other number is not right.
"""

from collections.abc import Callable
from typing import NamedTuple

from ...rules import PARTS, other_part
from .candidates import Candidate


class Choice(NamedTuple):
    candidate: Candidate
    by_position: bool = False  # a guess: only its place beside the other answer gives its part


# For each part. The key is None where nothing at all tells which part a number is meant for.
Chosen = dict[int | None, Choice]
# Runs the program once more. Part 2 changes with the order of the cards, and part 1 does not. A
# wrong answer need not behave so, so this may only speak against a guess, and never make one.
PartByOrder = Callable[[Candidate], int | None]


def choose(
    candidates: list[Candidate], only_part: int | None, part_by_order: PartByOrder
) -> Chosen:
    """A label may overrule a right number. The later rules only fill in what is still missing."""
    candidates = candidates[::-1]  # of two that are alike, the later has the last word
    parts = [only_part] if only_part else PARTS
    chosen: Chosen = {part: Choice(right) for part in parts if (right := _right(part, candidates))}
    for part in parts:
        if labelled := _labelled(part, candidates, chosen):
            chosen[part] = Choice(labelled)
    for part in parts:
        if part not in chosen and (explained := _explained(part, candidates, chosen)):
            chosen[part] = Choice(explained)
    if not chosen:
        return _by_elimination(candidates, only_part, part_by_order)
    for part in parts:
        if part not in chosen and (guess := _by_position(part, candidates, chosen, part_by_order)):
            chosen[part] = Choice(guess, by_position=True)
    return {part: chosen[part] for part in parts if part in chosen}


def free_candidates(part: int, candidates: list[Candidate], chosen: Chosen) -> list[Candidate]:
    """The possible wrong answers that are neither chosen yet nor labelled as the other part."""
    taken = [choice.candidate for choice in chosen.values()]
    free = [each for each in candidates if each not in taken and each.may_be_wrong_answer]
    return [each for each in free if not each.is_labelled_as(other_part(part))]


def is_in_order(candidate: Candidate, part: int, chosen: Chosen) -> bool:
    """Whether part 1 would come before part 2. Between two streams there is no order."""
    other = chosen.get(other_part(part))
    if other is None or other.candidate.address.stream != candidate.address.stream:
        return True
    order, other_order = candidate.order, other.candidate.order
    return order < other_order if part == 1 else order > other_order


def _right(part: int, candidates: list[Candidate]) -> Candidate | None:
    """`13`, with any words or none."""

    def rank(candidate: Candidate) -> tuple[bool, bool]:
        return candidate.is_labelled_as(part), candidate.part_label == part

    return max((each for each in candidates if each.is_right(part)), key=rank, default=None)


def _labelled(part: int, candidates: list[Candidate], chosen: Chosen) -> Candidate | None:
    """`Part 1: 20`, or more loosely `Part 1 gives 20`."""
    right = chosen[part].candidate if part in chosen else None

    def is_offered(candidate: Candidate) -> bool:
        if candidate.right_parts:
            return candidate.is_labelled_as(part) and not _is_false_label(part, candidates, chosen)
        is_a_try = candidate.depends_on_deck and candidate.may_be_wrong_answer
        if right:  # only the plainest case overrules a right number: `debug 13`, `Part 1: 20`
            return candidate.is_labelled_as(part) and is_a_try
        if candidate.is_labelled_as(part):
            return candidate.is_repeatable or candidate.may_be_wrong_answer
        return candidate.part_label == part and is_a_try

    def rank(candidate: Candidate) -> tuple[bool, ...]:
        return (
            candidate.is_explained(part),  # Part 1: 830 matches, 26 points
            candidate.depends_on_deck,  # the same label for every day of Advent
            candidate.direct,  # Part 1: 20, from 900 numbers
            not candidate.is_example_answer,  # a test on the example, printed last
        )

    if right and right.part_label == part:
        return None
    return max(filter(is_offered, candidates), key=rank, default=None)


def _is_false_label(part: int, candidates: list[Candidate], chosen: Chosen) -> bool:
    """Whether this part's label means nothing, where it stands on the other part's right answer.

    A lone `Part 1: 30` was never brought up to date, and in `Part 2`, `13`, `30` the label is a
    title. But `Part 1: 30`, `Part 2: 13` are swapped, and a lone `Part 2: 13` is wrong.
    """
    is_only_label = all(each.part_label != other_part(part) for each in candidates)
    return is_only_label and (part in chosen or 2 in chosen)


def _explained(part: int, candidates: list[Candidate], chosen: Chosen) -> Candidate | None:
    """`26`, where a known mistake gives that number on every deck."""
    free = free_candidates(part, candidates, chosen)
    in_order = [each for each in free if is_in_order(each, part, chosen)]
    return next((each for each in in_order if each.is_explained(part)), None)


def _by_position(
    part: int, candidates: list[Candidate], chosen: Chosen, part_by_order: PartByOrder
) -> Candidate | None:
    """`13` and then `37`; or `20` and then `30`. But not `won 24` and then `30`."""
    changing = [each for each in free_candidates(part, candidates, chosen) if each.depends_on_deck]
    if len(changing) != 1 or changing[0].is_statistic or not is_in_order(changing[0], part, chosen):
        return None
    return changing[0] if _suits(part, changing[0], part_by_order) else None


def _suits(part: int, candidate: Candidate, part_by_order: PartByOrder) -> bool:
    """A number among other words, or near the other part's answer, must also behave as this one."""
    is_like_other_part = candidate.depends_on_deck and candidate.resembles(other_part(part))
    if candidate.direct and not is_like_other_part:
        return True
    return part_by_order(candidate) == part


def _by_elimination(
    latest_first: list[Candidate], only_part: int | None, part_by_order: PartByOrder
) -> Chosen:
    """`20` alone is an answer to some part. `20` and `37` are the two parts, in order."""
    free = [each for each in latest_first if each.may_be_wrong_answer]
    if only_part:
        free = free_candidates(only_part, free, {})
    left = [each for each in free if each.is_repeatable] or free
    if len(left) == 2 and only_part is None:
        later, earlier = left
        if _suits(1, earlier, part_by_order) and _suits(2, later, part_by_order):
            return {1: Choice(earlier, by_position=True), 2: Choice(later, by_position=True)}
    return {only_part: Choice(left[0])} if len(left) == 1 else {}
