"""Decks inside source code or JSON."""

import json
import re
from itertools import product
from pprint import pformat

import pytest

from scratchcards import Answer, DeckError, parse, solve, solve_file

from quoting import FORMS, SAMPLE, each, each_form
from support import TWELVE, Trickle, generated, outcome, run

UNLABELLED = re.sub(".*:", "", TWELVE)
with_and_without_labels = pytest.mark.parametrize(
    "deck", [TWELVE, UNLABELLED], ids=["labels", "no labels"]
)


@each_form
@with_and_without_labels
def test_a_quoted_deck_is_solved_with_a_warning(form, deck):
    answer = solve(form(deck))
    assert (*answer[:3], [each.code for each in answer.warnings]) == (492, 870, 12, ["quoted-deck"])
    assert solve_file(Trickle(form(deck).encode("utf-16"), [100])) == answer
    with pytest.warns(UserWarning, match="in quotes"):
        assert parse(form(deck)) == parse(deck)
    with pytest.raises(DeckError, match="in quotes"):
        solve(form(deck), strict=True)


@each_form
@pytest.mark.parametrize("line", [0, 3, 11])
@pytest.mark.parametrize(
    "damage",
    [
        lambda card: card[:-1] + "O",
        lambda card: card.replace("|", " "),
        lambda card: card[:20],
        lambda card: card[:80] + "\n" + card[80:],
    ],
    ids=["letter", "no bar", "cut", "wrapped"],
)
def test_a_damaged_card_is_an_error_and_does_not_end_the_deck(form, line, damage):
    lines = TWELVE.splitlines()
    lines[line] = damage(lines[line])
    with pytest.raises(DeckError):
        solve(form("\n".join(lines) + "\n"))


def test_positions_are_those_in_the_whole_file():
    assert solve(FORMS["Python"](TWELVE)).warnings[0].message.endswith("on lines 11 to 22")
    text = FORMS["JSON list"](TWELVE.replace(" 90 ", " 9O ", 1))
    with pytest.raises(DeckError, match='"9O" is not a number') as refused:
        solve(text)
    assert text.splitlines()[refused.value.line - 1][refused.value.column - 1 :][:2] == "9O"


def test_text_between_quoted_cards_is_refused_but_a_comment_is_not():
    with pytest.raises(DeckError, match=r"line 5.*between two cards"):
        solve(FORMS["JavaScript"](TWELVE.replace("Card   4", "oops\nCard   4")))
    rows = each('"%s",', TWELVE)
    assert solve(rows.replace('"Card   4', '// a note\n"Card   4')).part2 == 870
    warnings = solve(rows.replace('"Card   4', '// "Card   4')).warnings
    assert [(each.code, each.line) for each in warnings] == [
        ("quoted-deck", 1),
        ("commented-card", 4),
    ]


@with_and_without_labels
def test_a_remark_beside_a_card_does_not_end_the_deck(deck):
    rows = FORMS["calls"](deck).splitlines()
    rows[3] += " // 4 matches (or 5?)"
    assert solve("\n".join(rows))[:3] == (492, 870, 12)


def test_labels_as_keys():
    answer = solve(json.dumps(dict(line.split(":") for line in TWELVE.splitlines())))
    assert answer[:3] == (492, 870, 12)
    assert "the deck of 12 cards" in answer.warnings[0].message


@pytest.mark.parametrize(
    ("form", "first"),
    [('"Card %d": "%s",', 1), ('"%d": "%s",', 1), ("%d => '%s',", 1), ('rows[%d] = "%s";', 0)],
)
def test_keys_are_checked_as_ids(form, first):
    rows = [form % row for row in enumerate(re.findall(":(.*)", TWELVE), first)]
    assert [each.code for each in solve("\n".join(rows)).warnings] == ["quoted-deck"]
    gap = solve("\n".join(rows[:3] + rows[4:])).warnings[1]
    assert (gap.code, gap.line, gap.message[:21]) == ("id-gap", 4, "card 5 follows card 3")
    with pytest.raises(DeckError, match="comes after card 12"):
        solve("\n".join(sorted(rows)))
    assert solve("\n".join(sorted(rows)), ignore_ids=True).cards == 12


