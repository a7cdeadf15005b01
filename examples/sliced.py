"""Has a bug that is not among the known mistakes. docs/stuck.md finds it."""

import sys

total = 0
for line in sys.stdin:
    words = line.split()
    winning, held = words[2:12], words[14:]
    total += 2 ** len(set(winning) & set(held)) // 2
print("Part 1:", total)
