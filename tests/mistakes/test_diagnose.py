import json
import re
from decimal import Decimal
from functools import cache
from itertools import combinations
from math import ceil, floor
from random import Random

import pytest

from scratchcards.cli import diagnose as command
from scratchcards.mistakes.catalogue import SPELLINGS
from scratchcards.mistakes.diagnose import causes as causes_of
from scratchcards.mistakes.diagnose import diagnose
from scratchcards.mistakes.numbers import pasted
from scratchcards.mistakes.replay import SINGLES, Replay, all_suspects
from scratchcards.reading.deck import read_deck
from scratchcards.reading.reader import Reader

from programs import MISTAKES, RIGHT, answers, edited, with_mistakes
from support import EXAMPLE, FULL_SIZE, ROOT, TWELVE, generated, run

TEXT = FULL_SIZE.read_text()
REPLAYS = {}


@cache
def deck_from(text):
    return read_deck(text.encode(), Reader())


def replay_of(deck):
    return REPLAYS.setdefault((*deck.texts, *deck.names), Replay(deck))


@pytest.fixture(autouse=True)
def shared_replays(monkeypatch):
    """Replaying all mistakes on a deck takes a second, so the tests share that work."""
    monkeypatch.setattr("scratchcards.mistakes.diagnose.Replay", replay_of)


def named(text, *numbers):
    """For each part that is wrong, the mistakes of each cause."""
    findings = diagnose(deck_from(text), {at: pasted(str(n)) for at, n in enumerate(numbers, 1)})
    wrong = [each for each in findings.values() if each.verdict != "correct"]
    return [[cause.mistakes for cause in each.causes] for each in wrong]


def test_every_mistake_has_a_program_and_is_documented():
    names = {spelling.name for spelling in SPELLINGS}
    assert names == set(MISTAKES)
    assert names <= set(re.findall("`(.*?)`", (ROOT / "docs/stuck.md").read_text()))


@pytest.mark.parametrize("name", MISTAKES)
def test_each_mistake_is_named_first(name):
    causes = named(TEXT, *answers(with_mistakes(name), TEXT))
    assert {each[0] for each in causes} == {(name,)}


@pytest.mark.slow
def test_pairs_are_named():
    pairs = [(a, b) for a, b in combinations(MISTAKES, 2) if MISTAKES[a][0] != MISTAKES[b][0]]
    for at, pair in enumerate(Random(0).sample(pairs, 25)):
        text = generated(seed=at % 2)
        numbers = answers(with_mistakes(*pair), text)
        parts = named(text, *numbers)
        found = {name for causes in parts for cause in causes for name in cause} & set(pair)
        assert all(parts), pair
        # One mistake may hide the other altogether, and then it is the whole cause.
        assert answers(with_mistakes(*found), text) == numbers, pair


@pytest.mark.parametrize("number", ["21501", "21501.5", "21502"])
def test_half_points_cut_or_rounded(number):
    assert named(TEXT, number) == [[("half-point",)]]


def test_a_cause_of_both_numbers_comes_first():
    # Two mistakes give this part 2, and the part 1 that goes with it tells them apart.
    unstripped = edited(("left.split(), right.split()", "left.split(' '), right.split(' ')"))
    for source, name in [
        (unstripped, "empty-strings-match"),
        (with_mistakes("window-long"), "window-long"),
    ]:
        causes = named(TEXT, *answers(source, TEXT))[-1]
        assert (causes[0], len(causes)) == ((name,), 2)
        given = dict(enumerate(map(Decimal, answers(source, TEXT)), 1))
        assert [not each.doubt for each in diagnose(deck_from(TEXT), given)[2].causes] == [
            True,
            False,
        ]


