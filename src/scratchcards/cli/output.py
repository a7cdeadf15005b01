"""What every command says in the same way."""

from ..words import printable


class Refusal(Exception):
    """Bad input or usage: its text goes to standard error, and the exit status is 2."""

    def __init__(self, message: str, where: str = "scratchcards", excerpt: str = "") -> None:
        super().__init__(f"{printable(where)}: error: {printable(message)}\n{excerpt}".rstrip())


def print_json(value: object) -> None:
    import json

    print(json.dumps(value))
