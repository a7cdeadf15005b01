"""The decks that a program is tried on. All keep the real layout and the puzzle's promises."""

import io
from collections.abc import Iterable, Iterator
from functools import cached_property
from math import log
from random import Random

from ..debug.replay import Replay
from ..generate import Shape, Sides, draw_card, typical_matches
from ..reading.deck import Deck, read_deck
from ..reading.reader import Reader
from ..rules import matching, part_one, part_two, piles

_WINNING = tuple(range(10, 20))
_HELD = tuple(range(75, 100))
_LIGHT = 8_000  # cards in all: quick even with one object for each


class TrialDeck:
    def __init__(self, cards: Iterable[Sides]) -> None:
        """Takes away any match that would win past the end."""
        given = list(cards)
        self.cards = [_with_at_most(len(given) - 1 - i, card) for i, card in enumerate(given)]
        layout = Shape(len(given)).layout()
        self.text = "".join(
            layout % (card_id, *winning, *held)
            for card_id, (winning, held) in enumerate(self.cards, 1)
        )

    @cached_property
    def parsed(self) -> Deck:
        return read_deck(io.BytesIO(self.text.encode()), Reader(strict=True))

    @cached_property
    def replay(self) -> Replay:
        return Replay(self.parsed)

    @cached_property
    def _answers(self) -> dict[int, int]:
        return {1: part_one(self.parsed.cards), 2: part_two(self.parsed.cards)}

    def answer(self, part: int) -> int:
        return self._answers[part]


def plain_card(matches: int) -> Sides:
    """A card with nothing to trip over: two digits throughout, and the matches first."""
    return _WINNING, _WINNING[:matches] + _HELD[matches:]


def without_match(number: int, card: Sides) -> Sides:
    winning, held = card
    spare = next(n for n in range(99, 0, -1) if n not in winning and n not in held)
    return winning, tuple(spare if each == number else each for each in held)


def _with_at_most(matches: int, card: Sides) -> Sides:
    for number in matching(*card)[matches:]:
        card = without_match(number, card)
    return card


def survey_decks(cards: int | None) -> list[TrialDeck]:
    """As long as real ones, but light. The answers are located on these."""
    return [_drawn(cards or length, _LIGHT, seed) for seed, length in enumerate((204, 187, 223))]


def short_survey_decks() -> list[TrialDeck]:
    """For a program too slow for the others."""
    return [_drawn(length, 200, seed=length) for length in (12, 13, 14)]


def further_decks(cards: int | None) -> Iterator[TrialDeck]:
    """Lightest first. The last total is past 2^24, where a 32-bit float loses count."""
    totals = {200: _LIGHT, 211: _LIGHT, 196: _LIGHT, 198: 5_500_000, 219: 18_000_000}
    for length, total in totals.items():
        yield _drawn(cards or length, total, seed=length)


def easy_decks(cards: int | None) -> Iterator[TrialDeck]:
    """Decks that hide most mistakes, as the example does."""
    for counts in ((4, 2, 2, 1, 0, 0), (3, 0, 0, 0, 1, 0, 0)):
        yield _padded([plain_card(matches) for matches in counts], cards)


def crafted_decks(cards: int | None) -> Iterator[TrialDeck]:
    """One to three cards, shortest first, that between them show most mistakes."""
    blank, one, two = map(plain_card, range(3))
    short_numbers = (10, 7, *_WINNING[2:]), (75, 2, 1, *_HELD[3:])
    short_match = (10, 4, *_WINNING[2:]), (75, 4, *_HELD[2:])
    last_match = _WINNING, (*_HELD[:-1], _WINNING[-1])
    decks = [[blank], [short_numbers], [blank, blank]]
    decks += [[first, blank] for first in (one, short_numbers, short_match, last_match)]
    decks += [[first, second, blank] for first in (one, two) for second in (blank, one)]
    return (_padded(deck, cards) for deck in decks)


def _padded(cards: list[Sides], length: int | None) -> TrialDeck:
    return TrialDeck((cards + [plain_card(0)] * length)[:length] if length else cards)


def _drawn(cards: int, total: int, seed: int) -> TrialDeck:
    """Of some random decks, the one whose part 2 is nearest to `total`."""
    shape, random = Shape(cards), Random(seed)
    run = 10 if total <= _LIGHT else 22
    # The first card has all the matches it can, so that every full deck has one with ten.
    first = min(shape.most_matches, cards - 1)
    drafts = ([first, *list(typical_matches(shape, random, run))[1:]] for _ in range(60))
    counts = min(drafts, key=lambda counts: abs(log(sum(piles(counts)) / total)))
    return TrialDeck(draw_card(shape, matches, random) for matches in counts)
