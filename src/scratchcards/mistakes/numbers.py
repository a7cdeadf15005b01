"""Numbers as people paste them and programs print them."""

import re
from decimal import Decimal

# Ways to set groups of three digits apart, the likeliest first. "" is for a program that does not.
SEPARATORS = (",_'\xa0\u202f", "", ". ")


def pattern(separators: str) -> str:
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{separators}][0-9]{{3}})+(?![0-9])|" if separators else ""
    return rf"(?:{grouped}[0-9]+)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{{1,3}}(?![0-9]))?"


def value(text: str, separators: str) -> Decimal:
    """The number in text that matches `pattern(separators)`."""
    return Decimal(text.translate(dict.fromkeys(map(ord, separators))))


def pasted(text: str) -> Decimal:
    text = text.strip()
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text):
        raise ValueError(
            "the dot could mark thousands or decimals; for thousands write "
            f"{text.replace('.', '')}, and for decimals {text}0"
        )
    for separators in SEPARATORS:
        if re.fullmatch(f"[-+]?{pattern(separators)}", text):
            return value(text, separators)
    raise ValueError("this is not a number; give its digits, with no words around them")


def rounding(number: Decimal) -> int:
    """How far from this number the exact one may lie, if it looks like a rounded float. Else 0.

    Floats hold every integer up to 2^53. Past that they print at most 17 digits that matter, and
    each addition on the way to a total has added an error of its own.
    """
    digits = len("".join(map(str, number.as_tuple().digits)).strip("0"))
    size = abs(int(number))
    if size <= 2**53 or (digits > 17 and number != float(number)):
        return 0
    trusted_digits = min(max(digits - 1, 5), 12)
    return size // int(10**trusted_digits)


def written(number: Decimal) -> str:
    text = f"{number:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text
