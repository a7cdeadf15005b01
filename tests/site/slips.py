"""Wrong programs that no known mistake describes, for trying the test decks on.

Each is the right program of `programs.py` with one piece of code swapped. With it stand the deck
that is meant to catch it, and words that this deck's hint must have to lead to that code.
"""

from typing import NamedTuple

from programs import edited

_SPLIT, _COUNT = "left.split(), right.split()", "len(set(winning) & set(held))"
_SCORE, _ADD, _END = "2 ** (m - 1) if m else 0", "piles[j] += piles[i]", "i + 1 + m"
_LOOP, _START = "for i, m in enumerate(counts):", "range(i + 1,"
_PROLOGUE = """\
import bisect
kept, total = [], 0
def merged(one, other):
    i = j = found = 0
    while i < len(one) and j < len(other):
        found += one[i] == other[j]
        i, j = i + (one[i] <= other[j]), j + (one[i] >= other[j])
    return found
def removing(one, other):
    for number in one:
        if number in other: one.remove(number)
    return 10 - len(one)
def bits(numbers, width):
    return sum({1 << int(number) % width for number in numbers})
"""


class Slip(NamedTuple):
    right: str
    wrong: str
    deck: int
    words: str
    parts: tuple = (1, 2)

    @property
    def source(self):
        return _PROLOGUE + edited((self.right, self.wrong))


def _counting(code, deck, words):
    return Slip(_COUNT, code, deck, words)


def _playing(order, deck, words):
    return Slip(_LOOP, f"for i, m in {order}:", deck, words, (2,))


def _splitting(code, deck, words):
    return Slip(_SPLIT, code, deck, words)


