"""The start of a report: the deck that it is about, and how the rules work it."""

import re
from collections.abc import Sequence

from ...check.cards import BLANK
from ...check.clues import Neighbour
from ...check.decks import TrialDeck
from ...check.report import Report
from ...check.verdict import Wrong, passing_neighbour
from ...explain.model import Explanation, Step
from ...rules import matching
from ...words import card_names, counted, printable
from .lines import Line, Mark

_MOST_CARDS = 12


def card_lines(report: Report) -> list[Line]:
    """Each card is whole and unbroken, so that it can be pasted."""
    deck, verdict = report.shown_deck, report.verdict
    if deck is None:
        return []
    neighbour = passing_neighbour(verdict)
    places = _telling_places(deck, neighbour)
    # The numbers that the neighbour changes are highlighted only if the clue is about them.
    has_better_clue = isinstance(verdict, Wrong) and verdict.clue is not neighbour
    to_highlight = None if has_better_clue else neighbour
    lines = [Line(f"A deck of {counted(len(deck.cards), 'card')}:")]
    lines += [_card_line(deck, place, to_highlight) for place in places]
    if left_out := [card for place, card in enumerate(deck.cards) if place not in places]:
        rest = "" if any(card.matches for card in left_out) else "; the rest have no match"
        shown = f"{len(places)} of {len(deck.cards)} cards"
        lines.append(Line(f"(This shows {shown}{rest}. --save FILE writes all.)"))
    return lines


def worked_lines(report: Report) -> list[Line]:
    """What the rules make of each card. It is given only for a deck that is shown whole."""
    deck = report.shown_deck
    if deck is None or len(deck.cards) > _MOST_CARDS:
        return []
    part = report.verdict.part if isinstance(report.verdict, Wrong) else report.settings.part
    explanation = Explanation(deck.parsed)
    worked = [_worked(explanation, step, part) for step in explanation.steps]
    return [Line(text) for text in ("By the rules:", *worked)]


def _telling_places(deck: TrialDeck, neighbour: Neighbour | None) -> Sequence[int]:
    """Which cards to show, counted from 0.

    Of a long deck, these are the card that the clue names, and those with a match or an unusual
    number.
    """
    if len(deck.cards) <= _MOST_CARDS:
        return range(len(deck.cards))
    named = [neighbour.card_id - 1] if neighbour and neighbour.card_id else []
    not_blank = [place for place, card in enumerate(deck.cards) if card != BLANK]
    telling = list(dict.fromkeys(named + not_blank)) or [0]
    return sorted(telling[:_MOST_CARDS])


def _card_line(deck: TrialDeck, place: int, neighbour: Neighbour | None) -> Line:
    card = deck.written_cards[place]
    text = printable(deck.parsed.texts[place].expandtabs())
    without_id = list(re.finditer("[0-9]+", text))[-len(card.winning + card.held) :]
    matches = matching(card.winning, card.held)
    marks = [Mark(*each.span(), "bold green") for each in without_id if int(each[0]) in matches]
    if neighbour and neighbour.card_id == place + 1:
        marks += [Mark(*without_id[at].span(), "reverse") for at in neighbour.named]
    return Line(text, marks)


def _worked(explanation: Explanation, step: Step, part: int | None) -> str:
    """Only the facts for that part: someone who is at part 1 has not yet heard of copies."""
    numbers = ", ".join(map(str, matching(step.card.winning, step.card.held)))
    matches = counted(step.card.matches, "match", "matches")
    facts = [f"{matches} ({numbers})" if numbers else "no match"]
    if part != 2:
        facts.append(counted(step.card.points, "point"))
    if part != 1:
        copies = counted(step.pile - 1, "copy", "copies")
        facts.append("only the original" if step.pile == 1 else f"the original and {copies}")
        if won := explanation.won(step):
            facts.append(f"adds {step.pile} to {card_names([each.name for each in won])}")
    return f"  Card {step.name}: {'; '.join(facts)}."
