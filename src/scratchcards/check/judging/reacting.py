"""Whether the trial decks make any difference to a program. If not, it may read another deck."""

import re
from collections import Counter
from contextlib import suppress

from ..answers.line import without_asides
from ..decks import TrialDeck
from ..run_result import Run
from ..verdict import Reaction
from .trials import OutOfRuns, Trials

_COMPARED = 20_000  # characters from each end of an output


def reaction(trials: Trials, first: TrialDeck) -> Reaction:
    """Compares the run on the first deck with those on the other decks, and with one on no deck."""
    usual = trials.run(first)
    if any(run.status != usual.status for run in trials.runs()):
        return Reaction.FOLLOWS_THE_DECK
    with suppress(OutOfRuns):
        repeated = _repeated_words(usual, trials.repeat(first))

        def differs(run: Run) -> bool:
            return run.status != usual.status or not repeated <= _words(run)

        if any(map(differs, trials.runs())):
            return Reaction.FOLLOWS_THE_DECK
        if differs(trials.run_without_deck()):
            return Reaction.MISSES_THE_DECK
    return Reaction.NONE


def _repeated_words(run: Run, repeat: Run) -> Counter[str]:
    """The words that two runs on the same deck both print. The rest are timings and the like."""
    if run.was_stopped and _words(run) != _words(repeat):  # each broke off at a chance point
        return Counter()
    return _words(run) & _words(repeat)


def _words(run: Run) -> Counter[str]:
    """The words of the output, and how many lines it has.

    Their order is ignored, since a set may be printed in another order each time.
    """
    words: Counter[str] = Counter()
    for stream, output in (("out", run.stdout), ("error", run.stderr)):
        ends = without_asides(f"{output[:_COMPARED]}\n{output[-_COMPARED:]}")
        # A time such as 1701666000.25 is one word. Split at the dot, its whole seconds could be the
        # same in two runs, and would then pass for real output.
        words.update(re.findall(r"[\w.]+", ends))
        words[f"{stream} has {len(output.splitlines())} lines"] = 1
    return words
