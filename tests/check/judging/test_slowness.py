"""Slow is the last thing to say."""

from dataclasses import replace

import pytest

from scratchcards.check.judging.trials import TimeLimits
from scratchcards.check.project import workspace
from scratchcards.check.run_result import Run

from in_process import OWN, judged, runner, said, shown
from programs import BARE, LABELLED, RIGHT, edited, with_mistakes
from projects import DECK, SAMPLE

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
    assert "Part 1: right on the 1 deck tried. Part 2: right" in words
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


@pytest.mark.parametrize(("flags", "verdict"), [([], "correct"), (["--timeout", 10], "too-slow")])
def test_timeout_turns_the_wait_off(check, monkeypatch, flags, verdict):
    program = taking(a_copy(1 / 500_000))
    monkeypatch.setattr(workspace.Workspace, "run", lambda _, locations, *run: program(*run[:2]))
    assert check("", *flags, files={"input.txt": DECK})["verdict"] == verdict


@pytest.mark.parametrize(("without_a_deck", "cards"), [(0, 2), (999, 0)])
def test_one_that_never_ends_is_shown_a_deck_if_it_reads_one(without_a_deck, cards):
    def run(deck, limit):
        return Run(None, seconds=limit) if deck or without_a_deck else Run(1)

    report = judged(run, may_wait=True)
    assert len([line for line in shown(report) if line.startswith("Card")]) == cards
    assert "stopped after 10.0 s" in said(report)
    assert "endless loop, or be waiting for something. If it waits," in said(report)
    assert "To give it more time" in said(report)
    assert "only slow" not in said(report)


def test_only_a_program_that_was_right_on_some_deck_may_be_only_slow():
    assert "only slow" not in said(judged(taking(lambda deck: 99 * (deck.answers[2] > 230))))


def test_a_slow_program_whose_answer_cannot_be_picked_out_is_shown_the_run():
    report = judged(RIGHT + "if b > 1000: raise TimeoutError\nprint(piles)")
    assert "part 2 is 18" in said(report)


@pytest.mark.parametrize("limit", [0, 10**6], ids=["on every deck", "on the own deck"])
def test_with_part_a_right_answer_counts_though_the_other_part_takes_too_long(limit):
    source = RIGHT + f"print('Part 1:', a)\nif b > {limit}: raise TimeoutError\nprint(b)"
    assert judged(source, own=True, part=1, may_wait=True).verdict.outcome == "correct"
    assert judged(source, own=True).verdict.outcome == "too-slow"
    wrong_at_last = source.replace("1:', a", "1:', a + (b > 10**6)")
    assert judged(wrong_at_last, own=True, part=1).verdict.outcome == "wrong"


@pytest.mark.slow
def test_a_slow_program_that_is_wrong_on_lighter_decks_is_wrong():
    verdict = judged(taking(a_copy(1 / 100), error=7), own=True).verdict
    assert (verdict.outcome, len(verdict.deck.cards)) == ("wrong", 1)


@pytest.mark.parametrize(
    ("loops_if", "deck"),
    [
        ("any(counts)", [1, 0, 0]),
        ("max(piles) > 2", [2, 2, 1, 0]),
        ("any(counts) and not counts[0]", [0, 1, 1, 0, 1, 0]),
    ],
    ids=["a match", "copies that win", "after the survey"],
)
def test_an_endless_loop_is_shown_a_short_test_deck(loops_if, deck):
    report = judged(f"{RIGHT}if {loops_if}: raise TimeoutError\n{BARE}", own=True)
    assert (report.verdict.outcome, report.verdict.deck.match_counts) == ("too-slow", deck)
    assert set(report.verdict.deck.text.splitlines()) <= set(shown(report))
    assert "endless loop" in said(report)
    assert "--timeout" not in said(report)


