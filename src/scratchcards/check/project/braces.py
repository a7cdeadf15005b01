"""Puts a trial deck's path in place of `{}` in a command, but leaves the braces of code alone."""

import re

from .shell_lines import is_shell_line

_TAKES_CODE = r"(?:-[A-Za-z]{0,3}[ceE]|-p|--eval)"  # as in python -c, perl -lne and node -p
_BRACES_OR_CODE = re.compile(
    rf"""
    # Code in quotes, as in: python3 -c 'seen = {{}}'
    (?<!\S) {_TAKES_CODE} \s* (?!['"]\{{\}}['"]) (?: '[^']*' | "(?:\\.|[^"\\])*" )
    # Braces that are a word of their own, or that follow --input= or DECK=
    | (?<![^\s<'"]) (?P<flag> (?:[-\w.]+=['"]?)* ) \{{\}} (?![^\s'";&|<>)])
    """,
    re.VERBOSE,
)


def with_deck_path(command: list[str], path: str) -> list[str]:
    def replaced(found: re.Match[str]) -> str:
        return found[0] if found["flag"] is None else found["flag"] + path

    words = []
    for at, word in enumerate(command):
        follows_such_a_flag = at > 0 and re.fullmatch(_TAKES_CODE, command[at - 1])
        is_for_a_shell = is_shell_line(command[: at + 1][-3:])
        is_code = follows_such_a_flag and not is_for_a_shell and word != "{}"
        words.append(word if is_code else _BRACES_OR_CODE.sub(replaced, word))
    return words


def has_braces(command: list[str]) -> bool:
    return with_deck_path(command, "") != command
