"""The test decks, and what the site says about the number that a program printed for one."""

from base64 import b64encode
from decimal import Decimal
from typing import TypedDict

from scratchcards.check.decks import FULL_SIZE, TrialDeck
from scratchcards.check.series import SERIES
from scratchcards.mistakes.diagnose import EXAMPLE_ANSWERS, Cause, Evidence, causes, worth_telling
from scratchcards.mistakes.numbers import pasted, written
from scratchcards.mistakes.replay import Replay
from scratchcards.reading.problems import suggest_damage
from scratchcards.words import counted, quoted

from .common import Reply, worded
from .own_input import OwnInput, own_input
from .worked import worked

_LONGEST_SHORT_DECK = max(len(each.cards) for each in SERIES if each.cards)


class Progress(TypedDict):
    """How far the visitor has come. The page keeps this."""

    part: int
    rejected: str  # what the same program printed for the visitor's own deck, if that is known
    passed: list[bool]  # for each deck that was right: whether it had the length of their own
    long: bool  # the same, for the deck that is being tried


def test_deck(data: bytes, progress: Progress) -> Reply:
    own, place = own_input(data), len(progress["passed"])
    deck = _deck(place, own, progress["long"])
    text = own.text_with(deck)
    return {
        "count": len(SERIES),
        "size": counted(len(deck.cards), "card"),
        "text": text.removeprefix("\ufeff"),
        "base64": b64encode(text.encode(own.encoding)).decode(),
        "likeOwn": _is_full_size(own),
        "ownLength": _own_length(own),
    }


def verdict(data: bytes, progress: Progress, printed: str, crashed: bool) -> Reply:
    try:
        number = None if crashed else pasted(printed)
    except ValueError as error:
        return {
            "error": f"{quoted(printed)}: {error}. If it printed no number, press “It crashed”."
        }
    own, part, place = own_input(data), progress["part"], len(progress["passed"])
    deck = _deck(place, own, progress["long"])
    right = deck.answers[part]
    if number == right:
        return {"right": f"{right} is right for deck {place + 1}."}

    did = "crashed" if number is None else f"printed {written(number)}"
    return {
        "heading": f"Part {part} is {right} on this deck, but your program {did}.",
        "cautions": _cautions(own, progress, number) if place == 0 else [],
        "adds": SERIES[place].adds,
        "whereToLook": SERIES[place].where_to_look[part],
        "worked": worked(deck, part),
        "causes": [] if number is None else worded(_causes(own, progress, deck, number)),
    }


def _own_length(own: OwnInput) -> int | None:
    """None unless every test deck can be given that length."""
    length = len(own.deck.cards) if own.deck else 0
    return length if length >= _LONGEST_SHORT_DECK else None


def _is_full_size(own: OwnInput) -> bool:
    return own.deck is not None and len(own.deck.cards) >= FULL_SIZE


def _deck(place: int, own: OwnInput, long: bool) -> TrialDeck:
    is_long_anyway = SERIES[place].cards is None and _is_full_size(own)
    return SERIES[place].written(own.layout, _own_length(own) if long or is_long_anyway else None)


def _rejected(progress: Progress) -> Decimal | None:
    try:
        return pasted(progress["rejected"])
    except ValueError:
        return None


def _cautions(own: OwnInput, progress: Progress, number: Decimal | None) -> list[str]:
    """Why a right program could get the first deck wrong."""
    if number is not None and number == _rejected(progress):
        return ["That is the number for your own input, so your program probably still reads that."]
    if number == EXAMPLE_ANSWERS[progress["part"]]:
        return ["That is the example's answer, so your program probably still reads the example."]
    reading = "Make sure that your program read this deck, and not your own input."
    if progress["long"]:
        return [reading]
    length = _own_length(own)
    sized = "A program that is written for a fixed number of cards can be right and still fail here"
    if length:
        return [f"{sized}. If yours is, make the decks {length} cards long.", reading]
    return [
        f"{sized}. If yours is, give your puzzle input at the top of this page and start again. "
        "The decks can then be made as long as your own.",
        reading,
    ]


def _causes(own: OwnInput, progress: Progress, deck: TrialDeck, number: Decimal) -> list[Cause]:
    """The known mistakes that fit every number that the visitor has given."""
    part, rejected = progress["part"], _rejected(progress)
    evidence: Evidence = [(deck.replay, number)]
    for place, long in enumerate(progress["passed"]):
        passed = _deck(place, own, long)
        evidence.append((passed.replay, Decimal(passed.answers[part])))
    if own.deck and rejected is not None and not suggest_damage(own.deck.warnings):
        evidence.append((Replay(own.deck), rejected))
    found = worth_telling(causes(part, {part: evidence}, deck.replay))
    # On decks this small, some pair of mistakes fits almost any number by chance.
    return [cause for cause in found if len(cause.mistakes) == 1 or not cause.doubt]
