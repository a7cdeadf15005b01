"""The numbers that stand in the same place on every deck, and what speaks for each."""

from decimal import Decimal
from typing import NamedTuple

from ..debug import numbers
from ..debug.diagnose import fitting
from .decks import TrialDeck
from .printed import Place, Sighting, sightings
from .running import Run

Trial = tuple[TrialDeck, Run]


class Candidate(NamedTuple):
    place: Place
    seen: Sighting  # on the first deck
    values: dict[TrialDeck, Decimal]
    agrees: list[int]  # the parts for which it is right on every deck
    steady: bool  # the same on a repeat, unlike a timing

    @property
    def varies(self) -> bool:
        """Unlike a banner."""
        return len(set(self.values.values())) > 1

    @property
    def counts_cards(self) -> bool:
        return all(value == len(deck.cards) for deck, value in self.values.items())

    @property
    def plausible(self) -> bool:
        return self.varies and self.steady and not self.counts_cards

    def claim(self, part: int) -> int:
        """How firmly it is labelled as that part: 2 for "Part 1: 13", 0 for not at all."""
        return 0 if self.seen.label != part else 2 if self.seen.direct else 1

    def weight(self, part: int) -> tuple[int, tuple[int, int, int]]:
        """A label counts most, and then having the last word."""
        return self.claim(part), self.seen.order

    def is_near(self, part: int) -> bool:
        return all(
            value / 2 <= deck.answer(part) <= value * 2 for deck, value in self.values.items()
        )

    def fits_a_mistake(self, part: int) -> bool:
        values = self.values.items()
        # Some mistakes give these too, but they are likelier to be mere statistics.
        counts_matches = all(v == sum(card.matches for card in d.parsed.cards) for d, v in values)
        banner = not self.varies and all(value <= len(deck.cards) for deck, value in values)
        if banner or counts_matches or self.counts_cards or not self.steady:
            return False
        return bool(fitting(part, [(deck.replay, value) for deck, value in values]))


def candidates(survey: list[Trial], repeat: Run, separators: str) -> list[Candidate]:
    """In the order printed. `repeat` is a second run on the first deck."""
    runs = {deck: sightings(run, len(deck.cards), separators) for deck, run in survey}
    first = survey[0][0]
    again = sightings(repeat, len(first.cards), separators)
    found = []
    for place, seen in runs[first].items():
        if all(place in run and not run[place].per_card for run in runs.values()):
            values = {deck: run[place].value for deck, run in runs.items()}
            agrees = [n for n in (1, 2) if all(values[deck] == deck.answer(n) for deck in runs)]
            repeats = place in again and again[place].value == seen.value
            decimals = {numbers.written(value).partition(".")[2] for value in values.values()}
            found.append(Candidate(place, seen, values, agrees, repeats and decimals <= {"", "5"}))
    return found
