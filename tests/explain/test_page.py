import re
from itertools import pairwise

import pytest

from scratchcards import copies, parse, part_one
from scratchcards.cli import explain

from browser import assert_accessible
from support import EXAMPLE, generated, not_on_windows

DECKS = {"example": EXAMPLE.read_text(), "steepest": generated(steepest=True)}
PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
each_deck = pytest.mark.parametrize("text", DECKS.values(), ids=DECKS)


@pytest.fixture
def open_page(chromium, tmp_path):
    """Opens a deck's page. Afterwards, no page may have logged an error or made a request."""
    noise, out = [], tmp_path / "page.html"

    def open_page(text, *flags, name="deck.txt", **context):
        (tmp_path / name).write_text(text)
        assert explain.run([*map(str, (tmp_path / name, "--html", out, *flags))]) == 0
        page = chromium.new_page(reduced_motion="reduce", **context)
        page.on("console", lambda message: noise.append(message.text))
        page.on("pageerror", lambda error: noise.append(error))
        page.on("request", lambda sent: sent.url.startswith(out.as_uri()) or noise.append(sent.url))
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


def in_full(number):
    return shown(number) + f"All digits{number}" * (number >= 10**24)


def exact(page, selector):
    return int(page.text_content(selector).split("All digits")[-1].replace(",", ""))


def piles_after(cards, steps):
    return copies(
        card._replace(matches=card.matches * (at < steps)) for at, card in enumerate(cards)
    )


def assert_piles(page, piles):
    labels = page.evaluate("[...overview.children].map(bar => bar.ariaLabel).join('|')").split("|")
    assert [label.partition(": a pile of ")[2] for label in labels] == list(map(shown, piles))


def ask_for_the_answers(page):
    page.evaluate("answers.open = true")
    page.wait_for_selector("#part1:not(:empty)")


def assert_shows(page, text, place):
    cards = parse(text)
    card, piles, so_far = cards[place], copies(cards), piles_after(cards, place + 1)
    pile, won = piles[place], range(place + 1, place + 1 + card.matches)
    sources = [i for i in range(place) if i + cards[i].matches >= place]
    expected = {
        "#card-name": [f"Card {card.id}"],
        "#held .match": [f"{number} (match)" for number in card.held if number in card.winning],
        "#pile": [in_full(pile)],
        "#points-so-far": [in_full(part_one(cards[: place + 1]))],
        "#cards-so-far": [in_full(sum(piles[: place + 1]))],
        "#sources li + li": [f"Card {i + 1} + {shown(piles[i])}" for i in sources],
        "#wins li": [
            f"Card {i + 1} {shown(so_far[i] - pile)} + {shown(pile)} = {shown(so_far[i])}"
            for i in won
        ],
    }
    marks = {"source": sources, "current": [place], "won": won}
    for mark, places in marks.items():
        expected[f"#overview .{mark} span"] = [
            "card " * (len(cards) < 9) + str(i + 1) for i in places
        ]
    texts = """async (selectors) => {
        if (!answers.open) await new Promise((done) => {
            answers.addEventListener("toggle", done);
            answers.open = true;
        });
        const found = selectors.map((each) => [...document.querySelectorAll(each)]);
        return found.map((elements) => elements.map((each) => each.textContent));
    }"""
    assert dict(zip(expected, page.evaluate(texts, [*expected]), strict=True)) == expected
    assert_piles(page, so_far)


@each_deck
def test_stepping_by_keyboard(open_page, text):
    page, cards = open_page(text), parse(text)
    assert "one of each card" in page.text_content("#sentence")
    assert_piles(page, [1] * len(cards))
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
    assert page.text_content("#play") == "Play"
    assert_shows(page, DECKS["example"], 5)


def test_the_answers_wait_until_they_are_asked_for(open_page):
    page = open_page(generated(), "--card", 200)
    cards = parse(generated())
    right = part_one(cards), sum(copies(cards))
    assert not any(str(each) in page.content().replace(",", "") for each in right)
    page.click("#answers summary")
    page.wait_for_selector("#part1:not(:empty)")
    assert (exact(page, "#part1"), exact(page, "#part2")) == right


def test_the_page_opens_with_the_first_card_and_low_piles(open_page):
    page = open_page(DECKS["example"])
    assert page.inner_text("#card-name:visible") == "Card 1"
    assert page.locator("#wins li").count() == 0
    outlines = "bars => bars.map(bar => getComputedStyle(bar, '::before').content)"
    assert set(page.eval_on_selector_all("[role=option]", outlines)) == {"none"}


