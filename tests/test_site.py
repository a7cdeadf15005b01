import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from browser import assert_accessible
from support import FULL_SIZE, ROOT, TWELVE, lacking

PHONE = {"width": 375, "height": 740}


@pytest.fixture(scope="module")
def built(chromium, tmp_path_factory):
    if not (shutil.which("node") and (ROOT / "site/node_modules").exists()):
        lacking("Pyodide is not installed; `make site` does that, with npm")
    top = tmp_path_factory.mktemp("server")
    subprocess.run([sys.executable, ROOT / "site/build.py", top / "any/base"], check=True)
    return top


@pytest.fixture(scope="module")
def site(chromium, built):
    """One visit, as loading takes seconds. The first load fails; a deck is entered meanwhile."""
    noise = []
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=built)
    ) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        base = f"http://127.0.0.1:{server.server_port}/any/base/"
        context = chromium.new_context(viewport=PHONE, reduced_motion="reduce")
        page = context.new_page()
        page.set_default_timeout(60_000)
        away = (built / "any/base/pyodide.mjs").rename(built / "away")
        page.goto(base)
        page.wait_for_selector("#retry")
        page.failure = page.text_content("#status")
        away.rename(built / "any/base/pyodide.mjs")

        def note(sent):
            if not sent.url.startswith((base, "blob:", "data:")) or sent.method != "GET":
                noise.append(sent.url)

        context.on("request", note)
        context.on("console", lambda message: noise.append(message.text))
        context.on("weberror", noise.append)
        page.click("#retry")
        page.fill("#deck", TWELVE)
        page.click("#submit")
        page.wait_for_selector("#cascade")
        page.first_result = page.text_content("#result-title")
        yield page
        server.shutdown()
    assert noise == []


def submit(page, text=None, part1="", part2=""):
    if text is not None:
        page.fill("#deck", text)
    page.fill("#part1", part1)
    page.fill("#part2", part2)
    page.click("#submit")
    page.wait_for_selector("#status:text('Ready')")
    return page.inner_text("#result:visible")


def test_the_site_is_small(built):
    assert sum(path.stat().st_size for path in built.rglob("*")) < 16_000_000


def test_a_failed_load_can_be_tried_again(site):
    assert "could not be loaded" in site.failure
    assert site.first_result == "Read 12 cards from your input."


def test_a_wrong_number_is_diagnosed_and_the_answers_wait(site):
    site.set_input_files("#picker", FULL_SIZE)
    said = submit(site, part1="21,485", part2="1607956")
    assert "Part 1: correct" in said
    assert "Part 2: too low\nLikely cause: window-short" in said
    assert "11024379" not in site.content()
    site.click("#answers summary")
    site.wait_for_selector("#both:has-text('Part 2: 11024379')")


def test_the_example_can_be_stepped_through(site):
    site.fill("#part1", "26")
    site.click("#example")
    site.wait_for_selector("#result:has-text('Six cards are too few')")
    frame = site.frame_locator("iframe")
    frame.locator("#sentence:has-text('Press Next')").wait_for()  # its script has run
    frame.locator("#next").click()
    frame.locator("#more").click()
    assert "adds its pile of 1 to each of cards 2 to 6" in frame.locator("#sentence").inner_text()
    for scheme in ("light", "dark"):
        site.emulate_media(color_scheme=scheme)
        assert_accessible(site)


def test_a_damaged_deck_gets_its_line_and_stays_text(site):
    assert "line 13: skipped 1 line" in submit(site, TWELVE + "<img src=x>")
    said = submit(site, TWELVE.replace(" 90 ", " <img/src=x> ", 1))
    assert 'line 2, column 17: "<img/src=x>" is not a number' in said
    assert "skipped" not in said
    assert site.locator("img, iframe:visible").count() == 0
    assert_accessible(site)
    assert "this is not a number" in submit(site, TWELVE, part2="many")


def test_a_dropped_file_that_is_huge_is_refused(site):
    site.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(50e6)], "film.mp4"));
        document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }""")
    assert "In film.mp4: the deck is past the limit of 1 MB" in submit(site)
