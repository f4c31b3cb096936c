"""The page's one state: its address, its settings, and what it does while it waits."""

import pytest
from playwright.sync_api import expect

from wordsieve.web import limits

from .driving import (
    SMALL,
    TODAY,
    box,
    button,
    colour,
    colours,
    expect_advice,
    expect_query,
    is_firefox,
    link,
    new_guess,
    on_a_narrow_phone,
    options,
    play,
    results,
)

AFTER_CRANE = TODAY.start().after("crane", "BYYBB")


def test_what_a_link_cannot_mean_is_said_plainly_and_left_out(page):
    page.goto("?view=nothing&list=sparse-100&mode=zzz&limit=0&turn=3")
    expect(page.locator("#notices p")).to_have_count(4)
    expect(page.locator("#notices")).to_contain_text("This link’s mode cannot be “zzz”")
    expect_advice(page, SMALL.start())
    expect_query(page, "list=sparse-100")
    expect(box(page, "Mode")).to_have_value("normal")

    page.goto("?list=sparse-100&clues=" + ",".join(["crane:BBBBB"] * (limits.CLUES + 1)))
    expect(page.locator("#notices")).to_contain_text(f"takes {limits.CLUES} guesses")
    expect(results(page).locator(".pick").first).to_be_visible()
    expect(box(page, "Your guess")).to_be_hidden()


@pytest.mark.parametrize(
    ("clue", "way_out"),
    [("<img src=x onerror=alert(1)>", "Remove the last guess"), ("a" * 700, "Start afresh")],
    ids=["markup", "long"],
)
def test_a_mistyped_clue_can_be_mended(page, clue, way_out):
    page.goto(f"?list=sparse-100&clues={clue}")
    expect(results(page)).not_to_contain_text("openapi")
    link(page, way_out).click()
    expect_advice(page, SMALL.start())


def test_another_list_starts_clean_and_back_undoes_it_in_what_is_remembered_too(page):
    page.goto("?view=explore&list=sparse-100")
    box(page, "Mode").select_option("hard")
    results(page)
    colour(page.get_by_role("toolbar"), "GGGGY")
    box(page, "Game").select_option("old-english-312")
    results(page)
    assert colours(page.get_by_role("toolbar")) != "GGGGY"
    page.go_back()
    link(page, "Solve").click()
    play(page, "crane", "BYYBB")
    box(page, "Your guess").fill("moi")
    box(page, "Game").select_option("old-english-312")
    expect_query(page, "list=old-english-312&mode=hard")
    expect(box(page, "Your guess")).to_have_value("")
    page.go_back()
    page.goto("")
    expect_query(page, "list=sparse-100&mode=hard&clues=crane:BYYBB")


@pytest.mark.site_too
def test_a_game_and_the_row_being_coloured_outlast_all_but_its_end(page):
    def expect_row():
        expect(box(page, "Your guess")).to_have_value("moist")
        assert colours(new_guess(page)) == "BGBYB"

    page.goto("?list=sparse-100")
    play(page, "crane", "BBBBB")
    box(page, "Your guess").fill("moist")
    colour(new_guess(page), "BGBYB")
    link(page, "Retype crane").click()
    link(page, "Keep it as it was").click()
    expect_row()
    page.reload()
    expect_row()
    page.goto("")
    expect_query(page, "list=sparse-100&clues=crane:BBBBB")
    expect_row()

    page.goto("?list=sparse-100&clues=alert:BBBBB")  # A friend's, which is played to its end.
    play(page, "pudgy", "GGGGG")
    expect(page.locator("#unfinished")).to_contain_text("CRANE, MOIST")
    page.goto("")
    expect_row()
    link(page, "Start over").click()
    page.goto("")
    expect_query(page, "")


def test_the_options_change_the_advice(page):
    page.goto("?clues=crane:BYYBB&limit=3")
    position = TODAY.with_rules(max_guesses=3).start().after("crane", "BYYBB")
    expect_advice(page, position)
    options(page).get_by_label("only familiar words").uncheck()
    expect_advice(page, position, familiar=False)
    box(page, "Guess limit").select_option("6")
    box(page, "Aim for").select_option("worst")
    expect_advice(page, AFTER_CRANE, familiar=False, objective="worst")
    expect_query(page, "objective=worst&familiar=no&clues=crane:BYYBB")


def test_settings_are_remembered_but_never_change_what_a_link_means(page):
    page.goto("?list=sparse-100")
    box(page, "Mode").select_option("ultra")
    page.goto("?clues=crane:BYYBB")
    expect_advice(page, AFTER_CRANE)
    expect(box(page, "Mode")).to_have_value("normal")
    page.goto("?view=review")
    expect_query(page, "view=review&list=sparse-100&mode=ultra")


