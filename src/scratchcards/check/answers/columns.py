"""Which number in a program's output is which part's answer.

A column is what stands in one place of the output on every deck. Columns are compared on three
large decks, where no number is right by chance, and on a repeat of the first.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import chain

from ...mistakes.diagnose import EXAMPLE_ANSWERS, fitting
from ...mistakes.replay import SINGLES
from ..decks import TrialDeck
from .sightings import STDOUT, Place, Sighting, Value

Output = dict[Place, Sighting]
Outputs = Iterable[tuple[TrialDeck, Output]]
EITHER = 0  # stands for a part, where nothing tells which one a number is meant to answer


@dataclass(frozen=True, eq=False)
class Column:
    place: Place
    order: int
    label: int | None
    direct: bool
    listed: bool
    values: dict[TrialDeck, Value]
    steady: bool  # a repeat gives the same value, as it does not for a timing

    @property
    def moves(self) -> bool:
        """Whether the number changes with the deck. A banner such as "Day 4" does not."""
        return self.steady and len(set(self.values.values())) > 1

    @property
    def right(self) -> list[int]:
        """The parts that it answers on every deck."""
        items = self.values.items()
        return [n for n in (1, 2) if self.steady and all(v == d.answers[n] for d, v in items)]

    @property
    def is_answer_like(self) -> bool:
        """Whether it could be some wrong answer, and not a timing, a banner or a statistic."""
        values, bare = self.values.values(), self.place.kind == "#"
        if self.listed or self.right or any(_has_decimals(value) for value in values):
            return False
        if self.always(lambda deck: len(deck.cards)) or self.always(lambda deck: sum(deck.counts)):
            return bare
        small = all(isinstance(n, Decimal) and 0 < n < len(d.cards) for d, n in self.values.items())
        if self.moves:
            return bare or not small
        # Standard error also has the compiler's warnings, with their line numbers.
        plain = self.direct and self.place.stream == STDOUT
        return bare or (plain and (self.label is not None or self.could_be(1, 2)))

    def always(self, number: Callable[[TrialDeck], int]) -> bool:
        return all(value == number(deck) for deck, value in self.values.items())

    def claims(self, part: int) -> bool:
        """Whether it stands as in "Part 1: 13"."""
        return self.label == part and self.direct and not self.listed

    def is_explained(self, part: int) -> bool:
        evidence = [(deck.replay, n) for deck, n in self.values.items() if isinstance(n, Decimal)]
        whole = self.steady and len(evidence) == len(self.values)
        return whole and bool(fitting(part, evidence, SINGLES))

    def could_be(self, *parts: int) -> bool:
        """Whether its values are the sort that a wrong answer to one of these parts has."""
        return any(
            all(_is_suspicious(n, deck, part, self.moves) for deck, n in self.values.items())
            or self.is_explained(part)
            for part in parts
        )


def columns_of(outputs: Outputs, repeat: Output) -> list[Column]:
    by_deck, columns = dict(outputs), []
    for order, (place, first) in enumerate(next(iter(by_deck.values())).items()):
        if all(place in output for output in by_deck.values()):
            values = {deck: output[place].value for deck, output in by_deck.items()}
            listed = any(output[place].listed for output in by_deck.values())
            steady = place in repeat and repeat[place].value == first.value
            columns.append(Column(place, order, first.label, first.direct, listed, values, steady))
    return columns


def choose(
    columns: list[Column], only: int | None, easy: Callable[[], Outputs]
) -> dict[int, Column]:
    """The column of each part that the program prints. `easy` runs it on easy decks."""
    columns = [
        replace(each, label=None) if _is_mislabelled(each, columns, only) else each
        for each in reversed(columns)  # of two that are alike, the later has the last word
    ]
    parts = [only] if only else [1, 2]
    chosen = {part: found for part in parts if (found := _labelled_or_right(part, columns))}
    for part in [part for part in parts if part not in chosen]:
        free = [each for each in _unclaimed(part, columns, chosen) if _in_order(each, part, chosen)]
        explained = (each for each in free if each.is_explained(part))
        right_once = (each for each in free if each.moves and _is_ever_right(each, part, easy))
        if found := next(chain(explained, right_once), None):
            chosen[part] = found
    if chosen:
        return dict(sorted(chosen.items()))
    left = [each for each in _unclaimed(only or EITHER, columns, {}) if each.steady]
    left = left or _unclaimed(only or EITHER, columns, {})
    if len(left) == 2 and not only and all(each.direct for each in left):
        return {1: left[1], 2: left[0]}
    return {only or EITHER: left[0]} if len(left) == 1 else {}


def rival(part: int, columns: list[Column], chosen: dict[int, Column]) -> Column | None:
    """A column that was passed over, but could be a wrong answer to this part."""
    for each in _unclaimed(part, columns, chosen):
        if right := chosen.get(part):
            outranks = (each.claims(part), each.order) > (right.claims(part), right.order)
            a_try = each.moves or (each.claims(part) and each.always(lambda _: 0))
            if outranks and a_try and each.could_be(part):
                return each
        elif each.moves or (_in_order(each, part, chosen) and not _is_aside(each, part)):
            return each
    return None


def _labelled_or_right(part: int, columns: list[Column]) -> Column | None:
    always = [each for each in columns if part in each.right and not each.claims(3 - part)]
    claims = [
        each for each in columns if each.claims(part) and (each.steady or each.is_answer_like)
    ]
    right = max(always, key=lambda each: (each.claims(part), each.label == part), default=None)
    if not right:
        loose = [
            each for each in columns if each.label == part and each.moves and each.is_answer_like
        ]
        return max(
            claims + loose,
            key=lambda each: (
                each.is_explained(part),
                each.moves,
                each.direct,
                not _is_example(each),
            ),
            default=None,
        )
    # A right number without a label may be mere debug output, and another the real answer.
    for each in columns if right.label != part else []:
        later = each.order > right.order
        if each in claims and each.steady and (each.moves or (later and not _is_example(each))):
            return each
        plainer = later and each.direct and not right.direct and each.label is None
        if plainer and each.moves and each.is_answer_like and each.is_explained(part):
            return each
    return right


def _is_mislabelled(column: Column, columns: list[Column], only: int | None) -> bool:
    """Whether a right answer stands under a heading, or a leftover label, of the other part."""
    if not column.label or column.right != [3 - column.label] or column.label == only:
        return False
    elsewhere = any(
        column.label in each.right and each.label != column.right[0] for each in columns
    )
    return bool(only) or elsewhere or all(each.label != 2 for each in columns)


def _unclaimed(part: int, columns: list[Column], chosen: dict[int, Column]) -> list[Column]:
    taken = [each.place for each in chosen.values()]
    free = (each for each in columns if each.place not in taken and not each.claims(3 - part))
    return [each for each in free if each.is_answer_like]


def _in_order(column: Column, part: int, chosen: dict[int, Column]) -> bool:
    other = chosen.get(3 - part)
    if not other or other.place.stream != column.place.stream:
        return True
    return (column.order < other.order) == (part == 1)


def _is_ever_right(column: Column, part: int, easy: Callable[[], Outputs]) -> bool:
    on_easy = ((deck, seen[column.place].value) for deck, seen in easy() if column.place in seen)
    return any(value == deck.answers[part] for deck, value in chain(column.values.items(), on_easy))


def _is_example(column: Column) -> bool:
    return not column.moves and set(column.values.values()) <= set(EXAMPLE_ANSWERS.values())


def _is_aside(column: Column, part: int) -> bool:
    """The other part's answer to the example, or the number of cards ahead of part 2."""
    count = part == 1 and column.always(lambda deck: len(deck.cards))
    return count or column.always(lambda _: EXAMPLE_ANSWERS[3 - part])


def _has_decimals(value: Value) -> bool:
    """Half a point is a known mistake. Any other fraction is a timing or an average."""
    return isinstance(value, Decimal) and (2 * value) != (2 * value).to_integral_value()


def _is_suspicious(value: Value, deck: TrialDeck, part: int, moves: bool) -> bool:
    if isinstance(value, str) or value in (0, EXAMPLE_ANSWERS[part]):
        return True
    return moves and value / 2 <= deck.answers[part] <= value * 2
