"""Reads a program's answers from any run, once it is known where it prints them."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..decks import TrialDeck
from ..run_result import Run
from .choosing import Chosen
from .line import Value
from .printed_numbers import PrintedNumber, Reading


@dataclass(frozen=True)
class AnswerFinder:
    choices: Chosen
    readings: list[Reading]  # the likeliest first
    was_cut_short: bool = False  # the choices were made from runs that failed, or were stopped

    def find(self, part: int | None, run: Run, deck: TrialDeck) -> PrintedNumber | None:
        """The number in the place where that part's answer was printed before.

        A right number anywhere else does not count, since it may be debug output.
        """
        candidate = self.choices[part].candidate
        address = candidate.address
        for read in self.readings:
            output = read(run, len(deck.cards))
            if address in output:
                if self.was_cut_short and candidate.like_lines == 1:
                    # This run may have got further, and printed the other part in a like line.
                    topmost = address._replace(like_lines_below=output[address].like_lines - 1)
                    return output.get(topmost)
                return output[address]
        if address.like_lines_below:  # a line below it looks the same, and would be taken for it
            return None
        # No line looks as before, so compare only the words before the number. Those after it may
        # change, as from "FAIL" to "OK" on the person's own deck.
        output = self.readings[0](run, len(deck.cards))
        start = address.outline_up_to_it
        alike = [seen for each, seen in output.items() if each.outline_up_to_it == start]
        return alike[0] if start and len(alike) == 1 else None


def printed_right(
    parts: Sequence[int], run: Run, deck: TrialDeck, readings: list[Reading]
) -> list[int]:
    """Those of the parts whose right answers stand anywhere in the output, debug lines aside."""
    printed = printed_values(run, deck, readings)
    return [part for part in parts if deck.answers[part] in printed]


def printed_values(run: Run, deck: TrialDeck, readings: list[Reading]) -> set[Value]:
    outputs = [read(run, len(deck.cards)) for read in readings]
    return {seen.value for output in outputs for seen in output.values() if not seen.in_debug_line}
