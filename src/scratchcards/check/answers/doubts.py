"""Before a program is called correct: could a number that was passed over be a wrong answer?

As in `choosing`, 13 and 30 stand for the right answers.
"""

from ...rules import other_part
from .candidates import Candidate
from .choosing import Chosen, free_candidates, is_in_order


def rival(part: int, candidates: list[Candidate], chosen: Chosen) -> Candidate | None:
    """The first column that was passed over, but could be a wrong answer to this part."""
    free = free_candidates(part, candidates, chosen)
    if part in chosen:
        right = chosen[part].candidate
        rivals = [each for each in free if _may_replace(each, right, part)]
        under_its_label = _under_its_label(right, part, candidates)
        rivals += [each for each in under_its_label if each.depends_on_deck]
    else:
        rivals = [each for each in free if _may_be_missing_part(each, part, chosen)]
        rivals += [each for each in candidates if part == 2 and _is_broken_cascade(each, chosen)]
        # A label that was pasted and not changed. If it stands more often, it is for other days.
        other = other_part(part)
        if len(pasted := _under_its_label(chosen[other].candidate, other, candidates)) == 1:
            rivals += pasted
    return rivals[0] if rivals else None


def _under_its_label(right: Candidate, part: int, candidates: list[Candidate]) -> list[Candidate]:
    """The 20 of `Part 1: 13` and `Part 1: 20`. But no timing, and no answer to the example."""
    if not right.is_labelled_as(part):
        return []
    labelled = [each for each in candidates if each.is_labelled_as(part) and each.is_repeatable]
    return [each for each in labelled if not (each.right_parts or each.is_example_answer)]


def _may_replace(candidate: Candidate, right: Candidate, part: int) -> bool:
    """`debug 13` and then `20`, or `Part 1: 0`. But not `30 cards (24 won)`."""

    def weight(each: Candidate) -> tuple[bool, bool, int]:
        return each.is_labelled_as(part), each.direct, each.order

    if weight(candidate) < weight(right):
        return False
    if candidate.is_labelled_as(part) and not candidate.depends_on_deck:
        # With the same label on the right number, this is more likely another day's answer.
        is_better_labelled = candidate.is_repeatable and not right.is_labelled_as(part)
        return candidate.is_fixed_at(0) or (is_better_labelled and not candidate.is_example_answer)
    is_on_its_line = candidate.address.shares_line_with(right.address)
    is_remark = is_on_its_line and not candidate.is_labelled_as(part)
    return candidate.depends_on_deck and not is_remark and candidate.resembles(part)


def _may_be_missing_part(candidate: Candidate, part: int, chosen: Chosen) -> bool:
    """`37` and then `13`; or `13` and then, on every deck, `0`."""
    if candidate.counts_cards or candidate.is_fixed_at_example(other_part(part)):
        return False
    return candidate.depends_on_deck or is_in_order(candidate, part, chosen)


def _is_broken_cascade(candidate: Candidate, chosen: Chosen) -> bool:
    """`13` and then `204 cards`: a program that counts no copy prints just that for part 2."""
    is_count = candidate.counts_cards and not candidate.in_debug_line
    return is_count and is_in_order(candidate, 2, chosen)