def test_on_a_phone_a_framed_card_stands_above_its_sources_and_wins(open_page):
    page = open_page(DECKS["example"], "--card", 3, **PHONE)
    boxes = [page.locator(each).bounding_box() for each in (".card", ".from", ".to")]
    assert len({(box["x"], box["width"]) for box in boxes}) == 1
    assert all(above["y"] + above["height"] < below["y"] for above, below in pairwise(boxes))
    assert page.eval_on_selector(".card", "card => getComputedStyle(card).borderTopWidth") == "2px"


def test_the_example_ends_with_its_sum(open_page):
    page = open_page(DECKS["example"], "--card", 5)
    assert "sum" not in page.inner_text("#told")
    page.click("#next")
    assert page.inner_text("#told").endswith("all the piles: 1 + 2 + 4 + 8 + 14 + 1 = 30.")


def test_another_deck_ends_with_the_offer_of_its_sum(open_page):
    page = open_page(generated(), "--card", 200)
    assert (
        page.inner_text("#ending")
        == "Part 1 is the sum of all the points. Part 2 is the sum of all the piles."
    )
    page.click("#show-sum")
    page.wait_for_selector(f"#ending:has-text('{sum(copies(parse(generated()))):,}')")


@pytest.mark.parametrize("text", [DECKS["example"], generated()], ids=["example", "200 cards"])
def test_on_a_laptop_the_dock_covers_no_source_and_no_win(open_page, text):
    page = open_page(text, viewport={"width": 1280, "height": 800})
    covered = page.evaluate("""() => [...overview.children].flatMap((bar) => {
        bar.click();
        const top = dock.getBoundingClientRect().top;
        const parts = [...document.querySelectorAll(".from, .to, #overview")];
        return parts.some((part) => part.getBoundingClientRect().bottom > top) ? [bar.id] : [];
    })""")
    assert covered == []


def test_a_small_decks_piles_are_drawn_to_scale(open_page):
    page = open_page(DECKS["example"], "--card", 6)
    heights = [bar.bounding_box()["height"] for bar in page.locator("#overview i").all()]
    assert heights == pytest.approx([heights[0] * n for n in (1, 2, 4, 8, 14, 1)], rel=0.02)


@pytest.mark.parametrize(
    ("name", "button", "change"), [("example", "#more", 1), ("steepest", "#fewer", -1)]
)
def test_what_if(open_page, name, button, change):
    text = DECKS[name]
    page, cards = open_page(text, "--card", 2), parse(text)
    own = sum(copies(cards))
    cards[1] = cards[1]._replace(matches=cards[1].matches + change)
    page.click(button)
    assert_piles(page, piles_after(cards, 2))
    flag = page.inner_text("#supposed:visible")
    assert flag.startswith("Not your deck! If card 2 had")
    difference = f" {shown(abs(sum(copies(cards)) - own))} {button[1:]} cards."
    both_totals = f" {shown(sum(copies(cards)))} cards, not {shown(own)}."
    assert flag.endswith(both_totals if name == "example" else difference)
    page.press("#slider", "End")
    assert_piles(page, copies(cards))
    ask_for_the_answers(page)
    assert (exact(page, "#part1"), exact(page, "#part2")) == (part_one(cards), sum(copies(cards)))
    assert page.inner_text("#supposed").endswith(both_totals)
    page.click("#fewer", force=True)  # the last card has no match to lose
    page.click("#put-back")
    assert page.is_hidden("#supposed")
    assert_shows(page, text, len(cards) - 1)


def is_on_screen(page, selector):
    box = page.locator(selector).bounding_box()
    return box["y"] >= 0 and box["y"] + box["height"] <= page.viewport_size["height"]


def test_choosing_a_card_on_a_phone(open_page):
    page = open_page(generated(), **PHONE)
    for card in (187, 12):
        page.tap(f"#bar-{card - 1}")
        assert page.locator(f"#bar-{card - 1}").bounding_box()["width"] >= 32
        assert page.inner_text("#overview .current") == page.input_value("#number") == str(card)
    page.tap("#wins button >> nth=0")
    assert page.text_content("#sentence").startswith("Card 13 ")
    assert is_on_screen(page, "#sentence")
    assert is_on_screen(page, "#next")
    for typed in ("150", "201"):  # there is no card 201
        page.fill("#number", typed)
        page.press("#number", "Enter")
        assert page.text_content("#card-name") == "Card 150"


