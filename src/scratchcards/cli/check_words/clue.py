"""Words the clue that follows the verdict. No clue guesses where the fault lies."""

from collections.abc import Iterator

from ...check.clues import FixedNumber, KnownMistakes, Neighbour, Table, Varies
from ...check.spoilers import Spoilers
from ...check.verdict import Crashed, Judgement, Wrong
from ..causes import cause_lines
from .difference import difference
from .lines import Line, paragraph
from .table import table_lines

_LARGE_PILE = 10  # a deck whose piles are larger on average is said to win many copies


def clue(judgement: Judgement) -> list[Line]:
    verdict, spoilers = judgement.verdict, judgement.spoilers
    if isinstance(verdict, Crashed):
        return paragraph(" ".join(_for_a_crash(verdict, spoilers)))
    if not isinstance(verdict, Wrong):
        return []
    match verdict.clue:
        case KnownMistakes(causes):
            return list(map(Line, cause_lines(causes)))
        case FixedNumber.ZERO:
            lead = "So" if verdict.part else "If that is for part 1, then"
            return paragraph(
                f"{lead} either no match is ever found, as when text is compared with numbers, or "
                "the points do not reach the total."
            )
        case FixedNumber.CARD_COUNT:
            return paragraph(
                "On large decks, its answer is just the number of cards. So either no match is "
                "ever found, or no copy is counted."
            )
        case Varies():
            return paragraph("Its answer differs between runs on the same deck.")
        case Neighbour() as neighbour if verdict.part:
            return paragraph(difference(neighbour, verdict.deck, "is right", "wrong"))
        case Neighbour() as neighbour:
            works = "prints one of the two answers"
            return paragraph(difference(neighbour, verdict.deck, works, "neither"))
        case Table() as table:
            return [Line(""), *table_lines(table, verdict, spoilers)]
        case None:
            return []


def _for_a_crash(crashed: Crashed, spoilers: Spoilers) -> Iterator[str]:
    deck = crashed.deck
    if deck and crashed.neighbour:
        yield difference(crashed.neighbour, deck, "runs", "fails")
    if crashed.on_empty_string:
        yield (
            "The error is about an empty string. Splitting a text leaves one wherever a separator "
            "stands at an end, or beside another."
        )
    elif deck:
        total = deck.answers[2]
        if total > _LARGE_PILE * len(deck.cards) and spoilers.told(total):
            yield f"That deck comes to {total:,} cards with its copies."
