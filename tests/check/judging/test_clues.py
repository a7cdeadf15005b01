"""The one clue of a report, and its table."""

import pytest

from scratchcards.check.cards import BLANK, swapped
from scratchcards.check.clues import Change, Neighbour
from scratchcards.check.decks import deck_of
from scratchcards.check.judging import trials
from scratchcards.check.judging.neighbours import neighbours
from scratchcards.check.layout import Layout
from scratchcards.check.run_result import Run
from scratchcards.cli.check_words.screen import screen

from in_process import counting, judged, rows_from_the_verdict_on, said, shown
from programs import BARE, LABELLED, MISTAKES, RIGHT, UNCATALOGUED, edited, with_mistakes

pytestmark = pytest.mark.usefixtures("shared_decks")

SCORE, ADD = "2 ** (m - 1) if m else 0", "piles[j] += piles[i]"
TRIANGLE = edited((SCORE, "m * (m + 1) // 2"))


def test_the_table():
    assert shown(judged(TRIANGLE + LABELLED))[-11:-4] == [
        "Your program was also run on 6 decks of 12 cards, in which only card 1 can have",
        "matches. This table has a column for each of those decks.",
        "Matches on card 1      0   1   2   3   4   10",
        "Part 1, by the rules   0   1   2   4   8  512",
        "Your program           0   1   3   6  10   55",
        "                               ^",
        "The first match is worth one point, and each further one doubles that.",
    ]


@pytest.mark.parametrize(
    ("edit", "table"),
    [
        (("sum(piles)", "sum(piles) + 5"), "rules 1 2 3 4 Your program 6 7 8 9"),
        ((ADD, ADD + " * 2"), "rules 12 13 14 15 16 22 Your program 12 14 16 18 20 32"),
        ((ADD, "piles[j] += min(piles[i], 2)"), "rules 13 15 18 22 Your program 13 15 17 19"),
        ((ADD, ADD + " * (i < 9)"), "rules 13 13 13 13 13 Your program 13 13 13 12 12"),
        ((SCORE, "2 if m == 1 else 2**m // 2"), "rules 0 1 2 4 8 512 Your program 0 2 2 4 8 512"),
    ],
    ids=["blank", "matches", "in a row", "which card", "right on the row's last deck"],
)  # fmt: skip
def test_the_first_wrong_row_is_shown(edit, table):
    assert table in said(judged(edited(edit) + LABELLED))


def test_a_program_for_one_length_gets_the_rows_at_that_length():
    source = edited(("[1] * len(counts)", "[1] * 201"), (ADD, ADD + " * 2"))
    words = said(judged(source + LABELLED, own=True))
    assert "card 1 0 1 2 3 4 10 Part 2, by the rules 201 202 203" in words
    assert "6 decks of 201 cards" in words


@pytest.mark.parametrize(("cards", "steps"), [(2, [0, 1]), (3, [0, 1, 2]), (5, [0, 1, 2, 3, 4])])
def test_no_step_is_shown_that_a_short_fixed_length_has_no_room_for(cards, steps):
    report = judged(RIGHT + "print('Part 1:', 7 * a + 3)", length=cards, keep_length=True)
    assert list(report.verdict.clue.plan.decks) == steps


def test_no_table_has_just_one_column():
    report = judged(RIGHT + "print('Part 1:', sum(map(int, held)))", length=1, keep_length=True)
    assert (report.verdict.outcome, "also run on" in said(report)) == ("wrong", False)


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ("if counts[0] == 4: a = float('nan')", "0 1 3 6 nan 55"),
        ("assert counts[0] != 4", "0 1 3 6 crash 55"),
        ("if counts[0] == 4: raise TimeoutError", "0 1 3 6 slow 55"),
        ("if counts[0] == 4: a = ''", "0 1 3 6 nothing 55"),
        ("if counts[0] == 4: a = 12 * 10**498", "0 1 3 6 1.2e499 55"),
        ("if counts[0] == 4: a = 2**63", "0 1 3 6 9223372036854775808 55"),
        ("if counts[0] == 4: a = 21480", "0 1 3 6 ... 55"),
    ],
)
def test_odd_cells(line, cells):
    assert f"Your program {cells} " in said(judged(f"{TRIANGLE}{line}\n{LABELLED}", own=True))


@pytest.mark.parametrize("number", [0, 14427616])
def test_a_number_that_never_changes_gets_no_table(number):
    report = judged(RIGHT + f"print('Part 1:', a); print('Part 2: {number}')")
    assert (report.verdict.outcome, report.verdict.clue) == ("wrong", None)
    assert "It printed the same number for decks with other answers. Part 1" in said(report)


@pytest.mark.parametrize("own", [True, False])
@pytest.mark.parametrize(
    ("output", "clue"),
    [
        (
            "print('Part 1:', a)",
            "decks with other answers. So either no match is ever found, as when",
        ),
        ("print(a)", "If that is for part 1, then either no match is ever found"),
        (
            "print('Part 2:', b)",
            "just the number of cards. So either no match is ever found, or",
        ),
    ],
    ids=["0", "0 without a label", "the number of cards"],
)
def test_two_fixed_numbers_leave_two_places_to_look(output, clue, own):
    source = edited(("set(winning)", "set(map(int, winning))")) + "assert ':' in text\n"
    words = said(judged(source + output, own=own))
    assert clue in words
    assert "also run on" not in words


