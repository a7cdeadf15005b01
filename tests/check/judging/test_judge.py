"""The judge, on programs that run inside this process."""

import re
from itertools import count

import pytest

from scratchcards import solve
from scratchcards.check.clues import Change, NoAnswer
from scratchcards.check.judging.judge import judge
from scratchcards.check.judging.task import Task
from scratchcards.check.judging.trials import RUN_LIMIT, OutOfRuns, Trials
from scratchcards.check.layout import Layout
from scratchcards.check.run_result import Run
from scratchcards.check.verdict import failing_deck

from in_process import TEN_SECONDS, judged, runner, said
from programs import BARE, LABELLED, MISTAKES, RIGHT, UNCATALOGUED, answers, edited, with_mistakes

pytestmark = pytest.mark.usefixtures("shared_decks")

EACH_CARD = "for i, m in enumerate(counts): "
STYLES = {
    "bare": (BARE, [1, 2]),
    "bare part 1": ("print(a)", [1]),
    "bare part 2": ("print(b)", [2]),
    "tuple": ("print(f'({a},{b})')", [1, 2]),
    "P1": ("print(f'P1: {a} P2: {b}')", [1, 2]),
    "words": ("print(f'Part one: {a}\\nPart two: {b}')", [1, 2]),
    "sentence": ("print('The result is', b)", [2]),
    "floats": ("print(float(a)); print(f'{b:.2f}')", [1, 2]),
    "thousands": ("print(f'Part 1: {a:,}\\nPart 2: {b:,}')", [1, 2]),
    "Indian groups": (
        r"for n in a, b: print(re.sub(r'\B(?=([0-9]{2})*[0-9]{3}$)', ',', str(n)))",
        [1, 2],
    ),
    "label above": ("print(f'Part 1:\\n{a}\\n\\nPart 2:\\n{b}')", [1, 2]),
    "label after": ("print(f'{a} points in part 1, {b} cards in part 2')", [1, 2]),
    "table": ("print(f'Part 1 | Part 2\\n{a:>6} | {b:>6}')", [1, 2]),
    "logged": (
        "now = time.strftime('%Y-%m-%d %H:%M:%S,') + str(time.time_ns())[-3:]\n"
        "print(f'{now} part1={a}\\n{now} part2={b}', file=sys.stderr)",
        [1, 2],
    ),
    "banner": ("print('--- Day 4, 2023 ---'); print('Read', len(lines), 'cards'); print(b)", [2]),
    "wrong banner": ("print('Day 4 part 2'); " + BARE, [1, 2]),
    "debug": (
        EACH_CARD + "print(f'Card {i + 1}: {m} matches, {piles[i]} copies')\n" + BARE,
        [1, 2],
    ),
    "debug lists": (EACH_CARD + "print(list(range(100 * m, 101 * m)), piles[i])\nprint(b)", [2]),
    "debug flood": (
        EACH_CARD + "print(*(f'try {i} {n}' for n in range(250)), sep='\\n')\n" + LABELLED,
        [1, 2],
    ),
    "bare debug": (EACH_CARD + "print(points[i])\n" + BARE, [1, 2]),
    "timed": (
        "t = time.time_ns() % 9999\n"
        "print(f'Part 1: {a} ({t / 10}{\"nµm\"[t % 3]}s)\\nPart 2: {b} ({t}ns)')",
        [1, 2],
    ),
    "bare timing": ("print('04b', b, time.time() % 1)", [2]),
    "colour": (
        "print(f'Part 1: \\x1b[1m{a}\\x1b[0m\\rPart 1: \\x1b[1;32m{a}\\x1b[0m (1.2ms)')",
        [1],
    ),
    "example first": ("print('Part 1: 13\\nPart 2: 30'); " + LABELLED, [1, 2]),
    "dump": ("print(piles, b); print(*piles)", [2]),
    "object": ("print(f'{{ part1: {a}, part2: {b} }}')", [1, 2]),
    "returns None": (BARE + "; print(None)", [1, 2]),
    "every day": (
        "for day in range(1, 26): print(f'Day {day}\\nPart 1: {a if day == 4 else 999 * day}')",
        [1],
    ),
    "marked": ("print('Part 1:', a, 'OK' if a == 21485 else 'FAIL')", [1]),
    "more on the line": ("print(f'Part 1: {sum(counts)} matches, {a} points')", [1]),
}


each_style = pytest.mark.parametrize(("output", "parts"), STYLES.values(), ids=STYLES)


