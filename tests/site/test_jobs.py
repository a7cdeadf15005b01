"""What the site says, asked of its Python directly."""

import json
import re
from random import Random

import pytest

from scratchcards.check.layout import Layout

from jobs import JOBS
from jobs.box import as_file
from jobs.decks import written
from jobs.hints import HINTS
from jobs.worked import worked
from programs import RIGHT, UNCATALOGUED, answers, edited, with_mistakes
from slips import SLIPS
from support import EXAMPLE, FULL_SIZE, generated

OWN = FULL_SIZE.read_text()
CUT_OFF = "".join(OWN.splitlines(True)[:125])
SAVED = {"lineEnd": "\n", "encoding": "utf-8", "byteOrderMark": ""}


def pasted(text):
    return {"text": text, "saved": None}


class Visitor:
    """Does what the page does: keeps the progress, and sends it with each request."""

    def __init__(self, part, deck="", rejected="", saved=None):
        self.part, self.deck, self.rejected, self.saved = part, deck, str(rejected), saved
        form = {"long": False, "lineEnd": True}
        self.progress = {"part": part, "place": 0, "form": form, "tries": [], "start": 0}

    def ask(self, job, *values):
        box = {"text": self.deck, "saved": self.saved}
        reply = json.loads(json.dumps(JOBS[job](box, self.progress, self.rejected, *values)))
        self.progress = reply.get("progress", self.progress)
        return reply

    def types(self, typed, failure=""):
        reply = self.ask("answer", typed, failure)
        return reply.get("verdict", reply)

    def runs(self, source):
        """The verdict on the first deck that goes wrong, or else the ending."""
        while "deck" in (stage := self.ask("stage")):
            verdict = self.types(str(answers(source, stage["deck"]["text"])[self.part - 1]))
            if "heading" in verdict:
                return verdict
        return stage["ending"]


def titles(verdict):
    return [cause["title"] for cause in verdict["causes"]]


def with_its_number(source, part, deck=OWN):
    return Visitor(part, deck, answers(source, deck)[part - 1])


def test_the_terms_of_the_worked_sum():
    deck = written(3, Layout())
    assert worked(deck, 1)["rows"] == [
        ("1", "10 15", "2", "2"),
        ("2", "13 17", "2", "4"),
        ("3", "19", "1", "5"),
        ("4", "none", "0", "5"),
        ("5", "16", "1", "6"),
        ("6", "none", "0", "6"),
    ]
    assert [[cell.replace("\xa0", " ") for cell in row] for row in worked(deck, 2)["rows"]] == [
        ["1", "2", "2 and 3", "1", "1"],
        ["2", "2", "3 and 4", "1 + 1 = 2", "3"],
        ["3", "1", "4", "1 + 1 + 2 = 4", "7"],
        ["4", "0", "none", "1 + 2 + 4 = 7", "14"],
        ["5", "1", "6", "1", "15"],
        ["6", "0", "none", "1 + 1 = 2", "17"],
    ]


def test_a_likely_cause_stands_beside_the_decks_rule():
    source = with_mistakes("copies-do-not-win")
    verdict = with_its_number(source, 2).runs(source)
    assert (titles(verdict), verdict["hint"]) == (["copies-do-not-win"], str(HINTS[3][2]))


@pytest.mark.parametrize(
    "source", [edited(UNCATALOGUED["first-held-lost"][:2]), with_mistakes("times-two")]
)
def test_a_cause_that_is_only_possible_is_no_clue(source):
    verdict = Visitor(1).runs(source)
    assert (titles(verdict), verdict["hint"]) == ([], str(HINTS[1][1]))
    assert "too few to tell" not in json.dumps(verdict)


def test_a_damaged_deck_is_no_evidence_and_is_said_to_be_damaged():
    source = with_mistakes("times-two")
    assert titles(with_its_number(source, 1).runs(source)) == ["times-two"]
    visitor = with_its_number(source, 1, CUT_OFF)
    assert titles(visitor.runs(source)) == []
    assert visitor.ask("stage")["trouble"].startswith("Your input looks damaged")


@pytest.mark.parametrize(
    ("deck", "says"),
    [(OWN * 2, "Your input cannot be read"), (" \n", ""), (OWN, "")],
    ids=["twice", "blank", "sound"],
)
def test_an_input_that_cannot_be_read_is_not_ignored_in_silence(deck, says):
    assert Visitor(1, deck).ask("stage")["trouble"].partition(",")[0] == says


def test_an_input_that_is_given_midway_is_used():
    visitor = Visitor(2)
    visitor.runs(with_mistakes("copies-do-not-win"))
    visitor.deck, visitor.saved = OWN, SAVED | {"lineEnd": "\r\n"}
    stage = visitor.ask("stage")
    assert (stage["progress"]["place"], any(stage["steps"])) == (3, False)
    assert "\r\n" in stage["deck"]["text"]
    assert stage["news"].startswith("The decks have changed")
    visitor.deck = ""
    assert visitor.ask("stage")["steps"][:5] == [True, True, True, False, None]


