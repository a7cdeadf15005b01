"""Which number in a program's output is which part's answer.

This is settled once, on three large decks and a repeat, where no number is right by chance.
"""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import partial
from itertools import chain

from ..debug import numbers
from ..debug.diagnose import EXAMPLE_ANSWERS
from .candidates import Candidate, Trial, candidates
from .decks import TrialDeck
from .printed import Place, screen_lines, sightings
from .running import Run
from .verdict import PASS_THE_DECK, Unclear

Finder = Callable[[TrialDeck, Run], Decimal | None]  # reads one part's answer from any run

_SAME_OUTPUT = (
    "Your program prints the same numbers for every deck, or none, so it does not seem to read "
    f"the deck. {PASS_THE_DECK} If it needs a certain number of cards, pass --cards N."
)
_WHICH_NUMBER = (
    "It is not clear which number in the output is the answer to {}. If your program solves one "
    "part only, pass --part. Otherwise print each answer as 'Part 1: N', or say where it is, "
    r"such as: --part 1 --match 'Total: (\d+)'"
)


def by_pattern(pattern: re.Pattern[str], part: int, survey: list[Trial]) -> dict[int, Finder]:
    def find(deck: TrialDeck, run: Run) -> Decimal | None:
        output = "\n".join(screen_lines(run.stderr) + screen_lines(run.stdout))
        try:
            return numbers.pasted([match[1] or "" for match in pattern.finditer(output)][-1])
        except (IndexError, ValueError):
            return None

    values = {find(*trial) for trial in survey}
    if None in values:
        raise Unclear("--match found no number in the output. Its first group must be the answer.")
    if len(values) == 1 < len({deck.answer(part) for deck, _ in survey}):
        raise Unclear(_SAME_OUTPUT)
    return {part: find}


class Locator:
    def __init__(
        self,
        survey: list[Trial],
        repeat: Run,
        only: int | None,
        easy: Callable[[], Iterable[Trial]],
    ) -> None:
        """`only` is the part asked for, if any. `easy` runs the program on easy decks."""
        # "492,870" may be one number or two: go by which reading makes more parts right.
        readings = {each: candidates(survey, repeat, each) for each in numbers.SEPARATORS}
        self._readings = sorted(
            readings, key=lambda each: -len({n for found in readings[each] for n in found.agrees})
        )
        self._candidates = readings[self._readings[0]]
        self._only = only
        self._easy = easy
        self._chosen: dict[int, Candidate] = {}

    def locate(self) -> dict[int, Finder]:
        """A finder for each part that the program prints."""
        if not any(map(_shows_reading, self._candidates)):
            raise Unclear(_SAME_OUTPUT)
        parts = [self._only] if self._only else [1, 2]
        for rule in (self._agreeing, self._labelled, self._explained, self._right_sometimes):
            for part in parts:
                if part not in self._chosen and (candidate := rule(part)):
                    self._chosen[part] = candidate

        if not self._chosen:
            raise Unclear(
                _WHICH_NUMBER.format(f"part {self._only}" if self._only else "the puzzle")
            )
        if all(part in found.agrees for part, found in self._chosen.items()):
            for part in parts:
                if self._is_in_doubt(part):
                    raise Unclear(_WHICH_NUMBER.format(f"part {part}"))
        return {
            part: partial(self._read, each.place) for part, each in sorted(self._chosen.items())
        }

    def _read(self, place: Place, deck: TrialDeck, run: Run) -> Decimal | None:
        for separators in self._readings:
            if seen := sightings(run, len(deck.cards), separators).get(place):
                return seen.value
        return None

    def _agreeing(self, part: int) -> Candidate | None:
        """The number that is always right, unless the program puts another one forward."""
        # Under the other part's label, it is that part's wrong answer if no better one is there.
        excused = self._only or any(
            3 - part in each.agrees and not each.seen.label for each in self._candidates
        )
        right = [
            each
            for each in self._candidates
            if part in each.agrees and (excused or each.claim(3 - part) < 2)
        ]
        if not right:
            return None
        best = max(right, key=lambda each: each.weight(part))
        return next(
            (each for each in self._rivals(part, best) if _overrules(each, best, part)), best
        )

    def _labelled(self, part: int) -> Candidate | None:
        labelled = [
            each
            for each in reversed(self._candidates)
            if each.claim(part) == 2 or (each.claim(part) and each.plausible and not each.agrees)
        ]
        return max(
            labelled,
            key=lambda each: (each.fits_a_mistake(part), each.plausible, each.claim(part)),
            default=None,
        )

    def _explained(self, part: int) -> Candidate | None:
        """An unlabelled number that the same mistake gives on every deck."""
        return next((each for each in self._unlabelled(part) if each.fits_a_mistake(part)), None)

    def _right_sometimes(self, part: int) -> Candidate | None:
        """An unlabelled number that is right on some deck, or the only one that --part can mean."""
        suspects = [each for each in self._unlabelled(part) if each.plausible]
        for each in suspects:
            easy = ((deck, self._read(each.place, deck, run)) for deck, run in self._easy())
            if any(value == deck.answer(part) for deck, value in chain(each.values.items(), easy)):
                return each
        return suspects[0] if self._only and len(suspects) == 1 else None

    def _is_in_doubt(self, part: int) -> bool:
        """Whether a number that was passed over could be a wrong answer to this part."""
        if chosen := self._chosen.get(part):
            rivals = (each for each in self._rivals(part, chosen) if each.plausible)
            return any(each.is_near(part) or each.fits_a_mistake(part) for each in rivals)
        return any(
            (each.plausible and any(abs(n) > len(deck.cards) for deck, n in each.values.items()))
            or (each.counts_cards and each.varies and each.place.kind == "#")
            for each in self._unlabelled(part)
        )

    def _rivals(self, part: int, right: Candidate) -> list[Candidate]:
        """Wrong numbers that are better labelled than the right one, or come after it."""
        return [
            each
            for each in reversed(self._candidates)
            if each.weight(part) > right.weight(part) and each.seen.label != 3 - part
            if each.steady and not each.agrees
        ]

    def _unlabelled(self, part: int) -> list[Candidate]:
        """The unclaimed numbers that stand in part order, the last first."""
        other = self._chosen.get(3 - part)
        return [
            each
            for each in reversed(self._candidates)
            if each.steady and not each.agrees and each.claim(3 - part) < 2 and each is not other
            if not other
            or each.place.stream != other.place.stream
            or (each.seen.order < other.seen.order) == (part == 1)
        ]


def _shows_reading(candidate: Candidate) -> bool:
    if candidate.agrees or (candidate.varies and candidate.steady):
        return True
    # With --cards N, even a wrong answer may be the same on every deck.
    return candidate.fits_a_mistake(1) or candidate.fits_a_mistake(2)


def _overrules(rival: Candidate, right: Candidate, part: int) -> bool:
    """Whether the right number is only debug output, and the rival the real answer."""
    if rival.claim(part) == 2 and not right.claim(part):
        last_word = rival.seen.order > right.seen.order
        return rival.varies or (last_word and rival.seen.value != EXAMPLE_ANSWERS[part])
    if not rival.plausible:
        return False
    if rival.claim(part) == 2 and rival.is_near(part):
        return True
    return rival.seen.direct and rival.fits_a_mistake(part)