def test_an_example_in_the_same_list_is_set_aside_only_if_it_is_commented_out():
    rows, example = each('"%s",\n', TWELVE, ""), each('// "%s",\n', SAMPLE, "")
    for text in (rows + example, example + rows):
        assert solve(text)[:3] == (492, 870, 12)
        with pytest.raises(DeckError, match="comes after card"):
            solve(text.replace("// ", ""))


def test_a_quoted_example_does_not_stand_in_for_a_damaged_deck():
    with pytest.raises(DeckError):
        solve(f'"""{SAMPLE}"""\n' + TWELVE.replace(" 90 ", " 9O "))


def test_only_a_small_input_is_searched():
    text = json.dumps(TWELVE) + "\n"
    assert solve(text + "\n" * 1_000_000).part2 == 870
    with pytest.raises(DeckError):
        solve(text + "\n" * 1_100_000)


@pytest.mark.parametrize(
    ("command", "says"),
    [
        (["solve"], "870"),
        (["explain", "--json"], "870"),
        (["diagnose", "--part2", "870"], "correct"),
    ],
)
def test_every_command_reads_one_from_a_pipe(command, says):
    done = run(*command, stdin=json.dumps(TWELVE))
    assert done.returncode == 0
    assert says in done.stdout
    assert "in quotes" in done.stderr


def test_a_key_that_is_the_same_for_every_card_is_no_id():
    answer = solve(each('{"day4": "%s"}', UNLABELLED))
    assert answer[:3] == (492, 870, 12)
    assert [each.code for each in answer.warnings] == ["quoted-deck"]


def test_numbers_in_a_string_of_their_own_between_two_cards_are_refused():
    rows = each('"%s",', TWELVE).replace('"Card   4', '"17 52",\n"Card   4')
    with pytest.raises(DeckError, match=r"line 4.*belong to no whole card"):
        solve(rows)


def test_a_lone_card_1_ahead_of_the_deck_is_not_part_of_it():
    text = f'FIRST = "{SAMPLE.splitlines()[0]}"\nDECK = """{TWELVE}"""'
    assert solve(text)[:3] == (492, 870, 12)


JOINS = {
    "Python": lambda pieces: "s = (\n" + "\n".join(map(repr, pieces)) + ")",
    "Java": lambda pieces: "s = " + " +\n".join(map(json.dumps, pieces)) + ";",
    "PHP": lambda pieces: "$s = " + "\n . ".join(map(json.dumps, pieces)) + ";",
}


@with_and_without_labels
@pytest.mark.parametrize("join", JOINS.values(), ids=JOINS)
@pytest.mark.parametrize("split", [range(12), [0], [5], [11]], ids=["all", "first", "one", "last"])
def test_a_card_that_is_split_anywhere_is_an_error(deck, join, split):
    lines = deck.splitlines(True)
    for cut in range(9, len(lines[0]) - 1, 2):
        pieces = []
        for place, line in enumerate(lines):
            pieces += [line[:cut], line[cut:]] if place in split else [line]
        with pytest.raises(DeckError, match="seems to be split"):
            solve(join(pieces))


@pytest.mark.parametrize("width", [30, 40, 60, 80, 100, 116, 120])
def test_a_deck_that_pprint_has_wrapped_is_an_error(width):
    for deck in (generated(), generated().splitlines(True)):
        with pytest.raises(DeckError, match="seems to be split"):
            solve(pformat(deck, width=width))


@pytest.mark.parametrize(
    "form", ['"%d","%s"', '{"id": "%d", "card": "%s"},', 'rows["%d"] = "%s";', '("%d", "%s"),']
)
def test_a_row_number_in_a_string_is_no_part_of_a_card(form):
    rows = [form % row for row in enumerate(UNLABELLED.splitlines(), 1)]
    assert solve("\n".join(rows))[:3] == (492, 870, 12)