APPENDS_COPIES = """
print('Part 1:', a)
for at, m in enumerate(counts):
    counts += counts[at + 1 : at + 1 + m]
    if len(counts) > len(lines) + 40: raise TimeoutError
"""


@pytest.mark.parametrize("own", [True, False])
@pytest.mark.parametrize(
    ("end", "says"),
    [
        ("print('Part 2:', len(counts))", "Part 2: wrong, as shown above"),
        ("print(len(counts))", "Part 2: wrong, as shown above"),
        ("print('steps', 3 * a + 5); print('Part 2:', len(counts))", "Part 2: wrong, as shown"),
        ("if len(counts) == b: print(b)", "No answer to part 2"),
        ("assert len(counts) == b; print(b)", "Crashed"),
    ],
    ids=["labelled", "bare", "among debug lines", "no answer", "a crash"],
)
def test_one_that_is_stopped_on_large_decks_is_shown_a_small_one_that_it_gets_wrong(end, says, own):
    report = judged(RIGHT + APPENDS_COPIES + end, own)
    assert len(report.shown_deck.cards) <= 6
    assert says in said(report)
    assert "Part 1: right" in said(report)
    assert "more time" not in said(report)


@pytest.mark.parametrize("edits", [[], [SIZED]], ids=["any length", "one length"])
@pytest.mark.parametrize("debug", ["", "print(3 * a + 5); "])
def test_but_not_if_it_is_right_on_all_the_small_ones(edits, debug):
    source = edited(*edits) + f"if sum(counts) > 10: raise TimeoutError\n{debug}print(b)"
    assert judged(source, own=True).verdict.outcome == "too-slow"


def test_a_program_that_is_near_the_limit_on_any_deck_is_not_called_endless():
    assert "endless" not in said(judged(taking(lambda deck: 9.9 if deck.is_blank else 10.1)))


def test_nor_is_one_that_only_ends_on_a_deck_of_its_own_length():
    source = RIGHT + "if len(lines) != 201 or b > 5000: raise TimeoutError\nprint(b)"
    assert "endless" not in said(judged(source, own=True))


def test_the_loop_of_a_program_for_one_length_is_found_at_that_length():
    report = judged(f"{RIGHT}lines[200]\nif any(counts): raise TimeoutError\n{BARE}", own=True)
    assert (len(report.verdict.deck.cards), sum(report.verdict.deck.match_counts)) == (201, 1)


@pytest.mark.parametrize("reads", ["input.txt", "other.txt", "example.txt"])
@pytest.mark.parametrize("prints", [LABELLED, "print(a)", "print(a + 7)"])
def test_a_test_runner_that_waits_gets_its_verdict_within_four_minutes(
    check, monkeypatch, reads, prints
):
    files = {"input.txt": DECK, "other.txt": "".join(DECK.splitlines(True)[:121])}
    files["example.txt"] = SAMPLE
    program, limits = runner(RIGHT + prints + "; raise TimeoutError"), []

    def run(_workspace, locations, deck, seconds, *_):
        limits.append(seconds)
        is_swapped = any(location.file.path.name == reads for location in locations)
        return replace(program(deck if is_swapped else OWN, seconds), last_printed=1)

    monkeypatch.setattr(workspace.Workspace, "run", run)
    result = check("", files=files, command=["npm", "test"])
    assert (result["verdict"], "If it waits" in result["message"]) == ("too-slow", True)
    assert (limits[0], max(limits[1:], default=10)) == (120, 10)  # Windows repeats no run
    assert sum(limit + 0.5 for limit in limits) < 235


@pytest.mark.parametrize(("last_printed", "later"), [(None, 30), (1, 10), (5, 18), (100, 30)])
def test_a_slow_build_keeps_its_time_after_a_stop(last_printed, later):
    run = Run(None, seconds=120, last_printed=last_printed)
    assert TimeLimits(120, 30).after_a_stop(run) == (later, later)
    assert TimeLimits(60, 60).after_a_stop(run) == (60, 60)
