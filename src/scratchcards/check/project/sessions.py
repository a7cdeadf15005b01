"""A session lets a tool submit answers as its owner, so the program gets a worthless stand-in."""

import re

# The name of a variable that holds one: AOC_SESSION, ADVENT_SESSION_COOKIE, aoc_token.
SESSION_NAME = r"(?i:(?=\w*(?:AOC|ADVENT))\w*(?:SESSION|TOKEN|COOKIE)\w*)"
SESSION_FOLDER_VARIABLES = ("AOCD_DIR", "AOCD_CONFIG_DIR")  # where aocd keeps one

_START = b"Salted__".hex()  # of every session for the puzzle's site, and of no checksum
# So few digits are enough, and they also catch a session that is split over two lines.
_SESSION = re.compile(_START + "[0-9a-fA-F]{16,}")
_USUAL_LENGTH = 128


def without_sessions(text: str) -> str:
    return _SESSION.sub(lambda found: _stand_in(len(found[0])), text)


def session_variables(variables: dict[str, str]) -> dict[str, str]:
    """What to set among variables that have been through `without_sessions`.

    None is removed, since some right programs insist on one, and others would then look elsewhere.
    """
    names = [name for name in variables if re.fullmatch(SESSION_NAME, name)]
    names.append("ADVENT_OF_CODE_SESSION")  # or aoc-cli would read its file in the home folder
    lacking = [name for name in names if not _SESSION.search(variables.get(name, ""))]
    # With any value in AOC_SESSION, aocd would ask the site.
    return dict.fromkeys(lacking, _stand_in(_USUAL_LENGTH)) | {"AOC_SESSION": ""}


def _stand_in(length: int) -> str:
    return _START.ljust(length, "0")
