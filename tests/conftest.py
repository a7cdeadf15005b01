import json
import os
import subprocess
from functools import cache
from unittest.mock import patch

import pytest
from hypothesis import settings

from scratchcards.check.decks import drawn
from scratchcards.cli import check as check_command
from scratchcards.solving import speedups

from browser import MISSING, find
from projects import PYTHON, contents, write
from support import lacking

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
os.environ.pop("PYTHONUNBUFFERED", None)  # it would hide what a program loses when it is stopped


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip what is slow or starts a program")


def pytest_runtest_setup(item):
    needs_a_program = {"chromium", "check"}.intersection(item.fixturenames)
    if item.config.getoption("--quick") and (needs_a_program or item.get_closest_marker("slow")):
        pytest.skip("--quick")


@pytest.fixture(autouse=True)
def _no_program_if_quick(request, monkeypatch):
    if request.config.getoption("--quick"):
        monkeypatch.setattr(subprocess.Popen, "__init__", lambda *_, **__: pytest.skip("--quick"))


@pytest.fixture(params=speedups.available)
def each_path(request, monkeypatch):
    """Runs a test on each path that the machine has, in this process and in its children."""
    monkeypatch.setattr(speedups, "in_use", request.param)
    turned_off = {"avx2": "0", "c": "avx2", "python": "1"}[request.param]
    monkeypatch.setenv("SCRATCHCARDS_NO_SPEEDUPS", turned_off)
    return request.param


drawn_once = cache(drawn)


@pytest.fixture
def shared_decks(monkeypatch):
    """Drawing check's decks, and replaying the mistakes on them, would be most of each test."""
    monkeypatch.setattr("scratchcards.check.judging.large_decks.drawn", drawn_once)


STATUS = {"correct": 0, "wrong": 1, "crashed": 1, "too-slow": 1, "unclear": 2}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "aoc/.git").mkdir(parents=True)
    (tmp_path / "aoc/day4").mkdir()
    return tmp_path / "aoc/day4"


@pytest.fixture
def check(folder, tmp_path, monkeypatch, capsys, shared_decks):
    """Checks a program among these files, and asserts that none of the person's files changes."""

    def check(source, *flags, files=(), command=PYTHON, env=()):
        write(folder, {"solve.py": source, **dict(files)})
        before = contents(tmp_path)
        monkeypatch.chdir(folder)
        with patch.dict(os.environ, env):
            status = check_command.run([*map(str, ("--json", *flags, "--", *command))])
        printed = capsys.readouterr()
        result = json.loads(printed.out)
        assert "while check ran" not in printed.err  # as it is said of a deck that was put back
        assert (status, contents(tmp_path)) == (STATUS[result["verdict"]], before)
        return result

    return check


@pytest.fixture(scope="module")
def chromium():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        lacking("Playwright is not installed")
    with sync_playwright() as playwright:
        if not (path := find(playwright)):
            lacking(MISSING)
        # Keeps a frame in its page's process. In one of its own, it misses any click that comes
        # before it is drawn, which Playwright does not wait for. The sandbox's rules still hold.
        flags = ["--disable-site-isolation-trials"]
        yield playwright.chromium.launch(executable_path=path, args=flags)
