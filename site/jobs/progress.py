"""What the visitor has tried in one part. The page keeps this, also over a reload.

Tries are only ever added. All that the site says about them is worked out from that list.
"""

from typing import TypedDict


class Form(TypedDict):
    """How the decks are written, as far as the visitor chooses that. It holds for both parts."""

    long: bool  # as long as their own
    lineEnd: bool  # after the last card; only for a visitor who gave no input


class Try(TypedDict):
    place: int  # of the deck in the series
    form: Form
    input: int  # the fingerprint of the input that the deck followed
    rejected: str  # the number that stood in the form
    typed: str | None  # None for a crash
    right: bool


class Progress(TypedDict):
    part: int
    place: int  # of the deck that is being tried; past the last one at the end
    form: Form
    tries: list[Try]
    start: int  # how many of them were made before the visitor last started again


def that_count(progress: Progress, fingerprint: int) -> list[Try]:
    return [each for each in progress["tries"][progress["start"] :] if each["input"] == fingerprint]


def outcomes(tries: list[Try]) -> dict[int, bool]:
    """By place: whether that deck was right when it was last tried."""
    return {each["place"]: each["right"] for each in tries}


def since_the_last_wrong_answer(tries: list[Try]) -> list[Try]:
    wrong = [at for at, each in enumerate(tries) if not each["right"]]
    return tries[wrong[-1] + 1 :] if wrong else tries


def last_change(tries: list[Try]) -> int | None:
    """The last try that got another result for the same deck, perhaps from another program."""
    results: dict[object, str | None] = {}
    change = None
    for at, each in enumerate(tries):
        deck = each["place"], each["input"], *each["form"].values()
        if results.get(deck, each["typed"]) != each["typed"]:
            change = at
        results[deck] = each["typed"]
    return change
