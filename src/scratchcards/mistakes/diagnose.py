"""From a wrong number to its causes, without a word of the right one."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from ..reading.deck import Deck, Limit
from ..rules import other_part
from .numbers import has_too_few_digits
from .replay import NO_MISTAKE, SINGLES, Replay, Suspect, all_suspects

DIAGNOSE_LIMIT = Limit(cards=1_000, megabytes=1)
EXAMPLE_ANSWERS = {1: 13, 2: 30}
_RARE = Fraction(1, 100)  # a fit that chance gives less often than this makes a cause likely
_EXAMPLE_CARDS = 6
_NUMBER_WORDS = {1: "One", 2: "Two", 3: "Three", 4: "Four", 5: "Five", 6: "Six"}

Evidence = list[tuple[Replay, Decimal]]  # decks, and the number that a program gave for each


class Cause(NamedTuple):
    mistakes: tuple[str, ...]
    message: str
    doubt: str = ""  # why it is only possible, and not likely

    @property
    def title(self) -> str:
        return " together with ".join(self.mistakes)


class Finding(NamedTuple):
    verdict: str
    causes: list[Cause]
    lacks_digits: bool = False  # as 5.6E+06 does, so that nothing else can be said of it

    @property
    def in_words(self) -> str:
        """A number that is right but for its rounding is not to be called too high."""
        return "rounded" if _ROUNDED in self.causes else self.verdict.replace("-", " ")


_PARTS_SWAPPED = Cause(
    ("parts-swapped",),
    "This number answers the other part. Check which part your program prints where.",
)
_EXAMPLE_ANSWER = Cause(
    ("example-answer",),
    "This is an answer to the six-card example, so your program still reads the example. "
    "Point it at your own input.",
)
_ROUNDED = Cause(
    ("rounded-float",),
    "The number is right, but it was rounded to fewer digits, as floating point does. Count in "
    "exact integers, and print all the digits.",
)


def diagnose(deck: Deck, given: dict[int, Decimal]) -> dict[int, Finding]:
    replay = Replay(deck)
    evidence = {part: [(replay, number)] for part, number in given.items()}
    findings = {}
    for part, number in given.items():
        right = int(replay.answer(part))
        if number == right:
            findings[part] = Finding("correct", [])
            continue
        verdict = "too-high" if number > right else "too-low"
        if has_too_few_digits(number):
            findings[part] = Finding(verdict, [], lacks_digits=True)
            continue
        found = causes(part, evidence, replay)
        if number in EXAMPLE_ANSWERS.values() and replay.cards > _EXAMPLE_CARDS:
            found.insert(0, _EXAMPLE_ANSWER)
        findings[part] = Finding(verdict, found)
    return findings


def causes(part: int, evidence: dict[int, Evidence], shown: Replay | None = None) -> list[Cause]:
    """What gives all of a part's numbers, likeliest first, and where it shows on that deck."""
    if fitting(part, evidence[part], [NO_MISTAKE]):  # the number is right, but for its rounding
        return [_ROUNDED]
    suspects = fitting(part, evidence[part], all_suspects())
    singles = {suspect[0].name for suspect in suspects if len(suspect) == 1}
    # A pair tells nothing new if one of its mistakes gives the number by itself.
    needed = [each for each in suspects if len(each) == 1 or singles.isdisjoint(_names(each))]
    other = other_part(part)
    backed = _backed_by(fitting(other, evidence.get(other, []), suspects))

    def tier(suspect: Suspect) -> tuple[int, bool]:
        """One mistake comes before two, and then one that fits both parts before the rest."""
        return len(suspect), suspect not in backed

    found: dict[tuple[str, ...], Cause] = {}
    ranked = sorted(needed, key=lambda suspect: (tier(suspect), -_odds(suspect)))
    doubt = _doubt(part, evidence[part], SINGLES if singles else all_suspects()) if ranked else ""
    for suspect in ranked:
        if tier(suspect) > tier(ranked[0]):
            doubt = doubt or "Another cause is simpler, or fits both of your numbers."
        if _names(suspect) not in found:
            found[_names(suspect)] = Cause(_names(suspect), _message(suspect, shown), doubt)
    if all(number == replay.answer(other) for replay, number in evidence[part]):
        swapped = _PARTS_SWAPPED._replace(doubt=_doubt(part, evidence[part], SINGLES))
        return [swapped, *found.values()]
    return list(found.values())


def worth_telling(causes: Sequence[Cause]) -> Sequence[Cause]:
    """The likely causes or, where there are none, the possible ones."""
    return [cause for cause in causes if not cause.doubt] or causes


def likeliest(causes: Sequence[Cause]) -> Sequence[Cause]:
    """The likely causes, unless they are too many to tell a person where to look."""
    likely = [cause for cause in causes if not cause.doubt]
    return likely if sum(len(cause.mistakes) for cause in likely) <= 2 else []


def fitting(part: int, evidence: Evidence, suspects: list[Suspect]) -> list[Suspect]:
    for replay, number in evidence:
        suspects = replay.giving(part, number, suspects)
    return suspects


def _backed_by(fitting_both_parts: list[Suspect]) -> set[Suspect]:
    """The suspects that the other part's number speaks for.

    A second mistake may show in the other part alone. So unless one mistake gives both numbers,
    a pair that does speaks for each of its halves.
    """
    singles: set[Suspect] = {suspect for suspect in fitting_both_parts if len(suspect) == 1}
    halves: set[Suspect] = {(spelling,) for pair in fitting_both_parts for spelling in pair}
    return singles or halves.union(fitting_both_parts)


def _odds(suspect: Suspect) -> int:
    return sum(spelling.odds for spelling in suspect)


def _doubt(part: int, evidence: Evidence, kind: list[Suspect]) -> str:
    """Why a suspect of this kind may fit by chance alone, or "" if that is rare."""
    cards = max(replay.cards for replay, _ in evidence)
    if cards <= _EXAMPLE_CARDS:
        few = f"{_NUMBER_WORDS[cards]} {'card is' if cards == 1 else 'cards are'}"
        return f"{few} too few to tell: many mistakes give the same number."
    chance = Fraction(1)
    wrong = {number: replay for replay, number in evidence if number != replay.answer(part)}
    for number, replay in wrong.items():  # a number that repeats counts once
        chance *= replay.chance(part, number, kind)
        if chance < _RARE:
            return ""
    what = "known mistake" if kind is SINGLES else "pair of known mistakes"
    return f"This may be chance: numbers of this size often fit some {what}."


def _names(suspect: Suspect) -> tuple[str, ...]:
    return tuple(spelling.name for spelling in suspect)


def _message(suspect: Suspect, shown: Replay | None) -> str:
    """A paragraph for each mistake."""
    paragraphs = []
    for spelling in suspect:
        where = shown and shown.first_card(suspect, spelling)
        shows = f" This first shows {where}." if where else ""
        paragraphs.append(f"{spelling.does}{shows} {spelling.fix}")
    return "\n".join(paragraphs)
