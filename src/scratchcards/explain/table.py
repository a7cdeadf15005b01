"""The whole cascade as a table for the terminal."""

from rich.box import Box
from rich.console import Console, ConsoleOptions, Group, RenderResult
from rich.table import Table
from rich.text import Text

from .model import Explanation, Step

_RULES = """\
A card with m matches wins the next m cards, once for every copy that you have.
So its whole pile is added to each of their piles.
A blank line marks a place that no win crosses.
"""
_LONGEST = 11  # digits shown in full
# A rule under the heading, and a blank line between runs.
_BOX = Box("    \n    \n -- \n" + "    \n" * 5, ascii=True)


def table(explanation: Explanation) -> Group:
    rows = Table(box=_BOX, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0), expand=True)
    rows.add_column("Card", justify="right", style="bold", overflow="fold")
    rows.add_column("Matching numbers", style="green", max_width=29, overflow="fold")
    for heading in ("Points", "Wins", "Pile"):
        rows.add_column(heading, justify="right", overflow="fold")
    rows.add_column("Log scale", style="cyan", ratio=1, width=9, overflow="fold")
    for run in explanation.runs():
        for step in run:
            rows.add_row(
                str(step.name),
                " ".join(f"{number:2}" for number in step.matching) or " -",
                _short(step.card.points),
                _names(explanation.won(step)),
                _short(step.pile),
                _Bar(explanation.height(step)),
            )
        rows.add_section()

    notes = ["", "Use --card N for one card's story, or --html OUT to step through them all."]
    if any(max(step.pile, step.card.points) >= 10**_LONGEST for step in explanation.steps):
        notes.append("Long numbers are cut: 1.23e15 has 16 digits. --card N gives them in full.")
    return Group(Text(_RULES), rows, Text("\n".join(notes), style="dim"))


def totals(explanation: Explanation) -> str:
    return (
        f"Part 1: {explanation.part1} (all the points added up)\n"
        f"Part 2: {explanation.part2} (all the piles added up)"
    )


class _Bar:
    def __init__(self, height: float) -> None:
        self.height = height

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        length = max(1, round(self.height * min(options.max_width, 40)))
        yield Text(("#" if options.ascii_only else "\N{BLACK SQUARE}") * length)


def _names(won: list[Step]) -> str:
    if len(won) > 1:
        return f"{won[0].name}-{won[-1].name}"
    return str(won[0].name) if won else "-"


def _short(number: int) -> str:
    digits = str(number)
    return digits if len(digits) <= _LONGEST else f"{digits[0]}.{digits[1:3]}e{len(digits) - 1}"