@pytest.mark.parametrize("screen", [PHONE, {}], ids=["phone", "desktop"])
def test_next_stays_under_the_finger(open_page, screen):
    page = open_page(generated(), "--card", 12, **screen)
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    box = page.locator("#next").bounding_box()
    for _ in range(8):
        page.mouse.click(box["x"] + 20, box["y"] + 20)
    assert page.text_content("#card-name") == "Card 20"


def test_the_bars_of_a_long_deck_are_numbered(open_page):
    page = open_page(generated(2000, steepest=True), "--card", 1234)
    assert page.inner_text("#overview").split() == [
        str(card) for card in range(1, 2001) if card in (1, 1234) or card % 10 == 0
    ]


@pytest.mark.parametrize(
    ("kept", "card", "says"),
    [
        ((0, 1, 3, 4, 5), 1, "to each of cards 2, 4, 5 and 6."),
        ((0, 1, 2, 3), 3, "to card 4. The deck ends there, so 1 win is dropped."),
    ],
)
def test_the_sentence_fits_a_damaged_deck(open_page, kept, card, says):
    text = "\n".join(DECKS["example"].splitlines()[at] for at in kept)
    assert open_page(text, "--card", card).text_content("#sentence").endswith(says)


def test_labels_are_whole_and_numbers_break_between_groups(open_page):
    page = open_page(generated(12, steepest=True), "--card", 12, **PHONE)
    assert page.inner_text("#bar-11").split("\n") == ["\xd72,047", "card 12"]
    too_wide = "bars => bars.filter(bar => bar.scrollWidth > bar.clientWidth).length"
    assert page.eval_on_selector_all("[role=option]", too_wide) == 0
    page = open_page(DECKS["steepest"], "--card", 78, **PHONE)
    broken = page.evaluate("""() => {
        const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
        while (texts.nextNode()) {
            for (const { index, 0: group } of texts.currentNode.data.matchAll(/\\d+/g)) {
                const range = new Range();
                range.setStart(texts.currentNode, index);
                range.setEnd(texts.currentNode, index + group.length);
                if (range.getClientRects().length > 1) found.push(group);
            }
        }
        return found;
    }""")
    assert (broken, page.evaluate("document.documentElement.scrollWidth")) == ([], 375)


def test_reloading_keeps_the_card_and_back_leaves_the_page(open_page):
    page = open_page(DECKS["example"], "--card", 2)
    page.click("#bar-3")
    page.click("#next")
    page.keyboard.press("ArrowRight")
    page.reload()
    assert page.text_content("#card-name") == "Card 6"
    page.go_back()
    assert page.url == "about:blank"


def test_the_address_is_written_only_when_a_drag_or_a_held_key_ends(open_page):
    page = open_page(generated())
    box = page.locator("#slider").bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 20)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"], box["y"] + 20, steps=20)
    assert "#" not in page.url
    page.mouse.up()
    assert page.evaluate("location.hash") == "#card-200"
    for _ in range(5):
        page.keyboard.down("ArrowLeft")
    assert page.evaluate("location.hash") == "#card-199"
    page.keyboard.up("ArrowLeft")
    assert page.evaluate("location.hash") == "#card-195"


def test_one_card_can_be_typed_after_another(open_page):
    page = open_page(generated(), "--card", 3)
    page.click("#number")
    page.keyboard.type("12\n")
    assert page.text_content("#card-name") == "Card 12"
    page.keyboard.type("5\n")
    assert page.text_content("#card-name") == "Card 5"


def test_a_tapped_bar_stays_under_the_finger(open_page):
    page = open_page(generated(), "--card", 40, **PHONE)
    page.tap("#bar-43")  # which brings the card into sight
    before = page.locator("#bar-44").bounding_box()
    page.tap("#bar-44")
    assert page.text_content("#card-name") == "Card 45"
    assert page.locator("#bar-44").bounding_box() == before