def test_a_program_that_takes_standard_input_is_not_said_to_read_no_deck():
    words = said(judged(edited(("set(winning)", "set(map(int, winning))")) + "print(a)"))
    assert "Does it ever find a match" in words
    assert "read that file" not in words


def test_a_word_is_not_called_a_number():
    assert "number" not in said(judged(RIGHT + "print('Part 1:', a); print('Part 2: None')"))


def test_a_crash_on_a_row_is_not_taken_for_the_fault():
    words = said(judged(TRIANGLE + "assert len(lines) != 4\n" + LABELLED))
    assert "Your program 0 1 3 6 10 55" in words


def test_a_likely_cause_is_the_only_clue():
    words = said(judged(with_mistakes("window-short") + LABELLED))
    assert "Likely cause: window-short" in words
    assert not any(
        other in words for other in ("Your program 12", "It is right when", "first shows")
    )


def test_so_is_a_neighbour_that_says_it_all():
    report = judged(edited(UNCATALOGUED["first-held-lost"][:2]) + LABELLED)
    assert "It is right when the match is the second held number" in said(report)
    assert "Look at" not in said(report)
    assert len([line for line in shown(report) if line.startswith("Card")]) == 2


def test_without_a_table_any_neighbour_is_the_clue():
    report = judged(edited((ADD, ADD + " * (counts[i:i + 2] != [2, 2])")) + LABELLED)
    assert "It is right when card 2 has 1 match, and wrong when it has 2. Part 1" in said(report)


def test_a_table_comes_with_its_rule_and_no_guess():
    words = said(judged(edited(("sum(piles)", "sum(piles) - sum(map(bool, counts))")) + LABELLED))
    assert "^^ Every card counts once, and each match wins one more. Part 1" in words


@pytest.mark.parametrize(
    ("sides", "blames_padding"),
    [
        ("left.strip().split(' '), right.strip().replace('61', '0').split(' ')", True),
        ("(label + left).split()[1:], right.replace('61', '0').split()", False),
        ("[n for n in left.split() for n in (n, n[0])], right.split()", False),
    ],
    ids=["empty pieces", "an id among the numbers", "2 inside 21"],
)
def test_padding_is_named_only_if_single_spaces_are_right(sides, blames_padding):
    report = judged(edited(("left.split(), right.split()", sides)) + "print('Part 1:', a)")
    assert isinstance(report.verdict.clue, Neighbour)
    assert ("padded" in said(report), "two digits" in said(report)) == (
        blames_padding,
        not blames_padding,
    )


@pytest.mark.parametrize(
    ("bug", "marked"), [("held-cut", "21"), ("misses-99", "9999"), ("short-ones-match", "7")]
)
def test_the_number_that_a_neighbour_names_is_marked(bug, marked):
    lines = screen(judged(edited(UNCATALOGUED[bug][:2]) + LABELLED))
    spans = [(line.text, mark) for line in lines for mark in line.marks if mark.style == "reverse"]
    assert "".join(text[mark.start : mark.end] for text, mark in spans) == marked
    assert bug != "held-cut" or spans[0][1].start > spans[0][0].index("|")


def test_of_two_mistakes_that_give_the_same_numbers_neither_is_favoured():
    words = said(judged(edited((SCORE, "2**m")) + "print(a)"))
    assert "it is one of these two, and the numbers cannot tell which" in words
    assert "Either: doubled-once-more" in words
    assert "Or: empty-strings-match" in words


@pytest.mark.parametrize("number", ["3 * a + 1", "3 * b", "len(lines) + sum(counts) - 1"])
def test_the_part_of_a_lone_number_is_not_guessed(number):
    report = judged(RIGHT + f"print({number})", own=True)
    assert report.verdict.part is None
    assert "^" not in said(report)
    assert "Part 1, by the rules 0 0 0 0 Part 2, by the rules 1 2 3 4" in said(report)
    assert "In part 1, a card without a match is worth no points. In part 2, every" in said(report)


def test_a_number_of_unknown_part_gets_a_neighbour_that_claims_no_part():
    report = judged(edited(UNCATALOGUED["nine-winners"][:2]) + "print(a)")
    assert report.verdict.part is None
    assert "It prints one of the two answers when the match is the first winning" in said(report)


def test_a_row_of_one_deck_settles_no_part():
    source = RIGHT + "print(a if '21 22 23' in text else 7 + sum(map(int, held)))"
    assert judged(source, length=1, keep_length=True).verdict.part is None