def test_a_number_in_a_string_after_the_deck_is_no_part_of_it():
    for rest in (', "492")', ')\nassert answer == "492"'):
        assert solve(f"solve({json.dumps(TWELVE)}{rest}")[:3] == (492, 870, 12)


def other_cards(text):
    [warning] = [each for each in solve(text).warnings if each.code == "other-cards"]
    return warning.line, int(re.search(r"left out (\d+) more", warning.message)[1])


def test_the_cards_of_a_second_list_are_not_left_out_in_silence():
    lines = UNLABELLED.splitlines()
    assert other_cards(f"rows = {lines[:8]}\nrows += {lines[8:]}") == (2, 4)
    assert other_cards(f"rows = {lines[:1]}\nrows += {lines[1:]}") == (1, 1)


@with_and_without_labels
def test_an_old_deck_in_a_comment_is_mentioned(deck):
    old = "".join(deck.splitlines(True)[:9]).replace("|", "| 100")
    assert other_cards(f"/*\n{old}*/\nconst s = `{deck}`;") == (2, 9)


@pytest.mark.slow
@each_form
@with_and_without_labels
@pytest.mark.parametrize("stray", "([{<>}])\\\"'")
def test_a_stray_bracket_or_quote_never_shortens_a_deck_in_silence(form, deck, stray):
    lines = deck.splitlines(True)
    for place, column in product((0, 3, 8, 11), (0, 12, 50, 100, -4, -1)):
        line = lines[place]
        damaged = [*lines[:place], line[:column] + stray + line[column:], *lines[place + 1 :]]
        answer = outcome(solve, form("".join(damaged)))
        if isinstance(answer, Answer) and answer[:3] != (492, 870, 12):
            assert {each.code for each in answer.warnings} > {"quoted-deck"}, (place, column)


@pytest.mark.parametrize(
    "more", ['PART_2 = """{deck}"""', "# e.g. {first}", "// in part 2, {first} wins four cards"]
)
def test_cards_that_only_repeat_the_decks_own_are_no_other_cards(more):
    deck = SAMPLE
    answer = solve(f'DECK = """{deck}"""\nprint(DECK)\n' + more.format(deck=deck, first=deck[:48]))
    assert (answer.part2, [each.code for each in answer.warnings]) == (30, ["quoted-deck"])


def test_the_same_numbers_under_another_id_are_another_card():
    deck = SAMPLE
    source = f'MORE = "Card 7{deck[6:48]}"\nDECK = """{deck}"""'
    assert "other-cards" in [each.code for each in solve(source).warnings]


PAIRS = [
    '"{card}","{n}"',
    '"{card}";"{n}";"x"',
    '"{card}"\t"{n}"',
    '"{n}","{card}"',
    '("{card}", "{n}"),',
    '{{"{card}", "{n}"}},',
    "['{card}', '{n}'],",
    '"{card}": "{n}",',
    'check("{card}", "{n}")',
]


@with_and_without_labels
@pytest.mark.parametrize("form", PAIRS)
def test_a_column_of_matches_is_no_part_of_a_card(form, deck):
    pairs = zip(deck.splitlines(), parse(TWELVE), strict=True)
    answer = solve("\n".join(form.format(card=line, n=card.matches) for line, card in pairs))
    assert (answer[:3], len(answer.warnings)) == ((492, 870, 12), 1)


@pytest.mark.parametrize("cut", [-2, -3, -5])
def test_a_card_in_two_items_of_a_list_is_still_refused(cut):
    with pytest.raises(DeckError, match="seems to be split"):
        solve("\n".join(f'"{line[:cut]}", "{line[cut:]}",' for line in TWELVE.splitlines()))


def test_the_flags_reach_the_reader_of_a_quoted_deck():
    twice = json.dumps(TWELVE * 2)
    assert solve(twice, ignore_ids=True).part1 == 984
    assert solve(json.dumps(["1 | 1 1", "2 | 3 4"]), repeats="once").part1 == 1
    with pytest.raises(DeckError, match="in quotes"):
        solve(json.dumps(TWELVE), strict=True)
