"""Numbers and users' text, made fit for a message."""


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2,000 cards`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def printable(text: str) -> str:
    """The text with every character escaped that a terminal would obey or hide."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """The start of the text, escaped and in quotes."""
    return f'"{printable(text[:24])}{"..." if len(text) > 24 else ""}"'
