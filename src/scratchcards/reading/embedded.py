"""Finds the decks that stand inside other text, such as source code or JSON.

The text is cut into pieces wherever a line, a string or a bracket could end, so no language has
to be parsed. Pieces that look like cards are then grouped into decks. "Look like" is meant
loosely: a damaged card must stay in its deck, so that the reader can refuse it.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

QUOTES = "\"'`"
_MARGIN = r"\n[ \t]*\|"  # Scala and Kotlin start each line of a string with a bar
_KEY = r"card *[0-9]+(?=[\"'] *(?::|=>))"  # a label alone, as in {"Card 1": "41 48 | 83 86"}
_PIECE = re.compile(
    rf"""{_MARGIN}|{_KEY}|\\[nr]|(?P<piece>[^\r\n"'`\\()\[\]{{}}<>\ufeff]+)""", re.IGNORECASE
)
_CARD_LIKE = re.compile(
    r"^\s*card\s*[0-9]|[0-9]\s*\|\s*[0-9]|(?<![0-9])(?:[0-9]+ +){4}[0-9]", re.IGNORECASE
)
_ID = re.compile(r"[^|]*?([0-9]{1,18})\s*:")
WHITE_SPACE = (
    r"(?:\s|\\[nr]?)"  # white space, also where it is written as \n or ends in a backslash
)
_QUOTE = f"[{QUOTES}]"
# Raw strings put a bracket, and perhaps a tag, inside their quotes: R"tag(...)tag".
_OPENED = re.compile(rf"{_QUOTE}(?:[\w~*-]*\()?{WHITE_SPACE}*\|?\Z")
_CLOSED = re.compile(rf"{WHITE_SPACE}*\|?(?:\)[\w~*-]*)?{_QUOTE}")
# What a card is filed under: `"Card 4": "`, `4 => "` or `rows[3] = "`.
_KEY_NUMBER = re.compile(rf"([0-9]{{1,18}})[{QUOTES}\]]*\s*(?::|=>?)\s*{_QUOTE}\Z")


class EmbeddedDeck(NamedTuple):
    text: str  # all of it, not just the deck
    spans: list[tuple[int, int]]  # where each card starts and ends

    @property
    def start(self) -> int:
        return self.spans[0][0]

    @property
    def end(self) -> int:
        return self.spans[-1][1]

    @property
    def cards(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]

    @property
    def gaps(self) -> list[str]:
        """What stands between each card and the next."""
        return [self.text[end:start] for (_, end), (start, _) in pairwise(self.spans)]

    @property
    def separator(self) -> str:
        return Counter(self.gaps or ["\n"]).most_common(1)[0][0]

    @property
    def starts_in_quotes(self) -> bool:
        return bool(_OPENED.search(self.text, max(0, self.start - 200), self.start))

    @property
    def is_quoted(self) -> bool:
        return self.starts_in_quotes and bool(_CLOSED.match(self.text, self.end))

    def keys(self) -> list[int]:
        """If each card is filed under a number: those numbers as ids, which start at 1, not 0."""
        found = (_KEY_NUMBER.search(self.text, max(0, at - 40), at) for at, _ in self.spans)
        keys = [int(each[1]) for each in found if each]
        if len(keys) < len(self.spans) or len(set(keys)) == 1:
            return []
        return [key + 1 for key in keys] if 0 in keys else keys

    def stray_text(self) -> tuple[int, int] | None:
        """The span of the first gap that may hold a piece of a card, rather than only code."""
        usual = _outline(self.separator)
        for gap, (_, start) in zip(self.gaps, self.spans, strict=False):
            in_string = not has_quote(gap) and not re.fullmatch(f"{WHITE_SPACE}*", gap)
            outline = _outline(gap)
            has_number = "0" in outline
            if outline != usual and (in_string or has_number):
                return start, start + len(gap)
        return None


def embedded_decks(text: str) -> list[EmbeddedDeck]:
    """Every deck in the text, the longest first. A file of nothing but cards is one deck."""
    spans = card_like_spans(text)
    everything = EmbeddedDeck(text, spans)
    cards, gaps = everything.cards, everything.gaps
    outlines = [_outline(gap) for gap in gaps]
    decks = [EmbeddedDeck(text, spans[:1])]
    for at, gap in enumerate(gaps):
        beside = [outlines[each] for each in (at - 1, at + 1) if 0 <= each < len(gaps)]
        alike = [outline == outlines[at] for outline in beside]
        if not _follows(cards[at], gap, cards[at + 1], alike):
            decks.append(EmbeddedDeck(text, []))
        decks[-1].spans.append(spans[at + 1])
    decks = [deck for deck in decks if _length(deck)]
    return sorted(decks, key=_length, reverse=True)


def piece_spans(text: str) -> list[tuple[int, int]]:
    return [
        (found.start(), found.start() + len(piece.rstrip()))
        for found in _PIECE.finditer(text)
        if (piece := found["piece"])
    ]


def card_like_spans(text: str) -> list[tuple[int, int]]:
    return [(start, end) for start, end in piece_spans(text) if _CARD_LIKE.search(text[start:end])]


def has_quote(text: str) -> bool:
    return any(quote in text for quote in QUOTES)


def _length(deck: EmbeddedDeck) -> int:
    return len([card for card in deck.cards if "|" in card])


def _outline(gap: str) -> str:
    """A gap without its spacing and comments, and with a 0 for each number, such as an index."""
    if has_quote(gap):  # else it lies within a string, where nothing is a comment
        lines, _, last = gap.rpartition("\n")
        gap = re.sub("(//|#|--).*", "", lines) + last
    return re.sub("[0-9]+", "0", "".join(gap.split()))


def _follows(card: str, gap: str, next_card: str, like_gaps_beside: list[bool]) -> bool:
    """Whether two cards are of one deck.

    `like_gaps_beside` says whether their gap looks like the gap before it, and the one after it.
    """
    regular = any(like_gaps_beside)
    this_id, next_id = _ID.match(card), _ID.match(next_card)
    if this_id and next_id:
        # Ids that start again, while the cards go on in just the same way, are damage.
        return int(this_id[1]) < int(next_id[1]) or (regular and all(like_gaps_beside))
    new_statement = re.search(r"[=:;()\[\]{}]", gap)
    return regular or (not new_statement and len(card.split()) == len(next_card.split()))
