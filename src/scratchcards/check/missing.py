"""Whether a program says that something was not found, and what."""

import re
from typing import NamedTuple

from .run_result import Run, screen_lines

# A bare "not found" is not enough: a parser's "substring not found" is a real crash.
_COMPLAINT = (
    r"(?i:(?:no ?|load )such ?file(?: or directory)?|ENOENT|no rule to make target"
    r"|(?:file|directory|module|class|command|kind:|python was) ?not ?found"
    r"|no module named |module(?= '\S+' not found)|failed to open stream|is not recognized as"
    r"|(?:not|n't) (?:open|locate)"
    r"|(?:not|n't) find (?:the |or load main )?(?:file|path|module|package|class)(?: specified)?)"
)
_WHOLE_COMPLAINT = rf"[\w.]*{_COMPLAINT}(?:\B\w+)?"  # as in java.io.FileNotFoundException
_QUOTED = r"""(?<!\w)['"][^'"]+['"]"""
_PLACE_IN_THE_SOURCE = r"\S+(?::| line | on line )[0-9]+"
_BETWEEN_CLAUSES = rf"({_QUOTED})|{_WHOLE_COMPLAINT}|{_PLACE_IN_THE_SOURCE}|: | -+ | ?[()]|\bopen "
# An error is cut into clauses at colons, dashes and brackets. In one of those, the name of what is
# missing is in quotes, or is the only word, or has a dot or a slash.
_NAME = rf"{_QUOTED}|^[\w-]+$|\S*[./\\]\w+"
_LAST_LINES = 50
_LONGEST_LINE = 1000  # characters


class Missing(NamedTuple):
    name: str  # as the program gives it
    is_module: bool


def misses_something(run: Run) -> bool:
    """Whether it says that a file, a module or a program was not found."""
    return _says_not_found(run.error_summary)


def complaints(run: Run) -> list[str]:
    """The lines in which it says so."""
    lines = screen_lines(run.stderr or run.stdout)[-_LAST_LINES:]
    return [line for line in lines if len(line) <= _LONGEST_LINE and _says_not_found(line)]


def what_is_missing(run: Run) -> list[Missing]:
    """The name in each line that says that something was not found, if it gives one."""
    return [missing for line in complaints(run) if (missing := _named_in(line))]


def _named_in(line: str) -> Missing | None:
    """Finds `in.txt` in `No such file: 'in.txt'`, and also in `cat: in.txt: No such file`.

    It takes the first clause after the complaint that has just one name, or else the clause before
    the complaint.
    """
    complaint = re.search(_WHOLE_COMPLAINT, line)
    assert complaint
    before, after = _clauses(line[: complaint.start()]), _clauses(line[complaint.end() :])
    for clause in after + before[-1:]:
        names = re.findall(_NAME, clause)
        if len(names) == 1 and not _says_not_found(clause):  # Rust puts the complaint in quotes
            is_module = re.search("(?i)module|package", complaint[0])
            return Missing(names[0].strip("'\""), bool(is_module))
    return None


def _clauses(text: str) -> list[str]:
    return [clause for clause in re.split(_BETWEEN_CLAUSES, text) if clause]


def _says_not_found(text: str) -> bool:
    return bool(re.search(_COMPLAINT, text))