@pytest.mark.slow
@pytest.mark.parametrize("text", [TEXT, generated()], ids=["full-size", "generated"])
@pytest.mark.parametrize("part", [1, 2])
def test_few_numbers_have_a_likely_cause(text, part):
    replay = replay_of(deck_from(text))
    right = replay.answer(part)
    given = {cut(replay.answer(part, each)) for each in all_suspects() for cut in (floor, ceil)}
    given.discard(right)

    def is_likely(number):
        found = causes_of(part, {part: [(replay, Decimal(number))]}, replay)
        return any(not cause.doubt for cause in found)

    for low, high in [(100, 3000), (3000, 100_000), (right // 2, right * 3 // 2)]:
        fitting = [number for number in given if low <= number <= high]
        assert fitting
        if len(fitting) >= (most := (high - low) / 100):
            assert sum(map(is_likely, fitting)) < most


def test_a_pair_that_chance_could_give_is_only_possible():
    number = answers(with_mistakes("five-winners", "times-two"), TEXT)[0]
    said = run("diagnose", FULL_SIZE, "--part1", number).stdout
    assert re.search("Possible cause.*may be chance.*scratchcards check", said, re.DOTALL)
    assert "Likely" not in said


def test_six_cards_are_too_few_to_tell():
    replay = replay_of(deck_from(EXAMPLE.read_text()))
    for part in (1, 2):
        for number in {floor(replay.answer(part, each)) for each in SINGLES} - {
            replay.answer(part)
        }:
            found = causes_of(part, {part: [(replay, Decimal(number))]}, replay)
            assert {cause.doubt[:30] for cause in found} == {"Six cards are too few to tell:"}


@pytest.mark.parametrize("written", [repr, "{:.0f}".format, "{:.5e}".format])
def test_a_rounded_float_fits(written):
    source = edited(MISTAKES["points-as-window"][1:], ("+= piles[i]", "+= float(piles[i])"))
    assert named(TEXT, 21485, written(answers(source, TEXT)[1]))[0][0] == ("points-as-window",)


def test_only_a_float_may_be_rounded():
    exact = answers(with_mistakes("points-as-window"), TEXT)[1]
    assert named(TEXT, 21485, exact + 12345) == [[]]
    steep = generated(steepest=True)
    one, two = answers(RIGHT, steep)
    assert named(steep, one, repr(float(two))) == [[("rounded-float",)]]


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("caret-is-xor", ("2 ** (m - 1) if m else 0", "2 ^ m")),
        ("shift-by-minus-one", ("2 ** (m - 1) if m else 0", "1 << (m - 1) if m else -(2**31)")),
        ("only-originals-counted", ("sum(piles)", "len(piles) + 1")),
        ("overflow", ("sum(piles)", "(sum(piles) + 2**15) % 2**16 - 2**15")),
        (
            "stops-at-first-loser",
            ("    for j in", "    if not m: del piles[i + 1 :]\n    for j in"),
        ),
    ],
)
def test_other_spellings(name, edit):
    assert named(TEXT, *answers(edited(edit), TEXT))[0][0] == (name,)


def test_swapped_parts_and_the_example():
    assert named(TEXT, 11024379, 21485) == [[("parts-swapped",)]] * 2
    assert named(TEXT, 13, 30) == [[("example-answer",)]] * 2
    assert named(EXAMPLE.read_text(), 13, 30) == []


@pytest.mark.parametrize(
    ("name", "where"),
    [("last-line-dropped", "on card 201."), ("blank-line-counted", "after the last card.")],
)
def test_where_a_lines_mistake_shows(name, where):
    given = {2: Decimal(answers(with_mistakes(name), TEXT)[1])}
    assert where in diagnose(deck_from(TEXT), given)[2].causes[0].message


def test_where_a_mistake_shows_is_told_by_id():
    text = "Card 7: 11 12 | 11 14\nCard 8: 11  2 | 13  4\nCard 9: 11 12 | 13 14\n"
    messages = [cause.message for cause in diagnose(deck_from(text), {1: Decimal(2)})[1].causes]
    assert re.search("single space.* on card 8. Split", messages[0])


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize(
    "given", [(21485, 11024379), (11024379, 21485), (21518, 11024178), (20000, 11024380)]
)
def test_nothing_gives_the_answer_away(given, flags, tmp_path, capsys):
    (deck := tmp_path / "deck").write_text(TEXT + "21485\n")
    status = command.run([str(deck), f"--part1={given[0]}", f"--part2={given[1]}", *flags])
    said = "".join(capsys.readouterr()).replace(str(deck), "")
    assert re.search("correct|too.(low|high)", said)
    assert not re.search("[0-9]", re.sub("[Pp]art ?[12]|card [0-9]+|skipped 1 line|202", "", said))
    assert status == (given != (21485, 11024379))


def test_json():
    result = json.loads(run("diagnose", FULL_SIZE, "--part2", "1,607,956", "--json").stdout)
    [cause] = result["part2"]["causes"]
    assert result == {"part2": {"verdict": "too-low", "causes": [cause]}, "warnings": []}
    assert (list(cause), cause["mistakes"]) == (["mistakes", "message", "likely"], ["window-short"])
    assert cause["likely"] is True


def test_no_cause_points_to_check():
    said = run("diagnose", FULL_SIZE, "--part1", "30000").stdout
    assert re.match(r"Part 1: too high.*No known mistake.*scratchcards check", said, re.DOTALL)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [re.sub(".*:", "", TWELVE), TWELVE.replace(" ", " " * 300), "|", generated(300, 0, True)],
    ids=["unlabelled", "wide", "empty-sides", "steepest"],
)
def test_unusual_decks(text):
    right = answers(RIGHT, text if ":" in text else re.sub("(?m)^(?=.)", ":", text))
    assert named(text, *right) == []
    assert named(text, 123456789, 123456789) == [[], []]


@pytest.mark.parametrize(
    "text", ["21485", "21,485", " 21485.0\n", "21 485", "21_485", "21\u202f485", "2.1485E4"]
)
def test_numbers_as_people_paste_them(text):
    assert pasted(text) == 21485


