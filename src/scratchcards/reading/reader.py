"""The general reader: every rule that spans more than one line."""

from collections import Counter
from typing import Literal, NamedTuple

from ..rules import Card, matching
from ..words import counted
from . import grammar
from .problems import DeckError, DeckWarning
from .surroundings import Surroundings, between_cards

Repeats = Literal["each", "once"] | None
REPEATS = (None, "each", "once")

_ENOUGH_CARDS = 5  # to tell a deck's layout from chance
_NO_ID = -1


class Bookmark(NamedTuple):
    """How far the reader has come. The compiled code has a struct with the same fields."""

    line: int  # the number of the latest line
    card_line: int  # that of the latest card
    id: int  # the latest id
    length: int  # of the latest card, in characters
    shortest: int  # of the cards before it
    longest: int


class Reader:
    """Give it each line with `read`, then call `finish`. It keeps no cards."""

    def __init__(
        self, strict: bool = False, ignore_ids: bool = False, repeats: Repeats = None
    ) -> None:
        if repeats not in REPEATS:
            raise ValueError(f'repeats is "each" or "once", not {repeats!r}')
        self.strict = strict
        self.ignore_ids = ignore_ids
        self.repeats = repeats
        self.cards = 0
        self.finished = False  # the input was a deck, though `strict` may still refuse it
        self.shape = (0, 0)  # of an ordinary card: how many winning and held numbers

        self._move_to(Bookmark(line=0, card_line=0, id=_NO_ID, length=0, shortest=0, longest=0))
        self._first_line = 0  # of the first card
        self._odd_line = 0  # of the latest card with another shape
        self._odd_shape = (0, 0)  # of that card
        self._first_numbers: list[tuple[int, int]] = []  # of unlabelled cards, each with its line
        self._most_held = 1
        self._recent_matches: list[int] = []  # as far back as a win can reach from
        self._text = Surroundings()
        self._first_warnings: dict[str, tuple[int, str, str]] = {}  # line, message and advice
        self._times: Counter[str] = Counter()

    def read(self, text: str) -> Card | None:
        """The card on the next line, if that is a card line."""
        self._line += 1
        text = grammar.visible(text, self._line)
        if grammar.is_card_line(text):
            return self._read_card(text)
        if text.strip():
            add = self._text.add_after if self.cards else self._text.add_before
            add(text, self._line)
        return None

    def read_embedded(self, text: str, line: int, indent: int, key: int | None) -> Card:
        """A card cut out of that line, `indent` characters in. Its key stands in for an id."""
        self._line = line
        try:
            card = self._read_card(grammar.visible(text, line))
        except DeckError as error:
            if error.column:
                error.column += indent
            raise
        if card.id is None and key is not None:
            self._check_id(key)
        return card

    def finish(self) -> tuple[DeckWarning, ...]:
        """The warnings, in line order."""
        if not self.cards:
            raise self._text.no_cards()
        self.finished = True
        self._check_last_length()
        self._check_last_wins()
        warnings = [skipped] if (skipped := self._text.warning()) else []
        for code, (line, message, advice) in self._first_warnings.items():
            times = f" ({self._times[code]:,} times in all)" if self._times[code] > 1 else ""
            warnings.append(DeckWarning(code, line, message + times, advice))
        warnings.sort(key=lambda warning: warning.line)
        if self.strict and warnings:
            first = warnings[0]
            advice = "; ".join(filter(None, [first.advice, "strict=True makes this an error"]))
            raise DeckError(first.without_advice, first.line, advice=advice)
        return tuple(warnings)

    def warn(self, code: str, message: str, line: int = 0, advice: str = "") -> None:
        """Unless a line is given, the warning is about the latest card."""
        self._first_warnings.setdefault(code, (line or self._card_line, message, advice))
        self._times[code] += 1

    def warn_of_comment(self) -> None:
        message = "this card is commented out, but still counts; delete its line to leave it out"
        self.warn("commented-card", message)

    def bookmark(self) -> Bookmark | None:
        """Where the compiled code may read on from, unless the next line needs this reader."""
        if self.cards < _ENOUGH_CARDS or self._text.after:
            return None
        return Bookmark(
            self._line, self._card_line, self._id, self._length, self._shortest, self._longest
        )

    def resume(self, bookmark: Bookmark, match_counts: bytes) -> None:
        """Go on after cards in which the compiled code found nothing to remark on."""
        self._move_to(bookmark)
        self.cards += len(match_counts)
        self._recent_matches += match_counts[-self._most_held :]
        del self._recent_matches[: -self._most_held]

    def _move_to(self, mark: Bookmark) -> None:
        self._line, self._card_line, self._id = mark.line, mark.card_line, mark.id
        self._length, self._shortest, self._longest = mark.length, mark.shortest, mark.longest

    def _read_card(self, text: str) -> Card:
        if self._text.after:
            raise between_cards(*self._text.first_after)
        card_id, winning, held = grammar.read_card(text, self._line)
        self.cards += 1
        self._card_line = self._line
        self._first_line = self._first_line or self._line
        if card_id is not None:
            self._check_id(card_id)
        elif self.cards <= _ENOUGH_CARDS and winning and ":" not in text:
            self._check_row_number(winning[0])
        if text[0] != "C" and grammar.is_commented(text):  # the first test only saves time
            self.warn_of_comment()
        self._check_shape((len(winning), len(held)))

        if not self._shortest == self._length == self._longest:
            self._shortest = min(self._shortest or self._length, self._length)
            self._longest = max(self._longest, self._length)
        self._length = len(text.rstrip())

        matches = self._count_matches(matching(winning, held))
        self._recent_matches.append(matches)
        del self._recent_matches[: -self._most_held]
        return Card(card_id, winning, held, matches)

    def _check_id(self, card_id: int) -> None:
        previous, self._id = self._id, card_id
        if self.ignore_ids or card_id == max(previous, 0) + 1:
            return
        if card_id <= previous:
            raise DeckError(
                f"card {card_id} comes after card {previous}, so the deck may be pasted twice, or "
                "have the example appended",
                self._line,
                advice="to read it as it stands, use ignore_ids=True",
            )
        if previous == _NO_ID and card_id == self.cards:
            message = f"this card has no id, but card {card_id} has one, so it may be cut short"
            self.warn("id-gap", message, self._first_line)
            return
        gap = "is the first with an id" if previous == _NO_ID else f"follows card {previous}"
        message = f"card {card_id} {gap}, so cards may be missing; cards count by their place"
        self.warn("id-gap", message)

    def _check_row_number(self, number: int) -> None:
        self._first_numbers.append((number, self._line))
        numbers, lines = zip(*self._first_numbers, strict=True)
        if numbers == tuple(range(numbers[0], numbers[0] + _ENOUGH_CARDS)) and not self.ignore_ids:
            raise DeckError(
                f"the first cards start with {', '.join(map(str, numbers))}, which look like ids "
                "without a colon. Add the colons",
                lines[0],
                advice="or, if these are winning numbers, use ignore_ids=True",
            )

    def _check_shape(self, shape: tuple[int, int]) -> None:
        self._most_held = max(self._most_held, shape[1])
        if self.cards == 1:
            self.shape = shape
        elif self.cards == 3 and self._odd_line and shape == self._odd_shape:
            # Two against one: it is the first card that is odd, and not the second.
            del self._first_warnings["odd-shape"], self._times["odd-shape"]
            first_shape, self.shape = self.shape, shape
            self._warn_of_shape(first_shape, self._first_line)
        elif shape != self.shape:
            self._warn_of_shape(shape, self._line)

    def _warn_of_shape(self, shape: tuple[int, int], line: int) -> None:
        self._odd_line, self._odd_shape = line, shape
        self.warn(
            "odd-shape",
            f"this card has {shape[0]} winning and {shape[1]} held numbers, but another "
            f"has {self.shape[0]} and {self.shape[1]}; scored as it stands",
            line,
        )

    def _count_matches(self, numbers: list[int]) -> int:
        distinct = len(set(numbers))
        if distinct < len(numbers) and self.repeats is None:
            [(number, _)] = Counter(numbers).most_common(1)
            self.warn(
                "repeated-match",
                f"the matching number {number} is held more than once, and counts each time",
                advice='choose with repeats="each" or repeats="once"',
            )
        return distinct if self.repeats == "once" else len(numbers)

    def _check_last_length(self) -> None:
        right_shape = self._odd_line != self._card_line
        others_alike = self.cards > _ENOUGH_CARDS and self._shortest == self._longest
        if right_shape and others_alike and self._length < self._shortest:
            self.warn(
                "cut-short",
                "the last card is shorter than all the others, so it has probably lost a digit; "
                "scored as it stands",
            )

    def _check_last_wins(self) -> None:
        recent = enumerate(reversed(self._recent_matches))
        lacking = [matches - following for following, matches in recent if matches > following]
        if lacking:
            some, them = ("card wins", "it") if len(lacking) == 1 else ("cards win", "them")
            self.warn(
                "wins-past-end",
                f"{len(lacking)} {some} more cards than follow {them}, so the deck may be cut "
                f"off, with at least {counted(max(lacking), 'card')} missing; only the cards that "
                "are there are counted",
            )
