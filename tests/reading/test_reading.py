import codecs
import io
import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scratchcards import Answer, DeckError, DeckWarning, parse, solve, solve_file
from scratchcards.reading.problems import suggest_damage

from support import EXAMPLE, TWELVE, Trickle, generated, outcome, streamed

pytestmark = pytest.mark.usefixtures("each_path")

LINES = TWELVE.splitlines(keepends=True)
UNLABELLED = re.sub(".*:", "", TWELVE)


def with_line(number, text):
    return "".join([*LINES[: number - 1], text, *LINES[number:]])


def ending(number, text):
    """The deck with the last number on a line replaced."""
    return with_line(number, f"{LINES[number - 1][:-3]}{text}\n")


@st.composite
def saved_decks(draw):
    """One deck, written in any mix of the accepted forms."""
    label = draw(st.sampled_from(["Card {:3}:", "CARD{:03} :", "卡 {}:", "a: b {}:", "x:", ""]))
    gap = draw(st.sampled_from([" ", "  ", "\t", "\xa0", ",", ", ", "\u2003", "\u200b"]))
    number = draw(st.sampled_from(["{}", "{:2}", "{:02}", "{:018}"]))
    bar = draw(st.sampled_from([" | ", "|"]))
    indent = draw(st.sampled_from(["", "    "]))
    ends = draw(st.lists(st.sampled_from(["\n", "\r\n", "\r", " \n", "\n\t\n"]), min_size=1))
    text = ""
    for card in parse(TWELVE):
        sides = (gap.join(map(number.format, side)) for side in (card.winning, card.held))
        text += indent + label.format(card.id) + bar.join(sides) + ends[card.id % len(ends)]
    text = text.rstrip() if draw(st.booleans()) else text
    mark, encoding = draw(
        st.sampled_from([("", "utf-8"), *(("\ufeff", f"utf-{n}") for n in (8, "16-le", "16-be"))])
    )
    return (mark + text).encode(encoding)


@pytest.mark.slow
@given(saved_decks(), st.lists(st.integers(1, 700), min_size=1))
def test_accepted_forms_give_the_same_answers_wherever_reads_end(data, sizes):
    assert solve(data) == streamed(data, sizes) == (492, 870, 12, ())


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_line_numbers_hold_wherever_the_first_read_ends(encoding):
    data = (TWELVE + "Antwort \U0001f384\n").replace("\n", "\r\n").encode(encoding)
    for edge in range(1, len(data)):
        answer = streamed(data, [3, edge, len(data)])
        assert (answer.part2, [each.line for each in answer.warnings]) == (870, [13])


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_deck_larger_than_the_buffer(encoding):
    text = generated(2500)
    data = text.replace("Card", "卡" * 150).encode(encoding)
    assert solve(data) == solve_file(io.BytesIO(data)) == solve(text)


pieces = st.sampled_from(
    [b"Card", b" 1", b"2 ", b":", b"|", b"\n", b"\r", codecs.BOM_UTF16_LE, TWELVE.encode()]
)


@given(st.lists(pieces | st.binary(max_size=4)).map(b"".join) | st.binary(), st.integers(1, 200))
def test_any_bytes_give_an_answer_or_a_deck_error(data, size):
    result = outcome(solve, data)
    assert result == outcome(solve_file, Trickle(data, [size]))
    assert isinstance(result, Answer) or result[0].isprintable()


def test_a_number_sign_may_be_a_label():
    assert solve("#1: 1 | 1\n#2: 1 | 2") == (1, 3, 2, ())


@pytest.mark.parametrize("end", ["", "\n", "\r\n", "\r"])
def test_a_list_of_lines_with_or_without_their_ends(end):
    lines = [line + end for line in TWELVE.splitlines()]
    assert solve(lines) == solve([line.encode() for line in lines]) == (492, 870, 12, ())
    assert parse(lines) == parse(TWELVE)
    assert solve([end, *lines, "492"]).warnings[0].line == 14


def test_numbers_compare_by_value():
    assert solve(f"0 07 {'9' * 18} | 00 7 {'9' * 18} {'9' * 17}8").part1 == 4


def test_undecodable_text_is_just_text():
    assert solve(b"Tag f\xfcr Tag\n" + TWELVE.encode())[:2] == (492, 870)
    assert solve("\ud800\n" + TWELVE)[:2] == (492, 870)


