"""What an input is, when it is not a deck at all.

A bar in a program or a web page makes a line pass for a damaged card. Saying what is wrong with
that card would send people looking in the wrong place.
"""

import re

from .embedded import embedded_decks, has_quote
from .problems import DeckError

_OPENING = 2_000  # characters that are searched for a sign

_NOTEBOOK = "this is a notebook with no deck in it; give your puzzle input instead"
_PROSE = (
    "these are sentences, such as the puzzle's own text; give your puzzle input instead, which "
    "has only cards"
)
_TOO_LARGE = (
    "source code or JSON is searched for a deck only up to the limit of 1 MB; give the cards in a "
    "file of their own"
)
# How these files start: zip, which .xlsx and .ods are too; the older .xls; gzip; 7z; rar.
_PACKED = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a")
_SENTENCE = re.compile(r"(?:\b[^\W\d]+,? ){7}")

_FAILED_DOWNLOADS = {
    r"log in to get your puzzle input|inputs differ by user": (
        "this is the site's log-in notice; the download lacked its session cookie"
    ),
    r"before it unlocks": "this is a failed download; the puzzle had not unlocked yet",
    r"\b[45]\d\d\W+(not found|bad |forbidden|unauth|too many|internal server|service|gateway)": (
        "this is a failed download, the server's error message; download the input again"
    ),
}
# What people save by mistake. Of those that fit, the first is taken.
_SIGNS = {
    r'\A\s*\{.*"(cells|nbformat)"\s*:': _NOTEBOOK,
    **_FAILED_DOWNLOADS,
    r"\A\s*<[a-z!]|<(!doctype html|html|head|body)\b": (
        "this is a web page; save the puzzle input itself, as plain text"
    ),
}
_SOURCE_CODE = "this looks like source code with no deck in quotes; give your puzzle input instead"
# A call, an assignment, the end of a statement or a block, or the start of a form in Lisp.
_LINE_OF_CODE = re.compile(r"\w\(|[\w\])] ?(:?=|<-) ?\S|[;{}]\s*$|^\s*\(\w")


def with_true_cause(error: DeckError, text: str, is_whole: bool) -> DeckError:
    """The error itself, unless the input that it is about is plainly something else.

    If the text is not the whole input, it was not searched for a deck in quotes.
    """
    what = _what_it_is(text, error)
    if not is_whole and (what in (_NOTEBOOK, _SOURCE_CODE) or _may_start_a_quoted_deck(text)):
        return DeckError(_TOO_LARGE)
    if what is None or is_mostly_cards(text):
        return error
    return DeckError(f"no deck: {what}")


def require_unpacked(data: bytes) -> None:
    if data.startswith(_PACKED):
        message = "no deck: this is a spreadsheet or an archive; save the cards as plain text"
        raise DeckError(message) from None


def is_failed_download(text: str) -> bool:
    """A server sends one line or a short page. Any other text only speaks of such a failure."""
    sent = text.strip()
    if len(sent) > _OPENING or ("\n" in sent and not sent.startswith("<")):
        return False
    return any(re.search(sign, sent, re.IGNORECASE) for sign in _FAILED_DOWNLOADS)


def _what_it_is(text: str, error: DeckError) -> str | None:
    for sign, meaning in _SIGNS.items():
        if re.search(sign, text[:_OPENING], re.IGNORECASE | re.DOTALL):
            return meaning
    lines = text.splitlines()
    written = [line for line in lines if line.strip()]
    code = [line for line in written if _LINE_OF_CODE.search(line)]
    if len(code) > len(written) / 4:
        return _SOURCE_CODE
    refused = lines[error.line - 1 : error.line] if error.line else []
    return _PROSE if any(_SENTENCE.search(line) for line in refused) else None


def _may_start_a_quoted_deck(text: str) -> bool:
    decks = embedded_decks(text) if has_quote(text) else []
    first = min(decks, key=lambda deck: deck.start, default=None)
    return text.lstrip().startswith(("{", "[")) or bool(first and first.starts_in_quotes)


def is_mostly_cards(text: str) -> bool:
    cards = [card for deck in embedded_decks(text) for card in deck.cards]
    return sum(map(len, cards)) > len(text.strip()) / 2