def test_large_text_on_a_phone_breaks_no_word_and_nothing_is_covered(open_page):
    page = open_page(generated(), "--card", 12, **PHONE)
    page.add_style_tag(content="html { font-size: 150% }")
    page.click("#more")
    lines_of_text = """buttons => buttons.map(button => {
        const range = new Range();
        range.selectNodeContents(button);
        return range.getClientRects().length;
    })"""
    assert set(page.eval_on_selector_all(".controls button, #piles button", lines_of_text)) == {1}
    is_uncovered = """each => {
        const { left, top } = each.getClientRects()[0];
        return each.contains(document.elementFromPoint(left + 8, top + 8));
    }"""
    page.evaluate("scrollTo(0, 0)")
    assert page.eval_on_selector("h1", is_uncovered)
    links = page.locator("#step button").all()
    for link in [*links, *reversed(links)]:
        link.focus()
        assert link.evaluate(is_uncovered)
    assert page.inner_text("#told").startswith("What if: Card 12")


def test_piles_far_apart_in_size_can_be_told_apart(open_page):
    page = open_page(generated(20, steepest=True), "--card", 20)
    heights = [bar.bounding_box()["height"] for bar in page.locator("#overview i").all()]
    assert all(taller > shorter + 3 for shorter, taller in pairwise(heights))
    assert "not to scale" in page.inner_text("#overview-help")


def test_the_opening_view_shows_how_tall_the_piles_end(open_page):
    page = open_page(generated())
    outlines = "bars => bars.map(bar => parseFloat(getComputedStyle(bar, '::before').height))"
    at_the_start = page.eval_on_selector_all("[role=option]", outlines)
    page.press("#slider", "End")
    at_the_end = page.eval_on_selector_all("#overview i", "bars => bars.map(i => i.offsetHeight)")
    assert at_the_start == pytest.approx(at_the_end, abs=1)
    assert max(at_the_start) > 30


def test_a_link_keeps_the_focus_during_play(open_page):
    page = open_page(DECKS["example"])
    page.clock.install()
    page.click("#play")
    page.focus("#wins button")
    page.clock.run_for(10_000)
    assert page.evaluate("document.activeElement.textContent") == "Card 2"


@pytest.mark.parametrize("cards", [6, 90])  # the last of 90 piles has too many digits to show
@pytest.mark.parametrize(("scheme", "width"), [("light", 375), ("dark", 1280)])
def test_accessible_and_no_wider_than_the_screen(open_page, cards, scheme, width):
    text = generated(cards, steepest=True)
    viewport = {"width": width, "height": 800}
    page = open_page(text, "--card", cards - 3, color_scheme=scheme, viewport=viewport)
    page.click("#more")
    ask_for_the_answers(page)
    assert page.evaluate("document.getAnimations().length") == 0
    assert_accessible(page)


@not_on_windows("angle brackets in file names")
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


def test_a_card_that_is_not_there_leaves_the_field_ready_for_another(open_page):
    page = open_page(generated(), "--card", 3)
    page.click("#number")
    page.keyboard.type("999\n")
    assert page.text_content("#sentence").startswith("There is no such card.")
    page.keyboard.type("12\n")
    assert page.text_content("#card-name") == "Card 12"
    page.keyboard.type("999")
    page.keyboard.press("Shift+Tab")
    assert page.evaluate("document.activeElement.id") != "number"


@pytest.mark.parametrize("keys", ["3\n", "\n", "3\t"], ids=["typed", "Enter alone", "Tab"])
def test_the_card_that_is_chosen_already_can_be_chosen_again(open_page, keys):
    page = open_page(generated(), "--card", 3)
    page.click("#number")
    page.keyboard.type("999\n" + keys.rstrip("\t"))
    if keys.endswith("\t"):
        page.keyboard.press("Shift+Tab")
    assert page.text_content("#sentence").startswith("Card 3 has")


def test_the_rules_open_with_each_parts_question(open_page):
    one, two = open_page(DECKS["example"]).locator("#rules p").all_inner_texts()
    assert one.startswith("Part 1. Add up the points.")
    assert two.startswith("Part 2. Count all the cards; points no longer matter.")


def test_a_card_past_999_can_be_typed_and_read(open_page):
    page = open_page("".join(f"Card {n}: 1 | 2\n" for n in (1, 999, 1000, 1234567)))
    page.click("#number")
    page.keyboard.type("1,000\n")
    assert page.text_content("#card-name") == "Card 1000"
    page.click("#next")
    assert page.eval_on_selector("#number", "field => field.scrollWidth <= field.clientWidth")


