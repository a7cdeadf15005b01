"""How a deck is written, so that trial decks can be written just as the person's own is."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from ..generate import Shape
from .cards import TrialCard

USUAL_CARD_FORMAT = Shape().card_format()


@dataclass(frozen=True)
class Layout:
    card_format: str = USUAL_CARD_FORMAT  # a %-format, which takes the id and then the numbers
    first_id: int = 1
    separator: str = "\n"  # between two cards; in source code, it may hold quotes and a comma
    ending: str = "\n"  # the white space after the last card
    # Where the code between cards changes from one to the next, as in `rows[3] = "..."`, these
    # are written in turn. The separator takes over when they run out.
    gaps: tuple[str, ...] = ()

    def lines(self, cards: Sequence[TrialCard]) -> list[str]:
        return [
            self.card_format % (card_id, *card.winning, *card.held)
            for card_id, card in enumerate(cards, self.first_id)
        ]

    def joined(self, lines: Sequence[str]) -> str:
        gaps = chain([""], self.gaps, repeat(self.separator))
        return "".join(gap + line for gap, line in zip(gaps, lines, strict=False)) + self.ending

    def alone(self) -> "Layout":
        """The layout for the same cards in a file of their own, without quotes or indentation."""
        if not self.separator.isspace():
            return Layout(self.card_format, self.first_id)
        return Layout(
            self.card_format,
            self.first_id,
            separator=self.separator.rstrip(" \t"),
            ending=self.ending.rstrip(" \t"),
        )
