"""The text box at the top of the site.

Its text is the one deck that is judged, whether it was typed, or came from a file or the example.
"""

import re
from typing import TypedDict

from scratchcards.explain.model import EXAMPLE
from scratchcards.reading.deck import LINE_END, PAST_LIMIT
from scratchcards.reading.embedded import embedded_decks
from scratchcards.reading.encoding import decoded, encoding_of
from scratchcards.reading.other_text import is_mostly_cards
from scratchcards.reading.problems import DeckError

from .common import Reply, read, sentence

TOO_LARGE = (
    "A real input has about 200 cards. To solve a larger deck, install the command, as the end of "
    "this page describes."
)


class Saved(TypedDict):
    """How a file was saved, which its text in the box no longer shows.

    The test decks are saved in the same way, since the visitor's program expects that.
    """

    lineEnd: str
    encoding: str
    byteOrderMark: str


class Box(TypedDict):
    text: str
    saved: Saved | None  # None for text that was pasted


def example() -> Reply:
    return {"box": Box(text=EXAMPLE.read_text(), saved=None), "news": "The example is in the box."}


def opened(data: bytes, name: str) -> Reply:
    """Puts a file's text in the box, unless it is no deck.

    A damaged deck goes in too, so that the visitor can be shown the place.
    """
    text, encoding = decoded(data), encoding_of(data)
    try:
        read(data)
    except DeckError as error:
        if why := _why_it_is_refused(text, error):
            return {"news": f"{name} was not put in the box. {why}"}
    line_end = re.search(LINE_END, text)
    saved = Saved(
        lineEnd=line_end[0] if line_end else "\n",
        encoding=encoding,
        byteOrderMark="\ufeff" if data.startswith("\ufeff".encode(encoding)) else "",
    )
    box = Box(text=re.sub(LINE_END, "\n", text), saved=saved)
    news = f"The text of {name} is in the box. If you change that file, choose it again."
    return {"box": box, "news": news}


def _why_it_is_refused(text: str, error: DeckError) -> str:
    """Why the file is not put in the box. Empty for a deck that is only damaged."""
    is_too_large = error.message.startswith(PAST_LIMIT)
    if is_mostly_cards(text) or any(deck.is_quoted for deck in embedded_decks(text)):
        return f"{sentence(error.without_advice)} {TOO_LARGE}" if is_too_large else ""
    is_deck_in_utf_16 = is_mostly_cards(text.replace("\0", ""))  # without a byte-order mark
    # In a file with no cards, its size or the fault in one line is beside the point.
    if (is_too_large or error.line) and not is_deck_in_utf_16:
        return "It does not look like a deck."
    return sentence(error.without_advice)


def as_file(box: Box) -> bytes:
    saved = box["saved"] or Saved(lineEnd="\n", encoding="utf-8", byteOrderMark="")
    text = saved["byteOrderMark"] + box["text"].replace("\n", saved["lineEnd"])
    return text.encode(saved["encoding"], "replace")
