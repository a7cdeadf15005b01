import json
import re

import pytest

from scratchcards import copies, parse, solve
from scratchcards.explain.model import Explanation
from scratchcards.explain.story import story
from scratchcards.reading.deck import read_deck
from scratchcards.reading.reader import Reader

from support import (
    EXAMPLE,
    FULL_SIZE,
    PAST_64_BITS,
    ROOT,
    TWELVE,
    deck_of,
    generated,
    on_terminal,
    run,
)


def explained(*arguments, stdin=""):
    return json.loads(run("explain", "--json", *arguments, stdin=stdin).stdout)


def test_json_of_one_card():
    card = {"card": 4, "matching": [84], "points": 1, "copies": 8, "wins": [5]}
    card["copies_from"] = {"1": 1, "2": 2, "3": 4}
    expected = {"part1": 13, "part2": 30, "cards": [card], "warnings": []}
    assert explained(EXAMPLE, "--card", 4) == expected


def test_json_agrees_with_the_library():
    cards = explained(FULL_SIZE)["cards"]
    assert [card["copies"] for card in cards] == copies(parse(FULL_SIZE.read_text()))
    assert all(card["copies"] == 1 + sum(card["copies_from"].values()) for card in cards)


def test_cards_are_named_by_id_or_else_by_place():
    def names(text, *flags):
        return [(card["card"], card["wins"]) for card in explained(*flags, stdin=text)["cards"]]

    gap = "Card 5: 1 | 1\nCard 9: 1 | 1\n"
    assert names(gap) == [(5, [9]), (9, [])]
    assert names(gap, "--ignore-ids") == names("1 | 1\nCard 1: 1 | 1") == [(1, [2]), (2, [])]
    assert explained(stdin=gap)["warnings"][0]["code"] == "id-gap"


def test_matching_follows_repeats():
    assert explained(stdin="1 2 | 2 1 2")["cards"][0]["matching"] == [2, 1, 2]
    assert explained("--repeats", "once", stdin="1 2 | 2 1 2")["cards"][0]["matching"] == [2, 1]


def test_stories():
    fourth = run("explain", EXAMPLE, "--card", 4).stdout
    assert "  1 original + 1 from card 1 + 2 from card 2 + 4 from card 3 = 8\n" in fourth
    assert "Its pile is 8: the original and 7 copies." in fourth
    assert fourth.endswith("Old pile + copies won = new pile:\n    Card 5: 6 + 8 = 14\n")
    first = run("explain", EXAMPLE, "--card", 1).stdout
    assert "83, 86, 17 and 48 are on both sides." in first
    assert "doubles it: 1, 2, 4, 8." in first
    assert "2 wins are dropped" in run("explain", "--card", 1, stdin="1 2 | 1 2").stdout


def test_the_sums_of_one_story_go_on_where_those_of_the_last_one_ended():
    deck = read_deck(FULL_SIZE.read_bytes(), Reader())
    explanation, piles = Explanation(deck), dict.fromkeys(deck.names, 1)
    for step in explanation.steps:
        for line in re.findall(r"Card (\d+): (\d+) \+ (\d+) = (\d+)", story(explanation, step)):
            name, old, won, new = map(int, line)
            assert (old, won, new) == (piles[name], piles[step.name], old + won)
            piles[name] = new
    assert list(piles.values()) == copies(deck.cards)


def test_an_unknown_card_gets_the_range():
    done = run("explain", "--example", "--card", 7)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "the example: error: there is no card 7; the cards go from 1 to 6\n"


def rows_of(table):
    return [" ".join(line.split()) for line in table.splitlines()]


def test_the_example_states_both_rules_and_shows_each_step_on_one_screen():
    table = run("explain", EXAMPLE).stdout
    rows = rows_of(table)
    start = rows.index("Card On both sides Matches Points Wins 1 2 3 4 5 6")
    assert rows[start + 2 : start + 9] == [
        "1 1 1 1 1 1",
        "1 83 86 17 48 4 8 cards 2-5 1 2* 2* 2* 2* 1",
        "2 61 32 2 2 cards 3-4 1 2 4* 4* 2 1",
        "3 21 1 2 2 cards 4-5 1 2 4 8* 6* 1",
        "4 84 1 1 card 5 1 2 4 8 14* 1",
        "5 - 0 0 - 1 2 4 8 14 1",
        "6 - 0 0 - 1 2 4 8 14 1",
    ]
    assert table.startswith("Part 1: Add up the points.")
    assert "Part 2: Count all the cards; points no longer matter." in table
    assert (
        table.index("each further match doubles")
        < table.index("pile")
        == table.index("pile (the original")
    )
    assert re.search(r"takes 9 additions here, while\sa list .* a length of 30\.", table)
    assert [row[:10] for row in rows[-2:]] == ["Part 1: 13", "Part 2: 30"]
    assert len(rows) <= 23
    assert max(map(len, table.splitlines())) <= 80


