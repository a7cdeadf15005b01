"""For a program with one right answer: whether its output may hold the other, in some odd form.

A list under `Part 2:` is no number, and a small number after part 1 may only count something.
Nothing here can settle that, so the report shows such a run to the person. This reads the text
itself, since lists and debug lines are no candidates.
"""

import re
from collections import Counter

from ...rules import other_part
from ..decks import TrialDeck
from ..run_result import Run, screen_lines
from .line import under_label, without_asides
from .printed_numbers import Stream

_READ = 100_000  # characters, at the end of an output


def may_be_passed_over(
    right_part: int, stream: Stream, runs: dict[TrialDeck, Run], repeat: Run
) -> bool:
    """Whether something changes with the deck after the right answer, or under the other's label.

    `stream` is where the right answer is printed, and `repeat` a second run on the first deck.
    """

    def numbers(deck: TrialDeck, run: Run) -> Counter[str]:
        printed = run.stdout if stream is Stream.STDOUT else run.stderr
        text = "\n".join(screen_lines(printed[-_READ:]))
        digits = str(deck.answers[right_part])
        pieces = re.split("[^0-9\n]?".join(digits), text)  # it may be written as 21,485
        in_question = under_label(other_part(right_part), " ".join(pieces)) + "\n" + pieces[-1]
        return Counter(re.findall("[0-9]+", without_asides(in_question)))

    first = next(iter(runs))
    without_timings = numbers(first, runs[first]) & numbers(first, repeat)
    return any(without_timings - numbers(deck, run) for deck, run in runs.items())
