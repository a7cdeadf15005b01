"""What the site says about the number that a program printed for a test deck."""

import re
from contextlib import suppress
from decimal import Decimal

from scratchcards.check.answers.line import NOT_A_NUMBER
from scratchcards.check.decks import TrialDeck
from scratchcards.check.series import SERIES
from scratchcards.mistakes.diagnose import EXAMPLE_ANSWERS, Cause, Evidence, causes, leading
from scratchcards.mistakes.numbers import pasted, written
from scratchcards.mistakes.replay import Replay
from scratchcards.words import quoted

from .box import Box
from .common import Reply, worded
from .own_input import OwnInput, own_input
from .progress import Progress, Try, move_on, record
from .series import deck_at, own_length
from .worked import worked

Printed = Decimal | str | None  # a word such as NaN, or None for a crash

_READ_THE_ERROR = "Read the error: it names the line of your program, and often what was on it."
_USUAL_CRASHES = (
    "This early, there are two usual causes. Padding, as in “Card\xa0\xa0\xa01”, leaves empty "
    "pieces if a line is split on a single space. And the line end after the last card leaves an "
    "empty line if the text is split on line ends."
)
_LEAVE_IT_OUT = "If your own file has no such line end, untick the box under the deck."


def verdict(box: Box, progress: Progress, rejected: str, typed: str | None) -> Reply:
    """`rejected` is the number in the form. `typed` is None if the program crashed."""
    try:
        printed = _printed(typed)
    except ValueError as error:
        advice = "If it stopped with an error, press “It crashed”."
        return {"error": f"{quoted(typed or '')}: {error}. {advice}"}
    own, part, place = own_input(box), progress["part"], progress["place"]
    deck = deck_at(place, own, progress["form"])
    text = written(printed) if isinstance(printed, Decimal) else printed
    is_right = printed == deck.answers[part]
    record(
        progress, Try(place=place, form=progress["form"], printed=text, right=is_right), rejected
    )
    if is_right:
        move_on(progress)
        return {"progress": progress, "right": f"{text} is right for deck {place + 1}."}

    did = "crashed" if printed is None else f"printed {text}"
    fault = f"Part {part} is {deck.answers[part]} on this deck, but your program {did}."
    other_deck = _other_deck(own, progress, rejected, printed)
    likely = leading(_causes(own, progress, rejected, deck, printed))
    return {
        "progress": progress,
        "heading": other_deck or fault,
        "ifItWasRead": f"If it did read this deck, there is a bug. {fault}" if other_deck else "",
        "cautions": _cautions(own, progress) if place == 0 and not other_deck else [],
        "causes": worded(likely),
        "hint": "" if likely else _hint(own, progress, printed),
        "worked": None if printed is None else worked(deck, part),
    }


def _printed(typed: str | None) -> Printed:
    if typed is None:
        return None
    is_word = re.fullmatch(NOT_A_NUMBER, typed.strip(), re.IGNORECASE)
    return typed.strip() if is_word else pasted(typed)


def _number(text: str) -> Decimal | None:
    with suppress(ValueError):
        return pasted(text)
    return None


def _other_deck(own: OwnInput, progress: Progress, rejected: str, printed: Printed) -> str:
    """Says so if the number belongs to a deck that the program may still be reading."""
    part, place = progress["part"], progress["place"]
    if printed is None:
        return ""
    if printed == _number(rejected):
        return "That is the number for your own input, so your program probably still reads that."
    if place == 0 and printed == EXAMPLE_ANSWERS[part]:
        return "That is the example's answer, so your program probably still reads the example."
    if place > 0 and printed == deck_at(place - 1, own, progress["form"]).answers[part]:
        return (
            f"That is the answer to deck {place}, so your program has probably not been given "
            f"deck {place + 1} yet."
        )
    return ""


def _cautions(own: OwnInput, progress: Progress) -> list[str]:
    """Why a right program could get the first deck wrong."""
    reading = "Make sure that your program read this deck, and not your own input."
    if progress["form"]["long"]:
        return [reading]
    sized = "A program that is written for a fixed number of cards can be right and still fail here"
    if length := own_length(own):
        return [f"{sized}. If yours is, make the decks {length} cards long.", reading]
    return [
        f"{sized}. If yours is, give your puzzle input at the top of this page. The decks can "
        "then be made as long as your own.",
        reading,
    ]


def _hint(own: OwnInput, progress: Progress, printed: Printed) -> str:
    test_deck = SERIES[progress["place"]]
    adds = f"This deck adds {test_deck.adds}."
    if printed is not None:
        return str(test_deck.hints[progress["part"]])
    if progress["place"] > 0:
        return f"{_READ_THE_ERROR} {adds} Ask why that line cannot cope with this."
    can_leave_it_out = own.deck is None and progress["form"]["lineEnd"]
    return f"{_READ_THE_ERROR} {_USUAL_CRASHES} {_LEAVE_IT_OUT if can_leave_it_out else ''}".strip()


def _causes(
    own: OwnInput, progress: Progress, rejected: str, deck: TrialDeck, printed: Printed
) -> list[Cause]:
    """The known mistakes that fit every number that this program is known to have given."""
    if not isinstance(printed, Decimal):
        return []
    part = progress["part"]
    evidence: Evidence = [(deck.replay, printed)]
    for each in progress["tries"]:
        if each["right"]:
            right = deck_at(each["place"], own, each["form"])
            evidence.append((right.replay, Decimal(right.answers[part])))
    number = _number(rejected) if rejected != progress["oldNumber"] else None
    if own.deck and not own.trouble and number is not None:
        evidence.append((Replay(own.deck), number))
    return causes(part, {part: evidence}, deck.replay)
