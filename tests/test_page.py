import os
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from scratchcards import copies, parse, part_one

from browser import MISSING, find
from support import EXAMPLE, generated, run

DECKS = {"example": EXAMPLE.read_text(), "steepest": generated(steepest=True)}
each_deck = pytest.mark.parametrize("text", DECKS.values(), ids=DECKS)


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        if not (path := find(playwright)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def open_page(chromium, tmp_path):
    """Opens a deck's page. Afterwards, no page may have logged an error or made a request."""
    noise, out = [], tmp_path / "page.html"

    def open_page(text, *flags, name="deck.txt", **context):
        (tmp_path / name).write_text(text)
        assert run("explain", tmp_path / name, "--html", out, *flags).returncode == 0
        page = chromium.new_page(**context)
        page.on("console", lambda message: noise.append(message.text))
        page.on("pageerror", lambda error: noise.append(error))
        page.on("request", lambda sent: sent.url == out.as_uri() or noise.append(sent.url))
        page.goto(out.as_uri())
        return page

    yield open_page
    for context in chromium.contexts:
        context.close()
    assert noise == []


def shown(number):
    digits = str(number)
    return (
        f"{digits[:5]}…{digits[-5:]} ({len(digits)} digits)" if number >= 10**24 else f"{number:,}"
    )


def exact(page, selector):
    return int(page.text_content(selector).split("All digits")[-1].replace(",", ""))


def assert_shows(page, text, place):
    cards = parse(text)
    card, piles = cards[place], copies(cards)
    pile = piles[place]
    assert page.text_content("#card-name") == f"Card {card.id}"
    assert page.locator("#held .match").all_text_contents() == [
        f"{number} (match)" for number in card.held if number in card.winning
    ]
    assert exact(page, "#pile") == pile
    assert exact(page, "#points-so-far") == part_one(cards[: place + 1])
    assert exact(page, "#cards-so-far") == sum(piles[: place + 1])
    assert page.locator("#sources li").all_text_contents()[1:] == [
        f"Card {i + 1} + {shown(piles[i])}" for i in range(place) if i + cards[i].matches >= place
    ]
    so_far = copies([each._replace(matches=each.matches * (each.id <= card.id)) for each in cards])
    assert page.locator("#wins li").all_text_contents() == [
        f"Card {i + 1} {shown(so_far[i] - pile)} + {shown(pile)} = {shown(so_far[i])}"
        for i in range(place + 1, place + 1 + card.matches)
    ]
    assert page.locator("#overview .won").count() == card.matches
    assert page.get_attribute("#overview .current", "id") == f"bar-{place}"


@each_deck
def test_stepping_by_keyboard(open_page, text):
    page, cards = open_page(text), parse(text)
    assert (exact(page, "#part1"), exact(page, "#part2")) == (part_one(cards), sum(copies(cards)))
    assert "one of each card" in page.text_content("#sentence")
    for place in range(6):
        page.keyboard.press("ArrowRight")
        assert_shows(page, text, place)
    page.keyboard.press("ArrowLeft")
    assert_shows(page, text, 4)
    page.press("#slider", "ArrowLeft")
    assert_shows(page, text, 3)
    page.press("#slider", "End")
    page.press("#next", "Enter")
    assert_shows(page, text, len(cards) - 1)
    page.press("#overview", "Home")
    assert_shows(page, text, 0)


@pytest.mark.parametrize(("name", "place"), [("example", 3), ("steepest", 60), ("steepest", 150)])
def test_choosing_a_card(open_page, name, place):
    page = open_page(DECKS[name])
    page.click(f"#bar-{place}")
    assert_shows(page, DECKS[name], place)
    page.click("#wins button >> nth=0")
    assert_shows(page, DECKS[name], place + 1)
    page.click("#back")
    assert_shows(page, DECKS[name], place)


def test_playing_pauses_and_stops_at_the_end(open_page):
    page = open_page(DECKS["example"], "--card", 2)
    page.clock.install()
    page.click("#play")
    page.click("#play")
    page.clock.run_for(10_000)
    assert page.text_content("#sentence") == (
        "Card 3 has 2 matches, so it adds its pile of 4 to each of cards 4 and 5."
    )
    page.click("#play")
    page.clock.run_for(10_000)
    expect(page.locator("#play")).to_have_text("Play")
    assert_shows(page, DECKS["example"], 5)


@each_deck
@pytest.mark.parametrize(("scheme", "width"), [("light", 375), ("dark", 1280)])
def test_accessible_and_no_wider_than_the_screen(open_page, text, scheme, width):
    viewport = {"width": width, "height": 800}
    page = open_page(text, color_scheme=scheme, viewport=viewport, reduced_motion="reduce")
    for step in (0, len(parse(text)) // 2):
        page.fill("#slider", str(step))
        assert page.evaluate("document.getAnimations().length") == 0
        assert page.evaluate("document.documentElement.scrollWidth") == width
        findings = Axe().run(page)
        assert not findings.violations_count, findings.generate_report()


def test_users_text_stays_text(open_page):
    name = "<img src=x onerror=alert(1)>{{7*7}}.txt"
    page = open_page("</script><img src=x> 1: 5 | 5\n<b> 2: 5 | 6\n<img src=y>", name=name)
    page.click("#next")
    assert page.text_content("#file") == name
    assert page.locator("img").count() == 0
    assert re.search("line 3: skipped", page.text_content(".warning"))


def test_long_numbers_and_repeats_are_marked_exactly(open_page):
    big = 10**17
    page = open_page(f"{big + 1} | {big} {big + 1} {big + 1}", "--repeats", "once", "--card", 1)
    assert page.locator("#held .match").all_text_contents() == [f"{big + 1} (match)"]
    assert "no card is left" in page.text_content("#sentence")
