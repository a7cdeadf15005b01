"""Is half-finished: it reads the example, and prints no answer. docs/stuck.md checks it."""

from pathlib import Path

lines = Path(__file__).with_name("example.txt").read_text().splitlines()
piles = [1] * len(lines)
for card, line in enumerate(lines):
    winning, held = line.split(":")[1].split("|")
    matches = len(set(winning.split()) & set(held.split()))
    for won in range(card + 1, card + 1 + matches):
        piles[won] += matches
    print("matches:", matches, "piles:", piles)
