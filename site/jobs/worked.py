"""A test deck's answer, worked out card by card as a table."""

from itertools import accumulate

from scratchcards.check.decks import TrialDeck
from scratchcards.explain.model import Explanation, Step
from scratchcards.words import card_numbers

from .common import Reply

_RULES = {
    1: "A card's first match is worth 1 point, and each further match doubles that.",
    2: "A card wins one of the next cards for each match. Its pile is its original, plus the "
    "whole pile of each card that wins it.",
}


def worked(deck: TrialDeck, part: int) -> Reply:
    names = [deck.layout.first_id + place for place in range(len(deck.cards))]
    explanation = Explanation(deck.parsed._replace(names=names))
    steps = explanation.steps
    columns = {"Card": [str(step.name) for step in steps]}
    if part == 1:
        terms = [step.card.points for step in steps]
        columns["Matching numbers"] = [_matching(step) for step in steps]
        columns["Points"] = list(map(str, terms))
    else:
        terms = [step.pile for step in steps]
        columns["Matches"] = [str(step.card.matches) for step in steps]
        columns["Wins card"] = [_wins(explanation, step) for step in steps]
        columns["Pile"] = [_pile(explanation, step) for step in steps]
    columns["Total so far"] = list(map(str, accumulate(terms)))
    rows = list(zip(*columns.values(), strict=True))
    return {"rule": _RULES[part], "headings": list(columns), "rows": rows}


def _matching(step: Step) -> str:
    return " ".join(map(str, step.matching)) or "none"


def _wins(explanation: Explanation, step: Step) -> str:
    won = explanation.won(step)
    return card_numbers([each.name for each in won]) if won else "none"


def _pile(explanation: Explanation, step: Step) -> str:
    # A line may break before a sign, but not after one.
    added = "".join(f" +\xa0{source.pile}" for source in explanation.sources(step))
    return f"1{added} =\xa0{step.pile}" if added else "1"
