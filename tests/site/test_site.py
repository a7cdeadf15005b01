"""The site in Chromium. These tests share one file so that they share one build."""

import mimetypes
import os
import re
import shlex
import shutil
import subprocess
import sys
import venv
from functools import partial
from http.server import ThreadingHTTPServer
from queue import Queue
from threading import Thread
from urllib.parse import quote
from urllib.request import urlopen
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from scratchcards import __version__, solve
from scratchcards.check.layout import Layout

from browser import assert_accessible
from jobs import decks
from programs import RIGHT, UNCATALOGUED, answers, edited, with_mistakes
from serve import Handler
from slips import SLIPS
from support import EXAMPLE, FULL_SIZE, ROOT, TWELVE, WINDOWS, generated, lacking

PHONE = {"width": 375, "height": 667}
DESKTOP = {"width": 1280, "height": 800}
OWN = FULL_SIZE.read_text()  # 21485 and 11024379
WASM = "pyodide.asm.wasm"
DOWNLOAD = 15_374_340  # bytes, in version 1.2.0
AT_ONCE = 30_000  # milliseconds; only so that it cannot be the site's time limit that ends a wait


class Host(Handler):
    """Serves the site, but lets a test decide what becomes of its largest file."""

    def do_GET(self):
        if self.path.endswith(WASM) and self.server.send_wasm:
            self.server.send_wasm(self)
        else:
            super().do_GET()

    def start_reply(self, length):
        self.send_response(200)
        self.send_header("Content-Length", str(length))
        self.end_headers()

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def built(chromium, tmp_path_factory):
    if not (shutil.which("node") and (ROOT / "site/node_modules").exists()):
        lacking("Pyodide is not installed; `make site` does that, with npm")
    top = tmp_path_factory.mktemp("server")
    subprocess.run([sys.executable, ROOT / "site/build.py", top / "any/base"], check=True)
    return top


@pytest.fixture(scope="module")
def running_server(built):
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=built)) as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        mimetypes.init()
        for ending in (".js", ".mjs", ".css", ".wasm"):  # as on some Windows computers
            patch.setitem(mimetypes.types_map, ending, "text/plain")
        server.base = f"http://127.0.0.1:{server.server_port}/any/base/"
        server.send_wasm = None
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def server(running_server):
    yield running_server
    running_server.send_wasm = None


@pytest.fixture
def new_page(chromium):
    """For a test of loading, which needs a visit of its own."""
    page = chromium.new_page(viewport=PHONE, reduced_motion="reduce")
    page.set_default_timeout(60_000)
    yield page
    page.close()


@pytest.fixture(scope="module")
def visit(chromium, running_server):
    """One visit for all other tests, as loading takes seconds."""
    base = running_server.base
    permissions = ["clipboard-read", "clipboard-write"]
    context = chromium.new_context(reduced_motion="reduce", permissions=permissions)
    page = context.new_page()
    page.set_default_timeout(60_000)
    page.noise = []

    def note(sent):
        if not sent.url.startswith((base, "blob:", "data:")) or sent.method != "GET":
            page.noise.append(sent.url)

    context.on("request", note)
    context.on("console", lambda message: page.noise.append(message.text))
    context.on("weberror", lambda error: page.noise.append(error.error))
    page.goto(base)
    wait(page)
    return page


@pytest.fixture
def site(visit):
    """An empty form on a phone. Nothing may be logged, or be fetched from elsewhere."""
    visit.set_viewport_size(PHONE)
    visit.emulate_media(color_scheme="light")
    visit.fill("#deck", "no file")
    for field in ("#deck", "#part1", "#part2"):
        visit.fill(field, "")
    yield visit
    noise, visit.noise = visit.noise, []
    assert noise == []


def wait(page):
    page.wait_for_selector("#python.idle #status:text('Ready')", state="attached")


def submit(page, text=None, part1="", part2=""):
    """What the page then says, from the form to the result."""
    if text is not None:
        page.fill("#deck", text)
    page.fill("#part1", part1)
    page.fill("#part2", part2)
    page.click("#submit")
    wait(page)
    return "\n".join(page.locator("#form, #result:visible").all_inner_texts())


def is_on_screen(page, locator):
    box = locator.bounding_box()
    right, bottom = box["x"] + box["width"], box["y"] + box["height"]
    size = page.viewport_size
    return min(box["x"], box["y"]) >= 0 and right <= size["width"] and bottom <= size["height"]


def assert_accessible_in_both_schemes(page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)


# What is served


def test_the_first_answer_needs_no_larger_download_than_before(new_page, server, built):
    fetched = set()
    new_page.context.on("request", lambda sent: fetched.add(sent.url))
    new_page.goto(server.base)
    assert "Read 201 cards" in submit(new_page, OWN)
    names = {url.removeprefix(server.base) for url in fetched if url.startswith(server.base)}
    size = sum((built / "any/base" / (name or "index.html")).stat().st_size for name in names)
    assert WASM in names
    assert size < 1.05 * DOWNLOAD


def test_each_licence_is_linked(site):
    links = site.eval_on_selector_all("footer a", "links => links.map(link => link.href)")
    assert "https://github.com/pyodide/pyodide" in links
    says = {
        "scratchcards": "MIT License",
        "pyodide": "Mozilla Public License Version 2.0",
        "cpython": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "within-pyodide": "Emscripten authors",
        "jinja2": "Pallets",
        "markupsafe": "Pallets",
    }
    for name, words in says.items():
        [link] = [each for each in links if each.endswith(f"/licences/{name}.txt")]
        with urlopen(link) as licence:
            assert words in licence.read().decode()


