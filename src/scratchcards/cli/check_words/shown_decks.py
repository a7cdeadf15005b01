"""The middle of a report: the failing deck, how the rules work it, and the deck that works."""

from collections.abc import Iterator, Sequence

from ...check.cards import BLANK
from ...check.decks import TrialDeck
from ...check.secrets import Secrets
from ...check.verdict import Change, Crashed, Judgement, Neighbour, Wrong
from ...explain.model import Explanation
from ...explain.story import summary

_MOST_CARDS = 20  # that are shown of the failing deck
_FIRST_CARDS = 3  # of those come from its start
_MOST_NEIGHBOUR_CARDS = 5
_NOTHING_TO_SEE = (Change.FINAL_LINE_END, Change.LINE_ENDS, Change.LENGTH)


def shown_decks(judgement: Judgement) -> Iterator[list[str]]:
    """Blocks of lines."""
    verdict = judgement.verdict
    if not isinstance(verdict, Wrong | Crashed) or verdict.deck is None:
        return
    deck, neighbour = verdict.deck, verdict.neighbour
    places = _telling_places(deck, neighbour)
    yield _card_lines(deck, places)
    if isinstance(verdict, Wrong):
        yield _worked(deck, places, verdict.part, judgement.secrets)
    if neighbour and neighbour.change not in _NOTHING_TO_SEE:
        works = "is right" if isinstance(verdict, Wrong) else "runs"
        texts = neighbour.deck.parsed.texts
        if neighbour.old and neighbour.card_id:
            yield [f"It {works} with this card instead:", texts[neighbour.card_id - 1]]
        elif len(texts) <= _MOST_NEIGHBOUR_CARDS:
            yield [f"It {works} on this deck:", *texts]


def _telling_places(deck: TrialDeck, neighbour: Neighbour | None) -> Sequence[int]:
    """The places of the cards to show: of a long deck, those that are not blank or are won."""
    places = range(len(deck.cards))
    if len(places) <= _MOST_CARDS:
        return places
    telling: set[int] = set()
    for place, card in enumerate(deck.cards):
        if card != BLANK:
            telling.update(places[place : place + 1 + card.matches])
    in_order = sorted(telling) or [places[0], places[-1]]
    # Piles grow towards the end, so that is where most faults show.
    shown = {*in_order[:_FIRST_CARDS], *in_order[-(_MOST_CARDS - _FIRST_CARDS) :]}
    if neighbour and neighbour.card_id:
        shown.add(neighbour.card_id - 1)
    return sorted(shown)


def _card_lines(deck: TrialDeck, places: Sequence[int]) -> list[str]:
    lines = [deck.parsed.texts[place].expandtabs() for place in places]
    if left_out := [card for place, card in enumerate(deck.cards) if place not in places]:
        rest = "" if any(card.matches for card in left_out) else "; the others have no match"
        lines.append(f"({len(places)} of {len(deck.cards)} cards are shown{rest}.)")
    return lines


def _worked(
    deck: TrialDeck, places: Sequence[int], part: int | None, secrets: Secrets
) -> list[str]:
    """Someone who is at part 1 has not yet heard of copies."""
    explanation = Explanation(deck.parsed)
    lines = ["Worked by the rules:"]
    for place in places:
        step = explanation.steps[place]
        lines.append(f"  {summary(explanation, step, with_copies=part != 1)}")
    totals = {"points": secrets.told(deck.answers[1])}
    if part != 1:
        totals["cards"] = secrets.told(deck.answers[2])
    if told := [f"{name} {total}" for name, total in totals.items() if total]:
        lines.append(f"  In all: {', '.join(told)}.")
    return lines