SLIPS = {
    "characters compared": _counting("len(set(left) & set(right))", 1, "where there is none"),
    "a union": _counting("len(set(winning) | set(held))", 1, "where there is none"),
    "32 bits": _counting(
        "bin(bits(winning, 32) & bits(held, 32)).count('1')", 1, "where there is none"
    ),
    "a score that starts at 1": Slip(_SCORE, "max(1, 2**m // 2)", 1, "such a card scores", (1,)),
    "a pile too many": Slip("[1] * len(counts)", "[1] * (len(counts) + 1)", 1, "counted", (2,)),
    "text against numbers": _counting("len(set(winning) & set(map(int, held)))", 2, "compared"),
    "in, as in JavaScript": _counting("sum(int(n) in range(10) for n in held)", 2, "compared"),
    "the inner loop starts after the outer": _counting(
        "sum(n in held[i + 1 :] for i, n in enumerate(winning))", 2, "compared"
    ),
    "the first held number lost": _splitting(_SPLIT + "[1:]", 2, "cut out"),
    "a count that is never reset": _counting(f"(total := total + {_COUNT})", 2, "afresh"),
    "only the last card's points": Slip("sum(points)", "points[-1]", 2, "afresh", (1,)),
    "twice the pile": Slip(_ADD, _ADD + " * 2", 2, "won and counted", (2,)),
    "a winner is not counted": Slip(
        "sum(piles)", "sum(piles) - sum(map(bool, counts))", 2, "won and counted", (2,)
    ),
    "stops at the first match": _counting(f"min(1, {_COUNT})", 3, "count of the matches"),
    "removes from a list as it loops": _counting("removing(winning, held)", 3, "count of the"),
    "squares": Slip(_SCORE, "m * m", 3, "formula", (1,)),
    "a point for each match": Slip(_SCORE, "m", 3, "formula", (1,)),
    "adds the matches to each pile": Slip(_ADD, "piles[j] += m", 3, "loop over", (2,)),
    "wins only the last of its cards": Slip(_ADD, _ADD + " * (j == i + m)", 3, "loop over", (2,)),
    "the best card's points": Slip("sum(points)", "max(points)", 4, "overwritten", (1,)),
    "each score counted once": Slip("sum(points)", "sum(set(points))", 4, "total", (1,)),
    "doubles a pile": Slip(_ADD, "piles[j] *= 2", 4, "what is added", (2,)),
    "copies win at most twice": Slip(_ADD, "piles[j] += min(2, piles[i])", 4, "is added", (2,)),
    "only the first run of cards": Slip(
        _END, f"({_END}) * (0 not in counts[:i])", 4, "without a match", (2,)
    ),
    "the inner loop starts at the outer": _counting(
        "sum(n in held[i:] for i, n in enumerate(winning))", 5, "starts too late"
    ),
    "the same, the other way round": _counting(
        "sum(n in winning[i:] for i, n in enumerate(held))", 5, "starts too late"
    ),
    "side by side": _counting("sum(a == b for a, b in zip(winning, held))", 5, "wherever"),
    "a merge without sorting": _counting(
        "merged([*map(int, winning)], [*map(int, held)])", 5, "sorted"
    ),
    "a binary search without sorting": _counting(
        "sum(n in held[bisect.bisect_left(held, n) :][:1] for n in winning)", 5, "sorted"
    ),
    "eight held numbers": _splitting(_SPLIT + "[:8]", 5, "stops too soon"),
    "a space after each number": _counting(
        "sum(f' {n} ' in right for n in winning)", 5, "last number"
    ),
    "two spaces taken out": _splitting(
        "left.replace('  ', '').split(), right.replace('  ', '').split()", 6, "two spaces"
    ),
    "64 bits": _counting("bin(bits(winning, 64) & bits(held, 64)).count('1')", 6, "bits"),
    "a table up to 98": _counting(
        "sum(str(n) in winning and str(n) in held for n in range(99))", 6, "no room for 99"
    ),
    "starts with": _counting(
        "sum(any(h.startswith(w) for h in held) for w in winning)", 6, "found inside"
    ),
    "winning numbers never cleared": _counting(
        "len(set(kept := kept + winning) & set(held))", 7, "not emptied"
    ),
    "held numbers never cleared": _counting(
        "len(set(kept := kept + held) & set(winning))", 7, "not emptied"
    ),
    "the id among the winning numbers": _splitting(
        r"re.findall(r'\d+', label + left), right.split()", 7, "an id that is taken"
    ),
    "numbers that stand twice on the line": _counting(
        r"36 - len(set(re.findall(r'\d+', line)))", 7, "an id that is taken"
    ),
    "a table for five matches": Slip(_SCORE, "[0, 1, 2, 4, 8, 16][min(m, 5)]", 8, "table", (1,)),
    "points in a byte": Slip(_SCORE, "2**m // 2 % 256", 8, "limit", (1,)),
    "wins at most five": Slip(_END, "i + 1 + min(m, 5)", 8, "limit", (2,)),
    "a formula that is right up to three": Slip(
        _SCORE, "m * (m - 1) // 2 + (m > 0)", 8, "formula", (1,)
    ),
    # Wrong ways to pass on copies.
    "only a card with a match can be won": Slip(
        _ADD, _ADD + " * (counts[j] > 0)", 2, "which cards are won", (2,)
    ),
    "wins every other card": Slip(_ADD, _ADD + " * ((j - i) % 2)", 3, "loop over", (2,)),
    "wins start a card late": Slip(
        f"{_START} min({_END}", "range(i + 2, min(i + 2 + m", 4, "where the wins start", (2,)
    ),
    "wins always start at card 2": Slip(
        f"{_START} min({_END}", "range(1, min(1 + m", 4, "where the wins start", (2,)
    ),
    "wins end at the count of matches": Slip(_END, "1 + m", 4, "wins start and end", (2,)),
    "keeps the larger pile": Slip(
        _ADD, "piles[j] = max(piles[j], piles[i] + 1)", 4, "what is added", (2,)
    ),
    "copies of copies win nothing": Slip(
        _ADD, "piles[j] += 1 + sum(k + counts[k] >= i for k in range(i))", 4, "what is added", (2,)
    ),
    "from the last card to the first": _playing("[*enumerate(counts)][::-1]", 4, "order"),
    "the cards with most matches first": _playing(
        "sorted(enumerate(counts), key=lambda card: -card[1])", 9, "order"
    ),
    "a ring of ten piles": Slip(_ADD, _ADD + " * (j - i < 10)", 8, "limit", (2,)),
    "ids sorted as text": _playing(
        "sorted(enumerate(counts), key=lambda card: str(card[0] + 1))", 9, "sorted as text"
    ),
    "ids padded to two digits, as text": _playing(
        "sorted(enumerate(counts), key=lambda card: f'{card[0] + 1:02}')", 9, "sorted as text"
    ),
    "fifty cards at a time": Slip(
        _ADD, _ADD + " * (i // 50 == j // 50)", 9, "number of cards", (2,)
    ),
    "a pile in a byte": Slip(
        _ADD, "piles[j] = (piles[j] + piles[i]) % 256", 9, "size of a pile", (2,)
    ),
    "a hundred cards": Slip("text.splitlines()", "text.splitlines()[:100]", 9, "number of cards"),
}
