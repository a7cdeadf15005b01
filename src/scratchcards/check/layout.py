"""How a person's deck is written, so that trial decks can be written the same way."""

import re
from collections.abc import Sequence
from itertools import chain, repeat
from operator import add
from typing import NamedTuple

from ..generate import Shape, Sides
from ..reading.embedded import EmbeddedDeck, has_quote
from ..reading.grammar import is_commented

_NUMBERS = 1 + Shape().winning + Shape().held  # on a card, with its id


class Layout(NamedTuple):
    card: str = Shape().card_format()
    separator: str = "\n"
    ending: str = "\n"  # the white space after the last card
    gaps: tuple[str, ...] = ()  # in place of the first separators: code may number its cards
    first_id: int = 1

    def lines(self, cards: Sequence[Sides]) -> list[str]:
        numbered = enumerate(cards, self.first_id)
        return [self.card % (at, *winning, *held) for at, (winning, held) in numbered]

    def joined(self, lines: Sequence[str]) -> str:
        before = chain([""], self.gaps, repeat(self.separator))
        return "".join(map(add, before, lines)) + self.ending

    def alone(self) -> "Layout":
        """For the same cards in a file of their own, without quotes or indentation."""
        if not self.separator.isspace():
            return Layout(self.card, first_id=self.first_id)
        separator, ending = self.separator.rstrip(" \t"), self.ending.rstrip(" \t")
        return Layout(self.card, separator, ending, first_id=self.first_id)

    def variants(self) -> dict[str, "Layout"]:
        """This layout with one thing changed that programs trip over."""
        old, new = ("\r\n", "\n") if "\r\n" in self.separator else ("\n", "\r\n")
        separator, ending = (text.replace(old, new) for text in (self.separator, self.ending))
        return {
            "final-line-end": self._replace(ending="" if self.ending else old),
            "unpadded-ids": self._replace(card=re.sub(r"%\d+d(?=\s*:)", "%d", self.card)),
            "line-ends": self._replace(separator=separator, ending=ending),
        }


def layout_of(found: EmbeddedDeck) -> Layout:
    text, end = found.text, found.spans[-1][1]
    ending = text[end : len(text) - len(text[end:].lstrip())]
    last = found.cards[-1]
    indent = last.removesuffix(last.lstrip()) if ":" in last else ""
    cards = [card.lstrip() if indent else card for card in found.cards]
    # From card 100 on, ids need no padding. The example has none such, and gets the usual form.
    forms = [form for card in cards[99:102] if "%" not in card for form in _forms(card)]
    forms = [form for form in forms if form.count("%") == _NUMBERS]
    best = max(forms, key=lambda form: _fits(form, cards), default=Layout().card)
    first_id = 0 if re.match(r"[^0-9]*0+\b", cards[0]) else 1
    return Layout(best, found.separator + indent, ending, _code_between(found, indent), first_id)


def _code_between(found: EmbeddedDeck, indent: str) -> tuple[str, ...]:
    """The gaps, if they hold code, and none would damage a trial deck or comment a card out."""
    gaps = found.gaps
    has_code = any(map(has_quote, gaps))
    comments_out = any(is_commented(gap.rpartition("\n")[2]) for gap in gaps)
    usable = has_code and not comments_out and not found.stray_text()
    return tuple(gap + indent for gap in gaps) if usable else ()


def _forms(card: str) -> list[str]:
    """The %-formats that could have written this card: padded with spaces, with zeros, or not."""
    label, colon, body = card.rpartition(":")
    if not colon and len(numbers := list(re.finditer("[0-9]+", card))) == _NUMBERS:
        label, body = card[: numbers[0].end()], card[numbers[0].end() :]  # a row number
    # "%.0s" takes the id and writes nothing.
    labels = [re.sub(r"[0-9]+(?=\s*$)", slot, label) for slot in ("%3d", "%03d", "%d")]
    labels = [each if each != label else "%.0s" + label for each in labels]
    bodies = [re.sub(r"[ 0-9][0-9]\b", slot, body) for slot in ("%2d", "%02d")]
    return [a + colon + b for a in labels for b in (*bodies, re.sub("[0-9]+", "%d", body))]


def _fits(form: str, cards: list[str]) -> int:
    """How many of the cards this format writes just as they are."""
    rows = ((0, *map(int, re.findall("[0-9]{1,9}", card)))[-_NUMBERS:] for card in cards)
    pairs = zip(rows, cards, strict=True)
    return sum(len(row) == _NUMBERS and form % row == card for row, card in pairs)
