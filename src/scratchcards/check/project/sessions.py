"""Replaces the person's session with a worthless one, wherever the program could find it.

A *session* is the login cookie for the puzzle's site. With it, a tool can submit answers as its
owner.
"""

import re

# The name of a variable that holds one: AOC_SESSION, ADVENT_SESSION_COOKIE, aoc_token.
SESSION_NAME = r"(?i:(?=\w*(?:AOC|ADVENT))\w*(?:SESSION|TOKEN|COOKIE)\w*)"
SESSION_FOLDER_VARIABLES = ("AOCD_DIR", "AOCD_CONFIG_DIR")  # where aocd keeps one

_START = b"Salted__".hex()  # every session starts with these hex digits, and no checksum does
# A session has many more digits, but asking for few also catches one that is split over two lines.
_SESSION = re.compile(_START + "[0-9a-fA-F]{16,}")
_USUAL_LENGTH = 128


def without_sessions(text: str) -> str:
    return _SESSION.sub(lambda found: _stand_in(len(found[0])), text)


def session_variables(variables: dict[str, str]) -> dict[str, str]:
    """The session variables to set, given variables in which real sessions are replaced already.

    None is removed, since some right programs insist on one, and others would then look for the
    real one elsewhere.
    """
    names = [name for name in variables if re.fullmatch(SESSION_NAME, name)]
    names.append("ADVENT_OF_CODE_SESSION")  # or aoc-cli would read its file in the home folder
    lacking = [name for name in names if not _SESSION.search(variables.get(name, ""))]
    # With any value in AOC_SESSION, aocd would ask the site.
    return dict.fromkeys(lacking, _stand_in(_USUAL_LENGTH)) | {"AOC_SESSION": ""}


def _stand_in(length: int) -> str:
    return _START.ljust(length, "0")
