"""Mistakes in comparing a card's two sides."""

from ..registry import HIDDEN, SEEN, mistake
from ..stages import Pieces, WrittenCard


@mistake(
    "matches",
    "It looks for each winning number in the held side's text, so a one-digit number is found "
    "inside a longer one.",
    "Split the held side into numbers, and compare whole numbers.",
    HIDDEN,
    rejoined=(False, True),
)
def substring_match(line: WrittenCard, pieces: Pieces, rejoined: bool) -> int:
    text = " ".join(pieces.held) if rejoined else line.held_text
    # Searching the text once for each piece would take too long on a very wide card.
    lengths = {len(piece) for piece in pieces.winning}
    stretches = {text[at : at + size] for size in lengths for at in range(len(text) + 1 - size)}
    return len([piece for piece in pieces.winning if piece in stretches])


@mistake(
    "matches",
    "Every winning number counts as a match, as if that side were compared with itself.",
    "Take one side from left of the bar and one from right of it, and check the comparison.",
    SEEN,
)
def side_matched_with_itself(line: WrittenCard, pieces: Pieces) -> int:
    return pieces.compare(pieces.winning, pieces.winning)
