"""One card's story, in short sentences, one fact a line."""

from collections.abc import Iterator, Sequence

from ..rules import points
from ..words import counted, listed
from .model import Explanation, Step

_WIDTH = 78


def story(explanation: Explanation, step: Step) -> str:
    sources = explanation.sources(step)
    sections = {
        f"Card {step.name}": _matches(step),
        "Its points (part 1)": _points(step),
        "Its pile (part 2)": _pile(step, sources),
        "What it wins": _wins(step, explanation.won(step), sources),
    }
    return "\n\n".join("\n  ".join([title, *facts]) for title, facts in sections.items())


def _matches(step: Step) -> Iterator[str]:
    yield f"Winning numbers: {' '.join(map(str, step.card.winning))}"
    yield from _held(step.card.held)
    if not step.matching:
        yield "None of the held numbers is a winning number."
        return
    yield f"{listed(step.matching)} {'is' if len(step.matching) == 1 else 'are'} on both sides."
    yield f"That makes {counted(step.card.matches, 'match', 'matches')}."


def _held(numbers: Sequence[int]) -> Iterator[str]:
    for start in range(0, len(numbers), 15):
        heading = "" if start else "Held numbers:"
        yield f"{heading:17}{' '.join(map(str, numbers[start : start + 15]))}"


def _points(step: Step) -> Iterator[str]:
    matches = step.card.matches
    if matches:
        yield "The first match is worth 1 point."
    if matches > 1:
        doublings = [str(points(count)) for count in range(1, min(matches, 12) + 1)]
        last = f", and so on, {matches - 1} times in all" if matches > 12 else ""
        yield f"Each further match doubles it: {', '.join(doublings)}{last}."
    yield f"The card is worth {_amount(step.card.points, 'point', 'points')}."


def _pile(step: Step, sources: list[Step]) -> Iterator[str]:
    if not sources:
        yield "No earlier card wins it, so its pile is 1: only the original."
        return
    yield "Each card that wins it adds its own whole pile, as copies."
    terms = ["1 original", *(f"+ {each.pile} from card {each.name}" for each in sources)]
    terms.append(f"= {step.pile}")
    in_one_line = " ".join(terms)
    if len(in_one_line) <= _WIDTH:
        yield in_one_line
    else:
        yield from terms
    yield f"Its pile is {step.pile}: the original and {_amount(step.pile - 1, 'copy', 'copies')}."


def _wins(step: Step, won: list[Step], sources: list[Step]) -> Iterator[str]:
    matches = step.card.matches
    if not matches:
        yield "It has no match, so it wins nothing."
        return
    following = "card" if matches == 1 else f"{matches} cards"
    yield f"It has {counted(matches, 'match', 'matches')}, so it wins the next {following}."
    if len(won) < matches:
        dropped = counted(matches - len(won), "win is", "wins are")
        yield f"The deck ends first, so {dropped} dropped."
    if not won:
        return
    copies = _amount(step.pile, "copy", "copies")
    yield f"Its whole pile wins, so {'that card' if len(won) == 1 else 'each'} gets {copies}."
    yield "Old pile + copies won = new pile:"
    for each in won:
        # An earlier card that wins that one has also won this one, which lies between the two.
        old = 1 + sum(source.pile for source in sources if each.place in source.wins)
        yield f"  Card {each.name}: {old} + {step.pile} = {old + step.pile}"


def _amount(number: int, one: str, many: str) -> str:
    """Without separators, so that it can be compared with a program's output."""
    return f"{number} {one if number == 1 else many}"
