"""The test decks as the visitor is to get them, and what is said when all are done."""

from base64 import b64encode
from dataclasses import replace

from scratchcards.check.decks import FULL_SIZE, TrialDeck
from scratchcards.check.series import SERIES
from scratchcards.words import card_numbers, counted

from .box import Box
from .common import Reply
from .own_input import OwnInput, own_input
from .progress import Form, Progress, passed

_LONGEST_SHORT_DECK = max(len(each.cards) for each in SERIES if each.cards)


def stage(box: Box, progress: Progress) -> Reply:
    """What to show now: a deck, or the ending. The reply has the progress to keep, too."""
    own, news = own_input(box), ""
    if progress["input"] != own.fingerprint:
        if progress["tries"]:
            news = "Your input has changed, and these decks have changed with it."
        progress["input"], progress["tries"] = own.fingerprint, []
    if not own_length(own):
        progress["form"]["long"] = False
    reply: Reply = {
        "progress": progress,
        "count": len(SERIES),
        "passed": passed(progress),
        "news": news,
        "trouble": own.trouble,
    }
    if progress["place"] == len(SERIES):
        if progress["tries"]:
            return reply | {"ending": _ending(progress)}
        progress["place"] = 0  # nothing is left of what was passed
    return reply | {"deck": _deck_to_show(own, progress)}


def deck_at(place: int, own: OwnInput, form: Form) -> TrialDeck:
    is_long_anyway = SERIES[place].cards is None and own.length >= FULL_SIZE
    length = own_length(own) if form["long"] or is_long_anyway else None
    layout = own.layout if own.deck or form["lineEnd"] else replace(own.layout, ending="")
    return SERIES[place].written(layout, length)


def own_length(own: OwnInput) -> int | None:
    """None unless every test deck can be given that length."""
    return own.length if own.length >= _LONGEST_SHORT_DECK else None


def _deck_to_show(own: OwnInput, progress: Progress) -> Reply:
    deck = deck_at(progress["place"], own, progress["form"])
    text = own.text_with(deck)
    like_own = ", written the same way as your input" if own.length >= FULL_SIZE else ""
    return {
        "note": f"{counted(len(deck.cards), 'card')}{like_own}",
        "text": text.removeprefix("\ufeff"),
        "base64": b64encode(text.encode(own.encoding)).decode(),
        "hasInput": own.deck is not None,
        "ownLength": own_length(own),
    }


def _ending(progress: Progress) -> Reply:
    """Only what the program as it now stands has passed is claimed for it."""
    part = progress["part"]
    untried = [place + 1 for place in range(len(SERIES)) if place not in passed(progress)]
    if not untried:
        return {"heading": f"Part {part} is right on all {len(SERIES)} decks.", "untried": ""}
    return {
        "heading": f"Part {part} is right on {_decks([place + 1 for place in passed(progress)])}.",
        "untried": f"An answer of yours, or your input, has changed since you tried "
        f"{_decks(untried)}. An edit can break what was right before, so try again to be sure.",
    }


def _decks(numbers: list[int]) -> str:
    return f"{'deck' if len(numbers) == 1 else 'decks'} {card_numbers(numbers)}"
