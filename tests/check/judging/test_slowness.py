"""Slow is the last thing to say, and more time is offered only where it would help."""

import pytest

from scratchcards.check.project import workspace
from scratchcards.check.run_result import Run

from in_process import judged, said, shown
from programs import BARE, LABELLED, RIGHT, edited, with_mistakes
from projects import DECK

pytestmark = pytest.mark.usefixtures("shared_decks")

SLOW = "if b > 10**6: raise TimeoutError\n"
SIZED = ("[1] * len(counts)", "[1] * 201")


def taking(seconds_for, limits=None, error=0):
    """A program for part 2, which takes so long for a deck."""

    def run(deck, limit):
        needed = seconds_for(deck)
        if limits is not None:
            limits.append(limit)
        if needed > limit:
            return Run(None, seconds=limit)
        return Run(0, f"Part 2: {deck.answers[2] + error}", seconds=needed)

    return run


def a_copy(seconds):
    return lambda deck: deck.answers[2] * seconds


@pytest.mark.slow
def test_a_slow_program_is_told_apart_from_a_wrong_one():
    report = judged(RIGHT + SLOW + BARE, own=True)
    verdict = report.verdict
    assert (verdict.outcome, verdict.lighter_decks) == ("too-slow", 5)
    assert "on your own deck. It was right on 5 lighter decks" in said(report)
    exploding = judged(with_mistakes("points-as-window") + SLOW + BARE).verdict
    assert exploding.causes[0].mistakes == ("points-as-window",)


def test_a_slow_program_that_is_sized_for_its_deck_is_not_wrong():
    report = judged(edited(SIZED) + "if len(lines) > 100: raise TimeoutError\nprint(b)", own=True)
    assert report.verdict.outcome == "too-slow"
    assert "endless" not in said(report)


def test_a_watcher_is_no_endless_loop():
    words = said(judged(RIGHT + LABELLED + "; raise TimeoutError"))
    assert "It printed the right answers, and then went on." in words
    assert "endless" not in words


def test_a_program_that_is_slow_for_each_copy_gets_the_time_that_it_needs():
    def run(deck, seconds):
        needed = deck.answers[2] / 500_000
        return Run(0 if needed < seconds else None, str(deck.answers[2]), seconds=needed)

    assert judged(run, own=True).verdict.outcome == "too-slow"
    assert judged(run, own=True, may_wait=True).verdict.outcome == "correct"


def test_the_wait_is_skipped_when_it_would_not_help():
    limits = []
    report = judged(taking(a_copy(1 / 50_000), limits), own=True, may_wait=True)
    assert (report.verdict.deck.is_own, set(limits)) == (True, {10})


def test_a_program_that_would_take_too_long_is_sent_to_the_explanation():
    report = judged(taking(a_copy(1 / 10_000)), own=True, may_wait=True)
    assert "explain --example" in said(report)
    assert "--timeout" not in said(report)


@pytest.mark.parametrize(("flags", "verdict"), [([], "correct"), (["--timeout", 10], "too-slow")])
def test_timeout_turns_the_wait_off(check, monkeypatch, flags, verdict):
    program = taking(a_copy(1 / 500_000))
    monkeypatch.setattr(workspace.Workspace, "run", lambda _, spots, *run: program(*run[:2]))
    assert check("", *flags, files={"input.txt": DECK})["verdict"] == verdict


def test_more_time_is_offered_if_the_times_say_that_it_would_do():
    words = said(judged(taking(a_copy(1 / 100_000)), own=True, may_wait=True))
    assert "Going by its times, --timeout 200 should" in words


def test_none_is_offered_if_the_times_do_not_explain_the_stop():
    words = said(judged(taking(lambda deck: 999 if deck.is_own else 0.1), own=True, may_wait=True))
    assert "stopped after 10.0 s on your own deck" in words
    assert "--timeout" not in words


def test_a_program_that_takes_11_seconds_whatever_the_deck_is_only_slow():
    words = said(judged(taking(lambda deck: 11), may_wait=True))
    assert "only slow. Going by its times, --timeout 30" in words
    assert "endless" not in words


def test_one_that_never_ends_may_be_slow_too_but_is_offered_no_time():
    words = said(judged(taking(lambda deck: 999), may_wait=True))
    assert "endless loop, it may be waiting for something, or it may just be very slow" in words
    assert "--timeout" not in words


@pytest.mark.slow
def test_a_slow_program_that_is_wrong_on_lighter_decks_is_wrong():
    verdict = judged(taking(a_copy(1 / 100), error=7), own=True).verdict
    assert (verdict.outcome, len(verdict.deck.cards)) == ("wrong", 1)


@pytest.mark.parametrize(("matches", "deck"), [(1, [1, 0]), (2, [2, 1, 0])])
def test_an_endless_loop_is_shown_its_tiny_deck(matches, deck):
    report = judged(f"{RIGHT}if max(counts) >= {matches}: raise TimeoutError\n{BARE}", own=True)
    assert (report.verdict.outcome, report.verdict.deck.match_counts) == ("too-slow", deck)
    assert set(report.verdict.deck.text.splitlines()) <= set(shown(report))
    assert "endless loop" in said(report)
    assert "--timeout" not in said(report)


def test_a_program_that_is_near_the_limit_on_any_deck_is_not_called_endless():
    assert "endless" not in said(judged(taking(lambda deck: 9.9 if deck.is_blank else 10.1)))


def test_nor_is_one_that_only_ends_on_a_deck_of_its_own_length():
    source = RIGHT + "if len(lines) != 201 or b > 5000: raise TimeoutError\nprint(b)"
    assert "endless" not in said(judged(source, own=True))
