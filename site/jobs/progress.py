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
    checksum: int  # of the deck's text, which changes with the visitor's input and with the `Form`
    rejected: str  # the visitor's number for their own input, as it stood on the page just then
    typed: str  # what the program printed, or ""
    failure: str  # if it printed no answer: a value of `printed.Failure`
    right: bool


class Progress(TypedDict):
    part: int
    place: int  # of the deck that is being tried; past the last one at the end
    form: Form
    tries: list[Try]
    start: int  # how many of them were made before the visitor last started again


def outcomes(tries: list[Try]) -> dict[int, bool]:
    """By place: whether that deck was right when it was last tried."""
    return {each["place"]: each["right"] for each in tries}


def since_the_last_wrong_answer(tries: list[Try]) -> list[Try]:
    wrong = [at for at, each in enumerate(tries) if not each["right"]]
    return tries[wrong[-1] + 1 :] if wrong else tries


def last_change(tries: list[Try]) -> int | None:
    """The last try that got another result for the same deck, so the program was edited by then."""
    results: dict[int, tuple[str, str]] = {}
    change = None
    for at, each in enumerate(tries):
        result = each["typed"], each["failure"]
        if results.get(each["checksum"], result) != result:
            change = at
        results[each["checksum"]] = result
    return change
