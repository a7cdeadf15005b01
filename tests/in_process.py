"""Judges a program that runs inside this process, which is much quicker than starting one."""

import io
import re
import sys
import traceback
from itertools import dropwhile
from math import ceil
from unittest.mock import patch

from scratchcards.check.decks import own_deck
from scratchcards.check.judging.judge import judge
from scratchcards.check.judging.task import Task
from scratchcards.check.judging.trials import TimeLimits, Trials
from scratchcards.check.layout import Layout
from scratchcards.check.report import Report
from scratchcards.check.run_result import Run
from scratchcards.check.settings import Settings
from scratchcards.cli.check_words.screen import screen
from scratchcards.reading.deck import read_deck
from scratchcards.reading.reader import Reader

from support import FULL_SIZE

OWN = own_deck(read_deck(FULL_SIZE.read_bytes(), Reader()), Layout())
TEN_SECONDS = TimeLimits(first=10, later=10)
VERDICT = re.compile("Correct|Wrong|Crashed|Too slow|Unclear")


def runner(source, **variables):
    program = compile(source, "solve.py", "exec")

    def run(deck, seconds):
        streams = {"stdout": io.StringIO(), "stderr": io.StringIO()}
        stdin, status = io.StringIO(deck.text if deck else "no card", ""), 0
        with patch.multiple(sys, stdin=stdin, **streams):
            try:
                exec(program, variables.copy())
            except TimeoutError:
                status = None
            except Exception as error:
                status = 1
                print(*traceback.format_exception_only(error), file=sys.stderr)
        printed = [stream.getvalue() for stream in streams.values()]
        return Run(
            status,
            *printed,
            seconds=0 if status is not None else seconds,
            read_input=stdin.tell() > 0,
        )

    return run


def counting(source):
    """The program, and a list of the decks that it is run on."""
    decks, run = [], runner(source)
    return lambda deck, seconds: decks.append(deck) or run(deck, seconds), decks


def judged(program, own=False, **task):
    """The report on a program's source, or on a function that stands for running it."""
    if own:
        task |= {"own": OWN, "length": len(OWN.cards)}
    trials = Trials(runner(program) if isinstance(program, str) else program, TEN_SECONDS)
    settings = Settings(["solve"], part=task.get("part"), match=task.get("match"))
    return Report(settings, judge(trials, Task(**task)), reads_own_file=own)


def shown(report):
    return [line.text for line in screen(report)]


def said(report):
    """The report as one line, with single spaces."""
    return " ".join(" ".join(shown(report)).split())


def rows_from_the_verdict_on(report):
    """In a terminal of 80 columns, which wraps a longer line."""
    from_verdict = dropwhile(lambda line: not VERDICT.match(line), shown(report))
    return sum(ceil(len(line) / 80) or 1 for line in from_verdict)
