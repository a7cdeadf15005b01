"""Decides which of the numbers that a program prints is its answer to each part.

A *candidate* is one number of the output, with its value on each of three large decks. In the
examples in this file, 13 and 30 stand for the right answers to parts 1 and 2, and any other number
is not right.

`choose` applies these rules in order. Only rule 2 can overrule an earlier one.

1. `_right`: a number that is right on every deck is the answer to that part.
2. `_labelled`: a number under a label such as `Part 1:` is the answer to that part, even if it is
   wrong.
3. `_explained`: for a part that is still missing, a number that a known mistake would give.
4. `_by_position`: if only one part is missing, the one number left that changes with the deck,
   provided that part 1 then comes before part 2.
5. `_by_elimination`: if both parts are missing, the only one or two numbers that could be answers
   at all.
6. `_last_left`: if the one part that is asked for is still missing, the only number that could be a
   wrong answer to it.

Take a program that prints this:

    Read 204 cards
    debug 13
    Part 1: 20
    37

Rule 1 takes the 13 for part 1, and finds nothing for part 2. Rule 2 replaces the 13 with the 20,
which is what the program says its answer is. Rule 3 knows no mistake that gives 37. Rule 4 passes
over the 204, which only counts the cards, and takes the 37 for part 2. That last choice is marked
as a guess.
"""

from collections.abc import Callable
from typing import NamedTuple

from ...rules import PARTS, other_part
from .candidates import Candidate


class Choice(NamedTuple):
    candidate: Candidate
    # The part is a guess, from whether it is printed before or after the other answer.
    by_position: bool = False


# The choice for each part. The key is None for a number that may be meant for either part.
Chosen = dict[int | None, Choice]
# Runs the program on the same cards in another order. Gives 2 if the number then changes, as the
# answer to part 2 would, and 1 if it stays. A wrong answer need not behave like a right one, so
# this is only used to reject a guess, and never to make one.
PartByOrder = Callable[[Candidate], int | None]


def choose(
    candidates: list[Candidate], only_part: int | None, part_by_order: PartByOrder
) -> Chosen:
    """Applies the rules in the order that is given at the top of this file.

    Both parts are looked for even if only one is asked for, so that `--part` finds the same number.
    """
    candidates = candidates[::-1]  # of two that fit equally well, the later is chosen
    chosen: Chosen = {part: Choice(right) for part in PARTS if (right := _right(part, candidates))}
    for part in PARTS:
        if labelled := _labelled(part, candidates, chosen, only_part):
            chosen[part] = Choice(labelled)
    for part in PARTS:
        if part not in chosen and (explained := _explained(part, candidates, chosen)):
            chosen[part] = Choice(explained)
    if not chosen:
        chosen = _by_elimination(candidates, part_by_order)
    elif len(chosen) == 1:
        missing = 2 if 1 in chosen else 1
        if guess := _by_position(missing, candidates, chosen, part_by_order):
            chosen[missing] = Choice(guess, by_position=True)
    if only_part and None in chosen:
        return {only_part: chosen[None]}
    if only_part and only_part not in chosen:
        last = _last_left(only_part, candidates)
        if last and _suits(only_part, last, part_by_order):
            return {only_part: Choice(last)}
    return {part: chosen[part] for part in (*PARTS, None) if part in chosen}


def free_candidates(part: int, candidates: list[Candidate], chosen: Chosen) -> list[Candidate]:
    """Those that may be a wrong answer, and are neither chosen nor set under the other part."""
    other = other_part(part)
    taken = [choice.candidate for choice in chosen.values()]
    free = [each for each in candidates if each not in taken and each.may_be_wrong_answer]
    return [each for each in free if not each.is_labelled_as(other) and each.heading != other]


def is_in_order(candidate: Candidate, part: int, chosen: Chosen) -> bool:
    """Whether part 1 would be printed before part 2, if this were the answer to that part.

    The order is unknown if one is on standard output and the other on standard error, so that
    passes.
    """
    other = chosen.get(other_part(part))
    if other is None or other.candidate.address.stream != candidate.address.stream:
        return True
    order, other_order = candidate.order, other.candidate.order
    return order < other_order if part == 1 else order > other_order


def _right(part: int, candidates: list[Candidate]) -> Candidate | None:
    """Finds `13`, with any words around it or none. Of several, it prefers `Part 1: 13`."""

    def rank(candidate: Candidate) -> tuple[bool, bool]:
        return candidate.is_labelled_as(part), candidate.part_label == part

    return max((each for each in candidates if each.is_right(part)), key=rank, default=None)


