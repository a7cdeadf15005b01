from functools import cache

import pytest
from hypothesis import settings

from scratchcards.check.decks import drawn
from scratchcards.solving import speedups

from browser import MISSING, find
from support import lacking

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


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
    monkeypatch.setattr("scratchcards.check.judging.judge.drawn", drawn_once)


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
