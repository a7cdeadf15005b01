"""Whether a program is right: it is tried on deck after deck, up to its first fault."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from ..decks import REAL_LENGTHS, TrialDeck, drawn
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
_LONGEST_WAIT = 90  # seconds, on the person's own deck


def judge(trials: Trials, task: Task) -> Judgement:
    judgement = _judge_on(_large_decks(task), trials, task)
    verdict = judgement.verdict
    if not isinstance(verdict, TooSlow) or judgement.parts or task.keep_length:
        return judgement

    # It never got as far as an answer. A mistake that makes the piles explode is that slow too,
    # but shows on short decks.
    trials.hurry()
    short_decks = (drawn(length, 200, length, task.layout) for length in (12, 13, 14))
    on_short = _judge_on(short_decks, trials, replace(task, own_role=OwnRole.NOT_RUN))
    if isinstance(on_short.verdict, Wrong):
        return on_short
    if isinstance(on_short.verdict, Correct):
        return replace(judgement, verdict=replace(verdict, lighter_decks=on_short.verdict.decks))
    return judgement


def _large_decks(task: Task) -> Iterator[TrialDeck]:
    """Light decks, and then the person's own or, for want of that, heavy ones."""
    totals = _LIGHT_TOTALS if task.sound_own else _LIGHT_TOTALS + _HEAVY_TOTALS
    for real_length, total in zip(REAL_LENGTHS, totals, strict=False):
        yield drawn(task.length or real_length, total, real_length, task.layout)
    if task.sound_own:
        yield task.sound_own


def _judge_on(decks: Iterator[TrialDeck], trials: Trials, task: Task) -> Judgement:
    survey_decks = list(islice(decks, _SURVEY_DECKS))
    result = Survey(trials, task, survey_decks).result()
    if not isinstance(result, Program):
        return Judgement(result, parts=[], secrets=_secrets(task, result))
    verdict = _verdict(result, chain(survey_decks, decks))
    return Judgement(verdict, result.parts, _secrets(task, verdict))


def _secrets(task: Task, verdict: Verdict) -> Secrets:
    answers = tuple(task.own.answers.values()) if task.own else ()
    # Only a crash that depends on the deck shows that the program reads the one that was found.
    reads_own_deck = task.sound_own and isinstance(verdict, Crashed) and verdict.deck
    return Secrets(answers, has_unknown_answers=not reads_own_deck)


def _verdict(program: Program, decks: Iterable[TrialDeck]) -> Verdict:
    passed: list[TrialDeck] = []
    for deck in decks:
        may_wait = deck.is_own and program.task.may_wait
        time_limit = _time_needed(program.trials, deck, passed[-1]) if may_wait else None
        run = program.trials.run(deck, time_limit)
        if run.was_stopped:
            return TooSlow(run, deck, len(passed), program.printed_right(deck))
        if not program.finishes(deck):
            return crash_verdict(program, deck)
        for part in program.finder.columns:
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
    if needed >= _LONGEST_WAIT:  # waiting would not help
        return trials.time_limit
    return max(trials.time_limit, min(3 * needed, _LONGEST_WAIT))
