"""What `check` says. Each sentence rests on a fact in the verdict; none gives an answer away."""

import os
import re
import signal
from collections.abc import Iterator
from decimal import Decimal

from ..check.answers.sightings import Value, last_lines
from ..check.decks import BLANK
from ..check.project.feeding import Settings
from ..check.project.folder_copy import FILE_LIMIT, SIZE_LIMIT
from ..check.project.own_deck import looks_damaged
from ..check.project.running import OUTPUT_LIMIT
from ..check.verdict import Verdict
from ..explain.model import Explanation
from ..explain.story import summary
from ..mistakes.numbers import written
from ..reading.deck import Deck
from ..solving.answer import part_one, part_two
from ..words import counted
from .deck_words import card_lines, difference, telling_places

_TOO_LARGE = (
    f"This folder is too large to copy (over {FILE_LIMIT:,} files or {SIZE_LIMIT // 10**6} MB)."
)
_REASONS = {
    "nothing": "Your program prints nothing. Are its functions called, and their results printed?",
    "no-number": "Your program prints no number that could be an answer.",
    "no-match": "--match found no number in the output. Its first group must be the answer.",
    "not-found": "Your program did not start, or stopped because something was not found.",
    "same": "Your program prints the same numbers for every deck, so it does not seem to read it.",
    "own": "Your program answers for your own deck, whichever deck is put in that one's place.",
    "example": "Your program prints the example's answer for every deck, so it seems to read the "
    "example, and not the input.",
    "aocd": "Your program fetches its input with aocd, which can submit answers too, so check "
    "withholds your session. For the check, have the program read the deck from a file.",
    "own-only": "Your program runs on your own deck, but fails on every other. If it compares "
    "its answer with a fixed number, take that out for the check.",
    "not-in-copy": "Your program runs in its own folder but not in a copy, so its deck cannot be "
    "swapped. Have it read standard input for the check, or run check from a folder that holds "
    "all that it needs.",
    "typing": "Your program seems to wait for something to be typed, but standard input holds only "
    "the deck. For the check, have it ask no question, and read to the end of its input.",
    "always-fails": "Your program fails whatever the deck is.",
    "too-large": f"{_TOO_LARGE} Run check in a smaller folder that holds your program, or let the "
    "program read standard input.",
    "folder": "--input-file names a folder. Give the file that your program opens.",
    "outside": "--input-file takes a relative path inside your project. Run check from a folder "
    "that holds both the program and its input, and have the program open the input by a relative "
    "path, or read standard input.",
}