def test_the_line_that_is_shown_installs_the_command(site, server, tmp_path):
    tool, *arguments = shlex.split(site.inner_text("#install"))
    assert arguments == ["install", server.base + "scratchcards.tar.gz"]
    venv.create(tmp_path, with_pip=True)
    programs = tmp_path / ("Scripts" if WINDOWS else "bin")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    run = partial(subprocess.check_output, cwd=tmp_path, env=environment, text=True)
    run([programs / tool, *arguments])
    assert __version__ in run([programs / "scratchcards", "--version"])
    (tmp_path / ".git").mkdir()  # or it would look for a deck among other tests' files
    (tmp_path / "day4.py").write_text(RIGHT + "print(a, b)")
    assert run([programs / "scratchcards", "check", "day4.py"]).startswith("Correct")


# Loading


def test_a_missing_file_is_an_error_at_once_and_the_retry_judges_the_form_anew(new_page, server):
    page, go_on = new_page, Queue()
    server.send_wasm = lambda host: host.send_error(go_on.get())
    page.goto(server.base)
    page.fill("#deck", OWN)
    page.fill("#part1", "34251")
    page.click("#submit")
    go_on.put(404)
    page.wait_for_selector("#status:has-text('could not be loaded')", timeout=AT_ONCE)
    assert is_on_screen(page, page.locator("#retry"))
    assert_accessible_in_both_schemes(page)

    server.send_wasm = None
    page.fill("#part1", "21485")
    page.click("#retry")
    assert page.inner_text("#result:visible h3") == "Part 1: 21485 is correct"
    assert page.is_hidden("#old")


@pytest.mark.parametrize("announced", [1000, 9_000_000], ids=["on the server", "on the way"])
def test_a_file_that_is_cut_off_is_an_error_at_once(new_page, server, announced):
    def send_the_start(host):
        host.start_reply(announced)
        host.wfile.write(b"\0asm" + bytes(996))

    server.send_wasm = send_the_start
    new_page.goto(server.base)
    new_page.wait_for_selector("#retry", timeout=AT_ONCE)
    assert "could not be loaded" in new_page.inner_text("#status")


def test_a_slow_line_is_waited_for_as_long_as_bytes_arrive(new_page, server, built):
    page, pieces = new_page, Queue()
    sizes = {file.name: file.stat().st_size for file in (built / "any/base").glob("p*.*")}
    others = sum(size for name, size in sizes.items() if name not in (WASM, "python.js"))

    def drip(host):
        host.start_reply(sizes[WASM])
        for piece in iter(pieces.get, None):
            host.wfile.write(piece)

    server.send_wasm = drip
    page.clock.install()
    page.goto(server.base)
    page.click("#example")
    for megabytes in range(1, 6):
        pieces.put(bytes(10**6))
        page.wait_for_selector(f"progress[value='{others + megabytes * 10**6}']")
        page.clock.fast_forward(40_000)
        assert page.inner_text("#status") == "Loading Python. Your turn is next."
    assert re.fullmatch(r"10\.\d of 15\.\d MB", page.inner_text("#megabytes"))
    assert is_on_screen(page, page.locator("#status"))
    page.clock.fast_forward(40_000)
    pieces.put(None)
    assert "could not be loaded" in page.inner_text("#status")


# The form and its result


def test_a_wrong_number_is_diagnosed_and_the_answers_wait(site):
    site.set_input_files("#picker", FULL_SIZE)
    said = submit(site, part1="21,485", part2="1607956")
    assert "Part 1: 21485 is correct" in said
    assert "Part 2: 1607956 is too low\nLikely cause: window-short" in said
    assert "11024379" not in site.content()
    assert_accessible_in_both_schemes(site)
    site.click("#answers summary")
    site.wait_for_selector("#both:has-text('Part 2: 11024379')")


@pytest.mark.parametrize(
    "change",
    [
        lambda page: page.fill("#part1", "34251"),
        lambda page: page.fill("#deck", TWELVE),
        lambda page: page.set_input_files("#picker", EXAMPLE),
    ],
    ids=["number", "deck", "file"],
)
def test_a_change_to_the_form_marks_its_result_as_old(site, change):
    submit(site, OWN, part1="21485")
    assert site.is_hidden("#old")
    change(site)
    site.wait_for_selector("#old")
    said = site.inner_text("#result")
    assert said.startswith("This result is old")
    assert "Part 1: 21485 is correct" in said
    assert site.is_hidden("#answers")
    assert site.is_hidden("iframe") == (site.input_value("#deck") != OWN)


def test_the_example_judges_a_number_and_can_be_stepped_through(site):
    site.fill("#deck", OWN)
    site.fill("#part1", "34251")
    site.click("#example")
    wait(site)
    assert site.input_value("#deck") == EXAMPLE.read_text()
    assert site.input_value("#part1") == "34251"
    assert site.inner_text("#result").split("\n")[0] == "Read 6 cards from the example."
    assert "judged on the example" in site.inner_text("#warnings")
    assert "Part 1: 34251 is too high" in site.inner_text("#result")

    site.fill("#part1", "")
    site.click("#example")
    wait(site)
    assert "give your own input" in site.inner_text("#after-example:visible")
    frame = site.frame_locator("iframe")
    frame.locator("#sentence:has-text('Press Next')").wait_for()  # its script has run
    assert is_on_screen(site, frame.locator("#next"))
    frame.locator("#next").click()
    frame.locator("#more").click()
    assert "adds its pile of 1 to each of cards 2 to 6" in frame.locator("#sentence").inner_text()
    assert_accessible_in_both_schemes(site)


