"""Sums up the grades of each part, from the runs that have been made."""

from ..decks import TrialDeck
from ..grades import Grade, Standing
from ..verdict import Crashed, Reaction, Reason, Unclear, Verdict, Wrong, shown_deck
from .program import Program


def standings(
    program: Program, verdict: Verdict, reacts: Reaction, large: list[TrialDeck]
) -> dict[int, Standing]:
    """By part. A part that is not judged has no entry."""
    if isinstance(verdict, Crashed) and verdict.comes_and_goes:
        return {}
    if isinstance(verdict, Wrong) and verdict.part is None:
        return {}
    by_part = {part: _standing(program, verdict, large, part) for part in program.task.parts}
    if reacts is Reaction.NONE or _answers_for_another_deck(verdict):
        return {part: each for part, each in by_part.items() if each.has_an_answer}
    return by_part


def _answers_for_another_deck(verdict: Verdict) -> bool:
    reasons = (Reason.OWN_ANSWERS, Reason.EXAMPLE_ANSWERS)
    return isinstance(verdict, Unclear) and verdict.reason in reasons


def _standing(program: Program, verdict: Verdict, large: list[TrialDeck], part: int) -> Standing:
    """The small decks of a search are counted, but decide nothing.

    A right program may be written for a fixed length, and a small number may be right by chance.
    """
    grades = {deck: program.grade(deck, part) for deck in _decks_to_count(program, part)}
    deciding = [grade for deck, grade in grades.items() if deck in large or deck in program.decks]
    shown = shown_deck(verdict)
    return Standing(
        worst=min(deciding, default=Grade.NO_ANSWER),
        decks_right=list(grades.values()).count(Grade.RIGHT) if Grade.RIGHT in deciding else 0,
        decks_tried=len(grades),
        on_shown_deck=program.grade(shown, part) if shown else None,
    )


def _decks_to_count(program: Program, part: int) -> list[TrialDeck]:
    """All that were run, unless one is damaged or is written otherwise than the person's own."""
    task = program.task
    return [
        deck
        for deck in program.trials.decks()
        if deck.layout == task.layout
        and (not deck.is_own or deck is task.undamaged_own)
        and not program.is_excused(deck, part)
    ]
