"""Keeps the program from the puzzle's site, where it could submit a trial deck's answer.

A login can lie anywhere on a computer, but there is only one site. So its address is changed in
every text that the program gets. For Python, `for_python/sitecustomize.py` also stops libraries.
"""

import re

_NOWHERE = "adventofcode.invalid"  # a name with this ending is never given to any computer
# As in `https://www.adventofcode.com` or `hostname: "adventofcode.com"`. The name alone may be that
# of a folder or a module, and must stay.
_ADDRESS = re.compile(
    r"""(?i)((?://|\\/\\/|\bhost(?:name)?["']? *(?:[:=]|=>) *["'])(?:www\.)?)adventofcode\.com\b"""
)
# What a program prints when it cannot look that name up. The errors of Java and Rust may not give
# the name.
_SIGNS_OF_A_FAILED_LOOKUP = (_NOWHERE, "UnresolvedAddressException", "dns error")


def without_the_site(text: str) -> str:
    if "adventofcode" not in text.lower():  # a quick way past most files
        return text
    return _ADDRESS.sub(rf"\1{_NOWHERE}", text)


def with_its_real_name(output: str) -> str:
    return output.replace(_NOWHERE, "adventofcode.com")


def says_it_is_out_of_reach(output: str) -> bool:
    """Whether the program failed to reach the site. A link that it only prints does not count."""
    without_links = output.replace(f"//{_NOWHERE}", "").replace(f"//www.{_NOWHERE}", "")
    return any(sign in without_links for sign in _SIGNS_OF_A_FAILED_LOOKUP)
