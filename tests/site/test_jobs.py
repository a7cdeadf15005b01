"""What the site says, asked of its Python directly."""

import json
from random import Random

import pytest

from scratchcards.check.layout import Layout
from scratchcards.check.series import SERIES

from jobs import JOBS
from jobs.box import as_file
from jobs.worked import worked
from programs import RIGHT, UNCATALOGUED, answers, edited, with_mistakes
from support import EXAMPLE, FULL_SIZE, generated

OWN = FULL_SIZE.read_text()
CUT_OFF = "".join(OWN.splitlines(True)[:125])


def pasted(text):
    return {"text": text, "saved": None}


class Visitor:
    """Does what the page does: keeps the progress, and sends it with each request."""

    def __init__(self, part, deck="", rejected=""):
        self.part, self.deck, self.rejected = part, deck, str(rejected)
        form = {"long": False, "lineEnd": True}
        self.progress = {"part": part, "place": 0, "form": form, "tries": [], "start": 0}

    def ask(self, job, *values):
        reply = json.loads(
            json.dumps(JOBS[job](pasted(self.deck), self.progress, self.rejected, *values))
        )
        self.progress = reply.get("progress", self.progress)
        return reply

    def types(self, typed):
        reply = self.ask("answer", typed)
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
    deck = SERIES[3].written(Layout())
    assert worked(deck, 1)["rows"] == [
        ("1", "21 22", "2", "2"),
        ("2", "21 22", "2", "4"),
        ("3", "21", "1", "5"),
        ("4", "none", "0", "5"),
    ]
    assert [[cell.replace("\xa0", " ") for cell in row] for row in worked(deck, 2)["rows"]] == [
        ["1", "2", "2 and 3", "1", "1"],
        ["2", "2", "3 and 4", "1 + 1 = 2", "3"],
        ["3", "1", "4", "1 + 1 + 2 = 4", "7"],
        ["4", "0", "none", "1 + 2 + 4 = 7", "14"],
    ]


def test_a_likely_cause_is_the_only_lead():
    source = with_mistakes("copies-do-not-win")
    verdict = with_its_number(source, 2).runs(source)
    assert (titles(verdict), verdict["hint"]) == (["copies-do-not-win"], "")


@pytest.mark.parametrize(
    "source", [edited(UNCATALOGUED["first-held-lost"][:2]), with_mistakes("times-two")]
)
def test_a_cause_that_is_only_possible_is_no_lead(source):
    verdict = Visitor(1).runs(source)
    assert (titles(verdict), verdict["hint"]) == ([], str(SERIES[1].hints[1]))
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
    visitor.deck = OWN.replace("\n", "\r\n")
    stage = visitor.ask("stage")
    assert (stage["progress"]["place"], any(stage["steps"])) == (3, False)
    assert "\r\n" in stage["deck"]["text"]
    assert stage["news"].startswith("Your input has changed")
    visitor.deck = ""
    assert visitor.ask("stage")["steps"][:5] == [True, True, True, False, None]


@pytest.mark.slow
def test_after_a_mend_earlier_passes_and_the_old_number_do_not_count():
    source = with_mistakes("window-short")
    visitor = with_its_number(source, 2)
    assert titles(visitor.runs(source)) == ["window-short"]
    assert titles(visitor.runs(with_mistakes("copies-do-not-win"))) == []
    ending = visitor.runs(RIGHT)
    assert ending["heading"] == "Part 2 is right on decks 4 to 9."
    assert ending["notes"][0].startswith("You passed decks 1 to 3 before your last wrong answer.")
    visitor.progress["place"] = 0
    assert visitor.runs(RIGHT)["heading"] == "Part 2 is right on all 9 decks."


def test_an_input_whose_last_answer_was_wrong_gets_no_ending():
    visitor = Visitor(1)
    visitor.types("5")
    visitor.deck, visitor.progress["place"] = OWN, 8
    assert visitor.runs(RIGHT)["heading"] == "Part 1 is right on deck 9."
    visitor.deck = ""
    assert visitor.ask("stage")["progress"]["place"] == 0


def test_the_ending_claims_no_deck_that_was_skipped_or_failed():
    visitor = Visitor(1)
    visitor.types("0")
    visitor.types("5")
    visitor.progress["place"] = 7
    ending = visitor.runs(RIGHT)
    assert (ending["heading"], ending["hasPassedAll"]) == (
        "Part 1 is right on decks 8 and 9.",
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
    verdict = Visitor(1).types(None)
    assert all(
        each in verdict["hint"] for each in ("Read the error", "Padding", "line end", "untick")
    )
    assert ("scores" in verdict["hint"], verdict["worked"]) == (False, None)
    assert "untick" not in Visitor(1, OWN).types(None)["hint"]


@pytest.mark.parametrize(("deck", "ends"), [("", "85"), (OWN, "\n")])
def test_only_a_visitor_with_no_input_can_leave_the_last_line_end_out(deck, ends):
    visitor = Visitor(1, deck)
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
