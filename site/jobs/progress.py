"""Which test decks the visitor has tried for one part. The page keeps this, also over a reload.

A *try* is one answer that they gave for one deck. Tries are only ever added, and the ticks and all
else that the site says are worked out from that list.
"""

from typing import TypedDict

from .printed import Failure


class Form(TypedDict):
    """How the decks are written, as far as the visitor chooses that."""

    long: bool  # every deck is made as long as their own input
    lineEnd: bool  # a line end follows the last card; it counts unless their input shows that


class Try(TypedDict):
    place: int  # which deck of the series, from 0
    checksum: int  # of the deck's text, which changes with the visitor's input and with the `Form`
    rejected: str  # the visitor's number for their own input, as it stood on the page just then
    typed: str  # what the program printed, or ""
    failure: str  # if it printed no answer: a value of `printed.Failure`
    right: bool


class Progress(TypedDict):
    part: int
    place: int  # which deck is being tried, from 0; one more than the last means the ending
    form: Form
    tries: list[Try]
    start: int  # how many tries were made before the visitor last started again


def since_the_start(progress: Progress) -> list[Try]:
    """The tries since the visitor last started again. The others may be about another program."""
    return progress["tries"][progress["start"] :]


def latest(tries: list[Try]) -> dict[int, Try]:
    """By place: the last try on that deck."""
    return {each["place"]: each for each in tries}


def outcomes(tries: list[Try]) -> dict[int, bool]:
    """By place: whether that deck was right when it was last tried."""
    return {place: each["right"] for place, each in latest(tries).items()}


def settled(tries: list[Try]) -> set[int]:
    """The places that need no further try."""
    return {place for place, each in latest(tries).items() if each["right"] or _is_harmless(each)}


def _is_harmless(wrong: Try) -> bool:
    """A right program may print its total only after a match, and the first deck has none."""
    return wrong["place"] == 0 and wrong["failure"] == Failure.SILENT.value


def since_the_last_wrong_answer(tries: list[Try]) -> list[Try]:
    wrong = [at for at, each in enumerate(tries) if not each["right"]]
    return tries[wrong[-1] + 1 :] if wrong else tries


def last_change(tries: list[Try]) -> int | None:
    """The index of the last try whose result differs from an earlier one for the same deck.

    The program may have been edited by then, so the tries before it may be about another program.
    """
    results: dict[int, tuple[str, str]] = {}
    change = None
    for at, each in enumerate(tries):
        result = each["typed"], each["failure"]
        if results.get(each["checksum"], result) != result:
            change = at
        results[each["checksum"]] = result
    return change
