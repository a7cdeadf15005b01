"""Reasons not to trust a choice. A number that is in doubt earns no grade.

In the examples, 13 and 30 stand for the right answers to parts 1 and 2, and any other number is not
right.
"""

from ...rules import PARTS, other_part
from .broken_off import may_be_an_answer
from .candidates import Candidate
from .choosing import Chosen, free_candidates, is_in_order
from .following import ReadRuns


def beyond_doubt(found: ReadRuns, chosen: Chosen, only_part: int | None, broke_off: bool) -> Chosen:
    """A right number must have no rival, and a wrong one must not hide a right one."""
    candidates = [each for each in found.candidates if not broke_off or may_be_an_answer(each)]

    def is_in_doubt(part: int | None, candidate: Candidate) -> bool:
        if not (part and candidate.is_right(part)):
            return _is_answered_elsewhere(part, candidate, found)
        return bool(rival(part, candidates, chosen)) or _is_only_expected(part, candidate, found)

    asked_for = {part: choice for part, choice in chosen.items() if only_part in (None, part)}
    return {part: each for part, each in asked_for.items() if not is_in_doubt(part, each.candidate)}


def rival(part: int, candidates: list[Candidate], chosen: Chosen) -> Candidate | None:
    """The first number that was not chosen, but could be a wrong answer to this part."""
    free = free_candidates(part, candidates, chosen)
    if part in chosen:
        right = chosen[part].candidate
        rivals = [each for each in free if _may_replace(each, right, part)]
        under_its_label = _under_its_label(right, part, candidates)
        rivals += [each for each in under_its_label if each.depends_on_deck]
    else:
        rivals = [each for each in free if _may_be_missing_part(each, part, chosen)]
        rivals += [each for each in candidates if part == 2 and _is_broken_cascade(each, chosen)]
        rivals += [each for each in candidates if _is_under_a_title(each, part)]
        # In `Part 1: 13` and `Part 1: 37`, the second line may be for part 2, with a label that was
        # pasted and not changed. If the label stands more than twice, the program prints other days
        # too.
        other = other_part(part)
        pasted = _under_its_label(chosen[other].candidate, other, candidates)
        if len(pasted) == 1:
            rivals += pasted
    return rivals[0] if rivals else None


def _is_answered_elsewhere(part: int | None, wrong: Candidate, found: ReadRuns) -> bool:
    """Whether the right answer is printed on every deck too.

    If the words around a right answer change from deck to deck, it is no candidate, and so cannot
    be chosen. The program must not be blamed then, unless it plainly labels the wrong number as its
    answer.
    """

    def is_always_printed(part: int) -> bool:
        return found.always_print(lambda deck: deck.answers[part])

    if part is None:
        return any(map(is_always_printed, PARTS))
    is_wrong_only_at_times = wrong.is_always(lambda deck: deck.answers[part])
    is_from_the_deck = wrong.depends_on_deck or wrong.counts_cards
    is_plainly_labelled = wrong.is_labelled_as(part) and is_from_the_deck
    return not (is_wrong_only_at_times or is_plainly_labelled) and is_always_printed(part)


def _is_only_expected(part: int, right: Candidate, found: ReadRuns) -> bool:
    """Whether this may be the 13 of `got 26, expected 13`, from a test that failed.

    In a test of fixed answers, the other number ignores the deck, and so raises no doubt.
    """
    if right.is_labelled_as(part) or not all(run.failed for run in found.runs.values()):
        return False
    beside_it = [each for each in found.candidates if each.address.shares_line_with(right.address)]
    tries = [each for each in beside_it if each.depends_on_deck and not each.right_parts]
    return any(each.resembles(part) for each in tries)


def _under_its_label(right: Candidate, part: int, candidates: list[Candidate]) -> list[Candidate]:
    """The other numbers with the same label as the right one: the 20 of `Part 1: 13`, `Part 1: 20`.

    Timings and the answers to the example are left out.
    """
    if not right.is_labelled_as(part):
        return []
    labelled = [each for each in candidates if each.is_labelled_as(part) and each.is_repeatable]
    return [each for each in labelled if not (each.right_parts or each.is_example_answer)]


def _may_replace(candidate: Candidate, right: Candidate, part: int) -> bool:
    """Whether this may be the program's real answer, and the right number only debug output.

    That holds for a later `20` or `Part 1: 0` after `debug 13`. It does not hold for the 24 in `30
    cards (24 won)`.
    """

    def weight(each: Candidate) -> tuple[bool, bool, int]:
        return each.is_labelled_as(part), each.direct, each.order

    if weight(candidate) < weight(right):
        return False
    if candidate.is_statistic and candidate.order < right.order:  # `Part 1: 204 cards`, `13`
        return False
    if candidate.is_labelled_as(part) and not candidate.depends_on_deck:
        # With the same label on the right number, this is more likely another day's answer.
        is_better_labelled = candidate.is_repeatable and not right.is_labelled_as(part)
        return candidate.is_fixed_at(0) or (is_better_labelled and not candidate.is_example_answer)
    if candidate.is_labelled_as(part):
        return True
    is_remark = candidate.address.shares_line_with(right.address)
    return candidate.depends_on_deck and not is_remark and candidate.resembles(part)


def _may_be_missing_part(candidate: Candidate, part: int, chosen: Chosen) -> bool:
    """For a program with one right answer: whether this may be a wrong answer to the other part.

    Say that part 1 was found in `13`. A number that changes with the deck may then be part 2,
    wherever it stands. One that never changes, such as `0`, may be so only if it comes after the
    13, as part 2 would. The number of cards is left to `_is_broken_cascade`, and a 13 on every deck
    is only a test of part 1 on the example.
    """
    if candidate.counts_cards or candidate.is_fixed_at_example(other_part(part)):
        return False
    return candidate.depends_on_deck or is_in_order(candidate, part, chosen)


def _is_under_a_title(candidate: Candidate, part: int) -> bool:
    """In `Part 2`, `20`, `30`, the heading may be a title, and the 20 a wrong answer to part 1."""
    if candidate.heading != other_part(part) or not candidate.may_be_wrong_answer:
        return False
    return candidate.depends_on_deck and candidate.resembles(part)


def _is_broken_cascade(candidate: Candidate, chosen: Chosen) -> bool:
    """Whether this is the number of cards, printed where part 2 would be: `13`, `204 cards`.

    That may be a harmless remark, but it is also the answer of a program that counts no copies.
    """
    is_count = candidate.counts_cards and not candidate.in_debug_line
    return is_count and is_in_order(candidate, 2, chosen)