@pytest.mark.parametrize(
    ("text", "answers", "code", "line", "says"),
    [
        ("Day 4\n\n" + TWELVE, (492, 870), "skipped-text", 1, "1 line of text before"),
        (TWELVE + "492\n870\n", (492, 870), "skipped-text", 13, "2 lines of text after"),
        (f"```\n{TWELVE}```", (492, 870), "skipped-text", 1, "before .* and 1 line .* after"),
        (with_line(1, ""), (236, 436), "id-gap", 1, "card 2 is the first"),
        (with_line(4, ""), (476, 460), "id-gap", 4, "card 5 follows card 3"),
        ("Card 0: 1 | 2\nCard 1: 1 | 2", (0, 2), "id-gap", 1, "card 0"),
        ("1: 1 | 2\n3: 1 | 2\n5: 1 | 2", (0, 3), "id-gap", 2, "2 times"),
        (with_line(8, "# " + LINES[7]), (492, 870), "commented-card", 8, "still counts"),
        (with_line(1, "//" + LINES[0]), (492, 870), "commented-card", 1, "still counts"),
        (ending(12, ""), (492, 870), "odd-shape", 12, "10 winning and 24 held"),
        (TWELVE[:-2], (492, 870), "cut-short", 12, "lost a digit"),
        (TWELVE[:-2] + " \n\n", (492, 870), "cut-short", 12, "lost a digit"),
        (ending(4, "65"), (508, 894), "repeated-match", 4, "65 is held more than once"),
        (ending(12, " 4") + "\n", (493, 870), "wins-past-end", 12, "at least 1 card missing"),
        (
            "1 2 3 | 1 2 3\n1 2 3 | 1 2 4\n7 8 9 | 1 2 3",
            (6, 7),
            "wins-past-end",
            3,
            "2 cards win more",
        ),
    ],
)
def test_warnings(text, answers, code, line, says):
    answer = solve(text)
    [warning] = answer.warnings
    assert (answer[:2], warning.code, warning.line) == (answers, code, line)
    assert re.search(says, warning.message)
    assert solve(text, part=1).warnings == answer.warnings
    with pytest.raises(DeckError, match=says) as refused:
        solve(text, strict=True)
    assert refused.value.line == line


def test_cut_short_needs_five_equally_long_cards_before():
    assert not solve("10 | 20\n" * 4 + "10 | 2").warnings
    assert not solve("10 |  20\n" + "10 | 20\n" * 8 + "10 | 2").warnings
    assert solve("10 | 20\n" * 5 + "10 | 2").warnings[0].code == "cut-short"


def test_repeats_can_be_chosen():
    assert solve(ending(4, "65"), repeats="each") == (508, 894, 12, ())
    assert solve(ending(4, "65"), repeats="once") == (492, 870, 12, ())
    assert solve("1 1 | 1 2 2\n1 1 | 2 2 2") == (1, 3, 2, ())


BARE_IDS = TWELVE.replace("Card", "").replace(":", "")


@pytest.mark.parametrize(
    ("text", "line", "column", "says"),
    [
        *(
            (ending(8, piece), 8, 115, "is not a number")
            for piece in ["4O", "-4", "+4", "1_0", "1.5", "٤", "²", "4:"]
        ),
        (ending(8, "1" * 19), 8, 115, "18 digits"),
        (f"Card {'1' * 5000}: 1 | 2", 1, 6, "18 digits"),
        (ending(8, "|"), 8, 115, "second bar"),
        (with_line(8, LINES[7].replace("|", " ")), 8, 117, "no bar"),
        (TWELVE + "cArD13", 13, 7, "no bar"),
        (with_line(8, LINES[7][:80] + "\n" + LINES[7][80:]), 9, 2, "wrapped"),
        (TWELVE * 2, 13, None, "pasted twice.*ignore_ids=True"),
        (TWELVE + EXAMPLE.read_text(), 13, None, "example appended"),
        (TWELVE + LINES[-1], 13, None, "ignore_ids=True"),
        (re.sub(r"Card +(\d+):", lambda m: f"{int(m[1]) - 1},", TWELVE), 1, None, "0, 1, 2, 3, 4"),
        ("".join(BARE_IDS.splitlines(True)[6:]), 1, None, "7, 8, 9, 10, 11"),
        (with_line(4, LINES[3].replace("|", "\uff5c")), 4, 117, "FULLWIDTH VERTICAL LINE"),
        (with_line(4, LINES[3].replace(":", "\uff1a")), 4, 1, "FULLWIDTH COLON"),
        (ending(8, "4\u041e"), 8, 115, "CYRILLIC CAPITAL LETTER O"),
        (UNLABELLED.replace("|", "\u2502"), None, None, "BOX DRAWINGS"),
        (BARE_IDS, 1, None, "ids without a colon.*ignore_ids=True"),
        ("", None, None, "empty"),
        (" \n\n", None, None, "empty"),
        ("Please log in to get your puzzle input.", None, None, "session cookie"),
        ("404 Not Found", None, None, "failed download"),
        ("500 Internal Server Error", None, None, "failed download"),
        ("Do not request this before it unlocks!", None, None, "failed download"),
        ("<!DOCTYPE html>\n<p>Day 4</p>", None, None, "web page"),
        ("492 points", None, None, "other text"),
        (ending(8, "\0"), 8, 115, "not a text file"),
        (TWELVE.encode("utf-16-le"), 1, 2, "not a text file"),
        ("text\n" * 1001 + TWELVE, 1001, None, "1,000 lines"),
        (TWELVE + " " * 65_537, 13, None, "65,536"),
        (ending(8, "1" + " " * 65_422), 8, None, "65,536"),
    ],
    ids=lambda value: ascii(value)[-24:],
)
def test_errors(text, line, column, says):
    for reader in (solve, parse):
        with pytest.raises(DeckError, match=says) as refused:
            reader(text)
        assert (refused.value.line, refused.value.column) == (line, column)


