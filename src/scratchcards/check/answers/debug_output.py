"""Sets aside debug output that could be taken for answers: long lists, and a line for each card."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from ..run_result import screen_lines

_BRACKETS = re.compile(r"[\[({][^\[\](){}]*[\])}]")
_ABOUT_A_CARD = re.compile(r"\W*card\W*[0-9]+\W.*[0-9]", re.IGNORECASE)  # "Card 3: 2 matches"
MANY_LINES = 30  # above 25, since some programs print a line for every day of Advent
LONGEST_LINE = 2000  # characters


class Line(NamedTuple):
    text: str
    in_debug_line: bool  # it is one of many like lines, such as a line for each card


# Stands for lines that were left out, so that no number seems to be alone under a heading.
SKIPPED = Line("", in_debug_line=True)


@lru_cache(maxsize=8)
def lines_worth_reading(output: str, cards: int) -> list[Line]:
    """The lines that a program printed for a deck of so many cards.

    Of many lines that differ only in their numbers, just the last few are kept.
    """
    shown = _without_dumps("\n".join(screen_lines(output)), cards)
    texts = [text[:LONGEST_LINE] for text in shown.split("\n") if re.search(r"\w", text)]
    wordings = [_without_numbers(text) for text in texts]
    sizes = Counter(wordings)
    to_come = sizes.copy()
    kept: list[Line] = []
    for text, wording in zip(texts, wordings, strict=True):
        to_come[wording] -= 1
        if to_come[wording] < MANY_LINES:
            is_one_of_many = _is_one_of_many(sizes[wording], to_come[wording], cards)
            kept.append(Line(text, is_one_of_many or bool(_ABOUT_A_CARD.match(text))))
        elif not kept or kept[-1] != SKIPPED:
            kept.append(SKIPPED)
    return kept


def _without_dumps(output: str, cards: int) -> str:
    """Empties long lists: `[1, 2, 4, 8, 14, 1] 30` becomes `[] 30`, but `(13, 30)` stays."""
    fewest_in_a_dump = min(max(cards, 5), 20)

    def emptied(brackets: re.Match[str]) -> str:
        numbers = re.findall("[0-9]+", brackets[0])
        return "[]" if len(numbers) >= fewest_in_a_dump else brackets[0]

    return _BRACKETS.sub(emptied, output)


def _without_numbers(text: str) -> str:
    """This makes `won [2, 3]` and `won [7]` the same, so that they count as like lines.

    The number after "Part" stays, or the lines for the two parts would count as alike too.
    """
    return re.sub(r"(?<![Pp]art )[0-9][0-9, '\"]*|\s", "", text)


def _is_one_of_many(like_lines: int, lines_to_come: int, cards: int) -> bool:
    """Whether a line is one of many like it, and not an answer that follows them.

    Of these four lines for a deck of three cards, the last is left over, so it may be an answer:

        8
        2
        0
        10
    """
    left_over = like_lines % cards
    if left_over <= 2 and lines_to_come < left_over:
        return False
    return like_lines >= min(max(cards, 3), MANY_LINES)
