"""A session lets a tool submit answers as its owner, so none may reach the program."""

import re

# A variable that holds a session for the puzzle's site, with which a tool would submit every
# answer: AOC_SESSION, ADVENT_SESSION_COOKIE, aoc_token.
SESSION_NAME = r"(?i:(?=\w*(?:AOC|ADVENT))\w*(?:SESSION|TOKEN|COOKIE)\w*)"
SESSION_FOLDER_VARIABLES = ("AOCD_DIR", "AOCD_CONFIG_DIR")  # where aocd keeps one


def without_sessions(dotenv: str) -> str:
    """The text of a .env file. Some ways of loading one override what is set."""
    return re.sub(rf"(?m)^(\W*(?:export +)?{SESSION_NAME} *=)[^\r\n]*", r"\1", dotenv)
