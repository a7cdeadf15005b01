"""Whether a program is right: learns where it prints its answers, then tries deck after deck."""

from collections.abc import Iterable, Iterator
from itertools import chain

from ...mistakes.diagnose import EXAMPLE_ANSWERS
from ..answers.columns import EITHER, Column, Output, choose, columns_of, rival
from ..answers.sightings import last_lines, misses_something
from ..decks import LENGTHS, LIGHT, TrialDeck, drawn, easy_decks
from ..verdict import Verdict
from .faults import crashed, wrong
from .program import Program, Task
from .trials import Trials

# Part 2 of each deck. The last two stand in for a real deck; past 2^24, a 32-bit float miscounts.
_TOTALS = (*[LIGHT] * 5, 100_000, 5_500_000, 18_000_000)
_LONGEST_WAIT = 90  # seconds, on the person's own deck


def judge(trials: Trials, task: Task) -> Verdict:
    drafts = zip(LENGTHS, _TOTALS[: 6 if task.own_is_sound else 8], strict=False)
    decks = (drawn(task.length or n, total, n, task.layout) for n, total in drafts)
    survey = [next(decks) for _ in range(3)]
    own = [task.own] if task.own and task.own_is_sound else []
    verdict = _verdict(Program(trials, task, survey), chain(decks, own))
    if verdict.outcome == "too-slow" and not verdict.parts and not task.keep_length:
        # A mistake that makes the piles explode is slow too, but shows on short decks.
        trials.hurry()
        short = [drawn(length, 200, length, task.layout) for length in (12, 13, 14)]
        second = _verdict(Program(trials, task._replace(own=None), short), [])
        return second if second.outcome == "wrong" else verdict._replace(right_on=second.right_on)
    return verdict


def _verdict(program: Program, further: Iterable[TrialDeck]) -> Verdict:
    if stopped := _survey_endings(program) or _survey_answers(program):
        return stopped
    count = 0
    for deck in chain(program.survey, further):
        if fault := _fault(program, deck):
            return _with_own(program, fault._replace(right_on=count))
        count += 1
    run = program.run(program.survey[0]) if program.ends_badly else None
    return _with_own(program, Verdict("correct", run=run, right_on=count))


def _survey_endings(program: Program) -> Verdict | None:
    """A verdict, if the program does not get as far as its answers."""
    for deck in program.survey:
        if (run := program.run(deck)).status is None:
            return Verdict("too-slow", deck=deck, run=run)
    failed = [deck for deck in program.survey if program.run(deck).status]
    program.ends_badly = failed == program.survey and _has_done_its_work(program)
    return crashed(program, failed[0]) if failed and not program.ends_badly else None


def _has_done_its_work(program: Program) -> bool:
    """Whether a program that fails on each deck has by then printed all that it ever would."""
    printed, *others = map(program.printed_right, program.survey)
    if not printed or any(each != printed for each in others):
        return False
    run, own = program.run(program.survey[0]), program.task.own
    stray_status = not run.stderr and run.status in range(126)  # as C's `void main` leaves
    if printed == program.asked or stray_status:
        return True
    return bool(own and program.run(own).status == 0 and program.printed_right(own) == printed)


def _survey_answers(program: Program) -> Verdict | None:
    """Chooses the program's columns, or says why there are none."""
    first, task = program.survey[0], program.task
    repeat = program.run.afresh(first)
    # "492,870" may be one number or two: go by which reading makes more parts right.
    readings = {
        each: columns_of(
            ((deck, program.output(deck, each)) for deck in program.survey),
            program.output(first, each, repeat),
        )
        for each in program.separators
    }
    program.separators.sort(key=lambda each: -len({n for c in readings[each] for n in c.right}))
    columns = readings[program.separators[0]]
    if not any(each.moves or each.right for each in columns) and (why := _deaf(program, columns)):
        shown = None if columns else program.run(first)
        return Verdict("unclear", why, run=shown, unmoved=why in ("same", "example"))

    def easy() -> Iterator[tuple[TrialDeck, Output]]:
        for deck in easy_decks(task.length, task.layout):
            yield deck, program.output(deck, program.separators[0])

    program.columns = chosen = choose(columns, task.part, easy)
    for part, column in chosen.items():
        if part and not column.right and {*column.values.values()} == {EXAMPLE_ANSWERS[part]}:
            return Verdict("unclear", "example", unmoved=True)
        if not column.steady and program.is_right(first, part):  # then the repeat was wrong
            program.run.done[first.text, False] = repeat
    if not chosen:
        return Verdict("unclear", "which", part=task.part)
    for part in program.asked if all(n in chosen[n].right for n in chosen) else []:
        if doubtful := rival(part, columns, chosen):
            return Verdict("unclear", "which", part=part, unmoved=not doubtful.moves)
    return None


def _deaf(program: Program, columns: list[Column]) -> str | None:
    """For output that never moves with the deck: why, unless the program does read the deck."""
    first, own = program.survey[0], program.task.own
    run = program.run(first)
    if misses_something(run):
        return "not-found"
    if not last_lines(run):
        return "nothing"
    if not columns:
        return "no-match" if program.task.match else "no-number"
    printed = {each.values[first] for each in columns}
    if own and printed & {*own.answers.values()} - {0, len(own.cards)}:
        return "own"
    # It may be wrong in the same way every time. Then taking the cards away changes something.
    without = program.run.afresh(None)
    seen = program.output(first, program.separators[0], without)
    steady = (each for each in columns if each.steady)
    lost = (c.place not in seen or seen[c.place].value != c.values[first] for c in steady)
    if without.status != run.status or bool(without.stderr) != bool(run.stderr) or any(lost):
        return None
    return "example" if printed & {*EXAMPLE_ANSWERS.values()} else "same"


def _fault(program: Program, deck: TrialDeck) -> Verdict | None:
    run = program.run(deck, _patience(program, deck))
    if run.status is None:
        return Verdict("too-slow", deck=deck, run=run, printed_right=program.printed_right(deck))
    if not program.finishes(deck):
        return crashed(program, deck)
    for part in program.columns:
        if program.answer(deck, part) is None:
            return Verdict("unclear", "missing", part=part or None)
        if not program.is_right(deck, part):
            return wrong(program, deck, part)
    return None


def _patience(program: Program, deck: TrialDeck) -> float | None:
    """A program that handles each copy by itself is right too, so wait as long as it needs."""
    if not (deck.is_own and program.task.may_wait):
        return None
    *light, heaviest = [run.seconds for run in program.run.done.values()]  # in the order run
    needed = (heaviest - min(light)) * deck.answers[2] / _TOTALS[5]
    return max(program.run.timeout, min(3 * needed, _LONGEST_WAIT) * (needed < _LONGEST_WAIT))


def _with_own(program: Program, verdict: Verdict) -> Verdict:
    """Adds which parts were judged, and how the program does on the person's own deck."""
    own, parts = program.task.own, [part for part in program.columns if part != EITHER]
    if own and verdict.outcome in ("correct", "wrong") and program.run(own).status is not None:
        verdict = verdict._replace(right_on_own=[n for n in parts if program.is_right(own, n)])
    return verdict._replace(parts=parts)