def test_no_text_is_clipped_at_twice_the_size(open_page):
    page = open_page(generated(), "--card", 1, **PHONE)
    page.add_style_tag(content="html { font-size: 200% }")
    page.click("#more")
    overflows = """boxes => boxes.filter(
        box => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2
    ).map(box => box.id || box.className)"""
    assert page.eval_on_selector_all("#told, .panel, .what-if, .controls", overflows) == []
    assert page.eval_on_selector("#dock", "dock => getComputedStyle(dock).position") == "static"


def is_in_sight(page, selector):
    """Whether all of it is on the screen, and above the dock."""
    box, dock = (page.locator(each).bounding_box() for each in (selector, "#dock"))
    return box["y"] >= 0 and box["y"] + box["height"] <= dock["y"] + 1


SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 667}}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
short_and_long = pytest.mark.parametrize(
    "text", [DECKS["example"], generated()], ids=["example", "200 cards"]
)


@short_and_long
def test_on_a_phone_next_shows_each_card_its_points_and_the_piles(open_page, text):
    page = open_page(text, **SMALL_PHONE)
    for _ in range(5):
        page.tap("#next")
        assert all(is_in_sight(page, each) for each in (".card", "#points", "#overview"))


def test_the_ending_has_the_sum_for_part_1_too(open_page):
    page = open_page(DECKS["example"], "--card", 6, **SMALL_PHONE)
    assert "all the points: 8 + 2 + 2 + 1 + 0 + 0 = 13." in page.inner_text("#told")


@short_and_long
@pytest.mark.parametrize("screen", [SMALL_PHONE, LAPTOP], ids=["phone", "laptop"])
def test_the_outcome_of_a_what_if_is_in_sight_and_its_button_stays_put(open_page, text, screen):
    page = open_page(text, "--card", 2, **screen)
    page.evaluate("scrollBy(0, more.getBoundingClientRect().bottom - dock.offsetTop + scrollY)")
    page.evaluate("scrollBy(0, 40)")  # the dock may grow by a line
    before = page.locator("#more").bounding_box()
    page.mouse.click(before["x"] + 20, before["y"] + 20)
    assert all(is_in_sight(page, each) for each in ("#supposed", "#put-back", "#more"))
    assert page.locator("#more").bounding_box() == pytest.approx(before, abs=1)


@short_and_long
def test_on_a_low_screen_the_bars_that_have_the_focus_are_in_sight(open_page, text):
    page = open_page(text, viewport={"width": 640, "height": 360})
    for key in ("Tab", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
        assert is_in_sight(page, "#overview:focus")


def type_a_card(page):
    page.fill("#number", "187")
    page.press("#number", "Enter")


WAYS_TO_CHOOSE = {
    "typed": type_a_card,
    "a source": lambda page: page.tap("#sources button >> nth=0"),
    "an address": lambda page: page.goto(page.url.partition("#")[0] + "#card-187"),
    "a bar": lambda page: page.tap("#bar-13"),
}


@pytest.mark.parametrize("choose", WAYS_TO_CHOOSE.values(), ids=WAYS_TO_CHOOSE)
def test_a_card_that_is_chosen_comes_into_sight(open_page, choose):
    page = open_page(generated(), "--card", 12, **SMALL_PHONE)
    page.evaluate("overview.scrollIntoView()")
    choose(page)
    page.wait_for_selector("#card-name:not(:text-is('Card 12'))")
    assert is_in_sight(page, ".card")


@short_and_long
@pytest.mark.parametrize("press", ["#next", "#play", "#bar-3"])
def test_whoever_is_looking_at_the_bars_stays_with_them(open_page, text, press):
    page = open_page(text, "--card", 2, **PHONE | {"viewport": {"width": 375, "height": 553}})
    page.evaluate("piles.scrollIntoView()")
    for _ in range(2):
        page.tap(press)
        assert is_in_sight(page, "#overview")


@pytest.mark.parametrize("link", ["#wins button >> nth=0", "#sources button >> nth=0"])
@pytest.mark.parametrize("card", [2, 5, 12, 30])
def test_after_a_link_next_keeps_the_cards_heading_in_sight(open_page, card, link):
    page = open_page(generated(steepest=card == 2), "--card", card, **SMALL_PHONE)
    page.tap(link)
    for _ in range(20):
        page.tap("#next")
        assert is_in_sight(page, "#card-name")
