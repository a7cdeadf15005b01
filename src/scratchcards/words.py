"""Numbers and users' text, made fit for a message."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2,000 cards`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[object]) -> str:
    """`1, 2 and 3`."""
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def card_numbers(names: Sequence[int]) -> str:
    """`2`, `2 and 3`, `2 to 6`, and where ids are missing `2, 4 and 5`."""
    unbroken = len(names) > 2 and names[-1] - names[0] == len(names) - 1
    return f"{names[0]} to {names[-1]}" if unbroken else listed(names)


def card_names(names: Sequence[int]) -> str:
    """`card 2`, `cards 2 to 6`."""
    noun = "card" if len(names) == 1 else "cards"
    return f"{noun} {card_numbers(names)}"


def printable(text: str) -> str:
    """The text with every character escaped that a terminal would obey or hide."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str, width: int) -> str:
    """At most so many characters. The middle is left out, since an answer is often at the end."""
    if len(text) <= width:
        return text
    at_each_end = (width - len(" ... ")) // 2
    return f"{text[:at_each_end]} ... {text[-at_each_end:]}"


def quoted(text: str) -> str:
    """The start of the text, escaped and in quotes."""
    return f'"{printable(text[:24])}{"..." if len(text) > 24 else ""}"'
