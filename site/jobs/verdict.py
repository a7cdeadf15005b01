"""What the site says when a program is wrong on a test deck."""

from contextlib import suppress
from decimal import Decimal

from scratchcards.check.decks import TrialDeck
from scratchcards.check.series import SERIES
from scratchcards.mistakes.diagnose import EXAMPLE_ANSWERS, Cause, Evidence, causes, leading
from scratchcards.mistakes.numbers import pasted, written
from scratchcards.mistakes.replay import Replay

from .common import Reply, worded
from .own_input import OwnInput
from .printed import Printed, printed_for
from .progress import Progress, last_change
from .worked import worked

_READ_THE_ERROR = "Read the error: it names the line of your program, and often what was on it."
_USUAL_CRASHES = (
    "This early, there are two usual causes. Padding, as in “Card\xa0\xa0\xa01”, leaves empty "
    "pieces if a line is split on a single space. And the line end after the last card leaves an "
    "empty line if the text is split on line ends."
)
_READ_THIS_DECK = "Make sure that your program read this deck, and not your own input."
_LEAVE_IT_OUT = "If your own file has no such line end, untick the box under the deck."


def verdict(own: OwnInput, progress: Progress, rejected: str, typed: str | None) -> Reply:
    """`rejected` is the number in the form. `typed` is None if the program crashed."""
    part, place = progress["part"], progress["place"]
    deck, printed = own.test_deck(place, progress["form"]), printed_for(part, typed)
    text = written(printed) if isinstance(printed, Decimal) else printed
    did = "crashed" if printed is None else f"printed {text}"
    other_deck = _other_deck(own, progress, rejected, printed)
    is_long = progress["form"]["long"] and own.length_for_test_decks
    may_be_too_short = place == 0 and not other_deck and not is_long
    cautions = [_too_short(own)] if may_be_too_short else []
    if other_deck:
        cautions.append(other_deck)
    elif place == 0:
        cautions.append(_READ_THIS_DECK)
    likely = leading(_causes(own, progress, rejected, deck, printed))
    return {
        "heading": f"Part {part} is {deck.answers[part]} on this deck, but your program {did}.",
        "cautions": cautions,
        "offersLength": bool(may_be_too_short and own.length_for_test_decks),
        "causes": worded(likely),
        "hint": "" if likely else _hint(own, progress, printed),
        "worked": None if printed is None else worked(deck, part),
    }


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
        whose = "the number that you entered for your own input"
    elif place == 0 and printed == EXAMPLE_ANSWERS[part]:
        whose = "the example's answer"
    elif place > 0 and printed == own.test_deck(place - 1, progress["form"]).answers[part]:
        whose = f"the answer to deck {place}"
    else:
        return ""
    return f"Your number is also {whose}, so make sure that your program read deck {place + 1}."


def _too_short(own: OwnInput) -> str:
    sized = "A program that is written for a fixed number of cards can be right and still fail here"
    if length := own.length_for_test_decks:
        return f"{sized}. If yours is, make the decks {length} cards long."
    return (
        f"{sized}. If yours is, give your puzzle input at the top of this page. The decks can "
        "then be made as long as your own."
    )


def _hint(own: OwnInput, progress: Progress, printed: Printed) -> str:
    test_deck = SERIES[progress["place"]]
    if printed is not None:
        return str(test_deck.hints[progress["part"]])
    if progress["place"] > 0:
        return f"{_READ_THE_ERROR} This deck adds {test_deck.adds}. Ask why that line cannot cope."
    can_leave_it_out = own.deck is None and progress["form"]["lineEnd"]
    return f"{_READ_THE_ERROR} {_USUAL_CRASHES} {_LEAVE_IT_OUT if can_leave_it_out else ''}".strip()


def _causes(
    own: OwnInput, progress: Progress, rejected: str, deck: TrialDeck, printed: Printed
) -> list[Cause]:
    """The known mistakes that fit every number that this program is known to have given."""
    if not isinstance(printed, Decimal):
        return []
    part = progress["part"]
    tries, change = progress["tries"], last_change(progress["tries"])
    evidence: Evidence = [(deck.replay, printed)]
    for each in tries[change:]:
        if each["right"] and each["input"] == own.fingerprint:
            right = own.test_deck(each["place"], each["form"])
            evidence.append((right.replay, Decimal(right.answers[part])))
    is_from_before = change is not None and tries[change]["rejected"] == rejected
    number = None if is_from_before else _number(rejected)
    if own.deck and not own.trouble and number is not None:
        evidence.append((Replay(own.deck), number))
    return causes(part, {part: evidence}, deck.replay)
