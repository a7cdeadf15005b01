"""The table of the program's numbers on a few decks, under the right ones."""

from decimal import Decimal

from ...check.clues import Cell, NoAnswer, Table
from ...check.spoilers import Spoilers
from ...check.verdict import Wrong
from ...rules import PARTS
from ...words import counted
from .lines import COLUMNS, Line, Mark, paragraph

_WITHHELD = "..."
_CELL_WIDTHS = range(20, 6, -1)  # the widest that fits is taken; 20 digits hold any 64-bit number


def table_lines(table: Table, wrong: Wrong, spoilers: Spoilers) -> list[Line]:
    def told(cell: Cell | int) -> str:
        if isinstance(cell, NoAnswer):
            return _in_a_word(cell)
        return spoilers.told(cell) or _WITHHELD

    decks = table.plan.decks
    rows = {table.plan.varies: [str(step) for step in decks]}
    for part in [wrong.part] if wrong.part else PARTS:
        rows[f"Part {part}, by the rules"] = [told(deck.answers[part]) for deck in decks.values()]
    rows["Your program"] = [told(cell) for cell in table.cells]

    for width in _CELL_WIDTHS:
        lines = _laid_out(rows, width, table.first_wrong)
        if len(lines[0].text) < COLUMNS:
            break
    heading = paragraph(
        f"Your program was also run on {counted(len(decks), 'deck')} {table.plan.which_decks}. "
        "This table has a column for each of those decks."
    )
    rules = table.plan.rules
    if wrong.part:
        return [*heading, *lines, Line(rules[wrong.part])]
    return [*heading, *lines, *(_rule_of(part, rules[part]) for part in PARTS)]


def _rule_of(part: int, rule: str) -> Line:
    return Line(f"In part {part}, {rule[0].lower()}{rule[1:]}")


def _in_a_word(cell: NoAnswer) -> str:
    match cell:
        case NoAnswer.CRASHED:
            return "crash"
        case NoAnswer.STOPPED:
            return "slow"
        case NoAnswer.MISSING:
            return "nothing"


def _laid_out(rows: dict[str, list[str]], most_width: int, first_wrong: int | None) -> list[Line]:
    cells = [[_shortened(cell, most_width) for cell in row] for row in rows.values()]
    label_width = max(map(len, rows))
    widths = [2 + max(2, *map(len, column)) for column in zip(*cells, strict=True)]
    *above, last = [
        label.ljust(label_width) + "".join(map(str.rjust, row, widths))
        for label, row in zip(rows, cells, strict=True)
    ]
    if first_wrong is None:
        return [*map(Line, above), Line(last)]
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