def test_the_place_of_an_error_has_the_caret_and_is_in_view(site):
    lines = OWN.splitlines()
    lines[136] = lines[136][:-5] + "4O" + lines[136][-3:]
    assert 'Line 137: "4O" is not a number' in submit(site, "\n".join(lines))
    box = site.evaluate("""() => {
        const { value, selectionStart, selectionEnd, scrollTop, scrollLeft } = deck;
        const [left, top] = [112 / 116 * deck.scrollWidth, 136.5 / 201 * deck.scrollHeight];
        return {
            next: selectionStart === selectionEnd && value.substr(selectionStart, 2),
            focused: document.activeElement === deck,
            rowInView: scrollTop < top && top < scrollTop + deck.clientHeight,
            columnInView: scrollLeft < left && left < scrollLeft + deck.clientWidth,
        };
    }""")
    assert box == {"next": "4O", "focused": True, "rowInView": True, "columnInView": True}
    assert site.inner_text("mark") == "4O"
    assert is_on_screen(site, site.locator("#deck"))
    assert is_on_screen(site, site.locator("mark"))
    assert_accessible_in_both_schemes(site)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (OWN * 2, "Line 202: card 1 comes after card 201, so the deck may be pasted twice"),
        (generated(1001), "The deck is past the limit of 1,000 cards."),
        ('lottery, mine = line.split("|")', "looks like source code"),
        (re.sub("Card|:", "", TWELVE), "look like ids without a colon. Add the colons."),
        ("1 2 | 1 1\n1 2 | 3 4\n1 2 | 3 4", "held more than once, and counts each time."),
    ],
    ids=["twice", "too long", "a program", "no colons", "a repeat"],
)
def test_messages_speak_of_no_flag_or_command(site, text, says):
    said = submit(site, text)
    assert says in said
    assert not re.search("--|`|not a number", said)


def test_a_dot_is_answered_with_the_visitors_own_digits(site):
    said = submit(site, OWN, part1="34.251")
    assert "for thousands write 34251" in said
    assert "21485" not in said
    assert site.evaluate("document.activeElement.id") == "part1"


def test_a_right_number_is_told_what_else_could_be_wrong(site):
    assert "Each account has an input of its own" in submit(site, OWN, part1="21485")


def test_a_deck_that_is_cut_off_is_to_be_pasted_again_first(site):
    cut_off = "".join(OWN.splitlines(True)[:125])
    said = submit(site, cut_off, part1="21485")
    assert "Paste the deck again first" in said
    assert "too high" not in said
    assert "read the same copy" in submit(site, part1=str(solve(cut_off).part1))
    looks_whole = "".join(OWN.splitlines(True)[:121])
    assert "paste the deck again first" in submit(site, looks_whole, part1="21485")


@pytest.mark.parametrize("cards", [121, 125], ids=["looks whole", "looks damaged"])
def test_so_it_is_if_no_number_is_typed(site, cards):
    said = submit(site, "".join(OWN.splitlines(True)[:cards]))
    assert "paste the deck again first" in said.lower()


def test_typing_goes_on_while_a_result_arrives(site):
    site.fill("#deck", generated(1000))
    site.fill("#part1", "34251")
    site.evaluate("submit.focus(); form.requestSubmit(); part2.focus()")
    site.keyboard.type("12")
    wait(site)
    site.keyboard.type("34")
    assert site.input_value("#part2") == "1234"
    assert "Part 1: 34251 is too low" in site.inner_text("#result")


def choose(page, path):
    page.set_input_files("#picker", path)
    page.wait_for_selector(f"#box-news:has-text('{path.name}'):not(:has-text('Waiting to read'))")
    wait(page)


def test_after_a_reload_the_box_shows_the_deck_that_is_judged(site, tmp_path):
    (path := tmp_path / "input.txt").write_text(OWN)
    choose(site, path)
    path.write_text(TWELVE)
    site.reload()
    assert "input.txt" not in submit(site, part1="492")
    assert site.input_value("#deck") == OWN
    choose(site, path)
    assert "492 is correct" in submit(site, part1="492")


def test_a_wrong_file_is_refused_and_loses_no_pasted_deck(site):
    site.fill("#deck", TWELVE)
    choose(site, ROOT / "examples/stuck.py")
    said = submit(site)
    site.press("#deck", "Control+End")
    site.keyboard.type("x")
    assert site.input_value("#deck") == TWELVE + "x"
    assert "stuck.py was not put in the box" in said


@pytest.mark.parametrize(("field", "text"), [("#part1", "14"), ("#deck", TWELVE)])
def test_a_result_for_the_example_gets_old_too(site, field, text):
    site.fill("#part1", "13")
    site.click("#example")
    site.wait_for_selector("#result:visible h3:text('13 is correct')")
    site.fill(field, text)
    assert site.is_visible("#old")


def test_a_number_that_is_entered_after_the_example_is_judged_on_it(site):
    site.click("#example")
    wait(site)
    site.fill("#part2", "29")
    site.press("#part2", "Enter")
    wait(site)
    assert "Part 2: 29 is too low" in site.inner_text("main")


def test_another_number_keeps_the_place_in_the_framed_page(site):
    submit(site, generated(20), part1="1")
    frame = site.frame_locator("iframe")
    frame.locator("#overview").click()
    site.keyboard.press("End")
    last_step = frame.locator("#sentence").inner_text()
    assert "Press Next" not in last_step
    assert "2 is too low" in submit(site, part1="2")
    assert frame.locator("#sentence").inner_text() == last_step


def test_typing_a_missing_bar_destroys_nothing(site):
    damaged = TWELVE.replace("|", "", 1)
    assert "no bar" in submit(site, damaged)
    site.keyboard.type("|")
    assert site.input_value("#deck").replace("|", "", 1) == damaged


