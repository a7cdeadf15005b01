"""Finds the decks outside the project that its scripts name, so that those are copied too.

A script may keep its input in a cache, as with `curl URL > ~/.cache/aoc/4.txt`. We make that
download fail, which would leave the real file empty.
"""

import os
import re
from glob import iglob
from itertools import islice
from pathlib import Path

from .command import expand
from .deck_locations import find_decks
from .extent import home, is_installation, is_shared
from .files_to_copy import FilesToCopy, nearest_first
from .redirecting import HOME
from .text_files import read_text_file

_MOST_SCRIPTS = 100
_MOST_IN_A_FOLDER = 200
_START = r"(?:~|\$\w+|\$\{\w+\}|[A-Za-z]:)?[/\\]"  # ~/, $CACHE/, C:\ or just /
_PATH_IN_QUOTES = re.compile(rf"""(?<=["']){_START}[^"'\n]*""")  # it may have spaces
_BARE_PATH = re.compile(rf"""(?<![\w./\\:-]){_START}[^\s"';|&<>()]*""")
_WITH_A_DEFAULT = re.compile(r"\$\{\w+:-([^}]*)\}")  # as in ${XDG_CACHE_HOME:-~/.cache}
_FROM_A_VARIABLE_ON = re.compile(r"[^/\\]*[$%{*].*")  # the `day$1.txt` of `~/cache/day$1.txt`


def far_decks(command: list[str], to_copy: FilesToCopy) -> list[Path]:
    """Their files, and also their folders, where the inputs of other days may lie."""
    sources = set(to_copy.sources)
    nearest = [path for path in nearest_first(to_copy) if path in sources][:_MOST_SCRIPTS]
    texts = [*command, *(file.text for file in map(read_text_file, nearest) if file)]
    found = []
    for path in sorted({path for text in texts for path in _full_paths(text)}):
        if any(path.is_relative_to(root) for root in to_copy.roots):
            continue
        decks = find_decks(_files_at(path))
        files = [each.file.path for locations in decks for each in locations if each.is_full_size]
        folder = path if path.is_dir() else path.parent
        if files and not is_shared(folder) and not is_installation(folder):
            found.append(folder)
        found += files
    return found


def _full_paths(text: str) -> list[Path]:
    """The paths in the text that exist. One with a variable in it stands for its folder."""
    text = re.sub(rf'(?:{HOME})"?(?=[/\\])', "~", text)
    text = _WITH_A_DEFAULT.sub(r"\1", text)
    spelled = _PATH_IN_QUOTES.findall(text) + _BARE_PATH.findall(text)
    paths = [_FROM_A_VARIABLE_ON.sub("", expand(each)) for each in dict.fromkeys(spelled)]
    return [Path(os.path.realpath(path)) for path in paths if os.path.exists(path)]


def _files_at(path: Path) -> list[Path]:
    """The file itself, or the files in a folder of the person's. The system's are passed over."""
    if path.is_relative_to("/proc") or path.is_relative_to("/sys"):  # reading these may never end
        return []
    if path.is_dir() and home() in path.parents:
        names = islice(iglob("**", root_dir=path, recursive=True), _MOST_IN_A_FOLDER)
        return [path / name for name in names if os.path.isfile(path / name)]
    return [path] if path.is_file() else []
