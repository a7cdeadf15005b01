"""Numbers and users' text, made fit for a message."""

from collections.abc import Sequence


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2,000 cards`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[object]) -> str:
    """`1, 2 and 3`."""
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def card_names(names: Sequence[int]) -> str:
    """`card 2`, `cards 2 and 3`, `cards 2 to 6`, and where ids are missing `cards 2, 4 and 5`."""
    if len(names) == 1:
        return f"card {names[0]}"
    unbroken = len(names) > 2 and names[-1] - names[0] == len(names) - 1
    return f"cards {names[0]} to {names[-1]}" if unbroken else f"cards {listed(names)}"


def printable(text: str) -> str:
    """The text with every character escaped that a terminal would obey or hide."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """The start of the text, escaped and in quotes."""
    return f'"{printable(text[:24])}{"..." if len(text) > 24 else ""}"'
