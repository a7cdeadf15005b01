"""Follows up a stop, by trying decks with far fewer copies to count.

A slow program, an endless loop, and a wrong one whose piles grow hugely all look the same when they
are stopped. On such decks, only the slow one is right.
"""

from dataclasses import replace

from ...rules import PARTS
from ..decks import TrialDeck, drawn, filled_up
from ..grades import Grade
from ..layout import Layout
from ..small_decks import SMALL_DECKS, WITHOUT_A_MATCH
from ..verdict import Reaction, Stall, TooSlow, Unclear, Wrong, shown_deck
from .first_fault import first_fault
from .large_decks import LIGHT_DECKS
from .program import Finding, Program
from .reacting import reaction
from .survey import survey
from .task import OwnRole

# Three decks on which even a slow program should finish. They are of full length, since it may
# expect that, but only their first few cards can have a match.
_CARDS_AT_THE_START = (12, 13, 14)  # how many those are, in each of the three decks
_TOTAL_AT_THE_START = 60  # about what those cards come to, with their copies


def follow_up_a_stop(too_slow: TooSlow, program: Program) -> Finding:
    # No run could tell more if it had printed both answers, or was right on all the light decks.
    if len(too_slow.right_parts) == len(PARTS) or too_slow.lighter_decks >= LIGHT_DECKS:
        return Finding(too_slow, program)
    trials, task = program.trials, replace(program.task, own_role=OwnRole.NOT_RUN)
    length = len(too_slow.deck.cards)
    blank = filled_up([], length, task.layout)
    if _stalls(program, blank):
        return Finding(_stall_without_matches(program, too_slow), program)
    trials.shorten_time_limit()
    small = _small_decks(program, blank)
    if endless := _stall_on_a_match(program, blank, small):
        return Finding(endless, program)

    on_lighter = survey(Program(trials, task, _lighter_decks(length, task.layout)))
    fault = first_fault(on_lighter)
    if fault is None:
        return Finding(replace(too_slow, lighter_decks=len(on_lighter.decks)), on_lighter)
    if isinstance(fault.verdict, Wrong | Unclear) and shown_deck(fault.verdict):
        return fault
    # Even those were too much for it, but it has got through the small decks.
    return _fault_on_a_small_deck(Program(trials, task, small)) or Finding(too_slow, program)


def _lighter_decks(length: int, layout: Layout) -> list[TrialDeck]:
    starts = [drawn(cards, _TOTAL_AT_THE_START, cards, layout) for cards in _CARDS_AT_THE_START]
    return [filled_up(start.cards, length, layout) for start in starts]


def _small_decks(program: Program, blank: TrialDeck) -> list[TrialDeck]:
    """They are filled up to the length of `blank` if the program does worse on a short deck."""
    trials, task = program.trials, program.task
    short = filled_up(WITHOUT_A_MATCH, task.fixed_length, task.layout)
    ends_alike = trials.run(short).status == trials.run(blank).status
    is_as_right = set(program.printed_right(blank)) <= set(program.printed_right(short))
    length = task.fixed_length if ends_alike and is_as_right else len(blank.cards)
    return [filled_up(cards, length, task.layout) for cards in SMALL_DECKS]


def _fault_on_a_small_deck(program: Program) -> Finding | None:
    """Debug output is hard to tell from answers on such decks.

    So a part is graded only if it has a label, or is right on the first deck, which has no match.
    """
    program = survey(program)
    right_at_first = program.parts_graded(Grade.RIGHT, program.decks[0])
    printed = {
        part: choice
        for part, choice in program.finder.choices.items()
        if choice.candidate.has_a_strong_label or part in right_at_first
    }
    finder = replace(program.finder, choices=printed)
    fault = first_fault(replace(program, finder=finder, obstacle=None)) if printed else None
    return fault if fault and shown_deck(fault.verdict) else None


def _stalls(program: Program, deck: TrialDeck) -> bool:
    return program.trials.run(deck).was_stopped and not program.may_have_answered(deck)


def _stall_without_matches(program: Program, too_slow: TooSlow) -> TooSlow:
    """For a program that was stopped on a large deck, and also on one without any match."""
    trials, task = program.trials, program.task
    full_time = trials.time_limit
    trials.shorten_time_limit()
    if reaction(trials, too_slow.deck) is Reaction.NONE:
        return replace(too_slow, stall=Stall.ALWAYS)
    short = filled_up(WITHOUT_A_MATCH, task.fixed_length, task.layout)
    run = trials.run_to_show(short, full_time)
    if not _stalls(program, short):
        return too_slow
    return TooSlow(run, short, too_slow.right_parts, stall=Stall.ON_ANY_CARDS)


def _stall_on_a_match(program: Program, blank: TrialDeck, small: list[TrialDeck]) -> TooSlow | None:
    """The first small deck on which the program is stopped, which points to an endless loop.

    It is known to finish `blank`, a large deck without any match.
    """
    trials, on_blank = program.trials, program.trials.run(blank)
    for deck in small:
        run = trials.run_to_show(deck)
        if _stalls(program, deck):
            # If the deck without a match took nearly as long, the program may just be slow to
            # start.
            is_clear = run.flooded or on_blank.seconds <= run.seconds / 2
            return TooSlow(run, deck, stall=Stall.ON_A_MATCH) if is_clear else None
    return None