@pytest.mark.parametrize("text", [FULL_SIZE.read_text(), TWELVE], ids=["bars", "steps"])
def test_a_persons_own_answers_are_hidden_and_the_command_that_shows_them_is_named(text):
    table, answer = run("explain", stdin=text).stdout, solve(text)
    assert not re.search(rf"\b({answer.part1}|{answer.part2})\b", table.replace(",", ""))
    assert "scratchcards solve" in table
    assert explained(stdin=text)["part2"] == answer.part2


def test_a_longer_deck_gives_up_two_columns_for_its_steps():
    lines = run("explain", stdin=TWELVE).stdout.splitlines()
    last = next(line for line in lines if line.startswith("  12"))
    assert last.split()[3:] == list(map(str, copies(parse(TWELVE))))
    assert max(map(len, lines)) <= 80


def test_a_deck_with_no_room_for_steps_gets_bars():
    table = run("explain", stdin=deck_of([4, 2, 2, 1, *[0] * 30])).stdout
    bars = [line.count("#") for line in table.splitlines() if "#" in line]
    assert bars[:4] == pytest.approx([bars[3] * n / 8 for n in (1, 2, 4, 8)], abs=1)
    assert bars[3] > 10


@pytest.mark.parametrize("deck", [FULL_SIZE, PAST_64_BITS])
def test_a_piped_table_is_plain_and_80_wide(deck):
    lines = run("explain", deck, env={"FORCE_COLOR": "1"}).stdout.splitlines()
    piles = copies(parse(deck.read_text()))
    rows = [line.replace("#", "").split() for line in lines if "#" in line]
    assert [row[0] for row in rows] == [str(card) for card in range(1, len(piles) + 1)]
    assert [row[-1] for row in rows[:30]] == [f"{pile:,}" for pile in piles[:30]]
    assert all(line.isascii() and line.isprintable() and len(line) <= 80 for line in lines[:-1])


@pytest.mark.parametrize(
    ("environment", "coloured", "plain"),
    [({}, True, False), ({"NO_COLOR": "1"}, False, False), ({"LC_ALL": "C"}, True, True)],
)
def test_the_table_on_a_terminal(environment, coloured, plain):
    with on_terminal("explain", FULL_SIZE, env={"LC_ALL": "C.UTF-8"} | environment) as (_, screen):
        shown = screen()
    assert ("\x1b[" in shown, shown.isascii()) == (coloured, plain)


def test_the_table_names_only_cards_that_exist():
    without_third = EXAMPLE.read_text().replace(EXAMPLE.read_text().splitlines()[2], "")
    assert " cards 2,4-6 " in run("explain", stdin=without_third).stdout


def test_decks_too_large_to_show(tmp_path):
    done = run("explain", stdin="1 | 2\n" * 10_001)
    assert (done.returncode, done.stdout) == (2, "")
    assert "10,000 cards; `scratchcards solve`" in done.stderr
    steep = generated(4000, steepest=True)
    for flags in ([], ["--json"], ["--html", tmp_path / "page.html"]):
        done = run("explain", *flags, stdin=steep)
        assert done.returncode == 2
        assert done.stdout == ""
        assert "--card" in done.stderr
    assert not list(tmp_path.iterdir())
    assert explained("--card", 4000, stdin=steep)["cards"][0]["copies"] == copies(parse(steep))[-1]


def test_a_page_is_small(tmp_path):
    run("explain", PAST_64_BITS, "--html", tmp_path / "page.html")
    assert [20_000 < path.stat().st_size < 300_000 for path in tmp_path.iterdir()] == [True]


def test_the_example_is_at_hand():
    assert explained("--example") == explained(EXAMPLE)
    assert "explain --example" in run("explain").stderr
    assert run("explain", "--example", EXAMPLE).returncode == 2


def test_the_example_page_is_current(tmp_path):
    run("explain", "--example", "--html", tmp_path / "page.html")
    assert (tmp_path / "page.html").read_bytes() == (ROOT / "examples/example.html").read_bytes()
