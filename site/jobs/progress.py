"""How far the visitor has come with one part. The page keeps this, also over a reload."""

from typing import TypedDict

from scratchcards.check.series import SERIES


class Form(TypedDict):
    """How the decks are written, as far as the visitor chooses that."""

    long: bool  # as long as their own
    lineEnd: bool  # after the last card; only for a visitor who gave no input


class Try(TypedDict):
    place: int  # of the deck in the series
    form: Form
    printed: str | None  # None for a crash
    right: bool


class Progress(TypedDict):
    part: int
    place: int  # of the deck that is being tried; past the last one at the end
    form: Form
    input: int  # the fingerprint of the input that the decks follow
    tries: list[Try]  # the latest of each deck, as far as they seem to be of one program
    # The number in the form when the program last seemed to change. None if it never did.
    oldNumber: str | None


def passed(progress: Progress) -> list[int]:
    return sorted(each["place"] for each in progress["tries"] if each["right"])


def record(progress: Progress, new: Try, rejected: str) -> None:
    """Another result for the same deck may come from another program, so the old tries go."""
    others = [each for each in progress["tries"] if each["place"] != new["place"]]
    for old in progress["tries"]:
        is_same_deck = (old["place"], old["form"]) == (new["place"], new["form"])
        if is_same_deck and old["printed"] != new["printed"]:
            others = []
            progress["oldNumber"] = rejected
    progress["tries"] = [*others, new]


def move_on(progress: Progress) -> None:
    """To the next deck that is not yet passed."""
    to_come = range(progress["place"] + 1, len(SERIES))
    waiting = (place for place in to_come if place not in passed(progress))
    progress["place"] = next(waiting, len(SERIES))
