"""From a large deck that a program fails on, to a small one and what is known of the cause."""

import re
from collections.abc import Callable
from decimal import Decimal
from itertools import chain
from math import inf

from ...mistakes.diagnose import causes
from ..answers.sightings import last_lines, misses_something, wants_typing
from ..decks import BLANK, LENGTHS, TrialDeck, filled_up
from ..project.running import NOT_STARTED, Run
from ..verdict import Verdict
from .neighbour import Neighbour, neighbours
from .program import Program, right_answers
from .shrink import shrink


def wrong(program: Program, large: TrialDeck, part: int) -> Verdict:
    def error(deck: TrialDeck) -> float:
        got = program.answer(deck, part)
        if got is None or not program.finishes(deck):
            return inf
        rights = right_answers(deck, part)
        return 1e300 if isinstance(got, str) else float(min(abs(got - n) for n in rights))

    column = program.columns[part]
    evidence = {
        n: [
            (deck.replay, got)
            for deck in dict.fromkeys((large, *program.survey))
            if isinstance(got := program.answer(deck, n), Decimal)
        ]
        for n in program.columns
    }
    deck, neighbour = _narrowed(program, large, error, lambda deck: 0 < error(deck) < inf)
    # Causes are named from the large decks, since many mistakes fit a tiny one.
    named = part and column.steady and isinstance(program.answer(large, part), Decimal)
    return Verdict(
        "wrong",
        "" if column.steady else "varies",
        part=part or None,
        deck=deck,
        got=program.answer(deck, part),
        causes=causes(part, evidence, deck.replay) if named else [],
        neighbour=neighbour if column.steady else None,
        unmoved=column.steady and not column.moves,
    )


def crashed(program: Program, large: TrialDeck) -> Verdict:
    run, own = program.run(large), program.task.own
    if all(program.run(deck).status for deck in program.survey):
        if re.search(r"\baocd\b|AOC_SESSION", run.stderr):
            return Verdict("unclear", "aocd", run=run)
        if run.status in (126, NOT_STARTED) or misses_something(run):
            return Verdict("unclear", "typing" if wants_typing(run) else "not-found", run=run)
    deck, neighbour = _narrowed(
        program,
        large,
        lambda deck: not program.finishes(deck),
        lambda deck: _crash_of(program.run(deck)) == _crash_of(run),
    )
    crash = Verdict("crashed", run=program.run(deck), printed_right=program.printed_right(large))
    others = (each for (_, is_own), each in program.run.done.items() if not is_own)
    if neighbour or any(each.status == 0 for each in others):
        return crash._replace(deck=deck, neighbour=neighbour)
    if own and program.run(own).status == 0:
        return crash._replace(outcome="unclear", reason="own-only")
    if crash.printed_right:
        return crash._replace(reason="after-printing")
    if wants_typing(run):
        return crash._replace(outcome="unclear", reason="typing")
    return crash._replace(reason="always-fails")


def _narrowed(
    program: Program,
    large: TrialDeck,
    error: Callable[[TrialDeck], float],
    fails: Callable[[TrialDeck], bool],
) -> tuple[TrialDeck, Neighbour | None]:
    """The smallest deck that fails in the same way, and a neighbour with no error."""
    program.run.hurry()
    deck = large.changed(large.cards)
    if not fails(deck):  # the fault lies in something odd about the person's file
        return large, None
    # A program that is sized for its deck goes more wrong on a short one, whatever the cards.
    short, full = (filled_up([], length, deck.layout) for length in (3, len(deck.cards)))
    keep_length = program.task.keep_length or error(short) > error(full)
    deck = shrink(deck, fails, keep_length, program.run.share_for_shrinking())
    near = neighbours(deck, keep_length)
    if not program.task.length and set(deck.cards) == {BLANK}:
        got = program.answer(deck, 2) if 2 in program.columns else None
        sizes = [n for n in range(150, 251) if n == got or n in LENGTHS[:3]]
        others = (Neighbour(filled_up([], n, deck.layout), "length", right=(n,)) for n in sizes)
        near = chain(near, others)
    return deck, next((each for each in near if not error(each.deck)), None)


def _crash_of(run: Run) -> tuple[int | None, list[str]]:
    """The status, and the names of exceptions or else the first word of the last message."""
    said = last_lines(run._replace(stdout=""))
    names = re.findall(r"\w*(?:Error|Exception)\b", said)
    return run.status, names or re.findall("[A-Za-z]+", said.rpartition("\n")[2])[:1]
