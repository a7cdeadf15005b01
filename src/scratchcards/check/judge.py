"""Whether a program is right. It is run only through `Trials`, so tests need no process."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial
from itertools import chain
from math import inf
from typing import NamedTuple

from ..mistakes import numbers
from ..mistakes.diagnose import EXAMPLE_ANSWERS, causes
from .columns import EITHER, Column, Output, choose, columns_of, rival
from .decks import BLANK, LIGHT, TrialDeck, drawn, easy_decks, filled_up
from .layout import Layout
from .neighbour import Neighbour, neighbours
from .output import Value, by_pattern, last_lines, sightings
from .running import NOT_STARTED, Run
from .shrink import shrink
from .trials import Trials
from .verdict import Verdict

_LENGTHS = (204, 187, 223, 200, 211, 196, 198, 219)  # where the person's own length is not known
# Part 2 of each deck. The last two stand in for a real deck; past 2^24, a 32-bit float miscounts.
_TOTALS = (*[LIGHT] * 5, 100_000, 5_500_000, 18_000_000)
_LONGEST_WAIT = 90  # seconds, on the person's own deck
# A bare "not found" is not enough: a parser's "substring not found" is a real crash.
_MISSING = re.compile(
    r"no ?such ?file|ENOENT|(file|directory|module|class|kind:|python was) ?not ?found"
    r"|(not|n't) (open|find (the |or load main )?(file|path|module|class))|not recognized as",
    re.IGNORECASE,
)


class Task(NamedTuple):
    part: int | None = None
    length: int | None = None  # of every deck
    keep_length: bool = False  # also when shrinking
    match: re.Pattern[str] | None = None
    layout: Layout = Layout()
    own: TrialDeck | None = None
    own_is_sound: bool = False  # else a program is not to blame for failing on it
    may_wait: bool = False  # longer than the time limit, on the own deck


def judge(trials: Trials, task: Task) -> Verdict:
    drafts = zip(_LENGTHS, _TOTALS[: 6 if task.own_is_sound else 8], strict=False)
    decks = (drawn(task.length or n, total, n, task.layout) for n, total in drafts)
    survey = [next(decks) for _ in range(3)]
    own = [task.own] if task.own and task.own_is_sound else []
    verdict = _Judge(trials, task, survey).verdict(chain(decks, own))
    if verdict.outcome == "too-slow" and not verdict.parts and not task.keep_length:
        # A mistake that makes the piles explode is slow too, but shows on short decks.
        trials.hurry()
        short = [drawn(length, 200, length, task.layout) for length in (12, 13, 14)]
        second = _Judge(trials, task._replace(own=None), short).verdict(iter(()))
        return second if second.outcome == "wrong" else verdict._replace(right_on=second.right_on)
    return verdict


class _Judge:
    def __init__(self, trials: Trials, task: Task, survey: list[TrialDeck]) -> None:
        self._run, self._task, self._survey = trials, task, survey
        self._parts = [task.part] if task.part else [1, 2]
        self._separators = list(numbers.SEPARATORS)
        self._chosen: dict[int, Column] = {}
        self._ends_badly = False  # it fails on every deck, but only after its work is done

    def verdict(self, further: Iterator[TrialDeck]) -> Verdict:
        if stopped := self._locate():
            return stopped
        count = 0
        for deck in chain(self._survey, further):
            if fault := self._fault(deck):
                return self._with_own(fault._replace(right_on=count))
            count += 1
        run = self._run(self._survey[0]) if self._ends_badly else None
        return self._with_own(Verdict("correct", run=run, right_on=count))

    def _locate(self) -> Verdict | None:
        """Chooses the columns, or says why there are none."""
        for deck in self._survey:
            if (run := self._run(deck)).status is None:
                return Verdict("too-slow", deck=deck, run=run)
        if failed := [deck for deck in self._survey if self._run(deck).status]:
            self._ends_badly = failed == self._survey and self._has_done_its_work()
            if not self._ends_badly:
                return self._crashed(failed[0])

        first = self._survey[0]
        repeat = self._run.afresh(first)
        # "492,870" may be one number or two: go by which reading makes more parts right.
        readings = {
            each: columns_of(
                ((deck, self._output(deck, self._run(deck), each)) for deck in self._survey),
                self._output(first, repeat, each),
            )
            for each in self._separators
        }
        self._separators.sort(key=lambda each: -len({n for c in readings[each] for n in c.right}))
        columns = readings[self._separators[0]]
        if not any(each.moves or each.right for each in columns) and (why := self._deaf(columns)):
            shown = None if columns else self._run(first)
            return Verdict("unclear", why, run=shown, unmoved=why in ("same", "example"))

        def easy() -> Iterator[tuple[TrialDeck, Output]]:
            for deck in easy_decks(self._task.length, self._task.layout):
                yield deck, self._output(deck, self._run(deck), self._separators[0])

        self._chosen = chosen = choose(columns, self._task.part, easy)
        for part, column in chosen.items():
            if part and not column.right and {*column.values.values()} == {EXAMPLE_ANSWERS[part]}:
                return Verdict("unclear", "example", unmoved=True)
            if not column.steady and self._is_right(first, part):  # then the repeat was wrong
                self._run.done[first.text, False] = repeat
        if not chosen:
            return Verdict("unclear", "which", part=self._task.part)
        for part in self._parts if all(n in chosen[n].right for n in chosen) else []:
            if doubtful := rival(part, columns, chosen):
                return Verdict("unclear", "which", part=part, unmoved=not doubtful.moves)
        return None

    def _has_done_its_work(self) -> bool:
        """Whether a program that fails on each deck has by then printed all that it ever would."""
        printed, *others = map(self._printed, self._survey)
        if not printed or any(each != printed for each in others):
            return False
        run, own = self._run(self._survey[0]), self._task.own
        stray_status = not run.stderr and run.status in range(126)  # as C's `void main` leaves
        if printed == self._parts or stray_status:
            return True
        return own is not None and self._run(own).status == 0 and self._printed(own) == printed

    def _finishes(self, deck: TrialDeck) -> bool:
        status = self._run(deck).status
        return status == 0 or (self._ends_badly and status is not None)

    def _deaf(self, columns: list[Column]) -> str | None:
        """For output that never moves with the deck: why, unless the program does read the deck."""
        first, own = self._survey[0], self._task.own
        run = self._run(first)
        if _MISSING.search(last_lines(run)):
            return "not-found"
        if not last_lines(run):
            return "nothing"
        if not columns:
            return "no-match" if self._task.match else "no-number"
        printed = {each.values[first] for each in columns}
        if own and printed & {*own.answers.values()} - {0, len(own.cards)}:
            return "own"
        # It may be wrong in the same way every time. Then taking the cards away changes something.
        without = self._run.afresh(None)
        seen = self._output(first, without, self._separators[0])
        lost = (
            c.place not in seen or seen[c.place].value != c.values[first]
            for c in columns
            if c.steady
        )
        if without.status != run.status or bool(without.stderr) != bool(run.stderr) or any(lost):
            return None
        return "example" if printed & {*EXAMPLE_ANSWERS.values()} else "same"

    def _fault(self, deck: TrialDeck) -> Verdict | None:
        run = self._run(deck, self._patience(deck))
        if run.status is None:
            return Verdict("too-slow", deck=deck, run=run, printed_right=self._printed(deck))
        if not self._finishes(deck):
            return self._crashed(deck)
        for part in self._chosen:
            if self._answer(deck, part) is None:
                return Verdict("unclear", "missing", part=part or None)
            if not self._is_right(deck, part):
                return self._wrong(deck, part)
        return None

    def _patience(self, deck: TrialDeck) -> float | None:
        """A program that handles each copy by itself is right too, so wait as long as it needs."""
        if not (deck.is_own and self._task.may_wait):
            return None
        *light, heaviest = [run.seconds for run in self._run.done.values()]  # in the order run
        needed = (heaviest - min(light)) * deck.answers[2] / _TOTALS[5]
        return max(self._run.timeout, min(3 * needed, _LONGEST_WAIT) * (needed < _LONGEST_WAIT))

    def _wrong(self, large: TrialDeck, part: int) -> Verdict:
        def error(deck: TrialDeck) -> float:
            got = self._answer(deck, part)
            if got is None or not self._finishes(deck):
                return inf
            rights = [deck.answers[n] for n in ([part] if part else (1, 2))]
            return 1e300 if isinstance(got, str) else float(min(abs(got - n) for n in rights))

        column = self._chosen[part]
        evidence = {
            n: [
                (deck.replay, got)
                for deck in dict.fromkeys((large, *self._survey))
                if isinstance(got := self._answer(deck, n), Decimal)
            ]
            for n in self._chosen
        }
        deck, neighbour = self._narrowed(large, error, lambda deck: 0 < error(deck) < inf)
        got = self._answer(deck, part)
        # Causes are named from the large decks, since many mistakes fit a tiny one.
        named = part and column.steady and isinstance(self._answer(large, part), Decimal)
        found = causes(part, evidence, deck.replay) if named else []
        return Verdict(
            "wrong", "" if column.steady else "varies", part=part or None, deck=deck, got=got,
            causes=found, neighbour=neighbour if column.steady else None,
            unmoved=column.steady and not column.moves,
        )  # fmt: skip

    def _crashed(self, large: TrialDeck) -> Verdict:
        run, own = self._run(large), self._task.own
        if all(self._run(deck).status for deck in self._survey):
            if re.search(r"\baocd\b|AOC_SESSION", run.stderr):
                return Verdict("unclear", "aocd", run=run)
            if run.status in (126, NOT_STARTED) or _MISSING.search(last_lines(run)):
                return Verdict("unclear", "not-found", run=run)
        deck, neighbour = self._narrowed(
            large,
            lambda deck: not self._finishes(deck),
            lambda deck: _crash_of(self._run(deck)) == _crash_of(run),
        )
        crash = Verdict("crashed", run=self._run(deck), printed_right=self._printed(large))
        others = (each for (_, is_own), each in self._run.done.items() if not is_own)
        if neighbour or any(each.status == 0 for each in others):
            return crash._replace(deck=deck, neighbour=neighbour)
        if own and self._run(own).status == 0:
            return crash._replace(outcome="unclear", reason="own-only")
        return crash._replace(reason="after-printing" if crash.printed_right else "always-fails")

    def _narrowed(
        self,
        large: TrialDeck,
        error: Callable[[TrialDeck], float],
        fails: Callable[[TrialDeck], bool],
    ) -> tuple[TrialDeck, Neighbour | None]:
        """The smallest deck that fails in the same way, and a neighbour with no error."""
        self._run.hurry()
        deck = large.changed(large.cards)
        if not fails(deck):  # the fault lies in something odd about the person's file
            return large, None
        # A program that is sized for its deck goes more wrong on a short one, whatever the cards.
        short, full = (filled_up([], length, deck.layout) for length in (3, len(deck.cards)))
        keep_length = self._task.keep_length or error(short) > error(full)
        deck = shrink(deck, fails, keep_length, self._run.share_for_shrinking())
        near = neighbours(deck, keep_length)
        if not self._task.length and set(deck.cards) == {BLANK}:
            got = self._answer(deck, 2) if 2 in self._chosen else None
            sizes = [n for n in range(150, 251) if n == got or n in _LENGTHS[:3]]
            others = (Neighbour(filled_up([], n, deck.layout), "length", right=(n,)) for n in sizes)
            near = chain(near, others)
        return deck, next((each for each in near if not error(each.deck)), None)

    def _with_own(self, verdict: Verdict) -> Verdict:
        """Adds which parts were judged, and how the program does on the person's own deck."""
        own, parts = self._task.own, [part for part in self._chosen if part != EITHER]
        if own and verdict.outcome in ("correct", "wrong") and self._run(own).status is not None:
            verdict = verdict._replace(right_on_own=[n for n in parts if self._is_right(own, n)])
        return verdict._replace(parts=parts)

    def _output(self, deck: TrialDeck, run: Run, separators: str) -> Output:
        if self._task.match and self._task.part:
            return by_pattern(run, self._task.match, self._task.part)
        return sightings(run, len(deck.cards), separators)

    def _answer(self, deck: TrialDeck, part: int) -> Value | None:
        place = self._chosen[part].place
        outputs = map(partial(self._output, deck, self._run(deck)), self._separators)
        return next((output[place].value for output in outputs if place in output), None)

    def _is_right(self, deck: TrialDeck, part: int) -> bool:
        return self._answer(deck, part) in [deck.answers[n] for n in ([part] if part else (1, 2))]

    def _printed(self, deck: TrialDeck) -> list[int]:
        """The parts whose right answers stand anywhere in the output."""
        outputs = (self._output(deck, self._run(deck), each) for each in self._separators)
        values = {seen.value for output in outputs for seen in output.values() if not seen.listed}
        return [part for part in self._parts if deck.answers[part] in values]


def _crash_of(run: Run) -> tuple[int | None, list[str]]:
    """The status, and the names of exceptions or else the first word of the last message."""
    said = last_lines(run._replace(stdout=""))
    names = re.findall(r"\w*(?:Error|Exception)\b", said)
    return run.status, names or re.findall("[A-Za-z]+", said.rpartition("\n")[2])[:1]
