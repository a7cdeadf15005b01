"""Run as a script, this writes the files of `examples/test-decks` anew."""

import re
from itertools import pairwise

import pytest

from scratchcards import parse, solve
from scratchcards.check.layout import Layout
from scratchcards.mistakes.catalogue import SPELLINGS
from scratchcards.mistakes.replay import Replay
from scratchcards.reading.deck import read_deck
from scratchcards.reading.reader import Reader

from jobs.decks import SERIES, written
from jobs.hints import HINTS
from programs import MISTAKES, RIGHT, UNCATALOGUED, answers, edited, with_mistakes
from slips import SLIPS
from support import FULL_SIZE, ROOT


def all_decks(length=None):
    return [written(place, Layout(), length) for place in range(len(SERIES))]


DECKS = all_decks()
FILES = [ROOT / f"examples/test-decks/{number}.txt" for number in range(1, len(SERIES) + 1)]
ABOUT_SIZE = ("overflow", "six-digits")


def first_failure(source, decks=DECKS):
    for number, deck in enumerate(decks, 1):
        if answers(source, deck.text) != (deck.answers[1], deck.answers[2]):
            return number
    return None


def test_each_deck_has_the_matches_that_it_is_for():
    assert [deck.match_counts for deck in DECKS[:-1]] == [
        [0, 0],
        [1, 0, 0],
        [3, 0, 0, 0, 0],
        [2, 2, 1, 0, 1, 0],
        [1, 1, 1, 0, 0],
        [3, 1, 0, 0, 0],
        [0, 1, 1, 0, 0],
        [10, *[0] * 10],
    ]
    assert len(DECKS[-1].cards) == 200
    assert DECKS[-1].answers[2] < 20_000


@pytest.mark.parametrize("length", [None, 11, 201, 1000])
def test_every_deck_is_one_that_a_right_program_may_expect(length):
    decks = all_decks(length)
    for deck in decks:
        cards = parse(deck.text, strict=True)
        assert {(len({*card.winning}), len({*card.held})) for card in cards} == {(10, 25)}
        assert len({frozenset(card.held) for card in cards}) == len(cards)
        assert len({frozenset(card.winning) for card in cards}) == len(cards)
        assert length in (None, len(cards))
    assert first_failure(RIGHT, decks) is None


@pytest.mark.parametrize("length", [None, *range(11, 20), 100, 187, 201, 223, 1000])
def test_no_two_decks_in_a_row_share_an_answer(length):
    decks = all_decks(length)
    for one, following in pairwise(decks):
        assert all(one.answers[part] != following.answers[part] for part in (1, 2))


@pytest.mark.parametrize("length", [100, 187, 200, 201, 223])
def test_on_the_last_deck_a_chain_of_wins_crosses_from_every_card_to_the_next(length):
    counts = all_decks(length)[-1].match_counts
    for cut in range(1, length - 10):
        reach = max(place + counts[place] for place in range(cut))
        assert any(counts[cut : reach + 1])


def test_a_program_that_misses_the_first_match_does_not_print_deck_1s_part_2():
    assert len(DECKS[1].cards) != DECKS[0].answers[2]


@pytest.mark.parametrize("part", [1, 2])
def test_every_spelling_that_spoils_a_real_deck_is_exposed(part):
    real = Replay(read_deck(FULL_SIZE.read_bytes(), Reader()))

    def spoils(replay, spelling):
        return replay.answer(part, (spelling,)) != replay.answer(part)

    missed = {
        spelling.name
        for spelling in SPELLINGS
        if spoils(real, spelling) and not any(spoils(deck.replay, spelling) for deck in DECKS)
    }
    assert missed <= set(ABOUT_SIZE)


@pytest.mark.parametrize("name", sorted(MISTAKES.keys() - ABOUT_SIZE))
def test_a_program_with_a_known_mistake_is_exposed_by_a_short_deck(name):
    assert first_failure(with_mistakes(name), DECKS[:-1])


def test_other_bugs_are_exposed_by_the_deck_that_is_about_them():
    bugs = UNCATALOGUED.keys() - ABOUT_SIZE
    assert {name: first_failure(edited(UNCATALOGUED[name][:2])) for name in bugs} == {
        "first-held-lost": 2,
        "first-wins-nothing": 2,
        "squares": 3,
        "doubles": 4,
        "held-cut": 5,
        "nine-winners": 5,
        "short-ones-match": 6,
        "at-most-nine": 8,
        "wins-at-most-three": 8,
        "misses-99": 6,
        "first-hundred": 9,
    }


@pytest.mark.parametrize("part", [1, 2])
def test_a_program_that_never_finds_a_match_is_sent_to_its_comparison(part):
    number = first_failure(edited(("set(held)", "set(map(int, held))")))
    assert "compared" in HINTS[number - 1][part].usual_places


@pytest.mark.parametrize("is_long", [False, True])
@pytest.mark.parametrize("slip", SLIPS.values(), ids=SLIPS)
def test_a_slip_is_first_caught_by_the_deck_whose_hint_fits_it(slip, is_long):
    length = 201 if is_long and slip.deck < len(SERIES) else None  # the last one adds the length
    for part in slip.parts:
        decks = enumerate(all_decks(length), 1)
        wrong = (
            n
            for n, deck in decks
            if answers(slip.source, deck.text)[part - 1] != deck.answers[part]
        )
        assert next(wrong) == slip.deck
        assert slip.words in str(HINTS[slip.deck - 1][part])


def test_the_files_and_the_manual_are_current():
    assert sorted(FILES[0].parent.iterdir()) == FILES
    assert [file.read_bytes().decode() for file in FILES] == [deck.text for deck in DECKS]
    manual = (ROOT / "docs/stuck.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| \[(\d)\]\(\S+/\1\.txt\) \| (.*) \| (\d+) \| (\d+) \|$", manual)
    assert rows == [
        (str(number), test_deck.adds, *map(str, solve(deck.text)[:2]))
        for number, (test_deck, deck) in enumerate(zip(SERIES, DECKS, strict=True), 1)
    ]
    in_one_line = " ".join(manual.split())
    for hints in HINTS:
        for hint in hints.values():
            assert " | ".join(hint) in in_one_line


if __name__ == "__main__":
    for file, deck in zip(FILES, DECKS, strict=True):
        file.write_bytes(deck.text.encode())
