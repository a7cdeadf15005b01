"""How `check` shows a failing deck, and the step from it to one that works."""

from collections.abc import Sequence

from ..check.decks import BLANK, TrialDeck
from ..check.judging.neighbour import Neighbour
from ..words import counted, listed

_SHOWN_CARDS = 20


def difference(neighbour: Neighbour, deck: TrialDeck, crashed: bool) -> str:
    """The step between the two decks, in one sentence."""
    good, bad = ("runs", "fails") if crashed else ("is right", "wrong")
    _, change, card, right, wrong = neighbour
    whose = "the" if sum(each != BLANK for each in deck.cards) == 1 else f"card {card}'s"
    if change == "matches":
        has = counted(right[0], "match", "matches") if right[0] else "no match"
        return f"It {good} when card {card} has {has}, and {bad} when it has {wrong[0]}."
    if change.endswith("-place"):
        where = f"the {_ordinal(right[0])} {change.removesuffix('-place')} number"
        return (
            f"It {good} when {whose} match is {where}, and {bad} when it is the "
            f"{_ordinal(wrong[0])}."
        )
    if change == "length":
        return (
            f"It {good} on {right[0]} such cards. If it is written for the length of your own "
            "deck, pass that with --cards N."
        )
    numbers = listed([f"{whose} {number}" for number in wrong] or [""])
    crlf = "\r\n" in neighbour.deck.text
    when = {
        "digits": f"{numbers} {'have' if len(wrong) > 1 else 'has'} two digits",
        "number": f"{numbers} is {listed(right or [0])} instead",
        "card-after": f"one more card, without a match, follows card {card}",
        "card-before": "one more card, without a match, comes before card 1",
        "without-card": f"card {card} is left out",
        "unpadded-ids": 'the ids are not padded: "Card 1" rather than "Card   1"',
        "line-ends": "lines end in CRLF, as on Windows" if crlf else "lines end in LF, not in CRLF",
        "final-line-end": f"{'no' if deck.layout.ending else 'a'} line end follows the last card",
    }
    return f"It {good} when {when[change]}."


def telling_places(deck: TrialDeck, changed: int) -> Sequence[int]:
    """The places of the cards to show: of a long deck, those that win or are won."""
    places = range(len(deck.cards))
    if len(places) <= _SHOWN_CARDS:
        return places
    won = {later for at in places for later in places[at + 1 : at + 1 + deck.counts[at]]}
    telling = [at for at in places if deck.cards[at] != BLANK or at in won] or [0, places[-1]]
    # Piles grow towards the end, so that is where most faults show.
    return sorted({*telling[:3], *telling[3 - _SHOWN_CARDS :], *places[changed - 1 : changed]})


def card_lines(deck: TrialDeck, places: Sequence[int]) -> list[str]:
    lines = [deck.parsed.texts[place].expandtabs() for place in places]
    if left_out := set(range(len(deck.cards))) - set(places):
        rest = "; the others have no match" * (not any(deck.counts[at] for at in left_out))
        lines.append(f"({len(places)} of {len(deck.cards)} cards are shown{rest}.)")
    return lines


def _ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10 if number // 10 != 1 else 0, "th")
    return {1: "first", 2: "second"}.get(number, f"{number}{ending}")
