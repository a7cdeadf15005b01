"""Whether a program is right: it is tried on deck after deck, up to its first fault."""

from dataclasses import replace
from typing import NamedTuple

from ..decks import TrialDeck, drawn, filled_up
from ..spoilers import Spoilers
from ..verdict import (
    Correct,
    Crashed,
    Judgement,
    Reaction,
    Reason,
    SampleRun,
    TooSlow,
    Unclear,
    Verdict,
    Wrong,
)
from .crash import crash_verdict
from .large_decks import LIGHT_DECKS, large_decks
from .program import Program
from .reacting import reaction
from .sampling import sample_without_an_answer
from .slowness import own_time_limit, stall_on_a_match, stall_without_matches
from .standings import standings
from .survey import Survey
from .task import OwnRole, Task
from .trials import Trials
from .wrong_answer import wrong_verdict

_SURVEY_DECKS = 3
# A program that was stopped gets three more decks, on which even a slow one should finish. They are
# of full length, since it may expect that, but only their first few cards can have a match.
_CARDS_AT_THE_START = (12, 13, 14)  # how many those are, in each of the three decks
_TOTAL_AT_THE_START = 60  # about what those cards come to, with their copies


class _Finding(NamedTuple):
    verdict: Verdict
    parts: list[int]  # those that were judged
    program: Program  # with whichever of its answers have been found


def judge(trials: Trials, task: Task) -> Judgement:
    decks = list(large_decks(task))
    finding = _on_decks(trials, task, decks)
    if isinstance(finding.verdict, TooSlow) and _is_unexplained(finding.verdict, task):
        finding = _on_lighter_decks(finding.verdict, finding)
    verdict, parts, program = finding
    if isinstance(verdict, Wrong) and verdict.part and not parts:
        # Its one number had no label, and only the later runs showed which part it is meant for.
        parts = [verdict.part]
    reacts = _reaction(verdict, trials, decks[0])
    return Judgement(
        verdict=verdict,
        parts=parts,
        standings=standings(program, verdict, decks),
        spoilers=_spoilers(task, reacts),
        reaction=reacts,
        always_fails=trials.has_always_failed(),
    )


def _on_decks(trials: Trials, task: Task, decks: list[TrialDeck]) -> _Finding:
    survey = Survey(trials, task, decks[:_SURVEY_DECKS])
    result = survey.result()
    if isinstance(result, Program):
        return _Finding(_verdict(result, decks), result.parts, result)
    return _Finding(result, [], survey.known)


def _is_unexplained(too_slow: TooSlow, task: Task) -> bool:
    """Whether more runs are needed to tell why it was stopped.

    They are not if it had printed its answers, or was right on all the decks that win few copies.
    """
    return too_slow.printed_right != task.parts and too_slow.lighter_decks < LIGHT_DECKS


def _on_lighter_decks(too_slow: TooSlow, so_far: _Finding) -> _Finding:
    """Tries a program that was stopped on decks with far fewer copies to count.

    A slow program, an endless loop, and a wrong one whose piles grow hugely all look the same when
    they are stopped. On these decks, only the slow one is right.
    """
    trials, task = so_far.program.trials, so_far.program.task
    length = len(too_slow.deck.cards)
    blank = filled_up([], length, task.layout)
    if trials.run(blank).was_stopped:
        return so_far._replace(verdict=stall_without_matches(trials, task, too_slow))
    trials.shorten_time_limit()
    if endless := stall_on_a_match(trials, task, blank):
        return so_far._replace(verdict=endless)

    starts = [
        drawn(cards, _TOTAL_AT_THE_START, seed=cards, layout=task.layout)
        for cards in _CARDS_AT_THE_START
    ]
    decks = [filled_up(start.cards, length, task.layout) for start in starts]
    lighter = _on_decks(trials, replace(task, own_role=OwnRole.NOT_RUN), decks)
    match lighter.verdict:
        case Wrong() | Unclear(sample=SampleRun()):
            return lighter
        case Correct(decks=count):
            too_slow = replace(too_slow, lighter_decks=count, lighter_parts=lighter.parts)
            return _Finding(too_slow, so_far.parts, lighter.program)
        case _:
            return so_far


def _reaction(verdict: Verdict, trials: Trials, first: TrialDeck) -> Reaction:
    """How much shows that the program reads our decks.

    Finding that out can take more runs, so it is taken from the verdict where that settles it.
    """
    match verdict:
        case Correct() | TooSlow(printed_right=[_, *_]):
            return Reaction.FOLLOWS_THE_DECK
        case Crashed(before_reading=True):
            return Reaction.NONE
        case Unclear() if verdict.reason.gets_nowhere:
            return Reaction.NONE
        case Wrong(same_on_all_decks=True) | Unclear(same_on_all_decks=True):
            return min(reaction(trials, first), Reaction.FOLLOWS_IN_PART)
        case _:
            return reaction(trials, first)


def _spoilers(task: Task, reacts: Reaction) -> Spoilers:
    answers = tuple(task.own.answers.values()) if task.own else ()
    reads_own_deck = task.undamaged_own and reacts is Reaction.FOLLOWS_THE_DECK
    return Spoilers(answers, has_unknown_answers=not reads_own_deck)


def _verdict(program: Program, decks: list[TrialDeck]) -> Verdict:
    passed: list[TrialDeck] = []
    for deck in decks:
        may_wait = deck.is_own and program.task.may_wait
        time_limit = own_time_limit(program.trials, deck) if may_wait else None
        run = program.trials.run(deck, time_limit)
        if program.is_too_slow(deck):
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
        # A program may print its total only after a card with a match, and this deck has none.
        if None in answers.values() and not any(deck.match_counts):
            continue
        if not program.passes_own_test(deck):
            for part, answer in answers.items():
                if answer is None:
                    sample = sample_without_an_answer(program, deck, part)
                    return Unclear(Reason.NO_ANSWER, part=part, sample=sample)
                if program.is_right(deck, part):
                    continue
                if program.is_from_a_failed_test(part):
                    return Unclear(Reason.OWN_DECK_ONLY, run=run)
                return wrong_verdict(program, deck, part)
        passed.append(deck)
    return Correct(
        decks=len(passed),
        right_on_own=program.right_on_own(),
        late_failure=program.trials.run(passed[0]) if program.fails_late else None,
        runs_on_own=program.runs_on_own(),
    )
