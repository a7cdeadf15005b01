"""No report says what is not so, whatever stage a program is at and however it prints.

Each stage is paired with each style, so the truth about both parts is known. The two lines, the
verdict, the exit status and the JSON are held to that truth, and to each other.
"""

import json
import re
from itertools import product
from random import Random
from typing import NamedTuple

import pytest

from scratchcards.cli import check as check_command

from in_process import judged, runner
from programs import RIGHT

pytestmark = pytest.mark.usefixtures("shared_decks")

HELPERS = """
def raises(): raise NotImplementedError
def never_ends(): raise TimeoutError
"""


class Part(NamedTuple):
    standing: str  # as the JSON must give it
    shares: list[str]  # the lists that it may add up; the seed picks one
    is_ever_right: bool = False
    breaks_off: str = ""  # the verdict, if nothing else is wrong


MISSING = Part("no-answer", [])
POINTS, PILES = Part("right", ["points"], True), Part("right", ["piles"], True)
KNOWN_1 = Part("wrong", ["[2 * m for m in counts]", "[2**m - 1 for m in counts]"])
KNOWN_2 = Part("wrong", ["[pile - 1 for pile in piles]"])
TYPO_1 = Part("wrong", ["[p + (p == 4) for p in points]", "[p + (p > 1) for p in points]"])
TYPO_2 = Part("wrong", ["[p for p, m in zip(piles, counts) if p > 1 or not m]", "piles[1:]"])
FAR_OFF = Part("wrong", ["piles[-1:]"])
RAISES = Part("no-answer", ["raises()"], False, "crashed")
NEVER_ENDS = Part("no-answer", ["never_ends()"], False, "too-slow")
LOOPS_ON_A_MATCH = Part("no-answer", ["never_ends() if a else piles"], False, "too-slow")
RAISES_AT_LENGTH = Part("no-answer", ["piles if b < 50_000 else raises()"], True, "crashed")
SLOW_AT_LENGTH = Part("no-answer", ["piles if b < 50_000 else never_ends()"], True, "too-slow")

STAGES = {
    "one right": (POINTS, MISSING),
    "one wrong": (TYPO_1, MISSING),
    "two right": (MISSING, PILES),
    "two wrong": (MISSING, TYPO_2),
    "both right": (POINTS, PILES),
    "both wrong": (TYPO_1, TYPO_2),
    "first wrong": (KNOWN_1, PILES),
    "second wrong": (POINTS, KNOWN_2),
    "second far off": (POINTS, FAR_OFF),
    "first raises": (RAISES, MISSING),
    "second raises": (POINTS, RAISES),
    "second never ends": (POINTS, NEVER_ENDS),
    "second raises at length": (POINTS, RAISES_AT_LENGTH),
    "second slow at length": (POINTS, SLOW_AT_LENGTH),
    "wrong, then raises": (KNOWN_1, RAISES),
    "wrong, then loops": (KNOWN_1, LOOPS_ON_A_MATCH),
}
STYLES = {
    "labelled": "print('Part {part}:', sum({shares}))",
    "bare": "print(sum({shares}))",
    "in words": "print('Total {things}:', sum({shares}))",
    "logged": "print('WARNING:root:Part {part}:', sum({shares}), file=sys.stderr)",
    "under a heading": "print('--- Part {part} ---'); print(sum({shares}))",
    "with a count": "print('Part {part}'); print(counts.count(0)); print(sum({shares}))",
    "announced": (
        "print('Starting part {part}...')\n"
        "for at, m in enumerate(counts): print(at, m)\n"
        "print('Answer:', sum({shares}))"
    ),
    "running totals": "total = 0\nfor n in {shares}: total += n; print('Part {part}:', total)",
    "each share": "print(*{shares}, sep='\\n'); print(sum({shares}))",
    "after a list": "print(counts * 9, end=''); print(sum({shares}))",
}
# Where a printed answer cannot be told from debug output, and so may go without a grade.
# A number that is less than the number of cards may only count something. Before a failure, so may
# any that is on standard error or among many like it. And one line amid hundreds is not read.
_BEFORE_A_FAILURE = ["logged", "with a count", "running totals", "each share"]
HIDDEN = {
    "second far off": [
        "bare",
        "in words",
        "with a count",
        "announced",
        "each share",
        "after a list",
    ],
    "wrong, then raises": _BEFORE_A_FAILURE,
    "wrong, then loops": _BEFORE_A_FAILURE,
    "both right": ["each share"],
    "both wrong": ["each share"],
    "first wrong": ["each share"],
    "second wrong": ["each share"],
    "second raises at length": ["each share"],
    "second slow at length": ["each share"],
}


