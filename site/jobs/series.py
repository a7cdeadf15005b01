"""The test decks as the visitor is to get them, and what is said when the last is done."""

from base64 import b64encode

from scratchcards.check.decks import FULL_SIZE
from scratchcards.check.series import SERIES
from scratchcards.words import card_numbers, counted, quoted

from .box import Box
from .common import Reply
from .own_input import OwnInput, own_input
from .printed import printed_for
from .progress import Progress, Try, outcomes, since_the_last_wrong_answer, that_count
from .verdict import verdict

_PLACES = range(len(SERIES))
_INPUT_HAS_CHANGED = "Your input has changed, and the decks have changed with it."


def answer(box: Box, progress: Progress, rejected: str, typed: str | None) -> Reply:
    """Notes what the program printed, or None for a crash, and gives the stage that follows."""
    part, place, form = progress["part"], progress["place"], progress["form"]
    try:
        printed = printed_for(part, typed)
    except ValueError as error:
        advice = "If it stopped with an error, press “It crashed”."
        return {"error": f"{quoted(typed or '')}: {error}. {advice}"}
    own = own_input(box)
    right = own.test_deck(place, form).answers[part]
    progress["tries"].append(
        Try(
            place=place,
            form=form,
            input=own.fingerprint,
            rejected=rejected,
            typed=typed,
            right=printed == right,
        )
    )
    if printed != right:
        return _stage(own, progress, rejected)
    # No deck is passed over, since nothing shows that it is still the program that passed it.
    progress["place"] += 1
    return _stage(own, progress, rejected) | {"news": f"{right} is right for deck {place + 1}."}


def stage(box: Box, progress: Progress, rejected: str) -> Reply:
    """What to show now: a deck, or the ending. `rejected` is the number in the form."""
    return _stage(own_input(box), progress, rejected)


def _stage(own: OwnInput, progress: Progress, rejected: str) -> Reply:
    tries = that_count(progress, own.fingerprint)
    known = outcomes(tries)
    has_changed = not tries and len(progress["tries"]) > progress["start"]
    reply: Reply = {
        "progress": progress,
        "steps": [known.get(place) for place in _PLACES],
        "news": _INPUT_HAS_CHANGED if has_changed else "",
        "trouble": own.trouble,
    }
    if progress["place"] not in _PLACES:
        if tries and tries[-1]["right"]:
            return reply | {"ending": _ending(progress["part"], tries)}
        progress["place"] = 0  # the end was reached with another input
    reply["deck"] = _deck_to_show(own, progress)
    if tries and _is_wrong_on_this_deck(tries[-1], progress):
        reply["verdict"] = verdict(own, progress, rejected, tries[-1]["typed"])
    return reply


def _is_wrong_on_this_deck(last: Try, progress: Progress) -> bool:
    is_this_deck = last["place"] == progress["place"] and last["form"] == progress["form"]
    return is_this_deck and not last["right"]


def _deck_to_show(own: OwnInput, progress: Progress) -> Reply:
    deck = own.test_deck(progress["place"], progress["form"])
    text = own.text_with(deck)
    like_own = ", written the same way as your input" if own.length >= FULL_SIZE else ""
    line_ends = ", with the line ends of Windows" if "\r\n" in text else ""
    return {
        "note": f"{counted(len(deck.cards), 'card')}{like_own}{line_ends}",
        "text": text.removeprefix("\ufeff"),
        "base64": b64encode(text.encode(own.encoding)).decode(),
        "hasInput": own.deck is not None,
        "ownLength": own.length_for_test_decks,
    }


def _ending(part: int, tries: list[Try]) -> Reply:
    """Only what was passed since the last wrong answer is claimed for the program as it stands."""
    known, recent = outcomes(tries), outcomes(since_the_last_wrong_answer(tries))
    earlier = [place for place in _PLACES if known.get(place) and place not in recent]
    failed = [place for place in _PLACES if known.get(place) is False]
    untried = [place for place in _PLACES if place not in known]
    notes = []
    if failed:
        notes.append(f"Your last answer was wrong on {_decks(failed)}.")
    if untried:
        notes.append(f"You have not tried {_decks(untried)}.")
    if earlier:
        notes.append(
            f"You passed {_decks(earlier)} before your last wrong answer. If you have edited your "
            "program since, that is worth another try: an edit can break what was right."
        )
    passed = f"all {len(SERIES)} decks" if not notes else _decks(sorted(recent))
    return {
        "heading": f"Part {part} is right on {passed}.",
        "notes": notes,
        "hasPassedAll": not failed and not untried,
        "hadWrongAnswer": not all(each["right"] for each in tries),
    }


def _decks(places: list[int]) -> str:
    numbers = [place + 1 for place in places]
    return f"{'deck' if len(numbers) == 1 else 'decks'} {card_numbers(numbers)}"
