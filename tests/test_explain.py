import json
import os
import subprocess

import pytest

from scratchcards import copies, parse

from support import COMMAND, EXAMPLE, FULL_SIZE, PAST_64_BITS, TWELVE, generated, on_terminal, run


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
    assert "Card 5 gets 8 more copies." in fourth
    first = run("explain", EXAMPLE, "--card", 1).stdout
    assert "83, 86, 17 and 48 are on both sides." in first
    assert "doubles it: 1, 2, 4, 8." in first
    assert "2 wins are dropped" in run("explain", "--card", 1, stdin="1 2 | 1 2").stdout


def test_an_unknown_card_gets_the_range():
    done = run("explain", EXAMPLE, "--card", 7)
    assert (done.returncode, done.stdout) == (2, "")
    assert "from 1 to 6" in done.stderr


def test_the_table_has_each_card_and_sets_runs_apart():
    table = run("explain", EXAMPLE).stdout
    rows = [" ".join(line.replace("#", "").split()) for line in table.splitlines()]
    start = rows.index("1 83 86 17 48 8 2-5 1")
    assert rows[start + 3 : start + 7] == ["4 84 1 5 8", "5 - 0 - 14", "", "6 - 0 - 1"]
    bars = [line.count("#") for line in table.splitlines()[start : start + 4]]
    assert bars == pytest.approx([bars[0] * n for n in (1, 2, 3, 4)], abs=2)
    assert "Part 1: 13 " in table
    assert "Part 2: 30 " in table


@pytest.mark.parametrize("deck", [FULL_SIZE, PAST_64_BITS])
def test_a_piped_table_is_plain_and_80_wide(deck):
    lines = run("explain", deck, env=os.environ | {"FORCE_COLOR": "1"}).stdout.splitlines()
    assert all(line.isascii() and line.isprintable() and len(line) <= 80 for line in lines[:-1])


@pytest.mark.parametrize(
    ("environment", "coloured", "plain"),
    [({}, True, False), ({"NO_COLOR": "1"}, False, False), ({"LC_ALL": "C"}, True, True)],
)
def test_the_table_on_a_terminal(environment, coloured, plain):
    with on_terminal("explain", EXAMPLE, env={"LC_ALL": "C.UTF-8"} | environment) as (_, screen):
        shown = screen()
    assert ("\x1b[" in shown, shown.isascii()) == (coloured, plain)


def test_decks_too_large_to_show(tmp_path):
    done = run("explain", stdin="1 | 2\n" * 10_001)
    assert (done.returncode, done.stdout) == (2, "")
    assert "10,000 cards; `scratchcards solve`" in done.stderr
    steep = generated(4000, steepest=True)
    for flags in ([], ["--json"], ["--html", tmp_path / "page.html"]):
        done = run("explain", *flags, stdin=steep)
        assert (done.returncode, done.stdout, "--card" in done.stderr) == (2, "", True)
    assert not list(tmp_path.iterdir())
    assert explained("--card", 4000, stdin=steep)["cards"][0]["copies"] == copies(parse(steep))[-1]


def test_a_page_is_small(tmp_path):
    run("explain", PAST_64_BITS, "--html", tmp_path / "page.html")
    assert [path.stat().st_size < 300_000 for path in tmp_path.iterdir()] == [True]


def test_a_page_never_replaces_the_deck(tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text(TWELVE)
    (tmp_path / "link").symlink_to(deck)
    for out in (deck, tmp_path / "link", tmp_path, tmp_path / "missing/page.html"):
        assert run("explain", deck, "--html", out).returncode == 2
    with deck.open() as file:
        command = [*COMMAND, "explain", "--html", deck]
        assert subprocess.run(command, stdin=file, capture_output=True).returncode == 2
    assert deck.read_text() == TWELVE


def test_a_failed_write_leaves_the_old_page(tmp_path):
    page = tmp_path / "page.html"
    page.write_text("old")
    limited = ["sh", "-c", 'ulimit -f 8; exec "$@"', "sh", *COMMAND]
    done = subprocess.run([*limited, "explain", EXAMPLE, "--html", page], capture_output=True)
    assert (done.returncode, b"cannot be written" in done.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
