"""Follows each number of the output from deck to deck, which makes it a candidate."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ...rules import PARTS
from ..decks import TrialDeck
from ..run_result import Run
from .candidates import Candidate
from .debug_output import MANY_LINES
from .printed_numbers import Address, Output, Reading, printed_values


class ReadRuns(NamedTuple):
    runs: dict[TrialDeck, Run]
    readings: list[Reading]  # the best first
    candidates: list[Candidate]  # those that the best reading finds

    def always_print(self, number_for: Callable[[TrialDeck], int]) -> bool:
        """Whether each run has that number somewhere, though perhaps among changing words."""
        return all(
            number_for(deck) in printed_values(run, deck, self.readings)
            for deck, run in self.runs.items()
        )


def read_runs(readings: list[Reading], runs: dict[TrialDeck, Run], repeat: Run) -> ReadRuns:
    """Finds the candidates in these runs.

    `492,870` may be one number or two. The reading that makes more parts right is best. `repeat` is
    a second run on the first deck.
    """
    first = next(iter(runs))
    found: dict[Reading, list[Candidate]] = {}

    def parts_right(read: Reading) -> int:
        return len({part for candidate in found[read] for part in candidate.right_parts})

    for read in readings:
        outputs = {deck: read(run, len(deck.cards)) for deck, run in runs.items()}
        found[read] = candidates_in(outputs, read(repeat, len(first.cards)))
        if parts_right(read) == len(PARTS):  # no other can be better
            break
    best = max(found, key=parts_right)
    return ReadRuns(runs, [best, *(each for each in readings if each is not best)], found[best])


def candidates_in(outputs: dict[TrialDeck, Output], repeat: Output) -> list[Candidate]:
    """One for each number that stands in the same place in all of these outputs.

    `repeat` is the output of a second run on the first deck.
    """
    first_output = next(iter(outputs.values()))
    candidates = []
    for order, (address, first) in enumerate(first_output.items()):
        if not all(address in output for output in outputs.values()):
            continue
        candidate = Candidate(
            address=address,
            order=order,
            part_label=first.part_label,
            heading=first.heading,
            direct=first.direct,
            in_debug_line=any(output[address].in_debug_line for output in outputs.values()),
            like_lines=max(output[address].like_lines for output in outputs.values()),
            like_lines_above=_like_lines_above(address, outputs),
            values={deck: output[address].value for deck, output in outputs.items()},
            is_repeatable=address in repeat and repeat[address].value == first.value,
        )
        is_last = all(address == next(reversed(output)) for output in outputs.values())
        if is_last and any(map(candidate.is_near, PARTS)):  # an answer, however much is like it
            candidate = replace(candidate, in_debug_line=False)
        candidates.append(candidate)
    return candidates


def _like_lines_above(address: Address, outputs: dict[TrialDeck, Output]) -> int | None:
    counts = [output[address].like_lines for output in outputs.values()]
    changes_with_the_deck = len(set(counts)) > 1
    if changes_with_the_deck or counts[0] >= MANY_LINES:
        return None
    return counts[0] - 1 - address.like_lines_below
