"""Which known mistakes to name when a program is wrong on a test deck."""

from decimal import Decimal

from scratchcards.mistakes.diagnose import Cause, Evidence, causes, likeliest
from scratchcards.mistakes.replay import Replay

from .common import number_in
from .decks import SERIES
from .own_input import OwnInput
from .printed import Printed
from .progress import Progress, Try, last_change, outcomes, since_the_start


def likely_causes(
    own: OwnInput, progress: Progress, rejected: str, printed: Printed
) -> list[Cause]:
    """The known mistakes that give all of this program's numbers, if that cannot be by chance."""
    if not isinstance(printed, Decimal):
        return []
    tries = since_the_start(progress)
    # A deck's result may have changed because a typing error was corrected. So first take all the
    # numbers, as they now stand, to be from one program.
    found = _causes_that_fit(own, progress, printed, tries, number_in(rejected))
    change = last_change(tries)
    if found or change is None:
        return found
    # The program has been edited, so only the numbers since then count.
    is_from_before = tries[change]["rejected"] == rejected
    number = None if is_from_before else number_in(rejected)
    return _causes_that_fit(own, progress, printed, tries[change:], number)


def _causes_that_fit(
    own: OwnInput, progress: Progress, printed: Decimal, tries: list[Try], rejected: Decimal | None
) -> list[Cause]:
    """Those that give the number printed, the one rejected, and the passes among these tries.

    On a deck with only a few matches, many mistakes give the same number, however many cards
    without a match follow. So such a deck can rule a mistake out, but cannot speak for one. Only a
    full-size deck can: the last test deck, or the visitor's own input with the number that was
    rejected for it.
    """
    part, place, form = progress["part"], progress["place"], progress["form"]
    deck = own.test_deck(place, form)

    on_real_decks: Evidence = []
    on_simple_decks: Evidence = []
    if SERIES[place].patterns:
        on_simple_decks.append((deck.replay, printed))
    else:
        on_real_decks.append((deck.replay, printed))
    for tried, was_right in outcomes(own.still_current(tries, form)).items():
        if was_right:
            passed = own.test_deck(tried, form)
            on_simple_decks.append((passed.replay, Decimal(passed.answers[part])))
    if own.deck and not own.trouble and rejected is not None:
        on_real_decks.append((Replay(own.deck), rejected))
    if all(_has_many_causes(part, *each) for each in on_real_decks):
        return []

    beyond_chance = [
        each.mistakes for each in causes(part, {part: on_real_decks}) if not each.doubt
    ]
    fitting = causes(part, {part: on_simple_decks + on_real_decks}, deck.replay)
    return list(likeliest([each for each in fitting if each.mistakes in beyond_chance]))


def _has_many_causes(part: int, replay: Replay, number: Decimal) -> bool:
    """All sorts of slips give one more or less than the answer, or just the number of cards."""
    return abs(number - int(replay.answer(part))) <= 1 or number == replay.cards