def test_one_step_brings_back_what_a_file_or_the_example_replaced(site):
    site.fill("#deck", TWELVE)
    for _ in range(2):
        site.click("#example")
        wait(site)
    site.click("#undo")
    assert site.input_value("#deck") == TWELVE

    choose(site, FULL_SIZE)
    site.press("#deck", "Control+End")
    site.keyboard.type("x")
    site.click("#undo")
    assert "Read 12 cards from your input." in submit(site)
    # It comes last, after what the other tests of this visit have typed.
    for _ in range(50):
        site.click("#undo")
        if site.input_value("#deck") == OWN + "x":
            break
    assert site.input_value("#deck") == OWN + "x"


def test_what_is_pasted_while_python_loads_is_not_replaced_later(new_page, server):
    go_on = Queue()
    server.send_wasm = lambda host: go_on.get() and Handler.do_GET(host)
    new_page.goto(server.base)
    new_page.set_input_files("#picker", FULL_SIZE)
    new_page.wait_for_selector("#box-news:has-text('Waiting to read')")
    new_page.fill("#deck", TWELVE)
    go_on.put(True)
    assert "Read 12 cards" in submit(new_page)


def test_a_file_that_is_dropped_on_the_framed_page_is_taken(site):
    submit(site, TWELVE)
    site.frame_locator("iframe").locator("#sentence:has-text('Press Next')").wait_for()
    site.frames[1].evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["1 | 1\\n2 | 3"], "dropped.txt"));
        document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }""")
    site.wait_for_selector("#box-news:has-text('dropped.txt is in the box')")
    assert "Read 2 cards from your input." in submit(site)


def test_tab_leads_into_the_framed_page(site):
    site.click("#example")
    site.frame_locator("iframe").locator("#sentence:has-text('Press Next')").wait_for()
    # From the frame itself, Tab would pass over it where it has a process of its own.
    assert site.evaluate("document.activeElement.id") == "cascade"
    site.keyboard.press("Tab")
    site.frame_locator("iframe").locator("#overview:focus").wait_for()


def test_the_visitors_text_stays_text(site):
    assert "line 13: skipped 1 line" in submit(site, TWELVE + "<img src=x>")
    said = submit(site, TWELVE.replace(" 90 ", " <img/src=x> ", 1))
    assert 'Line 2: "<img/src=x>" is not a number' in said
    assert "skipped" not in said
    assert '"<img src=x>": this is not a number' in submit(site, TWELVE, part2="<img src=x>")
    assert site.locator("img, iframe:visible").count() == 0


def test_a_huge_file_is_not_taken_for_a_large_deck(site):
    site.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(50e6)], "film.mp4"));
        document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }""")
    said = submit(site)
    assert "film.mp4 was not put in the box. It does not look like a deck." in said
    assert "install" not in said


# The test decks


@pytest.fixture
def unstarted(site):
    """The site, with no memory of any test deck."""
    if site.evaluate("document.querySelector('[aria-pressed=true]') !== null"):
        site.evaluate("sessionStorage.clear()")
        site.reload()
        wait(site)
    return site


def run_on_the_deck(page, source, part):
    """Copies the deck as a visitor would, and types what the program prints for it."""
    page.click("#copy")
    page.wait_for_selector("#copy:text('Copied')")
    text = page.evaluate("navigator.clipboard.readText()")
    page.fill("#printed", str(answers(source, text)[part - 1]))
    page.press("#printed", "Enter")
    wait(page)


def run_until_it_stops(page, source, part):
    wait(page)
    while page.is_visible("#trying") and page.is_hidden("#verdict"):
        run_on_the_deck(page, source, part)


def is_whole(page, selector):
    fits = "box => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight + 1"
    return page.eval_on_selector(selector, fits)


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_an_unknown_bug_is_led_to_its_hint_and_then_to_the_end(unstarted, size):
    site = unstarted
    site.set_viewport_size(size)
    source = edited(UNCATALOGUED["held-cut"][:2])
    said = submit(site, OWN, part2=str(answers(source, OWN)[1]))
    assert "Likely cause" not in said
    site.click("#result button:text('Test part 2 on tiny decks')")
    run_until_it_stops(site, source, 2)

    assert site.inner_text("#deck-title") == "Deck 5 of 9"
    verdict = site.inner_text("#verdict")
    assert verdict.startswith("Part 2 is 11 on this deck, but your program printed 6.")
    assert "wherever the two stand. The usual places" in verdict
    assert "1\t1\t2\t1\t1\n2\t1\t3\t1 + 1 = 2\t3" in verdict.replace("\xa0", " ")
    assert site.is_hidden("#cautions")
    assert is_on_screen(site, site.locator("#verdict-title"))
    assert_accessible_in_both_schemes(site)

    site.click("#again")
    assert site.inner_text("#deck-title") == "Deck 5 of 9"
    assert is_on_screen(site, site.locator("#deck-title"))
    run_until_it_stops(site, RIGHT, 2)
    assert "You passed decks 1 to 4 before" in site.inner_text("#ending-notes")
    assert is_on_screen(site, site.locator("#ending-title"))
    assert site.is_visible("#after-a-fix")
    assert_accessible_in_both_schemes(site)
    site.click("#start-again")
    run_until_it_stops(site, RIGHT, 2)
    ending = site.inner_text("#ending")
    assert "Part 2 is right on all 9 decks" in ending
    assert all(each in ending for each in ("The file", "Large totals", "check"))
    assert not re.search("21485|11024379", site.content())


def types(page, *numbers):
    for number in numbers:
        page.wait_for_selector("#answer:visible:not([inert])", timeout=AT_ONCE)
        page.fill("#printed", str(number))
        page.press("#printed", "Enter")
        wait(page)


