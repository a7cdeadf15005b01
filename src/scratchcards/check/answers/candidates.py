"""A candidate for an answer is one number of the output, followed from deck to deck.

If a program prints `Total: 21`, `Total: 34` and `Total: 8` for three decks, the number after
`Total:` is one candidate with three values. The decks are large, so no candidate is right on all of
them by chance.
"""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from ...mistakes.diagnose import EXAMPLE_ANSWERS, fitting
from ...mistakes.replay import SINGLES
from ...rules import PARTS
from ..decks import TrialDeck
from .line import Value
from .printed_numbers import Address, Stream


@dataclass(frozen=True, eq=False)
class Candidate:
    address: Address
    order: int  # how many numbers were printed before it
    part_label: int | None  # these five are explained in `PrintedNumber`
    heading: int | None
    direct: bool
    in_debug_line: bool
    like_lines: int
    like_lines_above: int | None  # None if they are many, or their number changes with the deck
    values: dict[TrialDeck, Value]
    is_repeatable: bool  # a second run on the same deck gives the same value, unlike a timing

    @property
    def depends_on_deck(self) -> bool:
        """Whether the number changes with the deck. A banner such as `Day 4` does not."""
        return self.is_repeatable and len(set(self.values.values())) > 1

    @property
    def right_parts(self) -> list[int]:
        """The parts that it answers rightly on every deck."""
        return [part for part in PARTS if self.is_right(part)]

    def is_right(self, part: int) -> bool:
        return self.is_repeatable and self.is_always(lambda deck: deck.answers[part])

    def is_always(self, number_for: Callable[[TrialDeck], int]) -> bool:
        return all(value == number_for(deck) for deck, value in self.values.items())

    def is_fixed_at(self, number: int) -> bool:
        return all(value == number for value in self.values.values())

    def is_fixed_at_example(self, part: int) -> bool:
        return self.is_fixed_at(EXAMPLE_ANSWERS[part])

    @property
    def is_example_answer(self) -> bool:
        return any(self.is_fixed_at_example(part) for part in PARTS)

    @property
    def counts_cards(self) -> bool:
        return self.is_always(lambda deck: len(deck.cards))

    def is_labelled_as(self, part: int) -> bool:
        """Whether it comes straight after that part's label, as the 13 does in `Part 1: 13`."""
        return self.part_label == part and self.direct and not self.in_debug_line

    @property
    def has_a_strong_label(self) -> bool:
        """Whether it follows a part's label on its own line, with no other number after it."""
        is_last = self.address.numbers_before == self.address.outline.count("#") - 1
        return self.part_label is not None and self.heading is None and self.direct and is_last

    @property
    def ends_a_running_total(self) -> bool:
        """Whether it is the 13 of many lines such as `Part 1: 8`, `Part 1: 10` and `Part 1: 13`."""
        address = self.address
        return self.has_a_strong_label and not (address.numbers_before or address.like_lines_below)

    def is_explained(self, part: int) -> bool:
        """Whether one known mistake gives just these numbers for that part."""
        evidence = []
        for deck, value in self.values.items():
            if isinstance(value, str):
                return False
            evidence.append((deck.replay, value))
        return self.is_repeatable and bool(fitting(part, evidence, SINGLES))

    def is_near(self, part: int) -> bool:
        """Whether it is between half and twice that part's answer on every deck."""
        return all(_is_near(value, deck.answers[part]) for deck, value in self.values.items())

    def resembles(self, part: int) -> bool:
        """Whether it looks like a wrong answer to that part.

        That is a number between half and twice the right one, 0, the example's answer, a word such
        as NaN, or what a known mistake gives.
        """

        def is_typical(deck: TrialDeck, value: Value) -> bool:
            if isinstance(value, str) or value in (0, EXAMPLE_ANSWERS[part]):
                return True
            return self.depends_on_deck and _is_near(value, deck.answers[part])

        typical = all(is_typical(deck, value) for deck, value in self.values.items())
        return typical or self.is_explained(part)

    @property
    def may_be_wrong_answer(self) -> bool:
        """Whether it could be meant as an answer, and is no timing, banner or statistic."""
        if self.in_debug_line or self.right_parts or self._has_decimals():
            return False
        if self.address.is_bare:
            return True
        if self.is_statistic and not self.has_a_strong_label:
            return False
        return self.depends_on_deck or self._is_announced()

    def _has_decimals(self) -> bool:
        """`0.0031` is a timing or an average. `21501.5` is not: half points are a known mistake."""
        doubled = [2 * value for value in self.values.values() if isinstance(value, Decimal)]
        return any(each != each.to_integral_value() for each in doubled)

    @property
    def is_statistic(self) -> bool:
        """Whether it counts something else, as in `Read 204 cards` or `830 matches`.

        `23868 bytes` is known by being the same number for each card, and `71 cards won nothing` by
        being less than the number of cards.
        """
        if self.counts_cards or self.is_always(lambda deck: sum(deck.match_counts)):
            return True
        if not self.depends_on_deck:
            return False
        per_card = []
        for deck, value in self.values.items():
            if isinstance(value, str):
                return False
            per_card.append(value / len(deck.cards))
        return len(set(per_card)) == 1 or all(0 <= each < 1 for each in per_card)

    def _is_announced(self) -> bool:
        """Whether a number that is the same for every deck is still offered as an answer.

        `Part 2: 7` and `Total: 0` are, and `Day 4` is not. Nothing on standard error is, since a
        compiler's warnings go there, with their line numbers.
        """
        if not self.direct or self.address.stream is Stream.STDERR:
            return False
        return self.part_label is not None or any(self.resembles(part) for part in PARTS)


def _is_near(value: Value, answer: int) -> bool:
    return not isinstance(value, str) and value / 2 <= answer <= value * 2
