"""The plain solver that the product is measured against: sets of strings, and no checks."""

import sys


def solve(lines):
    points, piles = 0, [1] * len(lines)
    for place, line in enumerate(lines):
        winning, _, held = line.partition("|")
        if matches := len(set(winning.split()).intersection(held.split())):
            points += 1 << (matches - 1)
            pile = piles[place]
            for won in range(place + 1, place + 1 + matches):
                piles[won] += pile
    return points, sum(piles)


if __name__ == "__main__":
    with open(sys.argv[1]) as deck:
        print("Part 1: {}\nPart 2: {}".format(*solve(deck.readlines())))