def untick_the_line_end(page):
    """The box is empty until the first deck is shown, and `uncheck` would then do nothing."""
    page.wait_for_selector("#line-end:checked")
    page.uncheck("#line-end")


def right_answers(part):
    return [decks.written(place, Layout()).answers[part] for place in range(len(decks.SERIES))]


def test_starting_again_asks_every_deck_again(unstarted):
    site = unstarted
    site.click("#start-1")
    types(site, *right_answers(1))
    site.click("#start-again")
    types(site, 0)
    assert "all 9" not in site.inner_text("#series")
    assert site.locator("#steps .passed").count() == 1


def test_any_deck_can_be_opened_and_none_after_it_is_passed_over(unstarted):
    site = unstarted
    site.click("#start-1")
    types(site, *right_answers(1))
    site.click("#steps button:has-text('4')", timeout=AT_ONCE)
    types(site, right_answers(1)[3])
    assert site.inner_text("#deck-title:visible") == "Deck 5 of 9"


@pytest.mark.parametrize(("part", "typed"), [(1, 0), (2, 2)])
def test_deck_1s_answer_for_deck_2_is_first_of_all_a_wrong_answer(unstarted, part, typed):
    unstarted.click(f"#start-{part}")
    types(unstarted, typed, typed)
    assert unstarted.inner_text("#verdict-title").endswith(f"but your program printed {typed}.")
    assert unstarted.inner_text("#deck-note") == "3 cards"


def test_a_program_that_still_reads_deck_6_does_not_pass_deck_7(unstarted):
    unstarted.click("#start-1")
    types(unstarted, *right_answers(1)[:6], right_answers(1)[5])
    assert unstarted.inner_text("#deck-title") == "Deck 7 of 9"


def test_a_hint_starts_with_its_rule_and_outlasts_a_reload(unstarted):
    site = unstarted
    site.click("#start-2")
    types(site, 2, right_answers(2)[1] - 1)  # as examples/recursive.py does
    hint = site.inner_text("#lead:visible")
    assert "a card that wins still counts itself. The usual places" in hint
    site.reload()
    assert site.inner_text("#lead:visible") == hint


def test_a_mistyped_number_wipes_no_deck(unstarted):
    site = unstarted
    site.click("#start-1")
    answers = right_answers(1)
    types(site, *answers[:4], 33, answers[4])
    assert site.locator("#steps .passed").count() == 5
    types(site, *answers[5:])
    assert "You passed decks 1 to 4 before your last wrong answer" in site.inner_text("#series")


def test_two_quick_presses_of_enter_count_once(unstarted):
    site = unstarted
    site.click("#start-1")
    types(site, 0)
    site.fill("#printed", "1")
    # The second press comes just as the field is locked, and before that has lost the focus.
    site.evaluate("""() => new MutationObserver((_, observer) => {
        observer.disconnect();
        answer.requestSubmit();
    }).observe(answer, { attributeFilter: ["inert"] })""")
    site.keyboard.press("Enter")
    wait(site)
    assert site.evaluate("answer.inert") is False
    assert site.inner_text("#deck-title") == "Deck 3 of 9"
    assert site.is_hidden("#verdict")


def test_a_pasted_label_is_taken(unstarted):
    unstarted.click("#start-2")
    types(unstarted, "Part 2: 2")
    assert unstarted.inner_text("#deck-title") == "Deck 2 of 9"


def test_the_last_line_end_is_chosen_for_both_parts(unstarted):
    unstarted.click("#start-1")
    untick_the_line_end(unstarted)
    wait(unstarted)
    unstarted.click("#start-2")
    unstarted.wait_for_selector("#printed-part:text('2')")
    assert not unstarted.is_checked("#line-end")


def test_the_place_outlasts_a_reload_back_and_the_other_part(unstarted, server):
    site = unstarted
    site.set_input_files("#picker", FULL_SIZE)
    site.click("#start-2")
    run_until_it_stops(site, with_mistakes("copies-do-not-win"), 2)
    site.click("#start-1")
    site.wait_for_selector("#deck-title:text('Deck 1 of 9')")
    site.click("#start-2")
    site.wait_for_selector("#deck-title:text('Deck 4 of 9')")
    site.reload()
    site.wait_for_selector("#deck-title:text('Deck 4 of 9')")
    site.goto(server.base + "licences/scratchcards.txt")
    site.go_back()
    site.wait_for_selector("#deck-title:text('Deck 4 of 9')")
    assert "written the same way as your input" in site.inner_text("#deck-note")
    assert site.locator("#steps .passed").count() == 3
    site.click("#steps [aria-label='Deck 3, passed']")
    site.wait_for_selector("#deck-title:text('Deck 3 of 9')")
    site.noise = [each for each in site.noise if "404" not in each]  # the text file's favicon


def test_on_a_phone_neither_the_deck_nor_the_worked_table_is_cut(unstarted):
    site = unstarted
    site.click("#start-2")
    run_until_it_stops(site, with_mistakes("copies-do-not-win"), 2)
    assert is_whole(site, "#test-deck")
    assert is_whole(site, ".scrolling")
    site.click("#again")
    run_until_it_stops(site, edited(("i + 1 + m", "i + 1 + min(m, 9)")), 2)
    assert site.inner_text("#deck-title") == "Deck 8 of 9"
    assert is_whole(site, ".scrolling")


def test_the_end_of_part_1_says_nothing_of_part_2(unstarted):
    unstarted.click("#start-1")
    run_until_it_stops(unstarted, RIGHT, 1)
    assert "part 2" not in unstarted.inner_text("#ending:visible").lower()