@each_style
@pytest.mark.parametrize("own", [False, True])
def test_correct_in_each_output_style(output, parts, own):
    report = judged(RIGHT + output, own)
    assert (report.verdict.outcome, report.judgement.parts) == ("correct", parts)


@pytest.mark.slow
@each_style
def test_wrong_in_each_output_style(output, parts):
    verdict = judged(with_mistakes("one-digit-ignored") + output, own=True).verdict
    assert (verdict.outcome, verdict.causes[0].mistakes) == ("wrong", ("one-digit-ignored",))
    assert verdict.part in parts


@pytest.mark.parametrize(
    ("output", "parts"),
    [
        ("print(f'Teil 1: {a:,}\\nTeil 2: {b:,}'.replace(',', '.'))", [1, 2]),
        ("print('Part 2'); " + BARE, [1, 2]),
        ("print(f'Part 1 and 2: {a} {b}')", [1, 2]),
        ("print(f'Part 1: {a}\\nPart 1: {b}')", [1, 2]),
        ("print('Part 1:', b)", [2]),
        (EACH_CARD + "print('Part 2:', piles[i])\nprint('Total:', b)", [2]),
        ("print('matches:', sum(counts)); print(b)", [2]),
        ("print('30 | let unused;', file=sys.stderr); print(a)", [1]),
    ],
)
def test_correct_in_misleading_styles(output, parts):
    report = judged(RIGHT + output, own=True)
    assert (report.verdict.outcome, report.judgement.parts) == ("correct", parts)


def assert_shown_by_its_decks(verdict, source):
    part, text = verdict.part, verdict.deck.text
    assert verdict.got == answers(source, text)[part - 1] != solve(text, strict=True)[part - 1]
    assert {len(line) for line in text.splitlines()} == {116}
    if verdict.neighbour:
        near = verdict.neighbour.deck.text
        assert answers(source, near)[part - 1] == solve(near, strict=True)[part - 1]


@pytest.mark.slow
@pytest.mark.parametrize("name", MISTAKES)
def test_each_mistake_is_wrong_on_a_tiny_deck(name):
    source = with_mistakes(name)
    verdict = judged(source + BARE, own=True).verdict
    assert (verdict.outcome, verdict.causes[0].mistakes) == ("wrong", (name,))
    assert not verdict.causes[0].doubt or name == "only-originals-counted"  # a small number
    assert len(verdict.deck.cards) <= {"points-as-window": 5, "overflow": 20}.get(name, 3)
    assert_shown_by_its_decks(verdict, source)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "wrong", "cards", "clue"), UNCATALOGUED.values(), ids=UNCATALOGUED
)
def test_a_mistake_outside_the_catalogue_gets_a_right_neighbour(right, wrong, cards, clue):
    source = edited((right, wrong))
    report = judged(source + LABELLED)
    verdict = report.verdict
    assert (verdict.outcome, verdict.causes) == ("wrong", [])
    assert len(verdict.deck.cards) <= cards
    assert clue in said(report)
    assert "--cards" not in said(report)
    assert_shown_by_its_decks(verdict, source)


def test_there_is_no_neighbour_if_the_plainest_deck_is_wrong():
    assert judged(with_mistakes("no-match-scores-one") + LABELLED).verdict.neighbour is None


@pytest.mark.parametrize(
    ("output", "outcome"),
    [
        ("print('debug', a, b); print(f'Part 1: {a}\\nPart 2: {b + 7}')", "wrong"),
        ("print(f'Part 1: {a + 7}'); print('expected', a)", "wrong"),
        ("print('debug', a); print('Part 1: 0')", "unclear"),
        ("print('debug', b); print('Part 2:', len(lines), 'cards')", "unclear"),
        (EACH_CARD + "print('Part 1:', 9 * sum(points[: i + 1]))", "wrong"),
        ("print('debug', a); print(a * 2)", "unclear"),
        (EACH_CARD + "print('so far', sum(points[: i + 1]))\nprint(a * 2)", "unclear"),
        ("print(f'Part 1: {b}\\nPart 2: {a}')", "wrong"),
        ("print(f'Part 1: {a}\\nPart 2: {a}')", "wrong"),
        ("print(a if len(lines) < 100 else a + 7)", "wrong"),
        ("print(a + 7); print(b + 7)", "wrong"),
        *(
            (f"print(f'Part 1: {{a}}\\nPart 2: {word}')", "wrong")
            for word in ("NaN", "None", "undefined")
        ),
        ("print('debug', a); print(a + 7)", "unclear"),
        ("print(a + 7); print(b)", "wrong"),
        ("print(b + 7); print(a)", "unclear"),
        ("print(a); print(0)", "unclear"),
        ("print(a); print('NaN')", "unclear"),
        ("print(a); print(b + time.perf_counter_ns())", "unclear"),
        ("print(f'Part 2: {b - len(lines)} + {len(lines)} = {b}')", "unclear"),
        ("print('Part 1: 13\\nPart 2: 30')", "unclear"),
        ("print(time.perf_counter_ns())", "unclear"),
        ("print(piles)", "unclear"),
        ("pass", "unclear"),
    ],
)
def test_correct_is_never_said_while_something_could_be_a_wrong_answer(output, outcome):
    assert judged(RIGHT + output).verdict.outcome == outcome


