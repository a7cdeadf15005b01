"""Runs the product and its baselines in turn, and prints ratios. Exits 1 on a missed target."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial
from pathlib import Path
from statistics import median

import scratchcards
from scratchcards.generate import Shape, deck_lines
from scratchcards.solving import speedups

import baseline

COMMAND = str(Path(sys.executable).with_name("scratchcards"))
MILLION = 1_000_000
MIB = 2**20

# A child's peak memory starts at its parent's, so a bare Python measures it for us.
PEAK = """import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(status > 0)"""


def write_deck(path, cards, id_width, collapse=False, end="\n"):
    """20,000 generated cards, repeated under fresh ids: too many for a processor to learn."""
    lines = deck_lines(Shape(cards=min(cards, 20_000)))
    bodies = [line.rstrip().partition(":")[2] for line in lines]
    if collapse:
        bodies = [body.replace("  ", " ") for body in bodies]
    with open(path, "w", newline="") as deck:
        for place in range(cards):
            deck.write(f"Card {place + 1:{id_width}}:{bodies[place % len(bodies)]}{end}")
    return str(path)


def run(*command, **environment):
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)
    return done.stdout


def in_turn(rounds, *jobs, calls=1):
    """Each job's median time. They take turns, so that the machine's moods hit all alike."""
    times = [[timeit.timeit(job, number=calls) / calls for job in jobs] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)]


def through_pipe(deck):
    """Seconds, and peak memory in bytes."""
    start = time.perf_counter()
    with subprocess.Popen(["cat", deck], stdout=subprocess.PIPE) as cat:
        output = subprocess.check_output([sys.executable, "-Sc", PEAK, COMMAND], stdin=cat.stdout)
    return time.perf_counter() - start, int(output.split()[-1])


def small_deck(small):
    data = Path(small).read_bytes()
    text = data.decode()
    assert scratchcards.solve(data)[:2] == baseline.solve(text.splitlines())

    def hundred_solves():
        for _ in range(100):
            scratchcards.solve(data)

    ours, plain = in_turn(51, hundred_solves, lambda: baseline.solve(text.splitlines()), calls=10)
    ours /= 100
    times = f"{plain * 1e6:.0f} us / {ours * 1e6:.2f} us"
    yield "200 cards: baseline / solve(bytes)", plain / ours, ">=", 200, times

    ours, plain = in_turn(
        51,
        lambda: scratchcards.solve_file(small),
        lambda: baseline.solve(Path(small).read_text().splitlines()),
        calls=10,
    )
    times = f"{plain * 1e6:.0f} us / {ours * 1e6:.1f} us"
    yield "200 cards from a file: baseline / solve_file", plain / ours, ">=", 20, times

    ours, bare = in_turn(61, lambda: run(COMMAND, small), lambda: run(sys.executable, "-c", "pass"))
    yield ratio("200 cards: command / python -c pass", ours, bare, "<=", 3)


def against_wc(name, deck, small, target):
    ours, start_up, wc = in_turn(
        31, lambda: run(COMMAND, deck), lambda: run(COMMAND, small), lambda: run("wc", "-l", deck)
    )
    return ratio(f"{name}: command once started / wc -l", ours - start_up, wc, "<=", target)


def against_baseline(deck, **environment):
    answers = set()
    times = in_turn(
        5,
        lambda: answers.add(run(COMMAND, deck, **environment)),
        lambda: answers.add(run(sys.executable, baseline.__file__, deck)),
    )
    assert len(answers) == 1, answers
    return times


def scaling(small, big, huge):
    """It comes last, and on one core. Between two, the time of the pipe itself varies by a half."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    rounds = [[through_pipe(deck) for deck in (small, big, huge)] for _ in range(11)]
    big_time, huge_time = (median(each[i][0] - each[0][0] for each in rounds) for i in (1, 2))
    peaks = [max(each[i][1] for each in rounds) / MIB for i in range(3)]
    yield ratio("pipe: time per card once started, 10M / 1M", huge_time / 10, big_time, "<=", 1.3)
    for name, (low, high) in {"200 to 1M": peaks[:2], "1M to 10M": peaks[1:]}.items():
        yield f"pipe: more MiB, {name}", high - low, "<=", 10, f"{high:.1f} MiB - {low:.1f} MiB"


def verdicts(folder, small):
    """A check of the baseline, and of a copy with a slip that is no known mistake."""
    right = Path(baseline.__file__).read_text()
    wrong = right.replace("1 << (matches - 1)", "matches * matches")
    project = folder / "project"
    (project / ".git").mkdir(parents=True)
    shutil.copy(small, project / "input.txt")
    script = [sys.executable, "day4.py", "input.txt"]

    def ends_with(status, *command):
        assert subprocess.run(command, cwd=project, capture_output=True).returncode == status

    for name, source, status, target in (("right", right, 0, 25), ("wrong", wrong, 1, 100)):
        (project / "day4.py").write_text(source)
        check = partial(ends_with, status, COMMAND, "check", "--", *script)
        ours, plain = in_turn(21, check, partial(ends_with, 0, *script))
        yield ratio(f"a {name} script: check / one plain run", ours, plain, "<=", target)


def ratio(name, above, below, sign, target):
    return name, above / below, sign, target, f"{above * 1e3:.1f} ms / {below * 1e3:.1f} ms"


def measure(folder):
    small = write_deck(folder / "small", 200, 3)
    big = write_deck(folder / "big", MILLION, 7)
    crlf = write_deck(folder / "crlf", MILLION, 3, end="\r\n")
    collapsed = write_deck(folder / "collapsed", MILLION, 1, collapse=True)
    huge = write_deck(folder / "huge", 10 * MILLION, 8)
    os.sync()
    assert run(COMMAND, big) == run(COMMAND, crlf)

    yield from small_deck(small)
    yield from verdicts(folder, small)
    yield against_wc("1M cards", big, small, 2)
    yield against_wc("1M, CRLF, ids widen", crlf, small, 3)
    ours, plain = against_baseline(collapsed)
    yield ratio("1M, spaces collapsed: baseline / command", plain, ours, ">=", 20)
    ours, plain = against_baseline(big, SCRATCHCARDS_NO_SPEEDUPS="1")
    yield ratio("1M, no speedups: command / baseline", ours, plain, "<=", 4)
    yield from scaling(small, big, huge)


def main():
    print(f"Python {sys.version.split()[0]}, scratchcards ({speedups.in_use})")
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for name, value, sign, target, detail in measure(Path(folder)):
            met = value >= target if sign == ">=" else value <= target
            missed |= not met
            verdict = "ok" if met else "MISSED"
            print(f"{name:52}{value:7.2f} {sign} {target:<4} {verdict:7}{detail}", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main())