def test_a_program_that_is_sized_for_its_deck_is_not_blamed(unstarted):
    site = unstarted
    source = edited(("[1] * len(counts)", "[1] * 201"))
    site.click("#start-2")
    site.wait_for_selector("#trying")
    site.fill("#deck", OWN)  # midway
    site.wait_for_selector("#length")
    run_until_it_stops(site, source, 2)
    verdict = site.inner_text("#verdict")
    assert 0 < verdict.index("usual places") < verdict.index("can be right and still fail")
    site.click("#make-long")
    run_until_it_stops(site, source, 2)
    assert site.inner_text("#ending-title") == "Part 2 is right on all 9 decks."
    site.click("#start-1")
    site.wait_for_selector("#deck-note:visible:has-text('201 cards')", timeout=AT_ONCE)


def test_a_crash_and_the_line_end_that_may_cause_it(unstarted):
    site = unstarted
    site.click("#start-1")
    site.fill("#printed", "a lot")
    site.click("#tell")
    assert "not a number" in site.inner_text("#printed-error:visible")
    site.click("#crashed")
    assert "untick the box" in site.inner_text("#verdict:visible")
    site.uncheck("#line-end")
    site.wait_for_selector("#verdict", state="hidden")
    assert site.input_value("#test-deck") == (ROOT / "examples/test-decks/1.txt").read_text()[:-1]


@pytest.mark.parametrize(
    ("written", "encoding"),
    [
        (lambda text: re.sub(" +", " ", text).replace("\n", "\r\n").rstrip(), "utf-16"),
        (lambda text: f"ROWS = {text.splitlines()}\n", "utf-8"),
    ],
    ids=["from PowerShell", "in source code"],
)
def test_a_test_deck_is_written_as_the_visitors_own_is(unstarted, tmp_path, written, encoding):
    site = unstarted
    (tmp_path / "mine.txt").write_bytes(written(OWN).encode(encoding))
    choose(site, tmp_path / "mine.txt")
    site.reload()
    site.click("#start-1")

    def downloaded():
        site.wait_for_selector("#answer:visible:not([inert])")
        with site.expect_download() as download:
            site.click("#download")
        assert download.value.suggested_filename == "test-deck-1.txt"
        return download.value.path().read_bytes()

    usual = (ROOT / "examples/test-decks/1.txt").read_text()
    assert downloaded() == written(usual).encode(encoding)
    site.fill("#deck", OWN)
    assert downloaded() == usual.encode()


def passes(page, count, part=1):
    """Answers so many decks rightly, from the one that is shown."""
    for _ in range(count):
        page.wait_for_selector("#answer:visible:not([inert])", timeout=AT_ONCE)
        types(page, answers(RIGHT, page.input_value("#test-deck"))[part - 1])


def open_deck(page, number):
    page.click(f"#steps [aria-label^='Deck {number},']")
    page.wait_for_selector(f"#deck-title:visible:text('Deck {number} of 9')")


def second_click(page, selector):
    """The second half of a double click."""
    page.hover(selector)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)


def test_a_tick_lasts_as_long_as_its_decks_text(unstarted):
    site = unstarted
    site.click("#start-1")
    passes(site, 5)
    site.fill("#deck", OWN)
    site.wait_for_selector("#length")
    assert site.locator("#steps .passed").count() == 5
    site.check("#long")
    wait(site)
    assert site.locator("#steps .passed").count() == 0
    site.uncheck("#long")
    wait(site)
    passes(site, 4)
    assert site.inner_text("#ending-title") == "Part 1 is right on all 9 decks."


def test_the_ending_comes_with_the_last_tick_and_is_then_one_press_away(unstarted):
    site = unstarted
    site.click("#start-1")
    passes(site, 2)
    open_deck(site, 4)
    passes(site, 6)
    open_deck(site, 3)
    assert site.is_hidden("#to-ending")
    passes(site, 1)
    assert site.is_visible("#ending")
    open_deck(site, 2)
    site.click("#to-ending")
    assert site.inner_text("#ending-title:visible") == "Part 1 is right on all 9 decks."


def test_the_ending_agrees_with_the_ticks_after_a_typo(unstarted):
    site = unstarted
    site.click("#start-1")
    passes(site, 8)
    types(site, 805)
    passes(site, 1)
    assert site.inner_text("#ending-title") == "Part 1 is right on all 9 decks."
    assert "You passed decks 1 to 8 before your last wrong answer" in site.inner_text("#ending")


def test_the_cautions_are_given_on_whichever_deck_is_opened_first(unstarted):
    site = unstarted
    site.click("#start-2")
    open_deck(site, 4)
    types(site, 99)
    assert re.search("(?s)fixed number of cards.*untick the box", site.inner_text("#verdict"))


def test_a_deck_without_a_last_line_end_is_not_said_to_have_one_and_the_ending_tells(unstarted):
    site = unstarted
    site.click("#start-1")
    untick_the_line_end(site)
    wait(site)
    site.click("#crashed")
    assert "line end" not in site.inner_text("#verdict:visible")
    passes(site, 9)
    assert "no line end after the last card" in site.inner_text("#ending")


def test_the_second_half_of_a_double_click_changes_nothing(unstarted):
    site = unstarted
    site.click("#start-1")
    site.fill("#printed", "0")
    site.click("#tell")
    site.wait_for_selector("#deck-title:text('Deck 2 of 9')")
    second_click(site, "#last-line")  # which the longer deck has moved under the pointer
    assert site.is_checked("#line-end")


