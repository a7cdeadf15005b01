"""The commands that are not run at all, since that would harm their owner or mislead them."""

import os
import re
import shutil
from pathlib import Path

from ...words import listed
from ..settings import Settings
from .command import expand, named_paths, startable
from .extent import PROGRAM_FOLDERS, is_far_tool, is_installed, is_shared, possible_tops
from .scripts import has_several_scripts, lacks_its_run_bit
from .sessions import SESSION_FOLDER_VARIABLES, SESSION_NAME

# The word `submit` is refused as well as `--submit`. A tool may ask "are you sure?" first, but the
# deck on standard input could be taken for a yes.
_SUBMIT = r"""
    # --submit, but not --submit-later or --no-submit
    (?<![\w-]) --submit (?![\w-])
    # aoc submit 1 and MODE=submit, but not submit.py or tools/submit
    | (?<![^\s'"=;&|(]) submit (?![^\s'";&|)])
"""
_SETS_A_SESSION = rf"""
    # AOC_SESSION=53616c, or a variable for the folder in which a tool keeps the session
    \b(?:{SESSION_NAME}|{"|".join(SESSION_FOLDER_VARIABLES)}) (?:=|[ ]=[ ])
    # but not AOC_SESSION= or AOC_SESSION="", which take it away
    (?!\s|$|''|"")
"""
_ENTERS_A_FOLDER = r"""
    # cd, pushd, or the -C of make
    (?<![\w-]) (?:cd|pushd|-C) [ ]+
    # "day 4", 'day 4' or day4
    ("[^"]+" | '[^']+' | [^\s;&|)]+)
"""
_FOR_TOOLS = {*PROGRAM_FOLDERS, "lib", "Lib"}  # Python code in these is not the person's


class NotRun(Exception):
    """Its text says why, and what to do instead."""


def require_runnable(settings: Settings) -> None:
    command = settings.command
    if any(re.search(f"{_SUBMIT}|{_SETS_A_SESSION}", word, re.VERBOSE) for word in command):
        raise NotRun(
            'This command has the word "submit" or sets a session, so it might submit the '
            "answers to trial decks, and was not run. Take that out for the check."
        )
    if has_several_scripts(command):
        raise NotRun(
            f"Only {command[0]} would run, and not {listed(command[1:])}, so nothing was run. "
            "Check one file at a time. If the rest are arguments, give the whole command that "
            "you type."
        )
    program = startable(command)[0]
    if os.path.exists(program) and not shutil.which(program):
        if lacks_its_run_bit(program):
            raise NotRun(f"{program} is not allowed to run. First type: chmod +x {program}")
        raise NotRun(
            f"{program} is no command that can be run. Give the command that you always type, "
            "such as 'python3 day4.py' or './a.out'. check finds your deck by itself."
        )
    if settings.input_file is not None and os.path.isdir(settings.input_file or "."):
        raise NotRun("--input-file names a folder. Give the file that your program opens.")
    if folders := _entered(command) + _with_installed_code(command):
        raise NotRun(
            f"This command works in {folders[0]}, which cannot be copied from here, so it was not "
            "run. Go to the folder that holds your program, and run check there, with no folder's "
            "name in the command."
        )


def _entered(command: list[str]) -> list[Path]:
    """The folders that the command goes to by a full path, and that are never copied from here."""
    top, entered = possible_tops()[0], []
    for spelled in re.findall(_ENTERS_A_FOLDER, " ".join(command), re.VERBOSE):
        folder = Path(expand(spelled.strip("'\"")))
        real = Path(os.path.realpath(folder))
        # Even if the home folder is the project, a bare ~ or $HOME is never changed to its copy.
        leads_into_copy = real == top and not re.search("~|HOME", spelled)
        if leads_into_copy or not (folder.is_absolute() and os.path.isdir(real)):
            continue
        if is_shared(real) or is_far_tool(folder, top):
            entered.append(folder)
    return entered


def _with_installed_code(command: list[str]) -> list[Path]:
    """The folders of scripts that lie among tools, as in a conda environment's own folder."""
    scripts = [path for path in named_paths(command) if path.suffix in (".py", ".ipynb")]
    folders = [Path(os.path.abspath(script.parent)) for script in scripts]
    return [each for each in folders if is_installed(each) and _FOR_TOOLS.isdisjoint(each.parts)]
