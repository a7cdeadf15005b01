"""Keeps the program from the puzzle's site, where it could submit a trial deck's answer.

A login can lie anywhere on a computer, but there is only one site. So its name is changed in every
text that the program gets. For Python, `for_python/sitecustomize.py` also stops libraries.
"""

import re
from collections.abc import Iterable
from pathlib import Path

_SITE = "adventofcode.com"
_NOWHERE = "adventofcode.invalid"  # a name with this ending is never given to any computer
_NAME = r"adventofcode\.com(?![\w-])"
# What shows that the name after it is no path, as in `https://` or `AOC_HOST = "`.
_BEFORE_AN_ADDRESS = r"""(?://|\\/\\/|(?:host(?:name)?|domain)["']?[ ]*(?:[:=]|:=|=>)[ ]*["']?)"""
# An error about the name, such as `Could not resolve host: NAME`. In a link or a path, it has a
# slash beside it, and does not count.
_ABOUT_THE_NAME = re.compile(rf"(?<!/)(?<!/www\.){re.escape(_NOWHERE)}(?!/)")
_OF_A_FAILED_LOOKUP = re.compile("resolv|lookup|getaddrinfo|connect|reach|known", re.IGNORECASE)
_ERRORS_WITHOUT_THE_NAME = ("UnresolvedAddressException", "dns error")  # of Java and Rust


def named_after_the_site(paths: Iterable[Path]) -> set[str]:
    """Those names of files and folders along these paths that have the site's name in them.

    The two folders `adventofcode/com` count too, since Java and Python join them with a dot.
    """
    pattern = re.compile(r"(?i)(?<=/)[^/]*adventofcode[./]com(?![\w-])[^/]*")
    return {name.replace("/", ".") for path in paths for name in pattern.findall(path.as_posix())}


def without_the_site(text: str, file_names: Iterable[str]) -> str:
    """Changes `adventofcode.com` to a name that leads nowhere.

    Some people keep their work in a folder called `adventofcode.com`, and a path through it must
    still work. `file_names` has such names from their project. Those are left alone, unless what
    stands before one, such as `https://`, shows that the site is meant.
    """
    if _SITE not in text.lower():  # a quick way past most files
        return text
    any_file_name = "|".join(map(re.escape, file_names)) or "(?!)"  # the last never matches
    pattern = rf"""
        {_BEFORE_AN_ADDRESS} (?:www\.)? {_NAME}
        | (?<![\w.-]) (?P<path>{any_file_name})
        | {_NAME}
    """

    def changed(found: re.Match[str]) -> str:
        return found["path"] or found[0][: -len(_SITE)] + _NOWHERE

    return re.sub(pattern, changed, text, flags=re.IGNORECASE | re.VERBOSE)


def has_the_site_built_in(binary: bytes) -> bool:
    """A C compiler may cut a string into pieces of eight bytes, starting anywhere in the name."""
    name, lower_case = _SITE.encode(), binary.lower()
    for cut in range(8):
        pieces = name[cut : cut + 8], name[:cut], name[cut + 8 :]
        if all(piece in lower_case for piece in pieces):
            return True
    return False


def with_its_real_name(output: str) -> str:
    return output.replace(_NOWHERE, _SITE)


def says_it_is_out_of_reach(output: str) -> bool:
    """Whether the program failed to reach the site. A name that it only prints does not count."""
    if any(error in output for error in _ERRORS_WITHOUT_THE_NAME):
        return True
    lines = [line for line in output.splitlines() if _NOWHERE in line]
    return any(_ABOUT_THE_NAME.search(line) and _OF_A_FAILED_LOOKUP.search(line) for line in lines)
