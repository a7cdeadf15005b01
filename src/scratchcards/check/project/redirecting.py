"""Makes the paths that lead into the project lead into its copy.

The copy keeps each file's whole path, under a folder of its own, because some programs take the
year and the day from the names of their folders. So a path only needs that folder put in front.
"""

import os
import re
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from .extent import home, is_installation
from .puzzle_site import named_after_the_site, with_its_real_name, without_the_site
from .sessions import without_sessions

_SLASH = r"(?:/|\\\\?)" if os.sep == "\\" else "/"  # source code doubles a backslash
_SPACE = r"(?:[\\$]? |%20)"  # also as a shell, make, ninja or a URL writes it
# As shells, make, CMake, cmd and PowerShell write it. make doubles the $ that is for the shell.
HOME = r"~|\$\$?(?:HOME|(?:ENV)?\{HOME\}|\(HOME\))|%USERPROFILE%|\$env:USERPROFILE"
# The second is for -I/home/me/include, and the third for ${CACHE:-$HOME/.cache}/aoc.
_STARTS_A_PATH = r"(?:(?<![\w.~*)}-])|(?<=-[A-Za-z])|(?<=:-))"
_BETWEEN_NAMES = rf"\}}?{_SLASH}"
_ENDS_A_NAME = r"(?![\w+~-]|\.\w)"


class Redirector:
    def __init__(self, roots: Iterable[Path], copy_root: Path, paths: Iterable[Path] = ()) -> None:
        """The roots are the folders and files whose copies are to be used in their place.

        `paths` are all that the project has, since some may be named after the puzzle's site.
        """
        self.copy_root = copy_root
        # The longest first, as one may lie in another. A drive or "/" has no name to look for.
        by_length = sorted(set(roots), key=lambda root: len(root.parts), reverse=True)
        self._roots = [root for root in by_length if root.name]
        self._named_after_the_site = named_after_the_site([*self._roots, *paths])
        self._patterns = {root: _pattern(root) for root in self._roots}

    def copy_of(self, path: Path) -> Path:
        """`/home/me/aoc` gives `/tmp/scratchcards-x/copy/home/me/aoc`."""
        return self.copy_root.joinpath(*path.parts[1:])

    def for_the_copy(self, text: str) -> str:
        """Makes a text safe for the program: it then leads to no real file, and no account."""
        return self.without_the_site(without_sessions(self.redirected(text)))

    def without_the_site(self, text: str) -> str:
        return without_the_site(text, self._named_after_the_site)

    def redirected(self, text: str) -> str:
        """The text with each path into a root changed to its copy, unless it is a tool's."""
        for root, pattern in self._patterns.items():
            # Looking for the last name alone is much quicker, and passes over most files.
            if re.search(_SLASH + _spelled([root.name]) + _ENDS_A_NAME, text, pattern.flags):
                text = pattern.sub(partial(self._redirected_path, root), text)
        return text

    def for_the_report(self, output: str) -> str:
        """What a program printed, with the paths that its owner knows and without any session."""
        drive = Path.cwd().drive
        for slash in (os.sep, os.sep * 2, "/"):
            output = output.replace(str(self.copy_root).replace(os.sep, slash), drive)
        return without_sessions(with_its_real_name(output))

    def is_named_in(self, binary: bytes) -> bool:
        return any(os.fsencode(root.as_posix()) in binary for root in self._roots)

    def _redirected_path(self, root: Path, found: re.Match[str]) -> str:
        if found.string.startswith(str(self.copy_root), found.start()):  # redirected already
            return found[0]
        folder = root
        for name in re.split(r"[/\\]+", found["below"])[1:]:
            folder /= name
            if is_installation(folder):
                return found[0]
        start = self.copy_of(home()) if found["home"] else self.copy_root
        return str(start).replace(os.sep, found["slash"]) + (found["quote"] or "") + found["path"]


def _pattern(root: Path) -> re.Pattern[str]:
    """Matches the root's path, in any spelling, such as `~/aoc` or `/home/me/aoc`.

    The group `below` has the rest of the path, but is not part of the match.
    """
    from_home = "(?!)"  # never matches
    if home() in root.parents:
        from_home = _spelled(root.relative_to(home()).parts)
    return re.compile(
        rf"{_STARTS_A_PATH}(?:(?P<home>{HOME})(?P<quote>\"?)|{re.escape(root.drive)})"
        rf"(?P<path>(?P<slash>{_SLASH})(?(home){from_home}|{_spelled(root.parts[1:])}))"
        rf"{_ENDS_A_NAME}(?=(?P<below>[^\s\"':;]*))",
        re.IGNORECASE if sys.platform in ("win32", "darwin") else 0,  # as their disks do
    )


def _spelled(names: Iterable[str]) -> str:
    return _BETWEEN_NAMES.join(re.escape(name).replace(r"\ ", _SPACE) for name in names)


def aliases(paths: Iterable[Path], roots: list[Path]) -> dict[Path, Path]:
    """The links through which these paths reach a root, each with its target.

    On macOS, for example, a project in /private/tmp/aoc is also reached as /tmp/aoc.
    """
    found = {}
    for path in paths:
        for start in reversed([path, *path.parents]):
            real = Path(os.path.realpath(start))
            if any(real.is_relative_to(root) for root in roots):
                if real != start:
                    found[start] = real
                break
    return found