@pytest.mark.parametrize(("last", "outcome"), [("a + 7", "wrong"), ("9 * a", "unclear")])
def test_the_last_of_many_like_lines_is_an_answer_if_it_is_near_the_right_one(last, outcome):
    source = RIGHT + f"for m in counts[:99]: print(m)\nprint({last})"
    assert judged(source).verdict.outcome == outcome


@pytest.mark.parametrize("own", [False, True])
def test_the_number_of_cards_under_a_label_is_an_answer(own):
    report = judged(RIGHT + "print('debug', b); print('Part 2:', len(lines))", own)
    assert (report.verdict.outcome, report.verdict.part) == ("wrong", 2)


def test_a_number_that_is_taken_by_its_position_is_named():
    words = said(judged(RIGHT + "print('Punkte:', a); print('Karten:', b + 7)"))
    assert '"Karten: 8" was taken for part 2, only because it is printed after part 1' in words


def test_a_count_of_cards_is_not_passed_over_in_silence():
    report = judged(RIGHT + "print(a); print('Total scratchcards:', len(lines))", own=True)
    assert report.verdict.outcome == "unclear"
    assert "part 2 is 18. " in said(report)
    assert "Total scratchcards: 5 " in said(report)


@pytest.mark.slow
@pytest.mark.parametrize(
    "output", ["print(0)", "print('Part 1: 0')", "print(a); print('Part 2: 1')"]
)
def test_a_constant_gets_no_neighbour_on_which_it_happens_to_be_right(output):
    report = judged(RIGHT + "assert ':' in text; " + output)
    assert report.verdict.neighbour is None
    assert "the same number for decks with other answers" in said(report)


def test_a_test_of_the_owners_answers_is_correct():
    report = judged(
        RIGHT + "assert (a, b) == (21485, 11024379), f'{a} != 21485, {b} != 11024379'", True
    )
    assert (report.verdict.outcome, report.judgement.parts) == ("correct", [1, 2])
    assert "not right" not in said(report)


def test_a_test_that_stops_at_part_1_may_quote_both_answers():
    report = judged(RIGHT + "assert a == 21485, f'{a}, and not 21485 or 11024379'", own=True)
    assert (report.verdict.outcome, report.judgement.parts) == ("correct", [1])


def test_a_title_is_no_label_when_its_part_is_asked_for():
    assert judged(RIGHT + "print('Part 2'); " + BARE, part=2).verdict.outcome == "correct"


def test_a_program_that_prints_the_own_answer_on_every_deck_is_not_wrong():
    report = judged(RIGHT + "print(3 * b + 1); print('Part 2:', 11024379)", own=True)
    assert report.verdict.outcome == "unclear"
    assert "answers for your own deck" in said(report)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("length", "total"),
    [
        (201, "int(''.join(map(str, piles))) * 10**400"),
        (184, "(b + counts.count(0) * 2**31) % 2**32"),
    ],
)
def test_huge_errors_are_shrunk_like_any_other(length, total):
    verdict = judged(RIGHT + f"print('Part 2:', {total})", length=length).verdict
    assert len(verdict.deck.cards) <= 3


@pytest.mark.slow
def test_a_layout_that_is_right_only_by_chance_is_no_clue():
    source = edited(
        ("text.splitlines()", r"text.split('\n')"), ("i + 1 + m,", "(i + 1 + m) * (i < 100),")
    )
    report = judged(source + LABELLED, layout=Layout(ending=""), length=201)
    assert report.verdict.outcome == "wrong"
    assert "line end" not in said(report)


def test_copies_are_mentioned_only_for_part_2():
    assert "cop" not in said(judged(RIGHT + "print('Part 1:', a * a)"))
    assert "cop" not in said(judged(RIGHT + SLOW + "print(a)"))
    assert "millions of copies" in said(judged(RIGHT + SLOW + "print(b)"))


