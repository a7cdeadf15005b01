"""No program reaches the puzzle's site.

No test tries to, even if the guard is broken: `sys.audit` only announces what a library is about to
do, and the one proxy here is a socket of the test's own, which answers nothing.
"""

import subprocess
import sys
from pathlib import Path

import pytest

from scratchcards.check.project.puzzle_site import (
    named_after_the_site,
    says_it_is_out_of_reach,
    without_the_site,
)

from programs import LABELLED, RIGHT, reading
from projects import DECK, GUARDED, PYTHON
from support import not_on_windows

SITE = "site = 'adventofcode' + '.com'\n"
LOOKS_IT_UP = SITE + "sys.audit('socket.getaddrinfo', site, 443, 0, 0, 0)\nsys.exit('reached')\n"
ADVICE = "turn off submitting"


ADDRESSES = [
    "https://{}/2023",
    "HTTP://www.{}",
    r"https:\/\/{}",
    "www.{}:443",
    "hostname: '{}',",
    '"host" => "{}"',
    "AOC_HOST={}",
]
PATHS = ["{}", "open('{}/4')", "curl {}/2023/day/4/answer", "/home/me/{}/2023", "module {}/m"]


@pytest.mark.parametrize("text", ADDRESSES + PATHS)
def test_the_name_leads_nowhere_wherever_it_stands(text):
    changed = without_the_site(text.format("AdventOfCode.com"), file_names=[])
    assert changed == text.format("adventofcode.invalid")


@pytest.mark.parametrize("text", ["//adventofcode.community", "adventofcode.com_2023_input.txt"])
def test_another_name_stays(text):
    assert without_the_site(text, file_names=[]) == text


@pytest.mark.parametrize("text", ADDRESSES + PATHS)
@pytest.mark.parametrize("path", ["/a/adventofcode.com/4", "/src/adventofcode/com/Day4.java"])
def test_only_what_may_be_a_path_to_a_folder_of_that_name_stays(text, path):
    changed = without_the_site(text.format("adventofcode.com"), named_after_the_site([Path(path)]))
    assert ("adventofcode.com" in changed) == (text in PATHS)


def test_a_file_with_a_longer_name_excuses_only_that_name():
    names = named_after_the_site([Path("/a/4 - adventofcode.com.txt")])
    changed = without_the_site("'4 - adventofcode.com.txt', 'adventofcode.com'", names)
    assert changed == "'4 - adventofcode.com.txt', 'adventofcode.invalid'"


def test_the_name_is_changed_in_files_variables_and_the_command(check):
    names = "['adventofcode.com', os.environ['SITE'], sys.argv[1]]"
    source = f"{RIGHT}assert all(each.endswith('invalid') for each in {names})\n{LABELLED}"
    result = check(source, command=[*PYTHON, "adventofcode.com"], env={"SITE": "adventofcode.com"})
    assert result["verdict"] == "correct"


def test_a_project_with_a_folder_of_that_name_finds_its_deck(check):
    source = reading("open('adventofcode.com/4').read()") + LABELLED
    assert check(source, files={"adventofcode.com/4": DECK})["verdict"] == "correct"


def test_a_link_in_the_variables_of_a_child_is_no_contact(check):
    child = f"{SITE}sys.audit('subprocess.Popen', 'ls', ['ls'], None, {{'A': 'https://' + site}})\n"
    assert check(RIGHT + child + LABELLED, command=GUARDED)["verdict"] == "correct"


def test_an_error_in_the_persons_sitecustomize_does_not_turn_the_guard_off(check, folder):
    files, env = {"lib/sitecustomize.py": "len(5)"}, {"PYTHONPATH": str(folder / "lib")}
    message = check(RIGHT + LOOKS_IT_UP, files=files, command=GUARDED, env=env)["message"]
    assert "TypeError" in message
    assert ADVICE in message


