"""Whether a program is right: it is tried on deck after deck, up to its first fault."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice

from ..decks import TrialDeck, drawn, filled_up
from ..secrets import Secrets
from ..verdict import (
    Correct,
    Crashed,
    Judgement,
    Reaction,
    Reason,
    TooSlow,
    Unclear,
    Verdict,
    Wrong,
    gets_nowhere,
)
from .crash import crash_verdict
from .large_decks import large_decks
from .program import Program
from .reacting import reaction
from .sampling import sample_for_the_other_part, sample_without_an_answer
from .slowness import WAIT_FOR_BLANK_CARDS, endless_loop, own_time_limit, with_times
from .survey import Survey
from .task import OwnRole, Task
from .trials import Trials
from .wrong_answer import wrong_verdict

_SURVEY_DECKS = 3
_LIGHTEST_LENGTHS, _LIGHTEST_TOTAL = (12, 13, 14), 60  # of the cards before the blank ones


def judge(trials: Trials, task: Task) -> Judgement:
    decks = large_decks(task)
    survey_decks = list(islice(decks, _SURVEY_DECKS))
    result = Survey(trials, task, survey_decks).result()
    parts: list[int] = []
    if isinstance(result, Program):
        verdict, parts = _verdict(result, chain(survey_decks, decks)), result.parts
    elif isinstance(result, TooSlow) and result.printed_right != task.parts:
        verdict, parts = _on_lighter_decks(trials, task, result)
    else:
        verdict = result
    if isinstance(verdict, TooSlow) and not verdict.is_endless:
        most_copies = task.sound_own.answers[2] if task.sound_own else 18_000_000
        verdict = with_times(verdict, trials, most_copies)
    return _judgement(task, verdict, parts, _reaction(verdict, trials, survey_decks[0]))


def _on_lighter_decks(trials: Trials, task: Task, too_slow: TooSlow) -> tuple[Verdict, list[int]]:
    """Slow is the last thing to say: an endless loop, or piles that explode, look the same.

    Gives the verdict, and the parts that were judged.
    """
    length = len(too_slow.deck.cards)
    time_limit = max(trials.time_limit, WAIT_FOR_BLANK_CARDS) if task.may_wait else None
    blank = trials.run(filled_up([], length, task.layout), time_limit)
    if blank.was_stopped and not task.keep_length:
        trials.hurry()
        trials.run(filled_up([], 1, task.layout))  # to learn whether it ever comes to an end
    if blank.was_stopped or blank.seconds > trials.time_limit:
        return too_slow, []

    trials.hurry()
    if endless := endless_loop(trials, task, length if task.keep_length else None):
        return endless, []
    starts = [drawn(cards, _LIGHTEST_TOTAL, cards, task.layout) for cards in _LIGHTEST_LENGTHS]
    decks = [filled_up(start.cards, length, task.layout) for start in starts]
    program = Survey(trials, replace(task, own_role=OwnRole.NOT_RUN), decks).result()
    if isinstance(program, Program):
        verdict = _verdict(program, decks)
        if isinstance(verdict, Wrong):
            return verdict, program.parts
        if isinstance(verdict, Correct):
            return replace(too_slow, lighter_decks=verdict.decks, lighter_parts=program.parts), []
    return too_slow, []


def _reaction(verdict: Verdict, trials: Trials, first: TrialDeck) -> Reaction:
    """Where the verdict settles it, no run is spent on it."""
    match verdict:
        case Correct() | Wrong(unmoved=False) | TooSlow(printed_right=[_, *_]):
            return Reaction.FOLLOWS_THE_DECK
        case Crashed(before_reading=True):
            return Reaction.NONE
        case Unclear() if gets_nowhere(verdict):
            return Reaction.NONE
        case Wrong(unmoved=True) | Unclear(unmoved=True):
            return min(reaction(trials, first), Reaction.FOLLOWS_IN_PART)
        case _:
            return reaction(trials, first)


def _judgement(task: Task, verdict: Verdict, parts: list[int], reacts: Reaction) -> Judgement:
    if isinstance(verdict, Wrong) and verdict.part and not parts:  # a lone number's, found late
        parts = [verdict.part]
    answers = tuple(task.own.answers.values()) if task.own else ()
    # Only a crash that depends on the deck shows that the program reads the one that was found.
    reads_own_deck = task.sound_own and isinstance(verdict, Crashed) and verdict.deck
    secrets = Secrets(answers, has_unknown_answers=not reads_own_deck)
    return Judgement(verdict, parts, secrets, reacts)


def _verdict(program: Program, decks: Iterable[TrialDeck]) -> Verdict:
    passed: list[TrialDeck] = []
    for deck in decks:
        may_wait = deck.is_own and program.task.may_wait
        time_limit = own_time_limit(program.trials, deck) if may_wait else None
        run = program.trials.run(deck, time_limit)
        if run.was_stopped:
            return TooSlow(
                run=run,
                deck=deck,
                printed_right=program.printed_right(deck),
                lighter_decks=sum(each.answers[2] < deck.answers[2] for each in passed),
                lighter_parts=program.parts,
            )
        if not program.finishes(deck):
            return crash_verdict(program, deck)
        answers = {part: program.answer(deck, part) for part in program.finder.choices}
        if None in answers.values() and not any(deck.match_counts):  # it may print only on a win
            continue
        if not program.passes_own_test(deck):
            for part, answer in answers.items():
                if answer is None:
                    sample = sample_without_an_answer(program, deck, part)
                    return Unclear(Reason.NO_ANSWER, part=part, sample=sample)
                if not program.is_right(deck, part):
                    return wrong_verdict(program, deck, part)
        passed.append(deck)
    return Correct(
        decks=len(passed),
        right_on_own=program.right_on_own(),
        late_failure=program.trials.run(passed[0]) if program.fails_late else None,
        runs_on_own=program.runs_on_own(),
        sample=sample_for_the_other_part(program),
    )
