"""The program's numbers on a row of decks, under the right ones."""

from decimal import Decimal

from ...check.leads import Cell, NoAnswer, Table
from ...check.spoilers import Spoilers
from ...check.verdict import Wrong
from ...rules import PARTS
from .lines import COLUMNS, Line, Mark

_HEADING = "Each column is another deck. It has no matches but those named in the top line."
_WITHHELD = "..."
_NO_ANSWER_WORDS = {
    NoAnswer.CRASHED: "crash",
    NoAnswer.STOPPED: "slow",
    NoAnswer.MISSING: "nothing",
}
_CELL_WIDTHS = range(20, 6, -1)  # the widest that fits is taken; 20 digits hold any 64-bit number


def table_lines(table: Table, wrong: Wrong, spoilers: Spoilers) -> list[Line]:
    def told(cell: Cell | int) -> str:
        if isinstance(cell, NoAnswer):
            return _NO_ANSWER_WORDS[cell]
        return spoilers.told(cell) or _WITHHELD

    decks = table.row.decks
    rows = {table.row.varies: [str(step) for step in decks]}
    for part in [wrong.part] if wrong.part else PARTS:
        rows[f"Part {part}, by the rules"] = [told(deck.answers[part]) for deck in decks.values()]
    is_withheld = wrong.unmoved and spoilers.told_if_fixed(wrong.got) is None
    rows["Your program"] = [_WITHHELD if is_withheld else told(cell) for cell in table.cells]

    for width in _CELL_WIDTHS:
        lines = _laid_out(rows, width, table.first_wrong)
        if len(lines[0].text) < COLUMNS:
            break
    rules = table.row.rules
    if wrong.part:
        return [Line(_HEADING), *lines, Line(rules[wrong.part])]
    return [Line(_HEADING), *lines, *(Line(f"Part {part}: {rules[part]}") for part in PARTS)]


def _laid_out(rows: dict[str, list[str]], most_width: int, first_wrong: int) -> list[Line]:
    cells = [[_shortened(cell, most_width) for cell in row] for row in rows.values()]
    label_width = max(map(len, rows))
    widths = [2 + max(2, *map(len, column)) for column in zip(*cells, strict=True)]
    *above, last = [
        label.ljust(label_width) + "".join(map(str.rjust, row, widths))
        for label, row in zip(rows, cells, strict=True)
    ]
    end = label_width + sum(widths[: first_wrong + 1])
    start = end - len(cells[-1][first_wrong])
    marks = [Mark(start, end, "bold red")]
    return [*map(Line, above), Line(last, marks), Line(" " * start + "^" * (end - start), marks)]


def _shortened(cell: str, width: int) -> str:
    """A long number becomes 1.2e499, and a long word is cut."""
    if len(cell) <= width:
        return cell
    if cell[-1].isdigit():
        return f"{Decimal(cell):.1e}".replace("+", "")
    return cell[:width]