@pytest.mark.parametrize(
    ("output", "says_so"),
    [
        ("curl: (6) Could not resolve host: adventofcode.invalid", True),
        ("getaddrinfo ENOTFOUND www.adventofcode.invalid", True),
        ("Caused by: java.nio.channels.UnresolvedAddressException", True),
        ("Failed to open TCP connection to adventofcode.invalid:443", True),
        ("java.net.UnknownHostException: adventofcode.invalid", True),
        ("dial tcp: lookup adventofcode.invalid: no such host", True),
        ("Day 4 of adventofcode.invalid", False),
        ('    AOC_HOST = "adventofcode.invalid"', False),
        ("Day 4: https://adventofcode.invalid/2023/day/4", False),
        ('File "/aoc/adventofcode.com/day4.py", line 3', False),
    ],
)
def test_only_an_error_says_that_it_is_out_of_reach(output, says_so):
    assert says_it_is_out_of_reach(output) == says_so


def test_a_link_is_changed_for_the_program_and_is_no_excuse_for_a_crash(check):
    link = "link = 'https://adventofcode.com/2023'; print(link, link.rpartition('.')[2]); len(5)"
    result = check(link, files={"input.txt": DECK})
    assert result["verdict"] == "crashed"
    assert "https://adventofcode.com/2023 invalid/2023" in result["message"]


@pytest.mark.parametrize(
    "event",
    [
        "'socket.gethostbyname', 'www.' + site",
        "'socket.connect', None, (site, 443)",
        "'http.client.send', None, f'CONNECT {site}:443 HTTP/1.0'.encode()",
        "'http.client.send', None, f'POST http://{site}/answer HTTP/1.1'.encode()",
        "'socket.send', bytes([5, 1, 0, 3, len(site)]) + site.encode() + bytes([1, 187])",
        "'subprocess.Popen', 'curl', ['curl', f'https://{site}'], None, None",
    ],
    ids=["a lookup", "a connection", "a tunnel", "a plain proxy", "SOCKS", "curl"],
)
def test_python_refuses_each_way_there(check, event):
    source = f"import sys\n{SITE}sys.audit({event})\nsys.exit('reached')"
    message = check(source, command=GUARDED)["message"]
    assert ADVICE in message
    assert "check lets no program reach adventofcode.com" in message


def test_also_what_a_library_writes_to_a_proxy_by_itself(check):
    source = (
        f"import socket\n{SITE}"
        "proxy = socket.create_server(('127.0.0.1', 0))\n"
        "line = socket.create_connection(proxy.getsockname())\n"
        "line.sendall(b'CONNECT another.invalid:443'); print('got', proxy.accept()[0].recv(99))\n"
        "line.send(f'CONNECT {site}:443 HTTP/1.1'.encode())"
    )
    message = check(source, command=GUARDED)["message"]
    assert ADVICE in message
    assert "got b'CONNECT another.invalid:443'" in message


@not_on_windows("such shell lines")
@pytest.mark.parametrize(
    ("line", "script"),
    [
        (f"PYTHONPATH=src '{sys.executable}' solve.py", ""),
        ("sh run.sh", "PYTHONPATH=src .venv/bin/python -I solve.py"),
    ],
    ids=["in the command", "in a script, with an environment"],
)
def test_a_pythonpath_of_the_persons_does_not_turn_the_guard_off(check, folder, line, script):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / ".venv"], check=True)
    result = check(RIGHT + LOOKS_IT_UP, files={"run.sh": script}, command=[line])
    assert ADVICE in result["message"]


@pytest.mark.parametrize(
    ("source", "verdict", "says"),
    [
        (f"{LABELLED}\n{LOOKS_IT_UP}", "correct", "so that it submits nothing"),
        (f"print(a)\n{LOOKS_IT_UP}print(b)", "unclear", "Part 1: right"),
        (f"{LABELLED}\nif b < 10**6: sys.exit()\n{LOOKS_IT_UP}", "correct", "Part 2: right"),
        (f"if b < 10**6: {LABELLED}; sys.exit()\n{LOOKS_IT_UP}", "unclear", ADVICE),
        (
            f"{SITE}try: sys.audit('socket.gethostbyname', site)\nexcept OSError: pass",
            "unclear",
            ADVICE,
        ),
    ],
    ids=["at the end", "after part 1", "after a large answer", "before one", "caught"],
)
def test_a_program_that_is_kept_from_it_is_not_blamed(check, source, verdict, says):
    result = check(RIGHT + source, command=GUARDED)
    assert (result["verdict"], says in result["message"]) == (verdict, True)