@pytest.mark.parametrize(
    ("words", "did", "hint"),
    [
        ("It never finished", "never finished", "waits for more input"),
        ("It printed nothing", "printed nothing", "functions are called"),
    ],
)
def test_a_program_may_give_no_number_in_other_ways(unstarted, words, did, hint):
    site = unstarted
    site.click("#start-2")
    site.click(f"button:text('{words}')", timeout=AT_ONCE / 6)
    assert site.inner_text("#verdict-title:visible").endswith(f"but your program {did}.")
    assert hint in site.inner_text("#lead")
    assert_accessible_in_both_schemes(site)


def copy_from_a_plain_page(site, text):
    """As from the puzzle's site. The browser leaves out the last line end."""
    page = site.context.new_page()
    page.goto("data:text/plain," + quote(text))
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+c")
    page.close()
    site.bring_to_front()


def test_a_pasted_input_changes_neither_the_ticks_nor_the_last_line_end(unstarted):
    site = unstarted
    site.click("#start-2")
    passes(site, 5, part=2)
    copy_from_a_plain_page(site, OWN)
    site.press("#deck", "Control+v")
    site.wait_for_selector("#length")
    assert site.input_value("#deck") == OWN.rstrip()
    assert site.locator("#steps .passed").count() == 5
    assert site.input_value("#test-deck").endswith("\n")
    site.uncheck("#line-end", timeout=AT_ONCE / 6)
    wait(site)
    assert not site.input_value("#test-deck").endswith("\n")


def test_a_program_that_sorts_the_ids_as_text_is_caught_and_told(unstarted):
    unstarted.click("#start-2")
    run_until_it_stops(unstarted, SLIPS["ids sorted as text"].source, 2)
    assert unstarted.is_visible("#verdict")
    assert "sorted as text" in unstarted.inner_text("#lead")


def test_an_endless_loop_on_deck_1_gets_a_step_and_below_it_the_caution_about_length(unstarted):
    site = unstarted
    site.fill("#deck", OWN)
    site.click("#start-2")
    site.click("button:text('It never finished')")
    assert re.search("Ctrl-C.*card without a match", site.inner_text("#lead:visible"))
    [caution] = site.locator("#caution-list li").all_inner_texts()
    assert "make the decks 201 cards long" in caution
    assert site.locator("#lead").bounding_box()["y"] < site.locator("#cautions").bounding_box()["y"]
    site.click("#make-long")
    site.wait_for_selector("#deck-note:has-text('201 cards')")


@pytest.mark.parametrize("choice", ["#long", "#line-end"])
def test_a_choice_in_part_2_leaves_the_ticks_of_part_1(unstarted, choice):
    site = unstarted
    site.fill("#deck", OWN)
    site.click("#start-1")
    passes(site, 9)
    site.click("#start-2")
    site.wait_for_selector("#printed-part:visible:text('2')")
    site.click(choice)
    wait(site)
    chosen = site.is_checked(choice)
    site.reload()
    site.click("#start-1")
    wait(site)
    assert site.locator("#steps .passed").count() == 9
    assert site.inner_text("#ending-title:visible") == "Part 1 is right on all 9 decks."
    site.click("#start-2")
    site.wait_for_selector("#printed-part:visible:text('2')")
    assert site.is_checked(choice) == chosen


def test_after_starting_again_the_likely_cause_is_named(unstarted):
    site, source = unstarted, with_mistakes("copies-do-not-win")
    site.fill("#deck", OWN)
    site.click("#start-2")
    passes(site, 9, part=2)
    site.click("#start-again")
    site.fill("#part2", str(answers(source, OWN)[1]))
    run_until_it_stops(site, source, 2)
    assert site.inner_text("#deck-title") == "Deck 4 of 9"
    assert "Likely cause: copies-do-not-win" in site.inner_text("#lead:visible")


def test_a_crash_on_deck_1_is_first_of_all_told_what_that_deck_has(unstarted):
    unstarted.click("#start-1")
    unstarted.click("#crashed")
    assert re.search("only cards without a match.*padding", unstarted.inner_text("#lead:visible"))


def test_a_failed_deck_that_is_opened_again_shows_its_hint(unstarted):
    site = unstarted
    site.click("#start-1")
    types(site, 0, 7)
    verdict = site.inner_text("#verdict:visible")
    open_deck(site, 3)
    types(site, 9)
    open_deck(site, 2)
    assert site.is_visible("#verdict")
    assert site.inner_text("#verdict") == verdict
    types(site, 1)  # the program is mended, so deck 3 is asked afresh
    assert site.inner_text("#deck-title") == "Deck 3 of 9"
    assert (site.is_hidden("#verdict"), site.input_value("#printed")) == (True, "")


@pytest.mark.parametrize(
    ("name", "part"), [("a formula that is right up to three", 1), ("wins start a card late", 2)]
)
def test_the_hint_names_the_place_of_the_fault(unstarted, name, part):
    unstarted.click(f"#start-{part}")
    run_until_it_stops(unstarted, SLIPS[name].source, part)
    assert SLIPS[name].words in unstarted.inner_text("#lead:visible")


def test_whoever_is_told_to_go_on_is_not_sent_back(unstarted):
    site = unstarted
    site.click("#start-1")
    site.click("button:text('It printed nothing')")
    assert "go on to the next deck" in site.inner_text("#lead:visible")
    assert site.locator("#lead").bounding_box()["y"] < site.locator("#cautions").bounding_box()["y"]
    open_deck(site, 2)
    types(site, 1, 3)
    assert "deck 1" not in site.inner_text("#verdict:visible")
    passes(site, 7)
    assert site.inner_text("#ending-title") == "Part 1 is right on decks 2 to 9."
    assert "wrong on deck 1" not in site.inner_text("#ending")
    assert site.is_visible("#what-is-left")


