"""Whether a program is right: it is tried on deck after deck, up to its first fault."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from ..decks import REAL_LENGTHS, TrialDeck, drawn, filled_up
from ..secrets import Secrets
from ..verdict import Correct, Crashed, Judgement, Reason, TooSlow, Unclear, Verdict, Wrong
from .crash import crash_verdict
from .program import Program
from .survey import Survey
from .task import OwnRole, Task
from .trials import Trials
from .wrong_answer import wrong_verdict

# About what part 2 comes to on each deck. A program that handles every copy by itself takes time
# in proportion, so the light decks come first.
_LIGHT_TOTALS = (8_000, 8_000, 8_000, 8_000, 8_000, 100_000)
_HEAVY_TOTALS = (5_500_000, 18_000_000)  # as on real decks; past 2^24, a 32-bit float miscounts
_SURVEY_DECKS = 3
LONGEST_WAIT = 90  # seconds, on the person's own deck


def judge(trials: Trials, task: Task) -> Judgement:
    decks = _large_decks(task)
    survey_decks = list(islice(decks, _SURVEY_DECKS))
    result = Survey(trials, task, survey_decks).result()
    if isinstance(result, Program):
        return _judgement(task, _verdict(result, chain(survey_decks, decks)), result.parts)
    if isinstance(result, TooSlow) and result.printed_right != task.parts and not task.keep_length:
        return _on_short_decks(trials, task, result)
    return _judgement(task, result, parts=[])


def _on_short_decks(trials: Trials, task: Task, too_slow: TooSlow) -> Judgement:
    """A mistake that makes the piles explode is slow too, but shows on short decks."""
    trials.hurry()
    decks = [drawn(length, 200, length, task.layout) for length in (12, 13, 14)]
    program = Survey(trials, replace(task, own_role=OwnRole.NOT_RUN), decks).result()
    too_slow = replace(too_slow, finished_others=trials.has_succeeded())
    # One that is wrong even on blank cards may only be written for a longer deck.
    blank = filled_up([], len(decks[0].cards), task.layout)
    if isinstance(program, Program) and all(
        program.is_right(blank, part) for part in program.finder.choices
    ):
        verdict = _verdict(program, decks)
        if isinstance(verdict, Wrong):
            return _judgement(task, verdict, program.parts)
        if isinstance(verdict, Correct):
            too_slow = replace(too_slow, lighter_decks=verdict.decks, lighter_parts=program.parts)
    return _judgement(task, too_slow, parts=[])


def _large_decks(task: Task) -> Iterator[TrialDeck]:
    """Light decks, and then the person's own or, for want of that, heavy ones."""
    totals = _LIGHT_TOTALS if task.sound_own else _LIGHT_TOTALS + _HEAVY_TOTALS
    for real_length, total in zip(REAL_LENGTHS, totals, strict=False):
        yield drawn(task.length or real_length, total, real_length, task.layout)
    if task.sound_own:
        yield task.sound_own


def _judgement(task: Task, verdict: Verdict, parts: list[int]) -> Judgement:
    answers = tuple(task.own.answers.values()) if task.own else ()
    # Only a crash that depends on the deck shows that the program reads the one that was found.
    reads_own_deck = task.sound_own and isinstance(verdict, Crashed) and verdict.deck
    return Judgement(verdict, parts, Secrets(answers, has_unknown_answers=not reads_own_deck))


def _verdict(program: Program, decks: Iterable[TrialDeck]) -> Verdict:
    passed: list[TrialDeck] = []
    for deck in decks:
        may_wait = deck.is_own and program.task.may_wait
        time_limit = _time_needed(program.trials, deck, passed[-1]) if may_wait else None
        run = program.trials.run(deck, time_limit)
        if run.was_stopped:
            return TooSlow(
                run=run,
                deck=deck,
                printed_right=program.printed_right(deck),
                finished_others=bool(passed),
                lighter_decks=len(passed),
                lighter_parts=program.parts,
            )
        if not program.finishes(deck):
            return crash_verdict(program, deck)
        if not program.passes_own_test(deck):
            for part in program.finder.choices:
                if program.answer(deck, part) is None:
                    return Unclear(Reason.ANSWER_MISSING, part=part)
                if not program.is_right(deck, part):
                    return wrong_verdict(program, deck, part)
        passed.append(deck)
    late_failure = program.trials.run(passed[0]) if program.fails_late else None
    return Correct(len(passed), program.right_on_own(), late_failure)


def _time_needed(trials: Trials, own: TrialDeck, heaviest_passed: TrialDeck) -> float:
    """A time limit for the own deck. A program that handles each copy by itself is right too."""
    start_up = trials.quickest_seconds()
    seconds_a_copy = (trials.run(heaviest_passed).seconds - start_up) / _LIGHT_TOTALS[-1]
    needed = seconds_a_copy * own.answers[2]
    if needed >= LONGEST_WAIT:  # waiting would not help
        return trials.time_limit
    return max(trials.time_limit, min(3 * needed, LONGEST_WAIT))
