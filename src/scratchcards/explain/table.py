"""The whole cascade as a table for the terminal.

It is laid out here, and rich only colours it: rich's own tables take a millisecond a row.
"""

from itertools import groupby
from textwrap import wrap

from rich.segment import Segment, Segments
from rich.style import Style

from ..words import counted
from .model import Explanation, Step

_RULES = """\
Part 1: Add up the points. A match is a number on both sides of a card's bar.
        One match is worth 1 point, and each further match doubles the points.
Part 2: Count all the cards; points no longer matter. A card with 3 matches
        wins a copy of each of the next 3 cards. Copies win too, so a card adds
        its pile (the original and all its copies) to each card that it wins.

"""
_CARD, _NUMBERS, _MATCHES, _POINTS, _WINS = "Card", "On both sides", "Matches", "Points", "Wins"
_STYLES = {_CARD: Style(bold=True), _NUMBERS: Style(color="green")}
_BAR, _GROWN = Style(color="cyan"), Style(color="cyan", bold=True)
_GAP = "  "
_LONGEST = 9  # digits shown in full
_SHORTEST_BAR, _LONGEST_BAR = 7, 28

_Row = dict[str, str]  # the cells, by their headings
_Widths = dict[str, int]  # of the columns that are shown


def table(explanation: Explanation, width: int, ascii_only: bool) -> Segments:
    rows = [_cells(explanation, step) for step in explanation.steps]
    widths = {each: max(len(each), *(len(row[each]) for row in rows)) for each in rows[0]}
    lines = _step_by_step(explanation, rows, widths, width) or _with_bars(
        explanation, rows, widths, width, "#" if ascii_only else "\N{BLACK SQUARE}"
    )
    notes = wrap(_why_piles(explanation), 79)
    if any(max(step.pile, step.card.points) >= 10**_LONGEST for step in explanation.steps):
        notes.append("Long numbers are cut: 1.23e15 has 16 digits. --card N gives them in full.")
    notes.append("Use --card N for one card's story, or --html OUT to step through them all.")
    return Segments([Segment(_RULES), *lines, Segment("\n".join(notes) + "\n")])


def _step_by_step(
    explanation: Explanation, rows: list[_Row], widths: _Widths, width: int
) -> list[Segment] | None:
    """Beside each card, all the piles after its turn. None if there is no room for that."""
    steps = explanation.steps
    pile_widths = [max(len(str(step.name)), len(_short(step.pile))) for step in steps]
    room = width - sum(pile_widths) - len(_GAP) * len(steps)
    if _width_of(widths) > room:
        widths = {each: widths[each] for each in (_CARD, _MATCHES, _POINTS)}
    if _width_of(widths) > room:
        return None

    def line(row: _Row, piles: list[str], grown: range = range(0)) -> list[Segment]:
        cells = [
            Segment(f"{pile:>{size}}* ", _GROWN) if at in grown else Segment(f"{pile:>{size}}  ")
            for at, (pile, size) in enumerate(zip(piles, pile_widths, strict=True))
        ]
        return _line(row, widths, *cells)

    piles = [1] * len(steps)
    lines = [Segment(" " * _width_of(widths) + "The pile of card\n")]
    lines += line({each: each for each in widths}, [str(step.name) for step in steps])
    lines += line({each: "-" * widths[each] for each in widths}, ["-" * n for n in pile_widths])
    lines += line({}, list(map(_short, piles)))
    for step, row in zip(steps, rows, strict=True):
        for place in step.wins:
            piles[place] += step.pile
        lines += line(row, list(map(_short, piles)), step.wins)
    return [*lines, Segment("Every pile starts at 1. A * marks each pile that a card adds to.\n")]