@pytest.mark.slow
def test_after_a_mend_earlier_passes_and_the_old_number_do_not_count():
    source = with_mistakes("window-short")
    visitor = with_its_number(source, 2)
    assert titles(visitor.runs(source)) == ["window-short"]
    assert titles(visitor.runs(with_mistakes("copies-do-not-win"))) == []
    ending = visitor.runs(RIGHT)
    assert ending["notes"][0].startswith("You passed decks 1 to 3 before your last wrong answer.")
    visitor.progress["place"] = 0
    assert visitor.runs(RIGHT)["notes"] == []


def test_an_input_whose_last_answer_was_wrong_gets_no_ending():
    visitor = Visitor(1)
    visitor.types("5")
    visitor.deck, visitor.progress["place"] = OWN, 8
    assert visitor.runs(RIGHT)["heading"] == "Part 1 is right on deck 9."
    visitor.deck = ""
    assert visitor.ask("stage")["progress"]["place"] == 0


def test_the_ending_that_is_offered_is_reached_after_silence_on_deck_1_too():
    visitor = Visitor(1)
    visitor.runs(RIGHT)
    visitor.progress["place"] = 0
    assert visitor.ask("answer", "", "printed nothing")["hasPassedAll"]
    visitor.progress["place"] = 9
    assert visitor.ask("stage")["ending"]["heading"] == "Part 1 is right on decks 2 to 9."


def test_the_ending_claims_no_deck_that_was_skipped_or_failed():
    visitor = Visitor(1)
    visitor.types("0")
    visitor.types("5")
    visitor.progress["place"] = 7
    ending = visitor.runs(RIGHT)
    assert (ending["heading"], ending["hasPassedAll"]) == (
        "Part 1 is right on decks 1, 8 and 9.",
        False,
    )
    assert ending["notes"][:2] == [
        "Your last answer was wrong on deck 2.",
        "You have not tried decks 3 to 7.",
    ]


@pytest.mark.parametrize("typed", ["Part 2: 2", "part two = 2", "Part 1: 0 Part 2: 2", "PART2 2."])
def test_a_label_may_be_pasted_with_the_number(typed):
    assert Visitor(2).types(typed)["news"] == "2 is right for deck 1."


@pytest.mark.parametrize(("typed", "says"), [("Part 1: 2", "for part 1"), ("Part 2: 2O", "not a")])
def test_but_no_other_number_is_taken_for_it(typed, says):
    assert says in Visitor(2).types(typed)["error"]


@pytest.mark.slow
def test_a_second_try_is_no_proof_of_a_mend():
    source = with_mistakes("copies-do-not-win")
    visitor = with_its_number(source, 2)
    first = visitor.runs(source)
    assert (visitor.runs(source), titles(first)) == (first, ["copies-do-not-win"])


def test_a_crash_on_the_first_deck_is_told_to_read_the_error():
    verdict = Visitor(1).types("", "crashed")
    assert re.search("Read the error.*padding.*line end", verdict["hint"])
    assert ("scores" in verdict["hint"], verdict["worked"]) == (False, None)
    assert "line end" not in Visitor(1, OWN[:-1], saved=SAVED).types("", "crashed")["hint"]


@pytest.mark.parametrize(
    ("deck", "is_long", "passed", "place", "cautions"),
    [
        ("", False, 0, 0, ["fixed number", "untick", "read this deck"]),
        ("", False, 0, 3, ["fixed number", "untick", "read this deck", "try deck 1 first"]),
        ("", False, 1, 1, []),
        (OWN, False, 0, 0, ["201 cards long", "untick", "read this deck"]),
        (OWN, True, 0, 0, ["untick", "read this deck"]),
        (OWN, False, 0, 8, ["untick", "read this deck", "try deck 1 first"]),
    ],
    ids=["deck 1", "deck 4 first", "after a pass", "an input", "long decks", "long anyway"],
)
def test_a_caution_is_given_only_where_it_may_apply(deck, is_long, passed, place, cautions):
    visitor = Visitor(2, deck)
    visitor.progress["form"]["long"] = is_long
    for each in range(passed):
        visitor.types(str(written(each, Layout()).answers[2]))
    visitor.progress["place"] = place
    verdict = visitor.types("99")
    assert len(verdict["cautions"]) == len(cautions)
    for said, words in zip(verdict["cautions"], cautions, strict=True):
        assert words in said
    assert verdict["offersLength"] == ("201 cards long" in cautions)


@pytest.mark.parametrize(
    ("deck", "cards"), [(OWN, 201), (generated(20), 200), ("", 200)], ids=["full", "short", "none"]
)
def test_the_last_deck_is_as_long_as_a_full_input(deck, cards):
    visitor = Visitor(1, deck)
    visitor.progress["place"] = 8
    assert visitor.ask("stage")["deck"]["note"].startswith(f"{cards} cards")


