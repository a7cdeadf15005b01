"""Numbers as people paste them and programs print them."""

import re
from decimal import Decimal

# Ways to set groups of three digits apart, the likeliest first. "" is for a program that does not.
SEPARATORS = (",_'\u2019\xa0\u2009\u202f", "", ". ")
INDIAN_GROUPS = r"[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}(?![0-9])"  # 1,35,90,635
# 22001,5 or 22.001,50 or 1,36E+07. But 21,48 may be 21,485 cut short, and 13,30 two answers.
_DECIMAL_COMMA = re.compile(
    r"-?(?:[0-9]+,[0-9]|(?:[0-9]{4,}|[0-9]{1,3}(?:\.[0-9]{3})+),[0-9]{1,2})"
    r"|-?[0-9],[0-9]+[eE][-+]?[0-9]{1,3}"
)
_FEWEST_DIGITS = 3  # with fewer, more than 1 in 100 wrong numbers would round to the right one
TOO_FEW_DIGITS = "this number has too few digits to judge by, so print them all"


def pattern(separators: str) -> str:
    grouped = rf"[1-9][0-9]{{0,2}}(?:[{separators}][0-9]{{3}})+(?![0-9])|" if separators else ""
    if "," in separators:
        grouped += f"{INDIAN_GROUPS}|"
    return rf"(?:{grouped}[0-9]+)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{{1,3}}(?![0-9]))?"


def value(text: str, separators: str) -> Decimal:
    """The number in text that matches `pattern(separators)`."""
    number = Decimal(text.translate(dict.fromkeys(map(ord, separators))))
    # C++ prints six digits, but leaves out the zeros that end them: 1.36e+07 is 1.36000e+07.
    # A spreadsheet's 1.36E+07 has only the digits that it shows.
    lacks_zeros = "e" in text.lower() and "E+" not in text and len(number.as_tuple().digits) < 6
    return Decimal(f"{number:.5e}") if lacks_zeros else number


def pasted(text: str) -> Decimal:
    text = text.strip().removesuffix(".")  # the end of a sentence, or a float as NumPy prints it
    text = text.strip("[](){}'\" ").replace("\u2212", "-")  # as in a list of one; a typeset minus
    if _DECIMAL_COMMA.fullmatch(text):
        return value(text.replace(".", "").replace(",", "."), "")
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text):
        raise ValueError(
            "the dot could mark thousands or decimals; for thousands write "
            f"{text.replace('.', '')}, and for decimals {text}0"
        )
    for separators in SEPARATORS:
        if re.fullmatch(f"[-+]?{pattern(separators)}", text):
            return value(text, separators)
    if any(map(str.isalpha, text)):
        raise ValueError("this is not a number; give its digits, with no words around them")
    if re.search("[0-9][^0-9]+[0-9]", text):
        raise ValueError("this is not one number; give only its digits, with nothing between them")
    raise ValueError("this is not a number; give its digits, with no other signs")


def rounding(number: Decimal) -> int:
    """How far from this number the exact one may lie, if it looks like a rounded float. Else 0.

    Floats hold every integer up to 2^53. Past that they print at most 17 digits that matter, and
    each addition on the way to a total has added an error of its own.
    """
    digits = len("".join(map(str, number.as_tuple().digits)).strip("0"))
    size = abs(int(number))
    if size <= 2**53:
        unprinted = int(number.as_tuple().exponent)  # 2 for 1.35906e+07
        return int(10**unprinted // 2) if unprinted > 0 and not has_too_few_digits(number) else 0
    if digits > 17 and number != float(number):
        return 0
    trusted_digits = min(max(digits - 1, 5), 12)
    return size // int(10**trusted_digits)


def has_too_few_digits(number: Decimal) -> bool:
    """As `1E+07` has, which stands for anything from 5 to 15 million."""
    _, digits, exponent = number.as_tuple()
    return int(exponent) > 0 and len(digits) < _FEWEST_DIGITS


def remark_on(number: Decimal) -> str:
    """What is wrong with a number, whatever the deck is."""
    return "" if number == number.to_integral_value() else "An answer is always a whole number."


def written(number: Decimal) -> str:
    text = f"{number:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text