def test_a_corrected_typo_leaves_the_likely_cause(unstarted):
    site, source = unstarted, with_mistakes("empty-strings-match")
    submit(site, OWN, part1=str(answers(source, OWN)[0]))
    site.click("#start-1")
    types(site, 0, 1, 44, 4)
    run_until_it_stops(site, source, 1)
    assert "Likely cause: empty-strings-match" in site.inner_text("#lead:visible")


# What the box must not lose


@pytest.mark.parametrize("way", ["#after-example a[href='#form']", "#deck"], ids=["link", "box"])
def test_an_input_does_not_run_into_the_example(site, way):
    site.click("#example")
    site.wait_for_selector("#after-example")
    copy_from_a_plain_page(site, OWN)
    site.click(way)
    site.keyboard.press("Control+v")
    assert site.input_value("#deck") == OWN.rstrip()
    assert is_on_screen(site, site.locator("#deck"))


def test_nor_does_one_that_is_pasted_after_enter(site):
    site.click("#example")
    site.wait_for_selector("#after-example")
    copy_from_a_plain_page(site, OWN)
    site.click("#deck")
    site.keyboard.press("Enter")
    site.keyboard.press("Control+v")
    assert site.input_value("#deck") == OWN.rstrip()


def test_nor_one_that_is_dragged_in(site):
    site.click("#example")
    site.wait_for_selector("#after-example")
    site.eval_on_selector(
        "label[for=deck]",
        """(label, text) => Object.assign(label, {
            draggable: true,
            ondragstart: (event) => event.dataTransfer.setData("text/plain", text),
        })""",
        OWN,
    )
    site.locator("#form").scroll_into_view_if_needed()
    site.drag_and_drop("label[for=deck]", "#deck")
    assert site.input_value("#deck") == OWN
    assert "Read 201 cards" in submit(site)


def test_by_keyboard_another_press_brings_another_text(site):
    texts = [generated(5), generated(6)]
    for text in texts:
        site.fill("#deck", text)
        site.click("#example")
        wait(site)
    site.focus("#undo")
    for text in reversed(texts):
        site.keyboard.press("Enter")
        assert site.input_value("#deck") == text


def test_a_chosen_file_is_said_not_to_be_read_again(site):
    choose(site, FULL_SIZE)
    assert "choose it again" in site.inner_text("#box-news")


@pytest.mark.parametrize(("typed", "says"), [("[25049]", "too high"), ("\u221225049", "too low")])
def test_a_number_may_have_brackets_or_a_typeset_minus(site, typed, says):
    assert says in submit(site, OWN, part1=typed)


def test_typed_text_comes_back_after_any_number_of_files_and_a_reload(site):
    site.fill("#deck", TWELVE)
    site.click("#example")
    wait(site)
    choose(site, FULL_SIZE)
    choose(site, ROOT / "examples/generated.txt")
    site.reload()
    site.click("#undo", timeout=AT_ONCE / 6)
    assert site.input_value("#deck") == TWELVE


def test_so_does_every_other_text_that_was_pasted(site):
    texts = [TWELVE, generated(3), generated(4)]
    for text in texts:
        site.fill("#deck", text)
        site.click("#example")
        wait(site)
    for text in reversed(texts):
        site.click("#undo")
        assert site.input_value("#deck") == text


def test_a_double_click_brings_the_earlier_text_back_once(site):
    site.fill("#deck", TWELVE)
    choose(site, FULL_SIZE)
    site.click("#undo")
    second_click(site, "#undo")
    assert site.input_value("#deck") == TWELVE


@pytest.mark.parametrize("is_replaced", [True, False])
def test_ctrl_z_in_the_box_is_about_the_box(site, is_replaced):
    site.fill("#deck", TWELVE)
    site.type("#part1", "492")
    if is_replaced:
        choose(site, FULL_SIZE)
    site.press("#deck", "Control+z")
    assert site.input_value("#part1") == "492"
    assert site.input_value("#deck") == TWELVE or not is_replaced


def test_ctrl_z_still_undoes_typing(site):
    site.fill("#deck", TWELVE)
    site.click("#part1")
    site.press("#deck", "Control+End")
    site.keyboard.type("x")
    site.keyboard.press("Control+z")
    assert site.input_value("#deck") == TWELVE


def test_a_script_with_a_damaged_deck_is_told_the_line(site, tmp_path):
    damaged = TWELVE.replace(" 90 ", " 9O ", 1)
    (tmp_path / "day4.py").write_text(f'TEXT = """{damaged}"""\n{RIGHT * 5}')
    choose(site, tmp_path / "day4.py")
    assert 'Line 2: "9O" is not a number' in submit(site)


def test_a_file_in_utf_16_without_its_mark_is_told_how_to_be_saved(site, tmp_path):
    (tmp_path / "input.txt").write_bytes(OWN.encode("utf-16-le"))
    choose(site, tmp_path / "input.txt")
    assert "as UTF-8" in site.inner_text("#box-news")


def test_a_rounded_number_is_not_called_too_high(site):
    said = submit(site, OWN, part2="1.10E+07")
    assert "is rounded" in said
    assert not re.search("too high|too low", said)


def test_a_number_with_too_few_digits_is_told_only_that(site):
    said = submit(site, OWN, part2="1.1E+07")
    assert "too few digits" in said
    assert not re.search("too high|too low|known mistake", said)


def test_a_spreadsheet_is_named_as_one(site, tmp_path):
    with ZipFile(tmp_path / "cards.xlsx", "w", ZIP_DEFLATED) as sheet:
        sheet.writestr("xl/sharedStrings.xml", OWN)
    choose(site, tmp_path / "cards.xlsx")
    assert "a spreadsheet or an archive" in site.inner_text("#box-news")
