"""Skips the build in a line such as `g++ day4.cpp && ./a.out`, once that is shown to be safe.

The first step may be no build at all: it may print part 1, or put the deck into the program. So on
a new deck, the line is run first without that step, and then whole. The step is left out from then
on only if both runs print the same, and that differs from what was printed for the deck before.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..answers.line import without_asides
from ..decks import TrialDeck
from ..run_result import Run

# The second is the line and the column, which stand in a warning in any language.
_SIGN_OF_A_WARNING = re.compile(r"\bwarning\b|:[0-9]+:[0-9]+: ")
# In a warning, no line ends in a number by itself, but for the source code that follows a bar.
_ENDS_IN_A_NUMBER = re.compile(r"(?m)^(?:[^|\n]*[ =])?-?[0-9][0-9.,]*\s*$")


class _Shortcut(NamedTuple):
    command: list[str]
    # What the steps that it leaves out print each time, such as a compiler's warnings.
    stdout: str
    stderr: str


class BuildingOnce:
    def __init__(self, whole: list[str], shortened: list[list[str]]) -> None:
        """The shortened commands are tried in their order, one for each new deck."""
        self._whole = whole
        self._untried = shortened.copy()
        self._shortcut: _Shortcut | None = None
        self._last: tuple[TrialDeck, Run] | None = None
        self._output_changes = True  # False while the last two decks gave the same output

    def run(self, deck: TrialDeck | None, start: Callable[[list[str]], Run]) -> Run:
        """What the whole line gives for that deck. `start` runs a command on it."""
        if shortcut := self._shortcut:
            run = start(shortcut.command)
            stdout, stderr = shortcut.stdout + run.stdout, shortcut.stderr + run.stderr
            return replace(run, stdout=stdout, stderr=stderr)
        if deck is None or not self._untried:
            return start(self._whole)
        if self._last is None or self._last[0] is deck:
            whole = start(self._whole)
        else:
            whole = self._run_both_ways(start, before=self._last[1])
        self._last = deck, whole
        return whole

    def _run_both_ways(self, start: Callable[[list[str]], Run], before: Run) -> Run:
        is_worth_it = self._output_changes and not before.was_stopped
        short = start(self._untried[0]) if is_worth_it else None
        whole = start(self._whole)
        self._output_changes = not _prints_the_same(whole, before)
        # If the output is as for the last deck, an old build would have printed it too, so the
        # short run proves nothing.
        if short and self._output_changes:
            self._shortcut = _shortcut_if_safe(self._untried.pop(0), short, whole, before)
        return whole


def _shortcut_if_safe(command: list[str], short: Run, whole: Run, before: Run) -> _Shortcut | None:
    stdout = _printed_first(whole.stdout, short.stdout, before.stdout)
    stderr = _printed_first(whole.stderr, short.stderr, before.stderr)
    if stdout is None or stderr is None or short.status != whole.status or whole.was_stopped:
        return None
    # What the skipped step printed will be repeated for every deck. A number in it may be a wrong
    # answer that was the same for both decks by chance, so then the step is not skipped.
    if _has_a_number(stdout) or (_has_a_number(stderr) and not _is_only_warnings(stderr)):
        return None
    return _Shortcut(command, stdout, stderr)


def _has_a_number(output: str) -> bool:
    return bool(re.search(r"\b[0-9]+\b", without_asides(output)))


def _is_only_warnings(output: str) -> bool:
    """A compiler's warnings have numbers too, but those hold for every deck."""
    return bool(_SIGN_OF_A_WARNING.search(output)) and not _ENDS_IN_A_NUMBER.search(output)


def _printed_first(whole: str, short: str, before: str) -> str | None:
    """What the skipped steps print: the lines that `whole` has above those of `short`.

    None unless the rest is alike, and the run on the deck `before` started with the same lines.
    """
    lines = whole.split("\n")
    extra = len(lines) - len(short.split("\n"))
    first = "".join(line + "\n" for line in lines[: max(extra, 0)])
    goes_on_alike = without_asides(whole) == without_asides(first + short)
    is_as_before = without_asides(before).startswith(without_asides(first))
    return first if goes_on_alike and is_as_before else None


def _prints_the_same(one: Run, other: Run) -> bool:
    """Whether the two outputs are the same, apart from timings and the like."""
    return without_asides(one.stdout + one.stderr) == without_asides(other.stdout + other.stderr)
