"""What the text around a quoted deck holds that may have been meant as part of it."""

import re
from collections import Counter
from itertools import pairwise

from .embedded import QUOTES, WHITE_SPACE, EmbeddedDeck, card_like_spans, piece_spans
from .grammar import shape_of

# From the end of one string to the next, if that starts with numbers and is no key, as `"5": ` is.
_NEXT_STRING = re.compile(
    rf"{WHITE_SPACE}*[{QUOTES}]{{1,3}}(?P<code>[^{QUOTES}]*)[{QUOTES}]{{1,3}}"
    rf"(?P<numbers>[ ,|:]*[0-9][0-9 ,|:]*)(?=[\\\r\n]|[{QUOTES}](?!\]?\s*[:=]))"
)
_JOINS_STRINGS = re.compile(r"[\s+.&_\\]*")  # in one language or another
_NEXT_CELL = re.compile(rf"[{QUOTES}][,;\t] *[{QUOTES}]")


def cards_left_out(deck: EmbeddedDeck) -> list[int]:
    """Where the other cards of the deck's shape start. One side is enough, as one may be cut.

    A card that only repeats one of the deck's own, as in a comment, has not been left out.
    """
    winning, held = _usual_shape(deck)
    own = set(map(_id_and_numbers, deck.cards))
    starts = []
    for start, end in card_like_spans(deck.text):
        card = deck.text[start:end]
        if "|" in card and not deck.start <= start < deck.end and _id_and_numbers(card) not in own:
            its_winning, its_held = shape_of(card)
            if its_winning == winning or its_held == held:
                starts.append(start)
    return starts


def rest_of_a_split_card(deck: EmbeddedDeck) -> tuple[int, int] | None:
    """The span of the first string that goes on with a card which another string began.

    The whole text is searched, since a split card may also have cut the deck in two.
    """
    usual_size, within_deck = sum(_usual_shape(deck)), set(deck.spans[:-1])
    rests = []
    for start, end in piece_spans(deck.text):
        piece, following = deck.text[start:end], _NEXT_STRING.match(deck.text, end)
        if not following or piece.isdigit() or not re.search("[0-9]", piece):
            continue
        are_two_cards = "|" in piece and "|" in following["numbers"]
        # Outside the deck, the next string may have nothing to do with this one.
        goes_on = (start, end) in within_deck or _JOINS_STRINGS.fullmatch(following["code"])
        is_as_large = sum(shape_of(f"{piece} {following['numbers']}")) >= usual_size
        if goes_on and is_as_large and not are_two_cards and not _is_a_cell(following):
            rests.append(following)
    if not rests or _are_row_numbers([rest["numbers"] for rest in rests]):
        return None
    return rests[0].span("numbers")


def _id_and_numbers(card: str) -> tuple[str, ...]:
    label, _, sides = card.rpartition(":")
    return *re.findall("[0-9]+", label)[-1:], *re.findall("[0-9]+|[|]", sides)


def _usual_shape(deck: EmbeddedDeck) -> tuple[int, int]:
    return Counter(map(shape_of, deck.cards)).most_common(1)[0][0]


def _is_a_cell(next_string: re.Match[str]) -> bool:
    """Whether it is one number in a column of its own, as in `"41 48 | 83 48","1"`.

    A card's rest has a space before it or, if a number was cut in two, is joined to the card.
    """
    follows_a_space = next_string[0].startswith(" ")
    if follows_a_space or not next_string["numbers"].isdigit():
        return False
    code = next_string["code"]
    starts_a_row = "\n" in code and _NEXT_CELL.match(next_string.string, next_string.end())
    return bool(starts_a_row) or code == "\t" or not _JOINS_STRINGS.fullmatch(code)


def _are_row_numbers(strings: list[str]) -> bool:
    """As in a spreadsheet's `"4","41 48 | 83 86"`."""
    if len(strings) < 2 or not all(re.fullmatch("[0-9]{1,9}", each) for each in strings):
        return False
    return all(int(later) == int(earlier) + 1 for earlier, later in pairwise(strings))