def _labelled(
    part: int, candidates: list[Candidate], chosen: Chosen, only_part: int | None
) -> Candidate | None:
    """Finds the 20 in `Part 1: 20`, or in looser wording such as `Part 1 gives 20`."""
    right = chosen[part].candidate if part in chosen else None

    def is_offered(candidate: Candidate) -> bool:
        if candidate.right_parts:
            if not candidate.is_labelled_as(part):
                return False
            if part == only_part and not right:  # the person has said that this part is printed
                return True
            return not _is_false_label(part, candidates, chosen)
        if right:
            return _overrules_a_right_number(candidate, part)
        if candidate.part_label != part:
            return False
        if candidate.is_labelled_as(part) or candidate.ends_a_running_total:
            return candidate.is_repeatable or candidate.may_be_wrong_answer
        return candidate.depends_on_deck and candidate.may_be_wrong_answer

    def rank(candidate: Candidate) -> tuple[bool, ...]:
        return (
            candidate.is_explained(part),  # the 26 in `Part 1: 830 matches, 26 points`
            candidate.depends_on_deck,  # and so not another day's `Part 1: 54`
            candidate.direct,  # the 20 in `Part 1: 20, from 900 numbers`
            not candidate.is_example_answer,  # and so not from a test on the example
        )

    if right and right.part_label == part:
        return None
    return max(filter(is_offered, candidates), key=rank, default=None)


def _overrules_a_right_number(candidate: Candidate, part: int) -> bool:
    """After `debug 30`, the 37 of `Part 2: 37` is the answer, and so is the 204 of `Part 2: 204`.

    A heading or looser wording is not enough. Nor is `Part 2: 204 cards read`, a small number that
    may be a timing, or one that is the same for every deck and may answer another puzzle.
    """
    if not candidate.is_labelled_as(part) or candidate.heading:
        return False
    if candidate.is_statistic:
        return candidate.counts_cards and candidate.address.outline.endswith("#")
    return candidate.depends_on_deck and candidate.may_be_wrong_answer


def _is_false_label(part: int, candidates: list[Candidate], chosen: Chosen) -> bool:
    """Whether to ignore this part's label, which stands on the right answer to the other part.

    Two outputs have such a label, though the program is right:

    - `Part 1: 30` and nothing else. The person went on to part 2, and did not change the label.
    - The three lines `Part 2`, `13` and `30`. Here the label is only a title.

    In two others the label counts, and the program is wrong:

    - `Part 1: 30` and `Part 2: 13`. The answers are swapped.
    - `Part 2: 13` and nothing else. Part 2 is still worked out as part 1 was.
    """
    is_only_label = all(each.part_label != other_part(part) for each in candidates)
    return is_only_label and (part in chosen or 2 in chosen)


def _explained(part: int, candidates: list[Candidate], chosen: Chosen) -> Candidate | None:
    """Finds a `26` without a label, if a known mistake gives just that number on every deck."""
    free = free_candidates(part, candidates, chosen)
    in_order = [each for each in free if is_in_order(each, part, chosen)]
    return next((each for each in in_order if each.is_explained(part)), None)


def _by_position(
    part: int, candidates: list[Candidate], chosen: Chosen, part_by_order: PartByOrder
) -> Candidate | None:
    """Takes 37 for part 2 in the output `13`, `37`, and 20 for part 1 in `20`, `30`.

    It takes nothing from `won 24`, `30`, where the 24 counts something else.
    """
    free = free_candidates(part, candidates, chosen)
    changing = [each for each in free if each.depends_on_deck and not each.is_statistic]
    if len(changing) != 1 or not is_in_order(changing[0], part, chosen):
        return None
    return changing[0] if _suits(part, changing[0], part_by_order) else None


def _suits(part: int, candidate: Candidate, part_by_order: PartByOrder) -> bool:
    """Whether a number may be guessed to be that part's answer.

    Most may. But one that follows other words, as in `won 24`, or that is close to the other part's
    answer, must also react to the order of the cards as this part does.
    """
    other = other_part(part)
    if candidate.heading == other:
        return False
    if not candidate.direct or (candidate.depends_on_deck and candidate.resembles(other)):
        return part_by_order(candidate) == part
    return True


def _by_elimination(latest_first: list[Candidate], part_by_order: PartByOrder) -> Chosen:
    """For output with no right number, no label and no known mistake.

    A `20` alone is the answer to one of the parts, and nothing says which. `20` and `37` are parts
    1 and 2. A number under one part's heading is not the other's answer.
    """
    free = [each for each in latest_first if each.may_be_wrong_answer]
    repeatable = [each for each in free if each.is_repeatable] or free
    likely = [each for each in repeatable if not (each.is_statistic or each.is_example_answer)]
    left = likely or repeatable
    if len(left) == 1:
        return {left[0].heading: Choice(left[0])}
    if len(left) == 2:
        in_order = {1: left[1], 2: left[0]}
        if all(_suits(part, each, part_by_order) for part, each in in_order.items()):
            return {part: Choice(each, by_position=True) for part, each in in_order.items()}
    return {}


def _last_left(part: int, candidates: list[Candidate]) -> Candidate | None:
    """Takes the 0 of `13`, `0` for part 2, if the person has said that part 2 is printed."""
    free = [each for each in free_candidates(part, candidates, {}) if not each.is_statistic]
    left = [each for each in free if each.is_repeatable] or free
    return left[0] if len(left) == 1 else None