def _with_bars(
    explanation: Explanation, rows: list[_Row], widths: _Widths, width: int, block: str
) -> list[Segment]:
    """Beside each card, only its own pile at the end."""
    piles = [_short(step.pile) for step in explanation.steps]
    widths = widths | {"Pile": max(len("Pile"), *map(len, piles))}
    # The numbers and the bars share what the other columns leave.
    room = width - _width_of(widths) + widths[_NUMBERS]
    widths[_NUMBERS] = max(len(_NUMBERS), min(widths[_NUMBERS], room - _SHORTEST_BAR))
    longest_bar = min(room - widths[_NUMBERS], _LONGEST_BAR)

    lines = _line({each: each for each in widths}, widths)
    lines += _line({each: "-" * widths[each] for each in widths}, widths)
    for step, row, pile in zip(explanation.steps, rows, piles, strict=True):
        length = max(1, round(explanation.height(step) * longest_bar)) if longest_bar > 0 else 0
        first, *more = _pieces(row[_NUMBERS], widths[_NUMBERS])
        bar = Segment(block * length, _BAR)
        lines += _line(row | {_NUMBERS: first, "Pile": pile}, widths, bar)
        for rest in more:
            lines += _line({_NUMBERS: rest}, widths)
    if not explanation.is_to_scale:
        lines.append(Segment("The bars are not to scale: each doubling adds the same length.\n"))
    return lines


def _why_piles(explanation: Explanation) -> str:
    additions = sum(len(step.wins) for step in explanation.steps)
    length = "as long as the answer to part 2"
    if explanation.is_example:
        length = f"to a length of {explanation.part2}"
    return (
        f"In a program, keep each pile as one number. That takes {counted(additions, 'addition')} "
        f"here, while a list of every original and copy would grow {length}."
    )


def totals(explanation: Explanation) -> str:
    """Only the example's are given, since a person wants to find their own answers themselves."""
    if not explanation.is_example:
        return (
            "Part 1 is all the points added up, and part 2 is all the piles added up.\n"
            "Those answers are hidden. To see them, use scratchcards solve on this deck."
        )
    return (
        f"Part 1: {explanation.part1} (all the points added up)\n"
        f"Part 2: {explanation.part2} (all the piles added up)"
    )


def _cells(explanation: Explanation, step: Step) -> _Row:
    return {
        _CARD: str(step.name),
        _NUMBERS: " ".join(map(str, step.matching)) or "-",
        _MATCHES: str(step.card.matches),
        _POINTS: _short(step.card.points),
        _WINS: _names(explanation.won(step)),
    }


def _width_of(widths: _Widths) -> int:
    return sum(widths.values()) + len(_GAP) * len(widths)


def _line(row: _Row, widths: _Widths, *more: Segment) -> list[Segment]:
    cells = []
    for heading, width in widths.items():
        align = str.ljust if heading in (_NUMBERS, _WINS) else str.rjust
        cells.append(Segment(align(row.get(heading, ""), width) + _GAP, _STYLES.get(heading)))
    cells += more
    while cells[-1].text.strip() == "":
        cells.pop()
    last = cells.pop()
    return [*cells, Segment(last.text.rstrip(), last.style), Segment.line()]


def _pieces(numbers: str, width: int) -> list[str]:
    """`wrap` is slow, and most cards do not need it."""
    return [numbers] if len(numbers) <= width else wrap(numbers, width, break_long_words=False)


def _names(won: list[Step]) -> str:
    """`card 2`, `cards 2-5`, and where an id is missing `cards 2,4-6`."""
    if len(won) <= 1:
        return f"card {won[0].name}" if won else "-"
    spans = []
    # As long as no id is missing, ids and places go up together.
    for _, unbroken in groupby(won, lambda step: step.name - step.place):
        first, *later = unbroken
        spans.append(f"{first.name}-{later[-1].name}" if later else f"{first.name}")
    return f"cards {','.join(spans)}"


def _short(number: int) -> str:
    if number < 10**_LONGEST:
        return f"{number:,}"
    digits = str(number)
    return f"{digits[0]}.{digits[1:3]}e{len(digits) - 1}"
