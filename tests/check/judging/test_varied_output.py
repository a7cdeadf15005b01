"""No right program is called wrong, and no wrong one correct, however it prints its answers."""

from random import Random

import pytest

from scratchcards.check.run_result import Run
from scratchcards.check.verdict import Reaction

from in_process import judged, runner
from programs import RIGHT

pytestmark = pytest.mark.usefixtures("shared_decks")

HELPERS = "n = len(lines)\nclass Result: pass\n"
# name: an f-string to print, and whether `check` can tell that it is right
RIGHT_PROGRAMS = {
    "brackets": ("[{a}] [{b}]", True),
    "copies in brackets": ("Points: {a}\\nYou have {b} cards ({b - n} won)", True),
    "a dictionary": ("{ {'points': a, 'cards': b} }", True),
    "JSON": ('{{"day": 4, "part1": {a}, "part2": {b}, "ms": {noise(9)}}}', True),
    "a boxed table": (
        "+------+\\n| Part | Answer |\\n| 1 | {a:>8} |\\n| 2 | {b:>8} |\\n+------+",
        True,
    ),
    "a row of a table": ("Day  Part 1  Part 2  Time\\n4  {a}  {b}  {noise(999) / 1000}", True),
    "dotted lines": ("Part 1 {a:.>20}\\nPart 2 {b:.>20}", True),
    "timings with labels": ("{a}\\n{b}\\nTimings (ms)\\nPart 1: 0\\nPart 2: 1", False),
    "varying timings with labels": ("{a}\\n{b}\\nPart 1: {noise(4)}\\nPart 2: {noise(4)}", False),
    "timings first": ("Part 1 took {noise(999)}us\\n{a}\\nPart 2 took {noise(999)}us\\n{b}", True),
    "a bare timing after part 1": ("{a}\\n{noise(10**6) / 10**7}", True),
    "whole milliseconds after part 1": ("{a}\\n{1 + noise(3)}", False),
    "allocations": ("Part 1: {a} ({noise(10**6)} allocations: 1.2 MiB)", False),
    "a logging prefix": ("2023-12-04 06:00:{noise(50) + 10},{noise(900) + 100} INFO {a} {b}", True),
    "a logger's name": ("INFO:root:{a}\\nINFO:root:{b}", True),
    "a thread and a level": ("[pool-1-thread-{noise(9)}] DEBUG aoc.Day04 - {a}, {b}", True),
    "an object's address": ("{Result()} {a} {b}", True),
    "Java's address": ("Day4@{noise(2**28, 2**31):x}\\n{b}", True),
    "npm's banner": ("> aoc@1.0.0 start\\n> node a.js\\n\\nPart 2: {b}", True),
    "a build's progress": ("[0/1] Re-running CMake...\\n[100%] Built target day4\\n{b}", True),
    "German": ("Teil 1: {a}\\nTeil 2: {b}", True),
    "French": ("Première partie : {a:_}\\nDeuxième partie : {b:_}", True),
    "Spanish": ("La suma de puntos es {a} y hay {b} tarjetas", True),
    "Polish": ("Część 1: {a}\\nCzęść 2: {b}", True),
    "Chinese": ("第一部分{a}\\n第二部分{b}", True),
    "a dash before the answer": ("Part 1 - {a}\\nPart 2 - {b}", True),
    "the copies before the total": ("Copies won: {b - n}\\nTotal: {b}", False),
    "the copies after the total": ("Total: {b}\\nCopies won: {b - n}", False),
    "a sum": ("Part 1: {a}\\nPart 2: {b - n} + {n} = {b}", False),
    "the largest pile": ("{a}\\nLargest pile: {max(piles)}\\n{b}", True),
    "an average": ("Part 1: {a}\\nAverage: {a / n:.3f}", True),
    "a count of cards last": ("Part 1: {a}\\nProcessed {n} cards", False),
    "a count of numbers last": ("{a}\\nCompared {250 * n} pairs", False),
    "a count of bytes first": ("Read {len(text)} bytes\\n{b}", True),
    "words that change with the deck": ("Total: {b - n}\\n{chr(97 + sum(counts) % 26)} {b}", False),
    "a set in changing order": ("{sorted(range(9), key=lambda _: noise(99))}\\n{a}\\n{b}", True),
    "expected values": ("Part 1: {a} (expected 21485)\\nPart 2: {b} (expected 11024379)", True),
}
WRONG_PROGRAMS = {
    "part 1 of two bare numbers": "{a + 7}\\n{b}",
    "part 2 of two bare numbers": "{a}\\n{b + 7}",
    "in a tuple": "({a}, {3 * b})",
    "in the wrong order": "{b + 7}\\n{a}",
    "only the originals": "Points: {a}\\nTotal scratchcards: {n}",
    "only the originals, in a sentence": "{a} points\\nYou end up with {n} cards",
    "only the copies": "Points: {a}\\nYou have {b - n} cards",
    "a minus after the colon": "Part 1:{a}\\nPart 2:{-b}",
    "zero": "Part 1: {a}\\nPart 2: 0",
    "a bare zero": "{a}\\n0",
    "NaN": "{a}\\nNaN",
    "the same number twice": "Part 1: {a}\\nPart 2: {a}",
    "swapped": "Part 1: {b}\\nPart 2: {a}",
    "after right debug output": "debug {a}\\n{a + 7}",
    "labelled, after right debug output": "debug {a} {b}\\nPart 1: {a}\\nPart 2: {b + 7}",
    "in German": "Teil 1: {a}\\nTeil 2: {b - 1}",
    "in Spanish": "La suma de puntos es {a + 1} y hay {b} tarjetas",
    "in a table": "| Part | Answer |\\n| 1 | {a:>8} |\\n| 2 | {2 * b:>8} |",
    "with a logger's name": "INFO:root:{a}\\nINFO:root:{b // 2}",
    "beside an address": "{Result()} {a} {b + n}",
    "with expected values": "Part 1: {a + 7} (expected 21485)",
    "500 digits": "Part 1: {a}\\nPart 2: {''.join(map(str, piles))}",
    "half a point": "{a + 0.5}\\n{b}",
}


def outcome(template, own, seed=0):
    source = f'{RIGHT}{HELPERS}print(f"""{template}""")'
    return judged(runner(source, noise=Random(seed).randrange), own).verdict.outcome


@pytest.mark.parametrize("own", [False, True])
@pytest.mark.parametrize(("template", "is_clear"), RIGHT_PROGRAMS.values(), ids=RIGHT_PROGRAMS)
def test_a_right_program_is_not_called_wrong(template, is_clear, own):
    assert outcome(template, own) in (["correct"] if is_clear else ["correct", "unclear"])


@pytest.mark.parametrize("own", [False, True])
@pytest.mark.parametrize("template", WRONG_PROGRAMS.values(), ids=WRONG_PROGRAMS)
def test_a_wrong_program_is_not_called_correct(template, own):
    assert outcome(template, own) in ("wrong", "unclear")


def test_the_same_lines_in_a_changing_order_do_not_show_that_it_reads_the_deck():
    orders = iter(["4\n2", "2\n4", "2\n4", "4\n2"])  # the last is for the first deck again
    report = judged(lambda _deck, _seconds: Run(0, next(orders, "4\n2")))
    assert (report.verdict.outcome, report.reaction) == ("unclear", Reaction.NONE)
