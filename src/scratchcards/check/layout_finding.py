"""Works out how the person's deck is written: its label, its spacing and its line ends.

A card's form is kept as a %-format, such as `Card %3d: %2d %2d | %2d`.
"""

import re

from ..generate import Shape
from ..reading.embedded import EmbeddedDeck, has_quote
from ..reading.grammar import is_commented
from .layout import USUAL_CARD_FORMAT, Layout

_NUMBERS = 1 + Shape().winning + Shape().held  # on a card, with its id
_NO_ID = "%.0s"  # in a format, this takes the id and writes nothing
# A card whose two sides start with a number of two digits, so that no space in it is padding. The
# example's first card is one.
_CARD_WITHOUT_PADDING = re.compile(
    r"(?P<label>[^%:|]*:)?(?P<start>\s*)[0-9]{2}(?P<gap>[ \t,]+)[0-9]{2}"
    r"[0-9 \t,]*?(?P<bar>[ \t,]*\|\s*)[0-9]{2}"
)


def layout_of(found: EmbeddedDeck) -> Layout:
    last_card = found.cards[-1]
    # Without a label, a space in front is the padding of the first number, and no indent.
    indent = last_card.removesuffix(last_card.lstrip()) if ":" in last_card else ""
    cards = [card.lstrip() for card in found.cards] if indent else found.cards
    after_deck = found.text[found.end :]
    return Layout(
        card_format=_best_format(cards),
        first_id=0 if re.match(r"[^0-9]*0+\b", cards[0]) else 1,
        separator=found.separator + indent,
        ending=after_deck.removesuffix(after_deck.lstrip()),
        gaps=tuple(gap + indent for gap in found.gaps) if _has_reusable_code(found) else (),
    )


def span_of(found: EmbeddedDeck, layout: Layout) -> tuple[int, int]:
    """Where in the text another deck is to be written, in that layout, to take this one's place."""
    first_card = found.cards[0]
    # Without a label, a space in front is the padding of the first number, and is replaced.
    indent = len(first_card) - len(first_card.lstrip()) if ":" in first_card else 0
    return found.start + indent, found.end + len(layout.ending)


def differ_only_in_padding(one_format: str, other_format: str) -> bool:
    """Whether two formats are alike but for their widths, as `%3d: %2d` and `%d: %02d` are."""
    padding = re.compile("(?<=%)[0-9]+(?=d)")
    return padding.sub("", one_format) == padding.sub("", other_format)


def _has_reusable_code(found: EmbeddedDeck) -> bool:
    """Whether the source code between the cards, such as `rows[3] = "`, can go between other cards.

    It cannot if it comments a card out, or holds text that is no code.
    """
    has_code = any(has_quote(gap) for gap in found.gaps)
    comments_a_card_out = any(is_commented(gap.rpartition("\n")[2]) for gap in found.gaps)
    return has_code and not comments_a_card_out and not found.stray_text()


def _best_format(cards: list[str]) -> str:
    """The format that writes the most of these cards just as they are.

    Formats are guessed from cards 100 to 102, whose ids need no padding.
    """
    samples = [card for card in cards[99:102] if "%" not in card]
    guesses = [each for card in samples for each in _formats(card) if each.count("%") == _NUMBERS]
    if not guesses:
        return _stretched(cards)

    numbered = [(card, numbers) for card in cards if len(numbers := _with_id(card)) == _NUMBERS]

    def cards_written_alike(card_format: str) -> int:
        return sum(card_format % numbers == card for card, numbers in numbered)

    if cards_written_alike(guesses[0]) == len(cards):  # as for a deck that is just as it was given
        return guesses[0]
    return max(dict.fromkeys(guesses), key=cards_written_alike)


def _stretched(cards: list[str]) -> str:
    """For a short deck, such as the example: a real card, with this deck's label and separators.

    It is padded as real cards are, since that is where programs go wrong after the example.
    """
    found = next(filter(None, map(_CARD_WITHOUT_PADDING.match, cards)), None)
    if found is None:
        return USUAL_CARD_FORMAT
    label = re.sub(r"( ?) *[0-9]+(?= *:)", r"\1%3d", found["label"] or "")
    sides = (found["gap"].join(["%2d"] * size) for size in (Shape().winning, Shape().held))
    return (label if "%" in label else _NO_ID + label) + found["start"] + found["bar"].join(sides)


def _formats(card: str) -> list[str]:
    """The formats that could have written this card: padded with spaces, with zeros, or not."""
    label, colon, sides = card.rpartition(":")
    numbers = list(re.finditer("[0-9]+", card))
    if not colon and len(numbers) == _NUMBERS:  # one too many, so the first is a row number
        label, sides = card[: numbers[0].end()], card[numbers[0].end() :]

    card_id = re.compile(r"[0-9]+(?=\s*$)")
    if card_id.search(label):
        label_formats = [card_id.sub(slot, label) for slot in ("%3d", "%03d", "%d")]
    else:
        label_formats = [_NO_ID + label]
    sides_formats = [
        re.sub(r"[ 0-9][0-9]\b", "%2d", sides),
        re.sub(r"[ 0-9][0-9]\b", "%02d", sides),
        re.sub("[0-9]+", "%d", sides),
    ]
    return [start + colon + rest for start in label_formats for rest in sides_formats]


def _with_id(card: str) -> tuple[int, ...]:
    """The card's id and its numbers. A card without an id is given 0."""
    numbers = [int(digits) for digits in re.findall("[0-9]{1,9}", card)]
    return (0, *numbers)[-_NUMBERS:]