class Said(NamedTuple):
    status: int
    text: str
    lines: dict[int, str]
    json: dict


@pytest.fixture
def checked(monkeypatch, capsys):
    def checked(source, own, part=None):
        report = judged(runner(source), own, part=part)
        monkeypatch.setattr(check_command, "check", lambda *_: report)
        status = check_command.run(["solve"])
        text = capsys.readouterr().out
        assert check_command.run(["--json", "solve"]) == status
        *_, one, two, _file = text.splitlines()
        lines = {1: one.removeprefix("Part 1: "), 2: two.removeprefix("Part 2: ")}
        said = Said(status, " ".join(text.split()), lines, json.loads(capsys.readouterr().out))
        assert_it_agrees_with_itself(said, [part] if part else [1, 2])
        return said

    return checked


def standing_in(line):
    forms = {
        r"right on (all \d+ decks|both decks|the 1 deck) tried": "right",
        r"right on \d+ decks?, and no answer on the one above": "no-answer",
        r"right on \d+ of the \d+ decks tried": "no-answer",
        r"wrong(, as shown above|; --part \d shows where)": "wrong",
        r"no answer was found": "no-answer",
        r"not judged|wrong, if the \S+ above is meant for it": "not-judged",
    }
    [standing] = [word for form, word in forms.items() if re.fullmatch(f"({form})\\.", line)]
    return standing


def assert_it_agrees_with_itself(said, asked):
    verdict, lines = said.json["verdict"], said.lines
    standings = {part: standing_in(line) for part, line in lines.items()}
    assert said.json["standings"] == {str(part): each for part, each in standings.items()}
    called = [part for part, line in lines.items() if re.match("right|wrong(?!, if)", line)]
    assert said.json["parts"] == called
    assert said.status == {"correct": 0, "unclear": 2}.get(verdict, 1)
    assert (verdict == "wrong") == any(line.startswith("wrong,") for line in lines.values())
    assert all(lines[part] == "not judged." for part in lines if part not in asked)
    if verdict == "correct":
        assert {standings[part] for part in called} == {"right"}
    if len(asked) == 1:
        assert (verdict == "correct") == (standings[asked[0]] == "right")
        assert (verdict == "wrong") == (standings[asked[0]] == "wrong")


def written(stage, style, random):
    blocks = [
        style.format(part=number, things=things, shares=f"({random.choice(part.shares)})")
        for number, things, part in zip((1, 2), ("points", "cards"), stage, strict=True)
        if part.shares
    ]
    return RIGHT + "assert ':' in text" + HELPERS + "\n".join(blocks)


@pytest.mark.parametrize(("stage", "style"), list(product(STAGES, STYLES)))
def test_a_report_is_true(checked, stage, style):
    random = Random(f"{stage} {style}")
    truths, own = dict(enumerate(STAGES[stage], 1)), random.choice([True, False])
    source = written(STAGES[stage], STYLES[style], random)
    said = checked(source, own)
    is_wrong = any(truth.standing == "wrong" for truth in truths.values())
    is_hidden = style in HIDDEN.get(stage, [])

    for part, line in said.lines.items():
        truth = truths[part]
        if line.startswith("wrong, if"):
            assert is_wrong
            assert MISSING in truths.values() or is_hidden
        elif not (is_hidden and line == "no answer was found."):
            assert standing_in(line) == truth.standing
            assert line.startswith("right") == truth.is_ever_right or truth is LOOPS_ON_A_MATCH

    breaks_off = truths[1].breaks_off or truths[2].breaks_off
    if is_hidden and breaks_off != said.json["verdict"]:
        assert "output on that deck:" in said.text
    else:
        assert said.json["verdict"] == (breaks_off or ("wrong" if is_wrong else "correct"))
    assert ("NotImplementedError" in said.text) == (breaks_off == "crashed")

    for part, advice in re.findall(r"--part (\d)( shows where| shows the run|)", said.text):
        followed = checked(source, own, int(part))
        if advice == " shows where":
            assert followed.lines[int(part)] == "wrong, as shown above."
        elif advice == " shows the run":
            assert "output on that deck:" in followed.text
        else:
            assert followed.status == 0

    if said.lines[1].startswith("right"):  # whatever part 2 then does
        assert checked(source, own, part=1).status == 0
