import hashlib
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scratchcards import copies, generate, parse, solve

from support import ROOT, generated, run


def test_the_default_deck_is_the_shipped_one():
    assert run("generate").stdout == (ROOT / "examples/generated.txt").read_text()


def test_the_library_gives_the_commands_lines():
    options = {"cards": 9, "seed": 3, "winning": 4, "held": 6, "highest": 20, "cascade": "steepest"}
    flags = [f"--{name}={value}" for name, value in options.items()]
    assert generate(**options) == run("generate", *flags).stdout.splitlines(keepends=True)
    assert "".join(generate()) == (ROOT / "examples/generated.txt").read_text()
    for impossible in ({"cards": 0}, {"cascade": "steep"}):
        with pytest.raises(ValueError, match=r"cards|cascade"):
            generate(**impossible)


def test_a_seed_gives_the_same_bytes_everywhere():
    deck = run("generate", "--seed", 7, "--cards", 1000, "--highest", 500).stdout
    assert hashlib.sha256(deck.encode()).hexdigest()[:16] == "24112cb9b596b6eb"


def test_the_layout_and_cascade_are_like_real_ones():
    decks = [generated(seed=seed) for seed in range(20)]
    assert {len(line) for deck in decks for line in deck.splitlines()} == {116}
    assert 15_000 < mean(solve(deck).part1 for deck in decks) < 34_000
    assert all(copies(parse(deck)).count(1) >= 10 for deck in decks)


@given(st.integers(1, 80), st.integers(1, 12), st.integers(1, 30), st.integers(0, 2000))
def test_any_possible_shape_gives_a_clean_deck(cards, winning, held, spare):
    highest = winning + held + spare
    deck = parse(generated(cards, spare, winning=winning, held=held, highest=highest), strict=True)
    assert [card.id for card in deck] == list(range(1, cards + 1))
    for card in deck:
        assert (len(set(card.winning)), len(set(card.held))) == (winning, held)
        assert all(1 <= number <= highest for number in card.winning + card.held)


def test_steepest():
    deck = parse(run("generate", "--cards", 13, "--cascade", "steepest").stdout)
    assert [card.matches for card in deck] == [10, 10, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--cards 0", "--cards must be"),
        ("--held -1", "--held must be"),
        ("--highest 34", "35 different numbers"),
        (f"--highest {10**18}", "18 digits"),
        ("--held 20000 --highest 99999", "65,536"),
        (f"--held {10**15} --highest {10**16}", "65,536"),
    ],
)
def test_impossible_shapes(options, says):
    done = run("generate", *options.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert says in done.stderr
