"""Damages aligned decks a byte at a time, and compares each compiled path with the general reader.

The suite runs a few thousand seeds. `make fuzz` runs this file for a given number of seconds.
"""

import ctypes
import sys
import time
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from scratchcards import solve
from scratchcards.generate import Shape, draw_card
from scratchcards.solving import speedups

from support import outcome, streamed

TELLING_BYTES = b"0123456789      ::||,,\t\r\r\n\n\0/;#aC\x10\x1f\xb0\xa0"
SIDES = [(10, 25)] * 6 + [(5, 8), (1, 1), (2, 3), (16, 32), (17, 32), (16, 33), (48, 49), (24, 48)]
LABELS = ["Card %3d:"] * 4 + ["Card %d:", "Card%3d:", "%d:", "Card %03d :", "\tA long label %9d:"]


def aligned_deck(random):
    winning, held = random.choice(SIDES)
    cards = random.choice([3, 6, 8, 12, 12, 24, 110])
    shape = Shape(cards, winning, held, random.choice([99] * 9 + [999, 1100]))
    label = random.choice([*LABELS, "Card:", ""])
    first = random.choice([1] * 8 + [0, 92, 992, 99_999_992, 10**15 - 9])
    numbers = shape.card_format().partition(":")[2].rstrip()
    end = random.choice(["\n"] * 4 + ["\r\n", "\r\n", "\r", " \n", ",\n", "\n\n"])
    steep = random.random() < 0.3
    text = ""
    for place in range(cards):
        most = min(shape.most_matches, cards - 1 - place)
        left, right = draw_card(shape, most if steep else random.randint(0, most), random)
        text += label % (first + place) if "%" in label else label
        text += numbers % (*left, *right) + end
    return (text.replace("  ", " ") if random.random() < 0.3 else text).encode()


def damaged(deck, random):
    data = bytearray(deck)
    for _ in range(random.choice([0, 1, 1, 1, 2, 4])):
        at = random.randrange(len(data))
        if random.random() < 0.3:  # line ends and ids deserve more than their share
            at = min(len(data) - 1, max(0, data.find(b"\n", at) + random.randint(-2, 9)))
        byte = random.choice(TELLING_BYTES) if random.random() < 0.8 else random.randrange(256)
        near = max(0, at - 3 * random.randint(1, 12))
        match random.choice(["change", "change", "insert", "delete", "repeat", "mark"]):
            case "change":
                data[at] = byte
            case "insert":
                data.insert(at, byte)
            case "delete":
                del data[at]
            case "mark":
                data.insert(data.rfind(b"\n", 0, at) + 1, random.choice(b"#; "))
            case "repeat":
                data[at : at + 2] = data[near : near + 2]
    return bytes(data[: random.randrange(len(data))] if random.random() < 0.1 else data)


def compare(seed):
    """Asserts that all paths agree on this seed's deck, and returns what they agree on."""
    random = Random(seed)
    data = damaged(aligned_deck(random), random)
    options = {
        "part": random.choice([None, None, None, 1, 2]),
        "strict": random.random() < 0.1,
        "ignore_ids": random.random() < 0.2,
        "repeats": random.choice([None, None, "each", "once"]),
    }
    sizes = [random.randint(1, 3000) for _ in range(3)]
    with patch.object(speedups, "in_use", "python"):
        expected = outcome(solve, data, **options)
    for path in speedups.available[:-1]:
        with patch.object(speedups, "in_use", path):
            whole = outcome(solve, data, **options)
            in_pieces = outcome(streamed, data, sizes, **options)
        assert whole == in_pieces == expected, (seed, path, whole, in_pieces, expected)
    return expected


def on_exact_copy(function):
    """Gives the C code a buffer with no slack, so the sanitizer sees one byte too far."""
    return lambda data, *rest: function((ctypes.c_char * len(data)).from_buffer_copy(data), *rest)


if __name__ == "__main__":
    compiled = speedups.compiled
    assert hasattr(ctypes.CDLL(compiled.__file__), "__asan_init"), "not a sanitized build"
    speedups.compiled = SimpleNamespace(
        scan=on_exact_copy(compiled.scan),
        solve_clean=on_exact_copy(compiled.solve_clean),
        tally=compiled.tally,
    )
    deadline, seeds = time.monotonic() + float(sys.argv[1]), 0
    while time.monotonic() < deadline:
        compare(seeds)
        seeds += 1
    print(f"{seeds:,} decks: {', '.join(speedups.available)} agree")
