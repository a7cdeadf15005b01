"""Says in one sentence how a deck that works differs from one that fails."""

from ...check.cards import BLANK
from ...check.clues import Change, Neighbour
from ...check.decks import TrialDeck
from ...words import counted, listed


def difference(neighbour: Neighbour, failing: TrialDeck, works: str, fails: str) -> str:
    """`works` and `fails` are the words for the two outcomes, such as "is right" and "wrong"."""
    card, old, new = neighbour.card_id, neighbour.old, neighbour.new
    not_blank = [each for each in failing.cards if each != BLANK]
    whose = "the" if len(not_blank) == 1 else f"card {card}'s"
    # "The match" is clear if only one card has any. "The 7" is clear only in a deck of one card,
    # since a card without a match can have a 7 too.
    whose_number = "the" if len(failing.cards) == 1 else f"card {card}'s"
    old_numbers = [f"{whose_number} {number}" for number in old]

    match neighbour.change:
        case Change.FINAL_LINE_END if failing.layout.ending:
            return f"It {works} when no line end follows the last card."
        case Change.FINAL_LINE_END:
            return f"It {works} when a line end follows the last card."
        case Change.LINE_ENDS if "\r\n" in neighbour.deck.text:
            return f"It {works} when lines end in CRLF, as on Windows."
        case Change.LINE_ENDS:
            return f"It {works} when lines end in LF, not in CRLF."
        case Change.UNPADDED_IDS:
            return f'It {works} when the ids are not padded: "Card 1" rather than "Card   1".'
        case Change.UNPADDED_NUMBERS:
            return (
                f"It {works} when the same numbers are not padded, so that there is no extra "
                "space before a number of one digit."
            )
        case Change.DIGITS:
            has = "has" if len(old) == 1 else "have"
            return f"It {works} when {listed(old_numbers)} {has} two digits."
        case Change.NUMBER:
            return f"It {works} when {listed(old_numbers)} is {listed(new)} instead."
        case Change.HELD_POSITION | Change.WINNING_POSITION:
            side = "held" if neighbour.change is Change.HELD_POSITION else "winning"
            return (
                f"It {works} when {whose} match is the {_ordinal(new[0])} {side} number, "
                f"and {fails} when it is the {_ordinal(old[0])}."
            )
        case Change.MATCHES:
            fewer = counted(new[0], "match", "matches") if new[0] else "no match"
            return f"It {works} when card {card} has {fewer}, and {fails} when it has {old[0]}."
        case Change.CARD_AFTER:
            return f"It {works} when one more card, without a match, follows card {card}."
        case Change.CARD_BEFORE:
            return f"It {works} when one more card, without a match, comes before card {card}."
        case Change.WITHOUT_CARD:
            return f"It {works} when card {card} is left out."
        case Change.LENGTH:
            return (
                f"It {works} on {len(neighbour.deck.cards)} such cards. If it is written for the "
                "length of your own deck, pass that with --cards N."
            )


def _ordinal(number: int) -> str:
    if number <= 2:
        return "first" if number == 1 else "second"
    if 11 <= number <= 13:
        return f"{number}th"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
