"""The commands that are not run at all, since that would harm their owner or mislead them."""

import os
import re
from pathlib import Path

from ..settings import Settings
from ..verdict import Reason, Unclear
from .command import expand, named_paths
from .environment import SESSION_FOLDER_VARIABLES, SESSION_NAME
from .extent import PROGRAM_FOLDERS, is_far_tool, is_installed, is_shared, possible_tops
from .scripts import has_several_scripts

# `submit` is refused like `--submit`: a deck on standard input can answer "are you sure?".
_SUBMIT = r"""(?<![\w-])--submit(?![\w-])|(?<![^\s'"=;&|(])submit(?![^\s'";&|)])"""
_SETS_A_SESSION = (
    rf"""\b(?:{SESSION_NAME}|{"|".join(SESSION_FOLDER_VARIABLES)})(?:=| = )(?!\s|$|''|"")"""
)
_ENTERS_A_FOLDER = r"""(?<![\w-])(?:cd|pushd|-C) +("[^"]+"|'[^']+'|[^\s;&|)]+)"""
_FOR_TOOLS = {*PROGRAM_FOLDERS, "lib", "Lib"}  # Python code in these is not the person's


def refusal(settings: Settings) -> Unclear | None:
    if any(re.search(f"{_SUBMIT}|{_SETS_A_SESSION}", word) for word in settings.command):
        return Unclear(Reason.WOULD_SUBMIT)
    if has_several_scripts(settings.command):
        return Unclear(Reason.SEVERAL_SCRIPTS)
    if settings.input_file is not None and os.path.isdir(settings.input_file or "."):
        return Unclear(Reason.INPUT_IS_FOLDER)
    if folders := _entered(settings.command) + _with_installed_code(settings.command):
        return Unclear(Reason.STARTS_ELSEWHERE, folder=folders[0])
    return None


def _entered(command: list[str]) -> list[Path]:
    """The folders that the command goes to by a full path, and that are never copied from here."""
    top, entered = possible_tops()[0], []
    for spelled in re.findall(_ENTERS_A_FOLDER, " ".join(command)):
        folder = Path(expand(spelled.strip("'\"")))
        real = Path(os.path.realpath(folder))
        # The home folder may be the project, but a plain ~ or $HOME is never led into the copy.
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