@pytest.mark.parametrize("text", ["", "21.485", "21,48", "NaN", "1e999999999", "13 30", "٤"])
def test_unclear_numbers_are_refused(text):
    done = run("diagnose", EXAMPLE, "--part1", text)
    assert done.returncode == 2
    assert done.stdout == ""
    assert "--part1" in done.stderr


def test_refusals():
    assert "--part1 N" in run("diagnose", EXAMPLE).stderr
    assert "1,000 cards" in run("diagnose", "--part1", 1, stdin="1 | 2\n" * 1001).stderr
    wide = "1 " * 20_000 + "| 2\n"
    assert "limit of 1 MB" in run("diagnose", "--part1", 1, stdin=wide * 30).stderr
    assert "limit of 10 MB" in run("explain", stdin=wide * 300).stderr


def test_a_negative_number_is_not_taken_for_a_flag():
    assert run("diagnose", FULL_SIZE, "--part1", "-1,234").stdout.startswith("Part 1: too low.")


def test_of_two_mistakes_that_fit_the_one_that_people_make_more_often_comes_first():
    [causes] = named(EXAMPLE.read_text(), 13, 29)
    assert causes[:2] == [("stops-at-first-loser",), ("last-line-dropped",)]


def test_a_dot_that_could_mean_two_things_gets_both_spellings_of_its_own_digits():
    with pytest.raises(ValueError, match=r"thousands write 34251, and for decimals 34\.2510$"):
        pasted("34.251")
    assert pasted("34.2510") == Decimal("34.251")


@pytest.mark.parametrize(
    ("text", "number"),
    [("22001,5", "22001.5"), ("22.001,50", "22001.5"), ("13,5", "13.5"), ("34\u2019251", "34251"),
     ("34251.", "34251"), ("34,251.", "34251"), ("[25049]", "25049"), ("'13'", "13"),
     ("\u221225", "-25")],
)  # fmt: skip
def test_other_countries_numbers_and_a_full_stop(text, number):
    assert pasted(text) == Decimal(number)


@pytest.mark.parametrize("text", ["21,48", "21485,11024379", "13 30"])
def test_what_has_no_words_is_not_told_to_leave_them_out(text):
    with pytest.raises(ValueError, match="not one number"):
        pasted(text)


@pytest.mark.parametrize("text", ["=25049", "25049;", "\u201325049", "[]"])
def test_a_sign_beside_the_digits_is_not_said_to_be_between_them(text):
    with pytest.raises(ValueError, match="with no other signs"):
        pasted(text)


@pytest.mark.parametrize(
    ("number", "causes"),
    [("1.10244e+07", [("rounded-float",)]), ("1.10245e+07", []), ("1.1e+07", []), ("11024400", [])],
)
def test_six_digits_as_c_plus_plus_prints_them_are_rounded(number, causes):
    [found] = named(TEXT, 21485, number)
    assert [cause for cause in found if len(cause) == 1] == causes


def test_a_mistake_is_known_by_its_first_six_digits():
    printed = f"{answers(with_mistakes('window-short'), TEXT)[1]:g}"
    assert (printed, named(TEXT, 21485, printed)[0][0]) == ("1.60796e+06", ("window-short",))


@pytest.mark.parametrize("text", ["1,35,90,635", "13\u2009590\u2009635"])
def test_digits_may_be_grouped_as_any_locale_does(text):
    assert pasted(text) == 13590635


@pytest.mark.parametrize("number", ["1,10244E+07", "1.10E+07", "1,10244e+07"])
def test_a_spreadsheet_rounds_to_the_digits_that_it_shows(number):
    assert named(TEXT, 21485, number) == [[("rounded-float",)]]
    assert ("rounded-float",) not in named(TEXT, 21485, "1.11E+07")[0]


@pytest.mark.parametrize("number", ["0E+9", "0e9", "1E+07", "1,1E+07"])
def test_a_number_with_too_few_digits_is_told_only_that(number):
    said = run("diagnose", FULL_SIZE, "--part2", number).stdout
    assert said == "Part 2: this number has too few digits to judge by, so print them all.\n"


def test_but_if_it_is_the_very_answer_it_is_only_called_correct():
    assert run("diagnose", "--example", "--part2", "3E+1").stdout == "Part 2: correct.\n"


@pytest.mark.parametrize(("number", "is_said"), [("22001,5", True), ("22001,0", False)])
def test_an_answer_is_said_to_be_a_whole_number(number, is_said):
    said = run("diagnose", FULL_SIZE, "--part1", number).stdout
    assert said.startswith("Part 1: too high. An answer is always a whole number.\n") == is_said


def test_the_example_needs_no_file():
    assert run("diagnose", "--example", "--part1", 13).stdout == "Part 1: correct.\n"
    assert run("diagnose", "--example", FULL_SIZE, "--part1", 13).returncode == 2
