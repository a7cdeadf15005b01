"""The lead: the best clue that there is to the faulty line, and no lesser one beside it."""

from collections.abc import Iterator

from ...check.decks import TrialDeck
from ...check.secrets import Secrets
from ...check.series import SERIES
from ...check.verdict import Crashed, Judgement, Wrong
from ..causes import cause_lines
from .difference import difference
from .lines import Line, paragraph
from .table import table_lines

_VARIES = (
    "Its answer differs between runs on the same deck: look for a variable that is never set, a "
    "race between threads, or the order of a set or a map."
)
_EMPTY_STRING = (
    "The error is about an empty string. Usually a split has left an empty piece, as between two "
    "spaces, or the last line of the input is empty."
)
_PART_UNKNOWN = (
    "Nothing says which part this number is meant for. Pass --part 1 or --part 2, and you will "
    "also be told where to look."
)


def lead(judgement: Judgement) -> list[Line]:
    verdict, secrets = judgement.verdict, judgement.secrets
    if isinstance(verdict, Crashed):
        return paragraph(" ".join(_for_a_crash(verdict, secrets)))
    if not isinstance(verdict, Wrong):
        return []
    if verdict.leading_causes:
        return list(map(Line, cause_lines(verdict.leading_causes)))
    words = paragraph(" ".join(_for_a_wrong_answer(verdict, secrets)))
    if verdict.table is None:
        return words
    heading = Line(
        "Each column is another deck. It has no matches but those named in the top line."
    )
    return [heading, Line(""), *table_lines(verdict.table, verdict, secrets), *words]


def _for_a_wrong_answer(wrong: Wrong, secrets: Secrets) -> Iterator[str]:
    if wrong.varies:
        yield _VARIES
    elif wrong.neighbour and wrong.neighbour.says_it_all:
        yield difference(wrong.neighbour, wrong.deck, crashed=False)
    elif wrong.part is None:
        yield _PART_UNKNOWN
    else:
        if wrong.table is None and wrong.neighbour:
            yield difference(wrong.neighbour, wrong.deck, crashed=False)
        if wrong.test_deck:
            yield wrong.test_deck.where_to_look[wrong.part]
        elif wrong.table is None:
            large_piles = _large_piles(wrong.deck, secrets) if wrong.part == 2 else None
            yield large_piles or SERIES[-1].where_to_look[wrong.part]


def _for_a_crash(crashed: Crashed, secrets: Secrets) -> Iterator[str]:
    if crashed.deck and crashed.neighbour:
        yield difference(crashed.neighbour, crashed.deck, crashed=True)
    if crashed.on_empty_string:
        yield _EMPTY_STRING
    elif crashed.deck and (large_piles := _large_piles(crashed.deck, secrets)):
        yield large_piles


def _large_piles(deck: TrialDeck, secrets: Secrets) -> str | None:
    """If even the smallest failing deck has large piles, their size is a clue by itself."""
    cards, total = len(deck.cards), deck.answers[2]
    if total <= 10 * cards or deck.is_own or not secrets.told(total):
        return None
    return (
        f"This deck comes to {total:,} cards with its copies. It may take piles this large to show "
        "the fault, so look for a number type, a list or a queue that is too small."
    )
