"""The lead: the best clue that there is to the faulty line, and no lesser one beside it."""

from collections.abc import Iterator

from ...check.decks import TrialDeck
from ...check.leads import KnownMistakes, Neighbour, Table, Varies
from ...check.secrets import Secrets
from ...check.series import SERIES
from ...check.verdict import Crashed, Judgement, Wrong
from ..causes import cause_lines
from .difference import difference
from .lines import Line, paragraph
from .table import table_lines

_ABOUT_THE_TABLE = "Each column is another deck. It has no matches but those named in the top line."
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
    match verdict.lead:
        case KnownMistakes(causes):
            return list(map(Line, cause_lines(causes)))
        case Varies():
            return paragraph(_VARIES)
        case Neighbour() as neighbour:
            sentence = difference(neighbour, verdict.deck, crashed=False)
            hint = "" if neighbour.says_it_all else _hint(verdict, secrets)
            return paragraph(f"{sentence} {hint}")
        case Table() as table:
            hint = _hint(verdict, secrets) if verdict.test_deck or not verdict.part else ""
            lines = table_lines(table, verdict, secrets)
            return [Line(_ABOUT_THE_TABLE), Line(""), *lines, *paragraph(hint)]
        case None:
            return paragraph(_hint(verdict, secrets))


def _hint(wrong: Wrong, secrets: Secrets) -> str:
    if wrong.part is None:
        return _PART_UNKNOWN
    if wrong.test_deck:
        return wrong.test_deck.where_to_look[wrong.part]
    large_piles = _large_piles(wrong.deck, secrets) if wrong.part == 2 else None
    return large_piles or SERIES[-1].where_to_look[wrong.part]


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
