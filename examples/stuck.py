"""Right on the example and wrong on a real deck. docs/stuck.md finds out why."""

import sys

total = 0
for line in sys.stdin:
    winning, held = (side.strip().split(" ") for side in line.split(":")[1].split("|"))
    matches = len(set(winning) & set(held))
    total += 2 ** (matches - 1) if matches else 0
print("Part 1:", total)
