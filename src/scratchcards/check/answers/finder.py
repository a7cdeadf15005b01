"""Reads a program's answers from any run, once it is known where it prints them."""

from dataclasses import dataclass

from ..decks import TrialDeck
from ..run_result import Run
from .candidates import Candidate
from .choosing import Chosen
from .printed_numbers import Output, PrintedNumber, Reading


@dataclass(frozen=True)
class AnswerFinder:
    choices: Chosen
    readings: list[Reading]  # the likeliest first

    def find(
        self, part: int | None, run: Run, deck: TrialDeck, from_the_top: bool
    ) -> PrintedNumber | None:
        """The number in the place where that part's answer was printed before.

        A right number anywhere else does not count, since it may be debug output. Lines are counted
        `from_the_top` if this run or the earlier ones broke off, and so may lack their last lines.
        """
        candidate = self.choices[part].candidate
        address = candidate.address
        for read in self.readings:
            output = read(run, len(deck.cards))
            found = _from_the_top(candidate, output, deck) if from_the_top else output.get(address)
            if found:
                return found
        if address.like_lines_below or (from_the_top and candidate.like_lines > 1):
            return None  # another line looks the same, and would be taken for it
        # No line looks as before, so compare only the words before the number. Those after it may
        # change, as from "FAIL" to "OK" on the person's own deck.
        output = self.readings[0](run, len(deck.cards))
        start = address.outline_up_to_it
        alike = [seen for each, seen in output.items() if each.outline_up_to_it == start]
        return alike[0] if start and len(alike) == 1 else None


def _from_the_top(candidate: Candidate, output: Output, deck: TrialDeck) -> PrintedNumber | None:
    alike = [seen for address, seen in output.items() if address.looks_like(candidate.address)]
    above = candidate.like_lines_above
    if above is not None:
        return alike[above] if above < len(alike) else None
    # Its place among the like lines differs from deck to deck, so only its value can tell it.
    right = [deck.answers[part] for part in candidate.right_parts]
    return next((seen for seen in alike if seen.value in right), None)
