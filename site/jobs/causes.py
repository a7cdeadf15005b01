"""Which known mistakes to name when a program is wrong on a test deck."""

from decimal import Decimal

from scratchcards.mistakes.diagnose import Cause, Evidence, causes, likeliest
from scratchcards.mistakes.replay import Replay

from .common import number_in
from .decks import SERIES
from .own_input import OwnInput
from .printed import Printed
from .progress import Progress, last_change


def likely_causes(
    own: OwnInput, progress: Progress, rejected: str, printed: Printed
) -> list[Cause]:
    """The known mistakes that give all of this program's numbers, if that cannot be by chance.

    On a deck with only a few matches, many mistakes give the same number, however many cards
    without a match follow. So such a deck can rule a mistake out, but cannot speak for one. Only a
    deck like a real one can: the last test deck, or the visitor's own input with the number that
    was rejected for it.
    """
    if not isinstance(printed, Decimal):
        return []
    part, place, form = progress["part"], progress["place"], progress["form"]
    deck = own.test_deck(place, form)
    tries, change = progress["tries"], last_change(progress["tries"])

    on_real_decks: Evidence = []
    on_simple_decks: Evidence = []
    if SERIES[place].patterns:
        on_simple_decks.append((deck.replay, printed))
    else:
        on_real_decks.append((deck.replay, printed))
    for each in own.still_current(tries[change:], form):
        if each["right"]:
            passed = own.test_deck(each["place"], form)
            on_simple_decks.append((passed.replay, Decimal(passed.answers[part])))
    is_from_before_an_edit = change is not None and tries[change]["rejected"] == rejected
    number = None if is_from_before_an_edit else number_in(rejected)
    if own.deck and not own.trouble and number is not None:
        on_real_decks.append((Replay(own.deck), number))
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
