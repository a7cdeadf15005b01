"""Decks in the real layout, since real inputs may not be shared."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from .reading.grammar import DIGIT_LIMIT, LINE_LIMIT

if TYPE_CHECKING:
    from random import Random

CASCADES = ("typical", "steepest")
Sides = tuple[tuple[int, ...], tuple[int, ...]]  # winning and held


class ImpossibleShape(ValueError):
    """No valid deck has the shape that was asked for."""


class Shape(NamedTuple):
    """The defaults are those of a real deck."""

    cards: int = 200
    winning: int = 10
    held: int = 25
    highest: int = 99

    @property
    def most_matches(self) -> int:
        return min(self.winning, self.held)

    def card_format(self) -> str:
        """A %-format for one card, which takes the id and then the numbers."""
        number = f" %{max(2, len(str(self.highest)))}d"
        label = f"Card %{max(3, len(str(self.cards)))}d:"
        return f"{label}{number * self.winning} |{number * self.held}"


def generate(
    *,
    cards: int = 200,
    seed: int = 0,
    winning: int = 10,
    held: int = 25,
    highest: int = 99,
    cascade: Literal["typical", "steepest"] = "typical",
) -> list[str]:
    """The lines of a made-up deck, each with its line end. The defaults are like a real deck.

    Args:
        cards: How many cards it has.
        seed: Which deck it is. The same arguments always give the same lines.
        winning, held: How many numbers each side of a card has.
        highest: The numbers go from 1 up to this, which must be at least `winning + held`.
        cascade: "typical", or "steepest" to give each card as many matches as it can have.

    Raises:
        ValueError: There can be no such deck.
    """
    if cascade not in CASCADES:
        raise ValueError(f'cascade is "typical" or "steepest", not {cascade!r}')
    shape = Shape(cards, winning, held, highest)
    require_possible(shape)
    return list(deck_lines(shape, seed, cascade))


def deck_lines(shape: Shape, seed: int = 0, cascade: str = "typical") -> Iterator[str]:
    """The same, a line at a time, for a shape that is possible. No card wins past the end."""
    from random import Random  # here, since importing it takes longer than a solve

    random, line = Random(seed), shape.card_format() + "\n"
    counts = steepest_matches(shape) if cascade == "steepest" else typical_matches(shape, random)
    for card_id, matches in enumerate(counts, 1):
        winning, held = draw_card(shape, matches, random)
        yield line % (card_id, *winning, *held)


def steepest_matches(shape: Shape) -> Iterator[int]:
    for following in reversed(range(shape.cards)):
        yield min(shape.most_matches, following)


def typical_matches(shape: Shape, random: "Random", run: int = 20) -> Iterator[int]:
    """Match counts in runs that no win crosses, each within five cards of `run` if it can be."""
    left, most_matches = shape.cards, shape.most_matches
    for later_runs in reversed(range(max(1, (left + run // 2) // run))):
        shortest = max(run - 5, left - (run + 5) * later_runs)
        longest = min(run + 5, left - (run - 5) * later_runs)
        length = shortest + _below(longest - shortest + 1, random) if later_runs else left
        for following in reversed(range(length)):
            yield min(most_matches, _below(following + 1, random))
        left -= length


def draw_card(shape: Shape, matches: int, random: "Random") -> Sides:
    """Numbers with just so many matches, and none twice on a side."""
    needed, highest = shape.winning + shape.held - matches, shape.highest
    drawn: dict[int, None] = {}
    while len(drawn) < needed:
        drawn[1 + _below(highest, random)] = None
    numbers = list(drawn)
    winning, held = numbers[: shape.winning], numbers[shape.winning :]
    unmatched = winning.copy()
    for _ in range(matches):
        match = unmatched.pop(_below(len(unmatched), random))
        held.insert(_below(len(held) + 1, random), match)
    return tuple(winning), tuple(held)


def _below(bound: int, random: "Random") -> int:
    # Of Random's methods, only random() is promised to give the same values on every Python.
    return int(random.random() * bound)


def require_possible(shape: Shape, dashes: str = "") -> None:
    """With `dashes`, the message names the command's flags, and not the keywords."""
    for name, value in shape._asdict().items():
        if not 1 <= value < 10**DIGIT_LIMIT:
            raise ImpossibleShape(
                f"{dashes}{name} must be 1 or more, in at most {DIGIT_LIMIT} digits"
            )
    numbers = shape.winning + shape.held
    if numbers > shape.highest:
        raise ImpossibleShape(
            f"the last card can have no match, so it needs {numbers} different numbers, "
            f"but {dashes}highest is {shape.highest}. "
            f"Raise that, or lower {dashes}winning or {dashes}held"
        )
    if numbers > LINE_LIMIT or len(shape.card_format() % ((0,) * (1 + numbers))) > LINE_LIMIT:
        raise ImpossibleShape(
            f"such cards would pass the limit of {LINE_LIMIT:,} characters a line. "
            f"Lower {dashes}winning or {dashes}held"
        )