def test_an_answer_that_varies():
    report = judged(edited(("sum(piles)", "sum(piles) + time.perf_counter_ns()")) + LABELLED)
    verdict = report.verdict
    assert (verdict.outcome, verdict.part, verdict.causes) == ("wrong", 2, [])
    assert "differs between runs" in said(report)


def test_part_and_match():
    assert judged(RIGHT + "print(a + 7)", part=1).verdict.outcome == "wrong"
    assert judged(RIGHT + "print(a + 7); print(b)", part=2).verdict.outcome == "correct"
    source = RIGHT + "print('x', a + 7, 'x', a, 'y', a + 7)"
    outcomes = [
        judged(source, part=1, match=re.compile(rf"{c} (\d+)")).verdict.outcome for c in "xyz"
    ]
    assert outcomes == ["correct", "wrong", "unclear"]


@pytest.mark.parametrize(
    ("code", "clue"),
    [
        ("int(label.split(' ')[1])", "when the ids are not padded"),
        ("[each[0] for each in text.split('\\n')]", "when no line end follows the last card"),
        ("[each.split('|')[2 - 1] for each in text.split('\\r\\n')[:-1]][0]", "end in CRLF"),
        ("[0, 1, 2, 4][m]", "when card 1 has 3 matches, and fails when it has 4"),
    ],
)
def test_a_crash_gets_the_one_change_that_cures_it(code, clue):
    report = judged(edited(("counts.append(", f"{code}; counts.append(")) + BARE)
    verdict = report.verdict
    assert verdict.outcome == "crashed"
    assert len(verdict.deck.cards) <= 5
    assert re.search(f"Error.*It runs .*{clue}", said(report))
    assert "--" not in said(report)


@pytest.mark.parametrize(
    ("source", "outcome", "says"),
    [
        (RIGHT, "unclear", "prints nothing"),
        ("len(5)", "crashed", "fails (exit status 1) whatever the deck is."),
        (RIGHT + LABELLED + "; assert b == 11024379", "correct", "only after printing the right"),
        (RIGHT + "print(a); assert a == 21485", "correct", "Correct for part 1 only"),
        (RIGHT + "print(a); assert a == 21485; print(b)", "unclear", "Part 1: right"),
        (RIGHT + "print(a); len(5)", "crashed", "Part 1: right"),
        (RIGHT + "assert b == 11024379; " + LABELLED, "unclear", "runs on your own deck, but"),
        (RIGHT + "print(21485)", "unclear", "answers for your own deck, whichever"),
    ],
)
def test_faults_that_no_deck_would_show(source, outcome, says):
    report = judged(source, own=True)
    verdict = report.verdict
    assert (verdict.outcome, failing_deck(verdict)) == (outcome, None)
    assert says in said(report)
    assert "--cards" not in said(report)


@pytest.mark.parametrize(
    ("error", "outcome"),
    [
        ("java.nio.file.NoSuchFileException: input.txt", "unclear"),
        ("System.IO.DirectoryNotFoundException", "unclear"),
        ("Error: Could not find or load main class Day4", "unclear"),
        ("Error: Cannot find module './day4'", "unclear"),
        ("Could not open input.txt", "unclear"),
        ("Os { code: 2, kind: NotFound }", "unclear"),
        ("Python was not found; run without arguments to install from the Store", "unclear"),
        ("ValueError: substring not found", "crashed"),
        ("System.Collections.Generic.KeyNotFoundException", "crashed"),
        ("panic: cannot find the colon", "crashed"),
    ],
)
def test_only_a_missing_file_excuses_a_crash(error, outcome):
    assert judged(f"raise Exception({error!r})").verdict.outcome == outcome


SLOW = "if b > 10**6: raise TimeoutError\n"


def test_a_stray_exit_status_is_no_crash():
    def run(deck, seconds):
        return Run(1 + deck.answers[1] % 100, str(deck.answers[1]))

    assert judged(run).verdict.outcome == "correct"


SIZED = ("[1] * len(counts)", "[1] * 201")


@pytest.mark.parametrize("edit", [SIZED, ("text.splitlines()", "text.splitlines(); lines[200]")])
def test_a_program_tied_to_its_decks_length(edit):
    assert "--cards" in said(judged(edited(edit) + LABELLED))
    assert judged(edited(edit) + LABELLED, own=True).verdict.outcome == "correct"


def test_a_wrong_program_that_is_sized_for_its_deck_keeps_its_length():
    verdict = judged(edited(SIZED, MISTAKES["window-short"][1:]) + LABELLED, own=True).verdict
    assert (len(verdict.deck.cards), sum(verdict.deck.match_counts)) == (201, 1)
    assert verdict.got == verdict.deck.answers[2] - 1


