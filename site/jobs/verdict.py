"""What the site says when a program is wrong on a test deck."""

from collections.abc import Iterator
from decimal import Decimal

from scratchcards.check.decks import TrialDeck
from scratchcards.mistakes.diagnose import EXAMPLE_ANSWERS
from scratchcards.mistakes.numbers import written

from .causes import likely_causes
from .common import Reply, number_in, worded
from .decks import SERIES
from .hints import HINTS
from .own_input import OwnInput
from .printed import Failure, Printed, printed_for
from .progress import Progress, Try, latest, settled
from .worked import worked

_READ_THE_ERROR = "Read the error: it names the line of your program, and often what was on it."
_STOP_IT = (
    "Press Ctrl-C, and read which line it was on. If no line is named, print something in each "
    "loop."
)
_PADDING = (
    "One usual cause is padding, as in “Card\xa0\xa0\xa01”, which leaves empty pieces if a line "
    "is split on a single space."
)
_EMPTY_LINE = (
    "Another is the line end after the last card, which leaves an empty line if the text is split "
    "on line ends."
)
_READ_THIS_DECK = "Make sure that your program read this deck, and not your own input."
_LEAVE_IT_OUT = (
    "This deck has a line end after its last card. If your own file has none, untick the box under "
    "the deck."
)


def verdict(own: OwnInput, progress: Progress, rejected: str, tries: list[Try]) -> Reply:
    """The words for the last try on the deck that is shown, which was wrong.

    `rejected` is the number that the puzzle's site rejected for the visitor's own input, if they
    gave it.
    """
    part, place = progress["part"], progress["place"]
    deck = own.test_deck(place, progress["form"])
    wrong = latest(tries)[place]
    printed = printed_for(part, wrong["typed"], wrong["failure"])
    # The cautions are about a program that is right, but cannot read these decks. One that has
    # passed a deck can read them.
    passed = [each["place"] for each in tries if each["right"]]
    has_passed_a_short_one = any(SERIES[each].patterns for each in passed)
    may_need_its_length = len(deck.cards) != own.length and not has_passed_a_short_one

    other_deck = _other_deck(own, progress, rejected, printed)
    warns_of_length = may_need_its_length and not other_deck

    cautions = [other_deck] if other_deck else []
    if warns_of_length:
        cautions.append(_fixed_length(own))
    # A line end too many, or another deck, gives a wrong number or a crash, but no endless loop.
    if not (passed or other_deck or printed is Failure.ENDLESS):
        if not own.shows_its_end and progress["form"]["lineEnd"]:
            cautions.append(_LEAVE_IT_OUT)
        cautions.append(_READ_THIS_DECK)
    if skipped := set(range(place)) - settled(tries):
        cautions.append(
            "The hint is for a program that passes all the decks before this one, so try deck "
            f"{min(skipped) + 1} first."
        )
    return {
        "heading": f"Part {part} is {deck.answers[part]} on this deck, but your program "
        f"{_what_it_did(printed)}.",
        "cautions": cautions,
        "offersLength": bool(warns_of_length and own.length_for_test_decks),
        "hint": " ".join(_hint(progress, deck, printed, is_first_deck=not passed)),
        "causes": worded(likely_causes(own, progress, rejected, printed)),
        "worked": None if isinstance(printed, Failure) else worked(deck, part),
    }


def _what_it_did(printed: Printed) -> str:
    if isinstance(printed, Failure):
        return printed.value
    return f"printed {written(printed) if isinstance(printed, Decimal) else printed}"


def _other_deck(own: OwnInput, progress: Progress, rejected: str, printed: Printed) -> str:
    """Says so if the number belongs to a deck that the program may still be reading."""
    part, place = progress["part"], progress["place"]
    if printed == number_in(rejected):
        whose = "the number that you entered for your own input"
    elif printed == EXAMPLE_ANSWERS[part]:
        whose = "the example's answer"
    elif place > 0 and printed == own.test_deck(place - 1, progress["form"]).answers[part]:
        whose = f"the answer to deck {place}"
    else:
        return ""
    return f"Your number is also {whose}, so make sure that your program read deck {place + 1}."


def _fixed_length(own: OwnInput) -> str:
    sized = "A program that is written for a fixed number of cards can be right and still fail here"
    if length := own.length_for_test_decks:
        return f"{sized}. If yours is, make the decks {length} cards long."
    return (
        f"{sized}. If yours is, give your puzzle input at the top of this page. The decks can "
        "then be made as long as your own."
    )


def _hint(
    progress: Progress, deck: TrialDeck, printed: Printed, is_first_deck: bool
) -> Iterator[str]:
    part, place = progress["part"], progress["place"]
    this_deck_adds = f"This deck adds {SERIES[place].adds}."
    match printed:
        case Failure.CRASHED if is_first_deck:
            yield _READ_THE_ERROR
            if not any(deck.match_counts):
                yield "This deck has only cards without a match: can that line cope with 0 matches?"
            yield _PADDING
            if "\n" in deck.layout.ending:
                yield _EMPTY_LINE
        case Failure.CRASHED:
            yield f"{_READ_THE_ERROR} {this_deck_adds} Ask why that line cannot cope."
        case Failure.ENDLESS if is_first_deck:
            yield f"It may be in an endless loop. {_STOP_IT}"
            yield "See whether the loop moves on for a card without a match."
            yield (
                "But if you paste the deck in, it probably waits for more input: end that with "
                "Ctrl-D, or on Windows with Ctrl-Z and Enter."
            )
        case Failure.ENDLESS if part == 2 and SERIES[place].patterns is None:
            yield (
                f"It may be only slow, since this deck comes to {deck.answers[2]:,} cards, and a "
                "real one to millions. Keep a count for each card, and not a list of every copy."
            )
        case Failure.ENDLESS:
            yield f"It seems to be in an endless loop. {_STOP_IT}"
            yield f"{this_deck_adds} Ask why that loop then never comes to its end."
        case Failure.SILENT if is_first_deck:
            yield "Make sure that its functions are called, and that their result is printed."
            if not any(deck.match_counts):
                yield "If it prints only when a card has a match, go on to the next deck."
        case Failure.SILENT:
            yield f"{this_deck_adds} Ask why your program then ends before it prints."
        case _:
            yield str(HINTS[place][part])
