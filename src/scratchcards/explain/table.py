"""The whole cascade as a table for the terminal.

It is laid out here, and rich only colours it: rich's own tables take a millisecond a row.
"""

from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap

from rich.segment import Segment, Segments
from rich.style import Style

from .model import Explanation, Step

_RULES = """\
A card with 3 matches wins the next 3 cards, once for every copy that you have.
So its whole pile is added to each of their piles.
After a blank line the piles start afresh: no earlier card wins a later one.

"""
_HEADINGS = ("Card", "Matches", "Matching", "Points", "Wins", "Pile")
_MATCHING, _WINS = _HEADINGS.index("Matching"), _HEADINGS.index("Wins")
_STYLES = (Style(bold=True), None, Style(color="green"), None, None, None, Style(color="cyan"))
_LONGEST = 9  # digits shown in full
_SHORTEST_BAR, _LONGEST_BAR = 7, 28


def table(explanation: Explanation, width: int, ascii_only: bool) -> Segments:
    rows = [_cells(explanation, step) for step in explanation.steps]
    widths = [max(map(len, column)) for column in zip(_HEADINGS, *rows, strict=True)]
    # The matching numbers and the bars share what the other columns leave.
    room = width - sum(widths) + widths[_MATCHING] - 2 * len(widths)
    widths[_MATCHING] = max(len("Matching"), min(widths[_MATCHING], room - _SHORTEST_BAR))
    longest_bar = min(room - widths[_MATCHING], _LONGEST_BAR)

    segments = [Segment(_RULES), *_line(_HEADINGS, widths)]
    segments += _line(tuple("-" * each for each in widths), widths, styled=False)
    for step, cells in zip(explanation.steps, rows, strict=True):
        if step.place and step.pile == 1:
            segments.append(Segment.line())
        length = max(1, round(explanation.height(step) * longest_bar)) if longest_bar > 0 else 0
        bar = ("#" if ascii_only else "\N{BLACK SQUARE}") * length
        numbers = cells[_MATCHING]
        first, *more = (
            [numbers]
            if len(numbers) <= widths[_MATCHING]
            else wrap(numbers, widths[_MATCHING], break_long_words=False)
        )
        segments += _line((*cells[:_MATCHING], first, *cells[_MATCHING + 1 :], bar), widths)
        for rest in more:
            segments += _line(("", "", rest), widths)

    notes = ["", "Use --card N for one card's story, or --html OUT to step through them all."]
    if not explanation.is_to_scale:
        notes.append("The bars are not to scale: each doubling of a pile adds the same length.")
    if any(max(step.pile, step.card.points) >= 10**_LONGEST for step in explanation.steps):
        notes.append("Long numbers are cut: 1.23e15 has 16 digits. --card N gives them in full.")
    return Segments([*segments, Segment("\n".join(notes), Style(dim=True)), Segment.line()])


def totals(explanation: Explanation) -> str:
    """Without separators, as the puzzle wants them typed."""
    return (
        f"Part 1: {explanation.part1} (all the points added up)\n"
        f"Part 2: {explanation.part2} (all the piles added up)"
    )


def _cells(explanation: Explanation, step: Step) -> tuple[str, ...]:
    numbers = " ".join(map(str, step.matching)) or "-"
    points, wins = _short(step.card.points), _names(explanation.won(step))
    return str(step.name), str(step.card.matches), numbers, points, wins, _short(step.pile)


def _line(cells: tuple[str, ...], widths: list[int], styled: bool = True) -> Iterator[Segment]:
    for at, (cell, width) in enumerate(zip(cells, [*widths, 0], strict=False)):
        text = cell.ljust(width) if at in (_MATCHING, _WINS) else cell.rjust(width)
        text = text.rstrip() if at == len(cells) - 1 else text + "  "
        yield Segment(text, _STYLES[at] if styled else None)
    yield Segment.line()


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
