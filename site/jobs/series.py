"""The test decks as the visitor is to get them, and what is said when the last is done."""

from base64 import b64encode

from scratchcards.check.decks import FULL_SIZE
from scratchcards.words import card_numbers, counted, quoted

from .box import Box
from .common import Reply
from .decks import SERIES
from .own_input import OwnInput, own_input
from .printed import printed_for
from .progress import Progress, Try, outcomes, settled, since_the_last_wrong_answer, since_the_start
from .verdict import verdict

_PLACES = range(len(SERIES))
_DECKS_HAVE_CHANGED = "The decks have changed, so they have to be tried again."
_NO_LINE_END = (
    "These decks had no line end after the last card, since you unticked that box. A downloaded "
    "input has one. If your program fails with it, that may be the whole trouble."
)


def answer(box: Box, progress: Progress, rejected: str, typed: str, failure: str) -> Reply:
    """Notes what the program printed, or how it failed to, and gives the stage that follows."""
    part, place, form = progress["part"], progress["place"], progress["form"]
    try:
        printed = printed_for(part, typed, failure)
    except ValueError as error:
        advice = "If it stopped with an error, press “It crashed”."
        return {"error": f"{quoted(typed)}: {error}. {advice}"}
    own = own_input(box)
    right = own.test_deck(place, form).answers[part]
    had_passed_all = _has_passed_all(_tries_that_count(own, progress))
    progress["tries"].append(
        Try(
            place=place,
            checksum=own.checksum(place, form),
            rejected=rejected,
            typed=typed,
            failure=failure,
            right=printed == right,
        )
    )
    if printed != right:
        return _stage(own, progress, rejected)
    # Go to the ending with the last tick. Otherwise go to the very next deck, even if that has a
    # tick, since the program may have been edited since.
    earns_last_tick = not had_passed_all and _has_passed_all(_tries_that_count(own, progress))
    progress["place"] = len(SERIES) if earns_last_tick else place + 1
    reply = _stage(own, progress, rejected)
    reply.pop("verdict", None)  # for the same reason, an earlier failure there is not brought up
    return reply | {"news": f"{right} is right for deck {place + 1}."}


def stage(box: Box, progress: Progress, rejected: str) -> Reply:
    """What to show now: a deck, or the ending. `rejected` is the number in the form."""
    return _stage(own_input(box), progress, rejected)


def _tries_that_count(own: OwnInput, progress: Progress) -> list[Try]:
    """The tries since the visitor last started again, on decks whose text is still the same."""
    return own.still_current(since_the_start(progress), progress["form"])


def _has_passed_all(tries: list[Try]) -> bool:
    return settled(tries) == set(_PLACES)


def _stage(own: OwnInput, progress: Progress, rejected: str) -> Reply:
    tries = _tries_that_count(own, progress)
    known = outcomes(tries)
    has_changed = not tries and bool(since_the_start(progress))
    reply: Reply = {
        "progress": progress,
        "steps": [known.get(place) for place in _PLACES],
        "hasPassedAll": _has_passed_all(tries),
        "news": _DECKS_HAVE_CHANGED if has_changed else "",
        "trouble": own.trouble,
    }
    if progress["place"] not in _PLACES:
        if _has_passed_all(tries) or (tries and tries[-1]["right"]):
            return reply | {"ending": _ending(own, progress, tries)}
        progress["place"] = 0  # the end was reached with other decks
    reply["deck"] = _deck_to_show(own, progress)
    if known.get(progress["place"]) is False:
        reply["verdict"] = verdict(own, progress, rejected, tries)
    return reply


def _deck_to_show(own: OwnInput, progress: Progress) -> Reply:
    deck = own.test_deck(progress["place"], progress["form"])
    text = own.text_with(deck)
    like_own = ", written the same way as your input" if own.length >= FULL_SIZE else ""
    line_ends = ", with the line ends of Windows" if "\r\n" in text else ""
    return {
        "note": f"{counted(len(deck.cards), 'card')}{like_own}{line_ends}",
        "text": text.removeprefix("\ufeff"),
        "base64": b64encode(text.encode(own.encoding)).decode(),
        "isEndKnown": own.shows_its_end,
        "ownLength": own.length_for_test_decks,
    }


def _ending(own: OwnInput, progress: Progress, tries: list[Try]) -> Reply:
    """The heading says what the ticks say, and the notes say what may be wrong all the same."""
    known, recent = outcomes(tries), outcomes(since_the_last_wrong_answer(tries))
    ever_tried = outcomes(since_the_start(progress))
    passed = [place for place in _PLACES if known.get(place)]
    notes = []
    if failed := sorted(known.keys() - settled(tries)):
        notes.append(f"Your last answer was wrong on {_decks(failed)}.")
    if untried := [place for place in _PLACES if place not in ever_tried]:
        notes.append(f"You have not tried {_decks(untried)}.")
    if changed := [place for place in _PLACES if place in ever_tried and place not in known]:
        notes.append(f"The text of {_decks(changed)} has changed since your last try.")
    if earlier := [place for place in passed if place not in recent]:
        notes.append(
            f"You passed {_decks(earlier)} before your last wrong answer. If you have edited your "
            "program since, that is worth another try: an edit can break what was right."
        )
    if not own.shows_its_end and not progress["form"]["lineEnd"]:
        notes.append(_NO_LINE_END)
    which = f"all {len(SERIES)} decks" if len(passed) == len(SERIES) else _decks(passed)
    return {
        "heading": f"Part {progress['part']} is right on {which}.",
        "notes": notes,
        "hasPassedAll": _has_passed_all(tries),
        "hadWrongAnswer": not all(each["right"] for each in tries),
    }


def _decks(places: list[int]) -> str:
    numbers = [place + 1 for place in places]
    return f"{'deck' if len(numbers) == 1 else 'decks'} {card_numbers(numbers)}"
