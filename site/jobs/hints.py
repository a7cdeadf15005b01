"""What to say to someone whose program first goes wrong on a test deck. The manual says it too."""

from typing import NamedTuple

from scratchcards.rules import PARTS


class Hint(NamedTuple):
    rule: str  # the rule that the deck tests, which holds however the program is written
    usual_places: str

    def __str__(self) -> str:
        return f"{self.rule} The usual places for a mistake are {self.usual_places}."


def _for_both_parts(rule: str, usual_places: str) -> dict[int, Hint]:
    return dict.fromkeys(PARTS, Hint(rule, usual_places))


# One for each deck of `decks.SERIES`, by part.
HINTS = (
    {
        1: Hint(
            "A card without a match is worth no points.",
            "what such a card scores, and a match that is found where there is none",
        ),
        2: Hint(
            "Every card counts once, even if it wins nothing.",
            "where the cards are counted, an empty line that is taken for a card, and a match "
            "that is found where there is none",
        ),
    },
    {
        1: Hint(
            "A number that stands on both sides of a card is a match, and one match is worth one "
            "point.",
            "how the two sides are cut out and compared, the formula for the points, and what "
            "starts afresh for each card",
        ),
        2: Hint(
            "One match wins one copy of the next card, and a card that wins still counts itself.",
            "how the two sides are cut out and compared, what starts afresh for each card, and "
            "which cards are won and counted",
        ),
    },
    {
        1: Hint(
            "Each match after the first doubles the points: 1, 2, 4, 8.",
            "the count of the matches, and the formula for the points",
        ),
        2: Hint(
            "Three matches win one copy of each of the next three cards.",
            "the count of the matches, and the loop over the cards that are won",
        ),
    },
    {
        1: Hint(
            "Each card is scored by itself, and the points of all the cards are added up.",
            "a total that is overwritten, a value that is left over from the card before, and a "
            "loop that stops too soon",
        ),
        2: Hint(
            "Each copy of a card wins just what its original wins, and the game goes on to the "
            "last card.",
            "where the wins start and end, what is added to a card that is won, the order of the "
            "cards, and a loop that stops before the last card or at one without a match",
        ),
    },
    _for_both_parts(
        "Any winning number can match any held number, wherever the two stand.",
        "a slice or a loop that starts too late or stops too soon, a search that needs sorted "
        "numbers, and a line end that sticks to the last number",
    ),
    _for_both_parts(
        "A number matches only itself, whatever its size, and the spaces before it mean nothing.",
        "what becomes of the two spaces before a short number, a 7 that is found inside a 71, and "
        "a table or a set of bits with no room for 99",
    ),
    _for_both_parts(
        "Only a card's own two sides can match. Its id and the numbers on other cards play no "
        "part.",
        "a list of numbers that is not emptied for each card, and an id that is taken for one of "
        "the numbers",
    ),
    {
        1: Hint(
            "Each further match doubles the points, up to 512 for ten.",
            "the formula for the points, a table or a limit that was made for a few matches, and "
            "ids of two digits",
        ),
        2: Hint(
            "The rules are the same for any number of matches.",
            "a limit that was made for a few matches, and ids of two digits",
        ),
    },
    {
        1: Hint(
            "The rules are the same for every card, however many there are.",
            "ids of three digits, the points for four to nine matches, and a limit on the number "
            "of cards or on the total",
        ),
        2: Hint(
            "The cards are played in order, however many there are.",
            "ids of three digits, ids that are sorted as text (1, 10, 100, 2), and a limit on the "
            "number of cards or on the size of a pile",
        ),
    },
)