def test_what_is_just_within_the_limits():
    assert solve("text\n" * 1000 + TWELVE).part2 == 870
    assert solve("\U0001f384" * 65_536 + "\r\n" + TWELVE).part2 == 870
    assert solve(TWELVE + "text\n" * 2000).part2 == 870


def test_ignore_ids():
    assert solve(TWELVE * 3, ignore_ids=True) == (3 * 492, 3 * 870, 36, ())
    assert solve(with_line(4, ""), ignore_ids=True) == (476, 460, 11, ())
    assert solve(BARE_IDS, ignore_ids=True).cards == 12
    assert solve(UNLABELLED * 2) == (2 * 492, 2 * 870, 24, ())


def test_an_endless_line_is_refused_without_reading_on():
    file = io.BytesIO(b"1 " * 5_000_000)
    with pytest.raises(DeckError, match="65,536"):
        solve_file(file)
    assert file.tell() < 1_500_000


@pytest.mark.slow
@pytest.mark.parametrize("each_path", [None])  # past 64 bits, every path adds up in Python
def test_an_answer_is_exact_up_to_its_limit(each_path):
    def chain(cards):  # each card wins the next two, so piles grow like Fibonacci's numbers
        return "1 2 | 1 2\n" * (cards - 2) + "1 2 | 1 3\n1 2 | 3 4\n"

    earlier, pile, total, cards, limit = 0, 0, 0, 0, 10**20_000
    while total + 1 + earlier + pile < limit:
        earlier, pile = pile, 1 + earlier + pile
        total, cards = total + pile, cards + 1
    exact = solve(chain(cards)).part2 == total  # pytest could not print either side
    assert exact
    with pytest.raises(DeckError, match=r"20,000 digits.*part=1"):
        solve(chain(cards + 1))
    assert solve(chain(cards + 1), part=1).part1 == 2 * cards - 1


def test_quoted_input_is_cut_and_escaped():
    with pytest.raises(DeckError) as refused:
        solve(ending(8, "\x1b[2J" + "x" * 500))
    quote, underline = refused.value.excerpt.split("\n")
    assert underline.index("^") == quote.index(r"\x1b[2J")
    assert len(quote) < 120
    assert len(refused.value.message) < 60


def test_files_that_cannot_be_read(tmp_path):
    with pytest.raises(DeckError, match="no such file"):
        solve_file(tmp_path / "missing")
    with pytest.raises(DeckError, match="folder"):
        solve_file(str(tmp_path))


@pytest.mark.skipif(not hasattr(os, "set_blocking"), reason="pipes here always block")
def test_a_pause_in_a_non_blocking_pipe_is_not_taken_for_its_end():
    reading, writing = os.pipe()
    os.set_blocking(reading, False)
    os.write(writing, TWELVE.encode())
    with io.FileIO(reading) as pipe, pytest.raises(DeckError, match="non-blocking"):
        solve_file(pipe)
    os.close(writing)


@pytest.mark.parametrize(("cut", "codes"), [(9, ["id-gap"]), (25, ["id-gap", "odd-shape"])])
def test_a_first_line_that_is_cut_is_the_one_that_is_blamed(cut, codes):
    warnings = solve(TWELVE[cut:]).warnings
    assert [(each.code, each.line) for each in warnings] == [(code, 1) for code in codes]
    assert "times" not in warnings[-1].message


@pytest.mark.parametrize(
    ("code", "is_damage"),
    [
        ("skipped-text", False),
        ("quoted-deck", False),
        ("other-cards", True),
        ("commented-card", True),
        ("id-gap", True),
        ("odd-shape", True),
        ("cut-short", True),
        ("repeated-match", True),
        ("wins-past-end", True),
    ],
)
def test_which_warnings_suggest_damage(code, is_damage):
    assert suggest_damage([DeckWarning(code, 1, "")]) is is_damage


def test_warnings_come_in_the_order_of_their_lines():
    answer = solve("1: 1 | 2\n3: 1 | 1\nthe end")
    assert [each.line for each in answer.warnings] == [2, 2, 3]
    assert answer.warnings[-1].code == "skipped-text"


def test_an_id_may_have_18_digits():
    assert solve(f"Card {'9' * 18}: 1 | 2").cards == 1
    with pytest.raises(DeckError, match="id has more than 18 digits"):
        solve(f"Card {'9' * 19}: 1 | 2")