@pytest.mark.parametrize(("number", "part"), [("a", 1), ("b", 2)])
def test_being_right_on_the_row_of_matches_gives_a_lone_number_its_part(number, part):
    report = judged(edited(UNCATALOGUED["held-cut"][:2]) + f"print({number})")
    assert (report.verdict.part, report.judgement.parts) == (part, [part])


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (RIGHT + "print(a if a == 21485 else 3 * a + 1)", "Its number is right on your own deck"),
        (RIGHT + "assert a == 21485 or 3 not in counts; " + LABELLED, "It runs on your own deck"),
    ],
)
def test_an_own_deck_that_hides_the_fault_is_always_said_to(source, says):
    assert f"{says}, which hides this fault." in said(judged(source, own=True))


def test_the_title_says_if_only_one_part_is_correct():
    assert shown(judged(RIGHT + BARE))[0] == "Correct."
    assert said(judged(RIGHT + "print(a)")).startswith("Correct for part 1 only")


def test_an_original_is_not_called_a_copy():
    assert shown(judged(with_mistakes("window-short") + "print(b)"))[5:7] == [
        "  Card 1: 1 match (21); only the original; adds 1 to card 2.",
        "  Card 2: no match; the original and 1 copy.",
    ]


@pytest.mark.slow
def test_of_a_long_deck_the_cards_that_matter_are_shown():
    report = judged(edited(("sum(piles)", "sum(piles) % 10**6")) + LABELLED)
    assert f"Card {report.verdict.neighbour.card_id}: 21" in said(report)
    assert f"of {len(report.verdict.deck.cards)} cards. --save" in said(report)


PROGRAMS = {
    **{name: with_mistakes(name) + BARE for name in MISTAKES},
    **{name: edited(each[:2]) + BARE for name, each in UNCATALOGUED.items()},
    "two causes": edited((SCORE, "2**m")) + "print(a)",
    "a pair": with_mistakes("empty-strings-match", "window-short") + BARE,
    "500 digits": RIGHT + "print('Part 2:', f'{b}' * 500)",
    "a long error": RIGHT + "if counts[0] > 1: raise Exception(('x' * 150 + '\\n') * 40)\n" + BARE,
}


@pytest.mark.slow
@pytest.mark.parametrize("source", PROGRAMS.values(), ids=PROGRAMS)
def test_a_short_deck_is_whole_and_the_verdict_is_in_sight_above_the_prompt(source):
    report = judged(source, own=True)
    assert rows_from_the_verdict_on(report) <= 23
    cards = report.verdict.deck.text.splitlines()
    assert len(cards) > 12 or set(cards) <= set(shown(report))


def test_an_empty_string_is_a_clue():
    words = said(judged(edited(("left.split(), ", "list(map(int, left.split(' '))), ")) + BARE))
    assert "The error is about an empty string." in words


def test_a_crash_on_large_piles_says_how_large():
    report = judged(RIGHT + "assert b < 10**6; " + BARE)
    assert f"comes to {report.verdict.deck.answers[2]:,} cards" in said(report)


def test_what_was_printed_before_a_crash_was_printed_for_the_deck_that_is_shown():
    source = RIGHT + "if len(lines) > 99: print(a)\nassert max(counts) < 3\nprint(b)"
    assert "decks, and no answer on the one above. Part 2" in said(judged(source))
    assert "Part 1: right on all" in said(judged(source.replace("99", "0")))


def test_a_build_that_fails_is_not_shrunk():
    program, decks = counting("raise SyntaxError")
    assert judged(program, own=True).judgement.gets_nowhere
    assert len(decks) == 4


def test_a_program_that_dies_alike_of_a_deck_and_of_none_still_is():
    def run(deck, seconds):
        return Run(0, "0") if deck and len(deck.cards) <= 6 else Run(-11)

    assert len(judged(run).verdict.deck.cards) == 7


def test_a_missing_file_is_no_excuse_unless_it_is_missed_on_the_whole_survey():
    source = RIGHT + "if len(lines) == 187: open('no such table')\n" + BARE
    assert judged(source).verdict.outcome == "crashed"


@pytest.mark.slow
@pytest.mark.parametrize(("seconds", "fewest", "most"), [(0, 90, 120), (1, 50, 70)])
def test_shrinking_stops_at_its_fair_share_of_runs(monkeypatch, seconds, fewest, most):
    program, decks = counting(
        edited(("sum(piles)", "sum(piles) + (sum(piles) > 99_999)")) + LABELLED
    )
    monkeypatch.setattr(
        trials, "time", type("Clock", (), {"monotonic": lambda: seconds * len(decks)})
    )
    judged(program)
    assert fewest <= len(decks) <= most


def test_a_program_that_looks_cards_up_by_their_numbers_gets_a_true_table():
    by_numbers = "list({line.partition(':')[2]: line for line in text.splitlines()}.values())"
    source = edited(("text.splitlines()", by_numbers), (ADD, "piles[j] += min(piles[i], 2)"))
    assert "Your program 13 15 17 19" in said(judged(source + LABELLED))


def test_a_clue_names_a_number_as_it_is_written_on_the_other_deck():
    deck = deck_of([BLANK, swapped(BLANK, 61, 99)], Layout())
    neighbour = next(each for each in neighbours(deck, True) if each.change is Change.NUMBER)
    assert (neighbour.old, neighbour.new) == ((99,), (62,))
    assert "| 62 63 " in neighbour.deck.text
