"""The page in a real Chromium, at a phone's width and a desktop's."""

import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import wordsieve
from wordsieve import Game, score
from wordsieve.web import limits

SCREENS = {
    "phone": {"viewport": {"width": 340, "height": 700}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
MARKUP = "<img src=x onerror=alert(1)>"
FAMILY = "bight\nfight\nlight\nmight\nnight\n"
SMALL = Game.load("sparse-100")

on_both_screens = pytest.mark.parametrize("page", SCREENS, indirect=True)
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = os.environ.get("WORDSIEVE_BROWSER") or shutil.which("chromium")
        if not path and not Path(playwright.chromium.executable_path).exists():
            give_up = pytest.fail if os.getenv("WORDSIEVE_REQUIRE_BROWSER") == "1" else pytest.skip
            give_up("no browser; install chromium, or name one in WORDSIEVE_BROWSER")
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def page(request, browser, server):
    """Fails its test on a script error, a dialog, a breach of policy or a foreign request."""
    screen = SCREENS[getattr(request, "param", "desktop")]
    faults = []

    def on_console(message):
        refused_call = "/api/" in message.location["url"]
        if message.type == "error" and not refused_call:
            faults.append(message.text)

    with browser.new_context(base_url=server.url, **screen) as context:
        page = context.new_page()
        page.on("console", on_console)
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("request", lambda sent: server.url in sent.url or faults.append(sent.url))
        yield page
    assert not faults


def results(page):
    """The view's results, once they have come. Checks that the page needs no sideways scroll."""
    panel = page.locator(".view:visible .results[aria-busy=false]")
    panel.wait_for()
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"]
    return panel


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def colour(row, pattern):
    for tile, wanted in zip(row.get_by_role("button").all(), pattern, strict=True):
        while wanted not in tile.get_attribute("class").split():
            tile.click()


def play(page, word, pattern):
    page.get_by_label("Your guess", exact=True).fill(word)
    colour(page.get_by_role("toolbar", name="New guess"), pattern)
    button(page, "Add").click()


def upload(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Answers", exact=True).set_input_files(file)
    button(page, "Use this list").click()


def expect_advice(page, position):
    best = [suggestion.guess.upper() for suggestion in wordsieve.suggest(position)]
    expect(results(page).locator(".pick")).to_have_text(best)


@on_both_screens
def test_a_game_is_played_by_tapping_and_back_undoes_each_step(page):
    page.goto("?list=sparse-100")
    expect_advice(page, SMALL.start())
    word, answer = SMALL.answers[40], SMALL.answers[7]
    play(page, word, score(word, answer))
    after = SMALL.start().after(word, score(word, answer))
    expect_advice(page, after)
    assert page.url.endswith(f"?list=sparse-100&clues={after.clues[0]}")

    page.locator(".words").get_by_role("button", name=answer).click()
    colour(page.get_by_role("toolbar", name="New guess"), "GGGGG")
    button(page, "Add").click()
    expect(results(page)).to_contain_text("Solved in 2 guesses")
    link(page, "See how well you played").click()
    expect(results(page).locator(".turns > li")).to_have_count(2)

    page.go_back()
    page.go_back()
    expect_advice(page, after)
    page.reload()
    expect_advice(page, after)
    link(page, f"Remove {word}").click()
    expect_advice(page, SMALL.start())


def test_the_picture_has_a_bar_for_each_group_and_opens_into_them(page):
    page.goto("?clues=crane:BYYBB")
    position = Game.load().start().after("crane", "BYYBB")
    best = wordsieve.suggest(position)[0]
    first = results(page).locator(".suggestions > li").first
    assert first.locator("svg").inner_html().count("M") == best.groups
    first.get_by_role("button", name=f"{best.groups} groups").click()
    first.get_by_role("link").first.click()
    expect(page.get_by_role("status")).to_contain_text(f"{best.largest_group} possible answers")
    expect(page.get_by_role("toolbar", name=f"Guess 2: {best.guess}")).to_be_visible()


def test_the_keyboard_alone_plays_and_a_screen_reader_hears_it(page):
    page.goto("?mode=hard")
    results(page)
    page.keyboard.type("crane2")
    expect(page.get_by_role("status")).to_have_text("crane: grey, yellow, grey, grey, grey")
    for key in ("Shift+Tab", "ArrowRight", "ArrowRight", "y", "ArrowRight", "Space", "Space"):
        page.keyboard.press(key)
    expect(button(page, "Letter 5, e, green")).to_be_focused()
    page.keyboard.press("Enter")
    position = Game.load(mode="hard").start().after("crane", "BYYBG")
    best = wordsieve.suggest(position)[0].guess
    expect(page.get_by_role("status")).to_have_text(
        f"{len(position.candidates)} possible answers. Best guess: {best}."
    )
    page.keyboard.type("barge ggggg\n")
    expect(page.get_by_role("status")).to_have_text("Solved in 2 guesses")
    expect(link(page, "Start over")).to_be_focused()


def test_known_colours_are_filled_in_and_a_slip_costs_nothing(page):
    page.goto("?clues=crane:BYYBG")
    guess = page.get_by_label("Your guess", exact=True)
    guess.fill("rare")
    guess.press("Enter")
    expect(page.locator("#guess-fault")).to_contain_text("4 letters")
    guess.fill("rarer")
    expect(page.locator(".draft .Y")).to_have_text(["R", "A", "E"])
    guess.fill("eagle")
    guess.press("Enter")
    expect(page).to_have_url(re.compile("clues=crane:BYYBG,eagle:BYBBG$"))


@on_both_screens
def test_one_tap_corrects_a_tile(page):
    page.goto("?clues=crane:BYBBB,short:GBGBG")
    expect(results(page).get_by_role("alert")).to_contain_text("contradicts")
    page.get_by_role("link", name="short: green, grey, green, green, green").click()
    expect(results(page).locator(".words").first).to_contain_text("sport")
    assert page.url.endswith("short:GBGGG")


def test_widening_is_said_and_unlisted_words_stand_apart(page):
    page.goto("?clues=zebra:GGGBB")
    expect(results(page)).to_contain_text("No listed answer fits")
    page.goto("?clues=crane:GGGBG")
    position = Game.load().start().after("crane", "GGGBG")
    expect(results(page).locator(".words:not(.unlisted) li")).to_have_text(position.candidates)
    expect(page.locator(".unlisted li")).to_have_text(position.unlisted)


def test_a_mistyped_address_is_explained_and_can_be_mended(page):
    page.goto(f"?view=nothing&list=sparse-100&clues={MARKUP}")
    expect(results(page).get_by_role("alert")).to_contain_text("Clue 1")
    link(page, "Remove the last guess").click()
    expect_advice(page, SMALL.start())


def test_a_stale_answer_never_replaces_a_newer_one(page, stall):
    # With aborts hidden from fetch, the old answer does arrive, and last.
    page.add_init_script(
        """const real = fetch;
        window.fetch = async (url, options) => {
          const response = await real(url, { ...options, signal: null });
          const result = await response.json();
          setTimeout(() => (window.lastMode = result.mode));
          return { ok: response.ok, json: () => result };
        };"""
    )
    held = stall("suggest", lambda position: position.game.mode == "normal")
    page.goto("?clues=crane:BYYBB")
    page.locator(".results[aria-busy=true]").wait_for()
    page.get_by_label("Mode", exact=True).select_option("ultra")
    newer = Game.load(mode="ultra").start().after("crane", "BYYBB")
    expect_advice(page, newer)
    held.released.set()
    while page.evaluate("window.lastMode") != "normal":
        page.wait_for_timeout(20)
    expect_advice(page, newer)


def test_choosing_another_list_starts_a_new_game(page):
    page.goto("?clues=crane:GGGBG")
    results(page)
    page.get_by_label("List", exact=True).select_option("sparse-100")
    expect_advice(page, SMALL.start())
    page.go_back()
    expect(page.get_by_label("List", exact=True)).to_have_value("nyt")
    expect(page.get_by_role("toolbar", name="Guess 1: crane")).to_be_visible()


def test_a_server_that_does_not_answer_can_be_tried_again(page):
    page.route("**/api/suggest", lambda route: route.abort(), times=1)
    page.goto("?list=sparse-100")
    link(page, "Try again").click()
    expect_advice(page, SMALL.start())


@on_both_screens
def test_a_review_reads_a_share_text_and_its_address_brings_it_back(page, api):
    own = api.upload(FAMILY).json()["id"]
    page.goto(f"?view=review&list={own}")
    results(page)
    page.get_by_label("Your guesses").fill("Night, fight light")
    page.get_by_label("Limit").select_option("7")
    share = "Wordle 1,921 3/6*\n\n⬛🟩🟩🟩🟩\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"
    page.get_by_label("Share text").fill(share.replace("⬛", "🟨"))
    button(page, "Review this game").click()
    expect(results(page).get_by_role("alert")).to_contain_text("in the share text")
    page.get_by_label("Share text").fill(share)
    button(page, "Review this game").click()
    expect(page.get_by_label("Mode", exact=True)).to_have_value("hard")

    page.reload()
    game = Game.from_words(FAMILY.split(), mode="hard", max_guesses=7)
    expected = wordsieve.review(game, ["night", "fight", "light"])
    expect(results(page).locator(".luck b")).to_have_text([f"{t.luck:.0f}" for t in expected.turns])
    expect(page.locator(".skill p")).to_have_text([t.skill_reason for t in expected.turns])
    expect(page.get_by_role("img", name="You: 5 words, then 4, 3, won.")).to_be_visible()
    expect(results(page)).to_contain_text(f"The solver takes {len(expected.solver.guesses)}")


@on_both_screens
def test_a_tree_is_walked_and_downloaded(page):
    best = wordsieve.solve(SMALL.start())
    page.goto("?list=sparse-100")
    link(page, "Explore").click()
    expect(results(page)).to_contain_text(f"The tree opens with {best.opener.upper()}")
    expect(page.locator(".wins td:nth-of-type(2)")).to_have_text(list(map(str, best.distribution)))

    pattern = score(best.opener, SMALL.answers[0])
    colour(page.get_by_role("toolbar"), pattern)
    page.get_by_role("link", name="Follow these colours").click()
    expect(results(page)).to_contain_text(f"Guess 2 is {best.tree.next_guess([pattern]).upper()}")
    page.go_back()
    expect(results(page)).to_contain_text("The tree opens with")
    results(page).get_by_role("link").first.click()
    expect(results(page)).to_contain_text("Guess 2 is")

    page.get_by_label("Opener").fill(SMALL.answers[5])
    button(page, "Build").click()
    expect(results(page)).to_contain_text(f"opens with {SMALL.answers[5].upper()}")
    with page.expect_download() as download:
        button(page, "Download").click()
    assert download.value.suggested_filename == "sparse-100-normal.json"
    tree = wordsieve.solve(SMALL.start(), opener=SMALL.answers[5]).tree
    assert download.value.path().read_bytes() == tree.dumps()


@on_both_screens
def test_markup_in_an_uploaded_list_stays_text_in_every_view(page):
    name = f"{MARKUP}<b>.txt"
    page.goto("?list=sparse-100")
    button(page, "Use your own list").click()
    upload(page, name, f"{MARKUP}\n<script>alert(2)</script>\n")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(name)
    upload(page, name, f"{FAMILY}<u>x</u>\n{MARKUP}\n")
    expect(page.locator("#list option:checked")).to_have_text(name)
    page.get_by_text("Notes from reading your list").click()
    expect(page.locator("#notices")).to_contain_text("<u>x</u>")

    play(page, "zight", "BGGGG")
    expect(results(page)).to_contain_text(f"not on the guess list of {name}")
    link(page, "Review").click()
    expect(results(page)).to_contain_text(name)
    link(page, "Explore").click()
    expect(results(page)).to_contain_text("The tree opens with BIGHT")
    with page.expect_download() as download:
        button(page, "Download").click()
    assert re.fullmatch(r"[\w-]+\.json", download.value.suggested_filename)
    assert page.locator("main img, main u, main script, option *").count() == 0


def test_a_dropped_file_is_played_and_dropping_it_again_mends_its_link(page, api):
    def drop():
        files = page.evaluate_handle(
            """(text) => {
              const transfer = new DataTransfer();
              transfer.items.add(new File([text], "family.txt"));
              return transfer;
            }""",
            FAMILY,
        )
        page.dispatch_event("main", "drop", {"dataTransfer": files})

    page.goto("?list=sparse-100")
    drop()
    expect(page.get_by_role("status")).to_contain_text("5 possible answers")
    play(page, "bight", "BGGGG")
    results(page)
    for number in range(limits.LISTS_HELD):
        api.upload(FAMILY, name=f"other {number}")
    page.reload()
    expect(button(page, "Upload the list")).to_be_visible()
    drop()
    expect(page.get_by_role("status")).to_contain_text("4 possible answers")


@pytest.mark.parametrize("page", ["phone"], indirect=True)
@pytest.mark.parametrize(
    ("words", "language", "typed", "tiles"),
    [
        ("kırık kirik ıslık", "tr", "KIRİK", "K I R İ K"),
        ("straße größer", None, "STRAßE", "S T R A ß E"),
        ("किताब कमीना", None, "किताब", "कि ता ब"),
        ("acknowledgement characteristics", None, "acknowledgement", " ".join("ACKNOWLEDGEMENT")),
    ],
    ids=["turkish", "german", "hindi", "long"],
)
def test_any_alphabet_and_length_has_a_tile_a_letter(page, api, words, language, typed, tiles):
    own = api.upload(words.replace(" ", "\n"), language=language).json()["id"]
    page.goto(f"?list={own}")
    results(page).locator(".picture").first.click()
    page.get_by_label("Your guess", exact=True).fill(typed)
    expect(page.locator(".draft button")).to_have_text(tiles.split())
    results(page)
    link(page, "Explore").click()
    expect(results(page)).to_contain_text("The tree opens with")


def test_dark_mode_follows_the_system_and_both_looks_are_remembered(page):
    def paint(selector):
        return page.locator(selector).first.evaluate("e => getComputedStyle(e).backgroundColor")

    page.goto("?clues=crane:GGGBG")
    light, green = paint("html"), paint(".tile.G")
    page.emulate_media(color_scheme="dark")
    expect(button(page, "Dark mode")).to_have_attribute("aria-pressed", "true")
    assert paint("html") != light
    button(page, "Dark mode").click()
    button(page, "Colour-blind palette").click()
    page.reload()
    assert paint("html") == light
    assert paint(".tile.G") != green
    assert (
        page.locator(".tile.G").first.evaluate("e => getComputedStyle(e, '::after').content")
        == '""'
    )
