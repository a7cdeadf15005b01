"""When a run is made again on a terminal, and when the later runs get one too."""

from itertools import count

import pytest

from scratchcards.check.judging.judge import judge
from scratchcards.check.judging.task import Task
from scratchcards.check.judging.trials import Trials
from scratchcards.check.run_result import Run

from in_process import OWN, TEN_SECONDS, judged, said

pytestmark = pytest.mark.usefixtures("shared_decks")


def tried(to_file, on_terminal, part=None):
    verdict, runs = verdict_and_runs(to_file, on_terminal, part)
    return verdict.outcome, runs


def verdict_and_runs(to_file, on_terminal, part=None):
    """The verdict, and a letter for each run: f if it went to a file, and t if to a terminal."""
    runs = []

    def noted(letter, program):
        return lambda deck, _seconds: runs.append(letter) or (program(deck) if deck else Run(2))

    trials = Trials(noted("f", to_file), TEN_SECONDS, 0, noted("t", on_terminal), bool(part))
    task = Task(part=part, own=OWN, length=len(OWN.cards))
    return judge(trials, task).verdict, "".join(runs)


def right(status=0, before=""):
    return lambda deck: Run(status, f"{before}Part 1: {deck.answers[1]}\nPart 2: {deck.answers[2]}")


def silent(status, **more):
    return lambda deck: Run(status, **more)


@pytest.mark.parametrize(
    ("to_file", "on_terminal", "runs"),
    [
        (right(), silent(None), "ffffffff"),
        (silent(1), right(), "ftttttttt"),
        (silent(-6), right(-6), "ftttttttt"),
        (right(1), right(1), "ftffffff"),
        (right(1), right(1, before="Card 1: 41 48"), "ftfffffff"),
        (right(1), silent(None), "ftfffffff"),
    ],
    ids=["no failure", "needs one", "holds back", "the same", "repeats its input", "a pager"],
)
def test_a_right_program(to_file, on_terminal, runs):
    assert tried(to_file, on_terminal) == ("correct", runs)


def test_a_timing_is_no_further_output():
    assert tried(right(1, "9 ms\n"), right(1, "10 ms\n")) == ("correct", "ftffffff")


def test_nor_is_an_address():
    runs = tried(right(1, "at 0x7ffd5c33\n"), right(1, "at 0x7ffe1a2b\n"))
    assert runs == ("correct", "ftffffff")


@pytest.mark.parametrize(
    "loops", [lambda deck: any(deck.match_counts), lambda deck: True], ids=["on a match", "always"]
)
def test_a_stopped_run_that_is_shown_has_the_lines_that_were_held_back(loops):
    def to_file(deck):
        return Run(None, seconds=3) if loops(deck) else right()(deck)

    def on_terminal(deck):
        return Run(None, "few cards" * (len(deck.cards) < 9), seconds=3)

    assert verdict_and_runs(to_file, on_terminal)[0].run.stdout == "few cards"


def test_a_stop_on_the_first_deck_may_hide_the_answers():
    assert tried(silent(None), right(None)) == ("too-slow", "ft")


@pytest.mark.parametrize(("part", "outcome"), [(None, "too-slow"), (1, "correct")])
def test_a_later_stop_is_repeated_only_with_part(part, outcome):
    def slow_on_own(deck):
        return Run(None) if deck.is_own else right()(deck)

    verdict, runs = tried(slow_on_own, right(None), part)
    assert (verdict, "t" in runs) == (outcome, bool(part))


@pytest.mark.parametrize(
    "to_file",
    [
        silent(None, flooded=True),
        silent(1, stderr="No such file or directory: 'in.txt'"),
        silent(1, stderr="EOFError", read_input=True),
    ],
    ids=["too much output", "a missing file", "the end of its input"],
)
def test_a_terminal_is_not_tried_where_it_cannot_help(to_file):
    assert "t" not in tried(to_file, right())[1]


@pytest.mark.parametrize("failing_run", range(2, 9))
def test_a_repeat_that_succeeds_does_not_erase_a_failure(failing_run):
    runs = count(1)

    def to_file(deck):
        return Run(1, stderr="Error") if next(runs) == failing_run else right()(deck)

    verdict, _ = verdict_and_runs(to_file, right())
    assert (verdict.outcome, verdict.deck, verdict.run.stderr) == ("crashed", None, "Error")


def test_such_a_failure_is_said_to_come_and_go_also_where_there_is_no_terminal():
    runs = count(1)
    report = judged(lambda deck, _seconds: Run(1) if next(runs) == 3 else right()(deck or OWN))
    assert "comes and goes, and no deck is to blame" in said(report)
