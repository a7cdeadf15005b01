"""Small programs as users write them: one right solution, and edits that break it.

They share no code with the product, so they also test its replays of the mistakes.
"""

RIGHT = """\
import os, re, sys, time
text = sys.stdin.read()
lines = text.splitlines()
counts = []
for line in lines:
    label, _, numbers = line.partition(":")
    left, _, right = numbers.partition("|")
    winning, held = left.split(), right.split()
    m = len(set(winning) & set(held))
    counts.append(m if line else 0)
points = [2 ** (m - 1) if m else 0 for m in counts]
piles = [1] * len(counts)
for i, m in enumerate(counts):
    for j in range(i + 1, min(i + 1 + m, len(piles))):
        piles[j] += piles[i]
a, b = sum(points), sum(piles)
"""
LABELLED = "print(f'Part 1: {a}\\nPart 2: {b}')"
BARE = "print(a); print(b)"

_LINES, _SPLIT, _COUNT = (
    "text.splitlines()",
    "left.split(), right.split()",
    "set(winning) & set(held)",
)
_SCORE, _ADD, _TOTAL = "2 ** (m - 1) if m else 0", "piles[j] += piles[i]", "sum(piles)"
_SCORES = _SCORE + " for m in counts"

# name: stage, right code, wrong code
MISTAKES = {
    "padded-ids-skipped": ("lines", _LINES, r"re.findall(r'Card \d+:.*', text)"),
    "last-line-dropped": ("lines", _LINES, _LINES + "[:-1]"),
    "blank-line-counted": ("lines", _LINES, r"text.split('\n')"),
    "empty-strings-match": ("split", _SPLIT, "left.strip().split(' '), right.strip().split(' ')"),
    "id-counts-as-winning": ("split", _SPLIT, "label.split()[1:] + " + _SPLIT),
    "five-winners": ("split", _SPLIT, "left.split()[:5], left.split()[5:] + right.split()"),
    "last-number-lost": ("split", _SPLIT, r"left.split(), re.findall('[^ ]+', right + '\n')"),
    "one-digit-ignored": ("split", _SPLIT, r"(re.findall(r'\d\d', s) for s in (left, right))"),
    "substring-match": ("count", _COUNT, "[n for n in winning if n in right]"),
    "side-matched-with-itself": ("count", _COUNT, "set(winning) & set(winning)"),
    "half-point": ("score", _SCORE, "2 ** (m - 1)"),
    "doubled-once-more": ("score", _SCORE, "2**m if m else 0"),
    "power-minus-one": ("score", _SCORE, "2**m - 1"),
    "no-match-scores-one": ("score", _SCORE, "2 ** (m - 1) if m else 1"),
    "caret-is-xor": ("score", _SCORE, "2 ^ (m - 1) if m else 0"),
    "times-two": ("score", _SCORE, "2 * m"),
    "copies-do-not-win": ("cascade", _ADD, "piles[j] += 1"),
    "pile-overwritten": ("cascade", _ADD, "piles[j] = 1 + piles[i]"),
    "window-short": ("cascade", "i + 1 + m", "i + m"),
    "window-long": ("cascade", "i + 1 + m", "i + 2 + m"),
    "window-starts-on-card": ("cascade", "i + 1, min(i + 1 + m", "i, min(i + m"),
    "points-as-window": ("cascade", "i + 1 + m", "i + 1 + int(points[i])"),
    "padded-lookup": ("cascade", _ADD, "if lines[j][:6] == 'Card  ': break\n        " + _ADD),
    "originals-left-out": ("total", _TOTAL, "sum(piles) - len(piles)"),
    "points-times-copies": ("total", _TOTAL, "sum(p * c for p, c in zip(points, piles))"),
    "first-winner-lost": ("split", _SPLIT, "left.split()[1:], right.split()"),
    "matches-not-reset": (
        "score",
        _SCORES,
        "2 ** sum(counts[:i]) // 2 for i, _ in enumerate(counts, 1)",
    ),
    "shift-by-minus-one": ("score", _SCORE, "1 << ((m - 1) & 31)"),
    "last-card-gets-no-copies": ("cascade", "len(piles))", "len(piles) - 1)"),
    "stops-at-first-loser": ("cascade", "    for j in", "    if not m: break\n    for j in"),
    "ids-summed": ("total", _TOTAL, "sum(dict(enumerate(piles, 1)))"),
    "only-originals-counted": ("total", _TOTAL, "len(piles)"),
    "overflow": ("total", _TOTAL, "sum(pile % 65536 for pile in piles)"),
    "losing-cards-left-out": ("total", _TOTAL, "sum(c for m, c in zip(counts, piles) if m)"),
}

# name: right code, wrong code, at most how many cards should show it, and the clue
UNCATALOGUED = {
    "squares": (_SCORE, "m * m", 3, "Your program 0 1 4 9 16 100"),
    "at-most-nine": (
        "m if line else 0",
        "min(m, 9)",
        11,
        "Your program 0 1 2 4 8 256",
    ),
    "wins-at-most-three": (
        "i + 1 + m",
        "i + 1 + min(m, 3)",
        5,
        "Your program 12 13 14 15 15 15",
    ),
    "first-held-lost": (
        _SPLIT,
        _SPLIT + "[1:]",
        2,
        "second held number, and wrong when it is the first",
    ),
    "held-cut": (_SPLIT, _SPLIT + "[:20]", 2, "first held number, and wrong when it is the 21st"),
    "nine-winners": (
        _SPLIT,
        "left.split()[:9], right.split()",
        2,
        "first winning number, and wrong when it is the 10th",
    ),
    "misses-99": (_COUNT, _COUNT + " - {'99'}", 2, "card 1's 99 is 21 instead"),
    "short-ones-match": (
        _COUNT,
        "[n for n in winning if n in held or n == '7']",
        1,
        "the 7 has two digits",
    ),
    "first-wins-nothing": (
        _ADD,
        _ADD + " * (i > 0)",
        2,
        "Your program 12 12 12 12 12 12",
    ),
    "doubles": (_ADD, "piles[j] *= 2", 3, "Your program 13 14 15 16"),
    "first-hundred": (_TOTAL, "sum(piles[:100])", 101, "card 101 is left out"),
    "six-digits": (_TOTAL, "sum(piles) % 10**6", 30, "It is right when card"),
}


def edited(*edits):
    """The right solution, with each (right code, wrong code) swapped."""
    source = RIGHT
    for right, wrong in edits:
        assert source.count(right) == 1, right
        source = source.replace(right, wrong)
    return source


def with_mistakes(*names):
    return edited(*(MISTAKES[name][1:] for name in names))


def reading(source):
    return edited(("sys.stdin.read()", source))


def answers(source, text):
    variables = {"given": text}
    exec(source.replace("sys.stdin.read()", "given"), variables)
    return variables["a"], variables["b"]
