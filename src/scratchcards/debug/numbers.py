"""Numbers as people paste them and programs print them."""

import re
from decimal import Decimal

# What may stand between groups of three digits. A dot is taken for that only in the last resort.
SEPARATORS = (",_'\xa0\u202f", "", ". ")


def pattern(separators: str) -> str:
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{separators}][0-9]{{3}})+(?![0-9])|" if separators else ""
    return rf"(?:{grouped}[0-9]+)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{{1,3}}(?![0-9]))?"


def value(text: str, separators: str) -> Decimal:
    """Of text that matches `pattern(separators)`."""
    return Decimal(text.translate(dict.fromkeys(map(ord, separators))))


def pasted(text: str) -> Decimal:
    text = text.strip()
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text):
        raise ValueError("the dot could mark thousands or decimals; write it as 21485 or 21.5")
    for separators in SEPARATORS:
        if re.fullmatch(f"[-+]?{pattern(separators)}", text):
            return value(text, separators)
    raise ValueError("this is not a number like 21485, 21,485 or 21501.5")


def written(number: Decimal) -> str:
    text = f"{number:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text
