"""Finds the steps of a shell line that could be left out, such as `cc day4.c` in a line with &&."""

import os
import re
import shutil

_SHELLS = ("sh", "bash", "dash", "zsh", "cmd")
# One plain command and the && after it. Anything that could join it to another command, such as a
# semicolon, a pipe or a bracket, is allowed only in quotes.
_STEP = re.compile(
    r"""
    (?:
        # gcc -O2 day4.c
        [^&|;(){}`\#'"\\\n]
        # src\day4.c, a path on Windows
        | \\\w
        # 2>&1
        | >&[12]
        # 'any; text' and "any; text", unless that runs a command, as "$(date)" does
        | '[^']*' | "[^"`\\(]*"
    )+?
    &&
    """,
    re.VERBOSE,
)
# 'my cc', "my cc" or cc
_FIRST_WORD = re.compile(r"""\s*(?:'([^']*)'|"([^"]*)"|([^\s&]*))""")
# These change the shell itself, though macOS also has programs of the same names.
_OF_THE_SHELL = ("cd", "ulimit", "umask")
_NOTHING = " cd . &&"  # stands for a step that is left out; it does nothing in any shell


def is_shell_line(command: list[str]) -> bool:
    """Whether it is a shell, a flag and a line, as `sh -c 'cc day4.c && ./a.out'` is."""
    return len(command) == 3 and os.path.basename(command[0]) in _SHELLS


def shortened(command: list[str], search_path: str) -> list[list[str]]:
    """The shorter commands to try. For `A && B && C`, these are `C` and then `B && C`.

    Steps such as `cd build` or `export DAY=4` always stay, since they change what the rest means.
    """
    if not is_shell_line(command):
        return []
    *shell, line = command
    commands = []
    start, rest = "", line
    while step := _STEP.match(rest):
        rest = rest[step.end() :]
        if _starts_a_program(step[0], search_path):
            start += _NOTHING
            commands.append([*shell, start + rest])
        else:
            start += step[0]
    return commands[::-1]


def _starts_a_program(step: str, search_path: str) -> bool:
    found = _FIRST_WORD.match(step)
    assert found
    word = "".join(found.groups(default=""))
    if "=" in word or word in _OF_THE_SHELL:
        return False
    return bool(os.path.dirname(word) or shutil.which(word, path=search_path))