class Wording:
    def __init__(self, verdict: Verdict, settings: Settings) -> None:
        self._verdict, self._settings = verdict, settings
        cards = verdict.own.cards if isinstance(verdict.own, Deck) else None
        self._secrets = [part_one(cards), part_two(cards)] if cards else []
        self.own_deck = os.path.relpath(verdict.spot.path) if verdict.spot else None
        wrong = verdict.deck if verdict.outcome == "wrong" else None
        self.expected = self._told(wrong.answers[verdict.part]) if wrong and verdict.part else None
        self.got = self._told(verdict.got)

    def message(self, heading: bool = False) -> Iterator[str]:
        """The paragraphs that stand above the deck."""
        verdict = self._verdict
        if verdict.example:
            small = os.path.relpath(verdict.example)
            own = "the full-size one there" if self.own_deck == small else self.own_deck
            instead = f"rather than {own}" if own else "and no full-size input"
            yield (
                f"Your program reads the small deck in {small}, {instead}, for at least one part. "
                "Point it at your input. For this check, that deck was swapped too."
            )
        title = f"{verdict.outcome.replace('-', ' ').capitalize()}. " * heading
        tell = getattr(self, "_" + verdict.outcome.replace("-", "_"))
        yield title + " ".join(tell())
        if verdict.neighbour and verdict.deck:
            yield difference(verdict.neighbour, verdict.deck, verdict.outcome == "crashed")
            smaller = self._told(total := verdict.neighbour.deck.answers[2])
            if verdict.part == 2 and smaller and total > 10 * len(verdict.deck.cards) > 90:
                yield f"Part 2 is then {smaller}. It takes piles this large to show the fault."

    def notes(self) -> Iterator[str]:
        """The paragraphs that come last: what was judged, and on which file."""
        verdict, parts = self._verdict, self._verdict.parts
        on_own = verdict.right_on_own
        if verdict.outcome == "wrong" and on_own and verdict.part in on_own:
            yield f"Part {verdict.part} is right on your own deck, which hides this fault."
            if other := set(parts) - set(on_own):
                yield f"Part {min(other)} is wrong on your own deck. Check it next, with --part."
        if verdict.outcome == "correct" and verdict.own and not verdict.example:
            if not isinstance(verdict.own, Deck):
                yield "Your own file is damaged (see the warning), which may be the whole trouble."
            elif on_own is not None and on_own != parts:
                yield "It is not right on your own file, but that file is odd: see the warning."
            elif looks_damaged(verdict.own):
                yield "Your own file looks damaged (see the warning); that may be the trouble."
        if len(parts) == 1:
            missing = f" No answer to part {3 - parts[0]} was found in the output."
            yield f"Only part {parts[0]} was judged.{'' if self._settings.part else missing}"
        elif parts:
            yield "Parts 1 and 2 were judged."
        if self.own_deck:
            yield f"{self.own_deck} was taken for your deck."
        elif self._settings.input_file:
            if verdict.reason not in ("folder", "outside", "too-large"):
                yield f"The trial decks were put at {self._settings.input_file}."
        elif not verdict.example:
            yield "No deck of yours was used; trial decks were given on standard input."

    def error_output(self) -> list[str]:
        verdict = self._verdict
        said = last_lines(verdict.run) if verdict.run and verdict.outcome != "too-slow" else ""
        for secret in (str(each) for each in self._secrets if each > 999):
            said = re.sub(rf"(?<![0-9]){'[,._ ]?'.join(secret)}(?![0-9])", "...", said)
        # The copy is gone by now, and its paths are those of the project behind a prefix.
        return re.sub(r"[^\s\"'(=]*scratchcards-\w+[/\\]copy", "", said).splitlines()

    def decks(self) -> Iterator[list[str]]:
        """Blocks of lines: the failing deck, its worked steps, and the deck that it gets right."""
        verdict, deck, neighbour = self._verdict, self._verdict.deck, self._verdict.neighbour
        if not deck or verdict.outcome == "too-slow":
            return
        places = telling_places(deck, neighbour.card if neighbour else 0)
        yield card_lines(deck, places)
        if verdict.outcome == "wrong":
            explanation = Explanation(deck.parsed)
            steps = (f"  {summary(explanation, explanation.steps[place])}" for place in places)
            totals = {"points": self._told(deck.answers[1]), "cards": self._told(deck.answers[2])}
            told = ", ".join(f"{name} {total}" for name, total in totals.items() if total)
            yield ["Worked by the rules:", *steps, *[f"  In all: {told}."] * bool(told)]
        if neighbour and neighbour.change not in ("final-line-end", "line-ends", "length"):
            good = "runs" if verdict.outcome == "crashed" else "is right"
            texts = neighbour.deck.parsed.texts
            if neighbour.wrong:
                yield [f"It {good} with this card instead:", texts[neighbour.card - 1]]
            elif len(texts) <= 5:
                yield [f"It {good} on this deck:", *texts]

    def _correct(self) -> Iterator[str]:
        verdict = self._verdict
        yield f"Your program was right on all {verdict.right_on} decks tried."
        if verdict.run:
            yield f"It fails ({_ending(verdict.run.status)}) only after printing the right answers."

    def _wrong(self) -> Iterator[str]:
        verdict, deck = self._verdict, self._verdict.deck
        assert deck
        answers = {part: self._told(deck.answers[part]) for part in (1, 2)}
        rights = " and ".join(
            f"part {part} is {answer or 'the same as for your own deck'}"
            for part, answer in answers.items()
            if verdict.part in (part, None)
        )
        got = self.got or "another number"
        yield f"On this deck of {counted(len(deck.cards), 'card')}, {rights},"
        yield f"but your program printed {got}."
        if verdict.reason == "varies":
            yield "Its answer differs between runs on the same deck: look for a variable that is"
            yield "never set, a race between threads, or the order of a set or a map."
        elif not verdict.neighbour and verdict.unmoved:
            yield "Its answer was also the same on three different decks."
        elif not verdict.neighbour and set(deck.cards) == {BLANK}:
            yield "No card here has a match, so look at what it does with such cards."

    def _crashed(self) -> Iterator[str]:
        verdict = self._verdict
        assert verdict.run
        if verdict.reason == "always-fails":
            yield _REASONS[verdict.reason]
        else:
            cards = verdict.deck and f"on this deck of {counted(len(verdict.deck.cards), 'card')}"
            yield f"Your program failed ({_ending(verdict.run.status)}) {cards or 'on every deck'}."
        yield from self._printed_right("failed")

    def _too_slow(self) -> Iterator[str]:
        verdict = self._verdict
        assert verdict.run
        assert verdict.deck
        flooded = verdict.run.flooded
        spent = (
            f"{OUTPUT_LIMIT // 10**6} MB of output" if flooded else f"{verdict.run.seconds:.1f} s"
        )
        total = f"a deck that ends with {verdict.deck.answers[2]:,} cards"
        yield f"Your program was stopped after {spent}"
        yield f"on {'your own deck' if verdict.deck.is_own else total}."
        yield from self._printed_right("went on")
        more_time = "" if flooded or self._settings.timeout else ", or raise --timeout"
        if verdict.right_on:
            yield f"It was right on {counted(verdict.right_on, 'lighter deck')}, so it may be only"
            yield "slow. If it handles copies one at a time, keep a count for each card"
            yield f"instead{more_time}."
        elif not verdict.printed_right:
            yield f"It finished no lighter deck either. Look for an endless loop{more_time}."

    def _unclear(self) -> Iterator[str]:
        verdict, settings = self._verdict, self._settings
        if verdict.reason in ("which", "missing"):
            yield from self._which_number()
            return
        yield _REASONS[verdict.reason]
        yield from self._printed_right("failed")
        if verdict.absolute:
            yield f"{os.path.relpath(verdict.absolute)} holds an absolute path, which does not"
            yield "lead into the copy that check makes. Make it a relative path."
        elif verdict.reason == "own":
            yield "If the deck is compiled in, give a command that builds the program too."
            yield "If it is opened by an absolute path, make that a relative one."
        elif verdict.reason in ("same", "not-found") and not verdict.spot:
            if verdict.run and "could not be started" in verdict.run.stderr:
                return
            if not any("{}" in word for word in settings.command):
                yield "If it takes the deck's path, put '{}' in the command."
            if verdict.too_large:
                yield f"{_TOO_LARGE} If it opens a fixed file, run check in a smaller one."
            elif settings.input_file is None:
                yield "If it opens a fixed file, pass --input-file PATH."

    def _which_number(self) -> Iterator[str]:
        verdict, settings = self._verdict, self._settings
        what = f"part {verdict.part}" if verdict.part else "the puzzle"
        if verdict.reason == "missing":
            yield f"On one deck, the answer to {what} was missing from its usual place."
        else:
            yield f"It is not clear which number in the output is the answer to {what}."
        if not settings.match:
            part = f"--part {verdict.part or 1} " * (not settings.part)
            yield f"Print it on a line like 'Part {verdict.part or 1}: N', or say where it is,"
            yield rf"such as: {part}--match 'Total: (\d+)'."
        if verdict.part and not settings.part and verdict.reason == "which":
            yield f"To judge only the other part, pass --part {3 - verdict.part}."

    def _printed_right(self, then: str) -> Iterator[str]:
        if parts := self._verdict.printed_right:
            what = "answers" if len(parts) == 2 else f"answer to part {parts[0]}"
            yield f"It printed the right {what}, and then {then}."

    def _told(self, value: Value | int | None) -> str | None:
        """The value as text, unless it answers the person's own deck."""
        if value is None or value in self._secrets:
            return None
        return value if isinstance(value, str) else written(Decimal(value))


def _ending(status: int | None) -> str:
    return str(signal.strsignal(-status)) if status and status < 0 else f"exit status {status}"
