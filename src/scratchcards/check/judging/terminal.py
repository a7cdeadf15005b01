"""Whether a program needs a terminal for its output.

Output goes to a file, because on a terminal many right programs behave otherwise: a pager waits,
Node's readline repeats its input, and printing is slow. But a few programs fail without one, as
when they ask for the width of the window. And most languages hold back what they print to a file,
and lose it in a crash or a stop. So the first run that goes badly is made again on a terminal, and
so is a stopped run that the report is to show.
"""

import re

from ..missing import misses_something
from ..run_result import Run
from .symptoms import wants_typing


def may_be_for_want_of_one(run: Run, is_output_needed: bool) -> bool:
    """Whether this run is worth making again on a terminal.

    A stopped run would take the whole time limit again. So it is repeated only if the output that
    it may have held back is needed.
    """
    if run.was_stopped:
        return is_output_needed and not run.flooded
    return run.failed and not (misses_something(run) or wants_typing(run))


def goes_the_same_way(on_terminal: Run, to_file: Run) -> bool:
    """Whether it ends in the same way, and prints the same words, though perhaps other numbers."""
    return on_terminal.status == to_file.status and _words(on_terminal) == _words(to_file)


def prints_more(on_terminal: Run, to_file: Run) -> bool:
    """Whether it ends in the same way, and its output goes on where that in the file breaks off."""
    more, less = _words(on_terminal), _words(to_file)
    return on_terminal.status == to_file.status and more != less and more.startswith(less)


def _words(run: Run) -> str:
    """Its output with a # for each number, since timings and addresses differ from run to run."""
    return re.sub("0x[0-9a-f]*|-?[0-9]+", "#", run.stdout)
