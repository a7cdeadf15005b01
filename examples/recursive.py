"""Has a bug in part 2 that is not among the known mistakes. docs/stuck.md finds it."""

import sys
from functools import cache

matches = []
for line in sys.stdin:
    winning, held = line.split(":")[1].split("|")
    matches.append(len(set(winning.split()) & set(held.split())))


@cache
def cards_from(card):
    if matches[card] == 0:
        return 1
    return sum(cards_from(card + step) for step in range(1, matches[card] + 1))


counts = [cards_from(card) for card in range(len(matches))]
print("each card brings", counts)
print("Part 2:", sum(counts))