def test_the_page_works_where_storage_is_blocked(page):
    script = """for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } });"""
    with page.add_init_script(script):
        page.goto("?list=sparse-100")
        box(page, "Mode").select_option("hard")
        expect_advice(page, SMALL.with_rules(mode="hard").start())
        expect(page.locator("#unkept")).to_be_visible()
    page.reload()


def test_old_results_cannot_be_used_and_a_stale_answer_never_replaces_a_newer(page, stall):
    # With aborts hidden from fetch, the old answer does arrive, and last.
    script = """const real = fetch;
    window.fetch = async (url, options) => {
      const response = await real(url, { ...options, signal: null });
      const { mode } = await response.clone().json();
      setTimeout(() => (window.lastMode = mode), 50);
      return response;
    };"""
    with page.add_init_script(script):
        held = stall("suggest", lambda position: position.game.mode == "hard")
        page.goto("?clues=crane:BYYBB")
        results(page).locator(".picture").first.click()
        group = page.locator(".detail a").first.bounding_box()
        box(page, "Mode").select_option("hard")
        page.mouse.click(group["x"] + 20, group["y"] + 10)
        expect_query(page, "mode=hard&clues=crane:BYYBB")

        box(page, "Mode").select_option("normal")
        expect_advice(page, AFTER_CRANE)
        held.released.set()
        while page.evaluate("window.lastMode") != "hard":
            page.wait_for_timeout(20)
        expect_advice(page, AFTER_CRANE)


def test_a_server_that_does_not_answer_can_be_tried_again(page):
    script = """const [real, failed] = [fetch, new Set()];
    window.fetch = (url, options) =>
      failed.has(url) ? real(url, options) : Promise.reject(failed.add(url));"""
    with page.add_init_script(script):
        page.goto("?list=sparse-100")
        results(page).get_by_role("button", name="Try again").click()
        expect_advice(page, SMALL.start())


def test_the_page_works_under_any_path(new_tab, server, api):
    def proxy(route):
        sent = route.request
        _, path = sent.url.split("/some/where")
        json = {"Content-Type": "application/json"}
        got = api.request(sent.method, path, content=sent.post_data_buffer, headers=json)
        route.fulfill(status=got.status_code, headers=dict(got.headers), body=got.content)

    page, faults = new_tab(server.url)  # Its own, since it may ask for its icon after the test.
    with page:
        if is_firefox(page):
            pytest.skip("Playwright cannot read a request's body from Firefox")
        page.route("**/*", proxy)
        page.goto("some/where/?list=sparse-100")
        link(page, "Explore").click()
        expect(results(page)).to_contain_text("The tree opens with")
        assert "/some/where/" in page.url
        assert not faults
        page.unroute_all(behavior="ignoreErrors")


def test_both_looks_are_remembered(page):
    def paint(selector):
        return page.locator(selector).first.evaluate("e => getComputedStyle(e).backgroundColor")

    page.goto("?clues=crane:GGGBG")
    light, green = paint("html"), paint(".tile.G")
    box(options(page), "Dark mode").check()
    box(page, "Colour-blind palette").check()
    page.reload()
    assert paint("html") != light
    assert paint(".tile.G") != green
    mark = page.locator(".tile.G").first.evaluate("e => getComputedStyle(e, '::after').content")
    assert mark == '""'


def test_dark_mode_follows_the_system(page):
    if is_firefox(page):
        pytest.skip("Playwright cannot set Firefox's colour scheme")
    page.goto("?view=review")
    expect(box(page, "Dark mode")).not_to_be_checked()
    page.emulate_media(color_scheme="dark")
    expect(box(page, "Dark mode")).to_be_checked()
    page.emulate_media(color_scheme="light")


@pytest.mark.parametrize("failure", ["throw new Error('oh')", "Promise.reject(new Error('oh'))"])
def test_a_script_error_shows_with_a_way_on_and_is_a_fault(page, faults, failure):
    page.goto("?list=sparse-100")
    play(page, "crane", "BBBBB")
    page.evaluate(f"() => {{ setTimeout(() => {{ {failure} }}) }}")
    expect(page.get_by_role("alertdialog")).to_contain_text("oh")
    assert "oh" in str(faults.pop())
    link(page, "Start afresh").click()
    expect(page.locator("#unfinished")).to_contain_text("CRANE")


@on_a_narrow_phone
def test_the_tabs_stay_whole_on_a_narrow_phone_with_large_text_and_a_game_is_shared(page):
    page.goto("?list=sparse-100&clues=crane:BBBBB")
    for size, rows in ("100%", 1), ("150%", 2):
        page.evaluate("(size) => (document.documentElement.style.fontSize = size)", size)
        results(page)
        tabs = [tab.bounding_box() for tab in page.locator("nav a").all()]
        assert len({tab["height"] for tab in tabs}) == 1
        assert len({tab["y"] for tab in tabs}) <= rows
    button(page, "Share").click()
    expect(page.locator("#shared")).to_have_value(page.url)
