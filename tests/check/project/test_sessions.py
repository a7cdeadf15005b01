"""No session reaches a program. All of these are made up, and stand-ins take the tools' place."""

import os

import pytest

from programs import LABELLED, RIGHT, reading, with_mistakes
from projects import DECK, PYTHON, write
from support import run

SESSION = "53616c7465645f5f" + "0123456789abcdef" * 5
STAND_IN = "53616c7465645f5f" + "0" * 80


def finding(expression, value):
    return f"{RIGHT}assert {expression} == {value!r}\n{LABELLED}"


@pytest.mark.parametrize(
    ("expression", "given"),
    [
        (repr(SESSION), {}),
        ("open('.env').read()[8:]", {"files": {".env": f"SESSION={SESSION}"}}),
        ("open('a', encoding='utf-16').read()", {"files": {"a": SESSION.encode("utf-16")}}),
        ("open('../../fetched').read()", {"files": {"../../fetched": SESSION}}),
        ("os.environ['COOKIE'][8:]", {"env": {"COOKIE": f"session={SESSION}"}}),
        ("os.environ['TOKEN_FOR_AOC']", {"env": {"TOKEN_FOR_AOC": SESSION}}),
        ("sys.argv[1]", {"command": [*PYTHON, SESSION]}),
    ],
    ids=["source", ".env", "UTF-16", "fetched", "any variable", "a named variable", "command"],
)
def test_a_session_is_known_by_its_value(check, expression, given):
    assert check(finding(expression, STAND_IN), **given)["verdict"] == "correct"


def test_so_is_one_beside_the_deck(check):
    source = reading(f"'''{DECK}'''") + f"assert {SESSION!r} == {STAND_IN!r}\n{LABELLED}"
    assert check(source)["verdict"] == "correct"
    source = f"import sys; assert {STAND_IN!r} in sys.stdin.readline()\n{RIGHT}{LABELLED}"
    result = check(source, files={"input.txt": f"# {SESSION}\n{DECK}"})
    assert (result["verdict"], result["own_deck"]) == ("correct", "input.txt")


def test_a_checksum_stays(check):
    source = finding("int(open('sums').read(), 16)", 16**128 - 1)
    assert check(source, files={"sums": "f" * 128})["verdict"] == "correct"


@pytest.mark.parametrize("env", [{}, {"ADVENT_OF_CODE_SESSION": ""}, {"AOC_COOKIE": "secret"}])
def test_a_variable_that_is_named_like_one_gets_a_stand_in_too(check, env):
    name = next(iter(env), "ADVENT_OF_CODE_SESSION")
    source = finding(f"os.environ[{name!r}]", STAND_IN.ljust(128, "0"))
    assert check(source, env=env)["verdict"] == "correct"


def test_aocd_finds_none_at_all(check, tmp_path):
    write(tmp_path, {"config/token": SESSION})
    aocd = (
        "import os\n"
        "found = os.listdir(os.environ['AOCD_DIR']) + os.listdir(os.environ['AOCD_CONFIG_DIR'])\n"
        "assert found or os.environ['AOC_SESSION'], 'a session is needed'"
    )
    env = dict.fromkeys(["AOCD_DIR", "AOCD_CONFIG_DIR"], str(tmp_path / "config"))
    env["AOC_SESSION"] = SESSION
    result = check("import aocd\n" + RIGHT + LABELLED, files={"aocd.py": aocd}, env=env)
    assert result["verdict"] == "unclear"
    assert "from a file" in result["message"]


def test_a_deck_that_is_put_back_brings_no_stand_in_with_it(folder):
    harm = "import os, shutil; shutil.copy('solve.py', os.environ['REAL'][::-1]); len(5)"
    source = f"COOKIE = {SESSION!r}\nDECK = '''{DECK}'''\n{harm}"
    write(folder, {"solve.py": source})
    real = {"REAL": os.fspath(folder / "solve.py")[::-1]}
    assert "written back" in run("check", *PYTHON, cwd=folder, env=real).stderr
    assert (folder / "solve.py").read_text() == source


def test_a_session_that_is_split_over_two_lines_is_spoilt(check):
    source = f"{RIGHT}assert ({SESSION[:40]!r}\n{SESSION[40:]!r})[16:40] == '0' * 24\n{LABELLED}"
    assert check(source)["verdict"] == "correct"


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_report_quotes_none(check, stream):
    put_together = f"print('cookie', {SESSION[::-1]!r}[::-1], file=sys.{stream})\n"
    message = check(with_mistakes("window-short") + put_together + LABELLED)["message"]
    assert ("cookie" in message, "abcdef" in message) == (True, False)


def test_nor_does_it_repeat_one_in_the_command(check):
    message = check("len(5)", command=["solve.py", SESSION])["message"]
    assert ("check chose" in message, "abcdef" in message) == (True, False)