@pytest.mark.parametrize("cards", [1, 2, 3, 20, 1000])
def test_any_fixed_length(cards):
    assert judged(RIGHT + BARE, length=cards, keep_length=True).verdict.outcome == "correct"


@pytest.mark.parametrize("name", ["window-short", "side-matched-with-itself"])
def test_cards_are_never_dropped_from_a_fixed_length(name):
    verdict = judged(with_mistakes(name) + BARE, length=150, keep_length=True).verdict
    assert (len(verdict.deck.cards), verdict.causes[0].mistakes) == (150, (name,))


def test_a_program_that_is_right_by_luck_is_told_both():
    leading = r"(re.split(r'\s+', s[1:].rstrip()) for s in (left, right))"
    report = judged(edited(("left.split(), right.split()", leading)) + LABELLED, own=True)
    verdict = report.verdict
    assert (verdict.outcome, verdict.causes[0].mistakes) == ("wrong", ("empty-strings-match",))
    assert verdict.neighbour.change is Change.UNPADDED_NUMBERS
    assert "Part 1 is right on your own deck" in said(report)


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["b += 7", "b = a", "raise Exception(f'{a} and {b:,}')"])
def test_the_own_decks_answers_are_never_shown(fault):
    report = judged(f"{RIGHT}if b == 11024379: {fault}\n{LABELLED}", own=True)
    verdict = report.verdict
    assert verdict.outcome in ("wrong", "crashed")
    assert verdict.deck.answers[2] == 11024379
    assert not re.search("21485|11024379", said(report).replace(",", ""))


def test_no_check_passes_the_limit_on_runs():
    decks = []

    def run(deck, seconds):  # wrong on two decks in three, by no rule that shrinking could follow
        decks.append(deck)
        wrong = len(deck.cards) > 150 and sum(deck.match_counts) > 100 and len(decks) % 3 < 2
        return Run(0, f"Part 1: {deck.answers[1] + (wrong or len(decks) < 5)}")

    assert judged(run).verdict.outcome == "wrong"
    assert 90 <= len(decks) <= RUN_LIMIT == 120
    trials = Trials(lambda deck, seconds: Run(0), TEN_SECONDS, earlier_runs=RUN_LIMIT - 1)
    assert trials.run(decks[0]).succeeded
    with pytest.raises(OutOfRuns):
        trials.run(decks[1])


@pytest.mark.parametrize("runs_left", range(8, 20))
def test_a_run_that_is_not_made_is_not_called_slow(runs_left):
    program = runner(edited(UNCATALOGUED["squares"][:2]) + LABELLED)
    verdict = judge(Trials(program, TEN_SECONDS, RUN_LIMIT - runs_left), Task()).verdict
    assert verdict.outcome == "wrong"
    assert NoAnswer.STOPPED not in getattr(verdict.clue, "cells", [])


def test_a_small_deck_must_crash_in_the_same_way_as_the_large_one():
    two_faults = "1 / (len(lines) - 1); [0, 1, 2, 4][m]; counts.append("
    verdict = judged(edited(("counts.append(", two_faults)) + BARE).verdict
    assert verdict.run.stderr.startswith("IndexError")
    assert max(verdict.deck.match_counts) == 4


def test_once_a_fault_is_found_no_run_gets_much_longer_than_the_others_took():
    limits = []

    def run(deck, seconds):
        limits.append(seconds)
        return Run(0, f"Part 1: {deck.answers[1] + 7}", seconds=0.5)

    judged(run)
    assert limits[0] == 10
    assert limits[-1] == 4.5


@pytest.mark.parametrize("wrong_run", [1, 4], ids=["the first run", "its repeat"])
def test_of_two_runs_that_differ_the_wrong_one_is_judged(wrong_run):
    runs = count(1)

    def run(deck, seconds):
        if deck is None:
            return Run(1)
        return Run(0, f"Part 1: {deck.answers[1] + 7 * (next(runs) == wrong_run)}")

    report = judged(run)
    assert report.verdict.got == report.verdict.deck.answers[1] + 7
    assert "differs between runs" in said(report)


def test_a_line_that_changes_is_not_read_from_the_like_line_below_it():
    """Chai, a library for tests, writes a nought as +0."""
    report = judged(RIGHT + "for n in a, b: print('expected', n or '+0', 'to equal 7')", own=True)
    assert (report.verdict.outcome, report.judgement.parts) == ("correct", [1, 2])
