"""Whether a program says that something was not found, and what."""

import re
from typing import NamedTuple

from .run_result import Run, screen_lines

# A bare "not found" is not enough: a parser's "substring not found" is a real crash.
_NOT_FOUND = (
    r"(?:no ?|load )such ?file|ENOENT|no module named|no rule to make|not recognized as"
    r"|(?:file|directory|module|module '\S+'|class|command|kind:|python was) ?not ?found"
    r"|(?:not|n't) (?:open|locate|find (?:the |or load main )?(?:file|path|module|package|class))"
)
_MODULE = re.compile(r"(?:module named|find module|find package) '?([^'\s]+)")
# The places where the name of a file may stand, the surest first.
_FILE = (
    # No such file or directory: 'input.txt'
    re.compile(rf"""(?i)(?:{_NOT_FOUND})[^'"]*(?<!\w)['"]([^'"]+)['"]"""),
    # Could not open input.txt
    re.compile(rf"(?i)(?:{_NOT_FOUND}).*?\s(\S*[./]\w+)"),
    # input.txt: No such file or directory
    re.compile(r"""(?i)([^\s'":]+)'?(?::| \() ?(?:no such file|(?:command )?not found)"""),
)
_LAST_LINES = 50
_LONGEST_LINE = 1000  # characters


class Missing(NamedTuple):
    name: str  # as the program gives it
    is_module: bool


def misses_something(run: Run) -> bool:
    """Whether it says that a file, a module or a program was not found."""
    return _says_not_found(run.last_words)


def complaints(run: Run) -> list[str]:
    """The lines in which it says so."""
    lines = screen_lines(run.stderr or run.stdout)[-_LAST_LINES:]
    return [line for line in lines if len(line) <= _LONGEST_LINE and _says_not_found(line)]


def what_is_missing(run: Run) -> list[Missing]:
    """One thing for each of those lines that gives a name."""
    return [missing for line in complaints(run) if (missing := _named_in(line))]


def _named_in(line: str) -> Missing | None:
    if found := _MODULE.search(line):
        return Missing(found[1], is_module=True)
    for pattern in _FILE:
        found = pattern.search(line)
        if found and not _says_not_found(found[1]):  # Rust puts the complaint itself in quotes
            return Missing(found[1], is_module=False)
    return None


def _says_not_found(text: str) -> bool:
    return bool(re.search(_NOT_FOUND, text, re.IGNORECASE))