def test_the_ending_names_a_deck_that_has_changed_since_it_was_passed():
    visitor = Visitor(1)
    visitor.runs(RIGHT)
    visitor.deck = OWN
    ending = visitor.ask("stage")["ending"]
    assert ending["heading"] == "Part 1 is right on decks 1 to 8."
    assert ending["notes"] == ["The text of deck 9 has changed since your last try."]


@pytest.mark.parametrize(
    ("place", "failure", "says"),
    [(1, "never finished", "endless loop"), (8, "never finished", "only slow"),
     (1, "printed nothing", "adds one match"), (1, "crashed", "adds one match")],
)  # fmt: skip
def test_a_failure_after_a_pass_is_put_down_to_what_the_deck_adds(place, failure, says):
    visitor = Visitor(2)
    visitor.types("2")
    visitor.progress["place"] = place
    assert says in visitor.types("", failure)["hint"]


@pytest.mark.parametrize("is_long", [False, True])
def test_a_deck_with_few_matches_speaks_for_no_cause_however_long_it_is(is_long):
    visitor = Visitor(2, OWN)
    visitor.progress["form"]["long"] = is_long
    verdict = visitor.runs(SLIPS["removes from a list as it loops"].source)
    assert (titles(verdict), verdict["hint"]) == ([], str(HINTS[2][2]))


@pytest.mark.parametrize(
    ("deck", "saved", "ends"),
    [("", None, "62"), (OWN, None, "62"), (OWN, SAVED, "\n"), (f"text = `{OWN}`", None, "\n`")],
    ids=["no input", "pasted", "a file", "source code"],
)
def test_the_last_line_end_can_be_left_out_unless_the_input_shows_it(deck, saved, ends):
    visitor = Visitor(1, deck, saved=saved)
    visitor.progress["form"]["lineEnd"] = False
    assert visitor.ask("stage")["deck"]["text"].endswith(ends)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        (["34251"], "the number that you entered for your own input"),
        (["30"], "the example's answer"),
        (["2", "4", "4"], "the answer to deck 2, so make sure that your program read deck 3"),
    ],
)
def test_a_number_for_another_deck_gets_a_caution_and_no_guess(typed, says):
    visitor = Visitor(2, rejected=34251)
    verdict = [visitor.types(each) for each in typed][-1]
    assert verdict["heading"].endswith(f"but your program printed {typed[-1]}.")
    assert verdict["cautions"][0].startswith(f"Your number is also {says}")


def test_nan_is_a_wrong_answer_and_no_crash():
    assert Visitor(1).types("NaN")["heading"].endswith("but your program printed NaN.")


@pytest.mark.parametrize(
    ("deck", "advice"),
    [("", "Paste your input or"), (generated(1500), "A real input has about"), (OWN * 2, "")],
    ids=["empty", "1,500 cards", "damaged"],
)
def test_the_advice_fits_the_error(deck, advice):
    given = JOBS["report"](pasted(deck), [])["deckError"]["advice"]
    assert given.startswith(advice)
    assert bool(given) == bool(advice)


def test_a_number_for_the_example_is_said_to_be_judged_on_that():
    report = JOBS["report"](JOBS["example"]()["box"], ["13", ""])
    assert report["findings"][0]["correct"]
    assert report["caution"].startswith("Your number was judged on the example")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_the_box_and_what_goes_with_it_give_the_file_again(encoding, line_end):
    data = OWN.replace("\n", line_end).encode(encoding)
    box = JOBS["opened"](data, "input.txt")["box"]
    assert (box["text"], as_file(box)) == (OWN, data)


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (Random(0).randbytes(1_100_000), "It does not look like a deck."),
        (b"two1nine\neightwothree\n", "box. No cards"),
        (RIGHT.encode(), "looks like source code"),
        (b"", "empty"),
        (generated(1500).encode(), "past the limit of 1,000 cards. A real input has"),
    ],
    ids=["a photo", "another day", "a program", "empty", "1,500 cards"],
)
def test_a_file_that_is_no_deck_is_refused(data, says):
    reply = JOBS["opened"](data, "wrong.txt")
    assert list(reply) == ["news"]
    assert reply["news"].startswith("wrong.txt was not put in the box.")
    assert says in reply["news"]


def test_a_damaged_deck_is_put_in_the_box():
    damaged = OWN.replace("|", "", 1)
    assert JOBS["opened"](damaged.encode(), "input.txt")["box"]["text"] == damaged


def test_the_example_is_no_pattern_for_the_test_decks():
    assert Visitor(1, EXAMPLE.read_text()).ask("stage") == Visitor(1).ask("stage")


@pytest.mark.parametrize(("number", "is_said"), [("22001,5", True), ("22001", False)])
def test_an_answer_is_said_to_be_a_whole_number(number, is_said):
    [finding] = JOBS["report"](pasted(OWN), [number, ""])["findings"]
    assert ("whole number" in finding["remark"]) == is_said


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a pile too many", "text against numbers"])
def test_a_number_that_all_sorts_of_slips_give_names_no_cause(name):
    source = SLIPS[name].source
    assert titles(with_its_number(source, 2).runs(source)) == []
