"""Solve: the board, and the advice for it."""

import pytest
from playwright.sync_api import expect

import wordsieve
from wordsieve import Game, score

from .driving import (
    SMALL,
    TODAY,
    box,
    button,
    colour,
    expect_advice,
    expect_in_view,
    expect_left,
    expect_query,
    link,
    new_guess,
    on_a_narrow_phone,
    on_a_phone,
    options,
    play,
    results,
)


@pytest.mark.site_too
@on_a_phone
def test_a_game_is_played_by_tapping_and_back_undoes_each_step(page):
    page.goto("?list=sparse-100")
    expect_advice(page, SMALL.start())
    word, answer = SMALL.answers[40], SMALL.answers[7]
    box(page, "Your guess").fill(word)
    colour(new_guess(page), score(word, answer))
    button(page, "Add").click()
    after = SMALL.start().after(word, score(word, answer))
    expect_advice(page, after)
    expect_query(page, f"list=sparse-100&clues={after.clues[0]}")

    page.locator(".words").get_by_role("button", name=answer.upper()).click()
    colour(new_guess(page), "GGGGG")
    button(page, "Add").click()
    expect(results(page)).to_contain_text("Solved in 2 guesses")
    link(page, "See how well you played").click()
    expect(page.locator(".turns > li")).to_have_count(2)

    page.go_back()
    page.go_back()
    expect_advice(page, after)
    page.reload()
    expect_advice(page, after)
    link(page, f"Remove {word}").click()
    expect_advice(page, SMALL.start())


@on_a_phone
def test_on_a_phone_the_newest_advice_or_error_is_in_view(page):
    page.goto("?list=nyt&clues=crane:BBBBB")
    for word in "moist", "fight", "light", "tight":
        play(page, word, score(word, "wight"))
        expect_in_view(results(page).locator(".suggestions > li").first)
        expect_in_view(box(page, "Your guess"))
    play(page, "sight", "GGGGB")
    expect_in_view(results(page).get_by_role("alert"))
    box(page, "Your guess").fill("too long")
    button(page, "Add").click()
    expect(page.locator("#guess-fault")).to_contain_text("3 letters")
    expect_in_view(page.locator("#guess-fault"))


def test_the_keyboard_alone_plays_and_a_screen_reader_hears_it(page):
    page.goto("?list=nyt&mode=hard")
    results(page)
    expect(page.locator("#guess-hint")).to_contain_text("G, Y or B")
    page.keyboard.type("crane2")
    expect(page.get_by_role("status")).to_have_text("crane: grey, yellow, grey, grey, grey")
    for key in ("ArrowUp", "ArrowRight", "ArrowRight", "y", "ArrowRight", "Space", "Space"):
        page.keyboard.press(key)
    expect(button(page, "Letter 5, e, green")).to_be_focused()
    page.keyboard.press("Enter")
    position = Game.load(mode="hard").start().after("crane", "BYYBG")
    best = wordsieve.suggest(position, familiar=True, time_limit=None)[0].guess
    expect(page.get_by_role("status")).to_contain_text(
        f"{len(position.candidates)} words left. Best guess: {best}."
    )
    page.keyboard.type("barge ggggg\n")
    expect(page.get_by_role("status")).to_have_text("Solved in 2 guesses")
    page.keyboard.press("Tab")
    expect(link(page, "See how well you played")).to_be_focused()


def test_keys_colour_every_tile_of_a_picked_word(page, api):
    own = api.upload("abracadabra\nbackgammons\n").json()["id"]
    page.goto(f"?list={own}")
    button(page, "ABRACADABRA").first.click()
    expect(page.locator("#tile-keys")).to_have_text("1–9 0 -")
    page.keyboard.type("1900-\n")
    expect_query(page, f"list={own}&clues=abracadabra:YBBBBBBBYGY")


def test_typing_that_outruns_the_solver_is_not_lost(page):
    page.goto("?list=sparse-100")
    results(page)
    page.keyboard.type("crane bybbb\nshort gbggg\n\n")
    expect_query(page, "list=sparse-100&clues=crane:BYBBB,short:GBGGG")
    expect(box(page, "Your guess")).to_have_value("")


def test_known_colours_are_filled_in_and_a_slip_costs_nothing(page):
    page.goto("?clues=crane:BYYBG")
    guess = box(page, "Your guess")
    guess.fill("rare")
    guess.press("Enter")
    expect(page.locator("#guess-fault")).to_contain_text("4 letters")
    expect(guess).to_have_value("rare")
    guess.fill("rarer")
    expect(page.locator(".draft .Y")).to_have_text(["R", "A", "E"])
    guess.fill("eagle")
    guess.press("Enter")
    expect_query(page, "clues=crane:BYYBG,eagle:BYBBG")


def test_a_picture_opens_into_its_groups_and_picking_one_empties_the_box(page):
    page.goto("?clues=crane:BYYBB")
    best = wordsieve.suggest(TODAY.start().after("crane", "BYYBB"), familiar=True, time_limit=None)[
        0
    ]
    first = results(page).locator(".suggestions > li").first
    assert first.locator("svg").inner_html().count("M") == best.groups
    button(page, best.guess.upper()).click()
    first.get_by_role("button", name=f"{best.groups} groups").click()
    first.get_by_role("link").first.click()
    expect_left(page, best.largest_group)
    expect(page.get_by_role("toolbar", name=f"Guess 2: {best.guess}")).to_be_visible()
    expect(box(page, "Your guess")).to_have_value("")

    box(page, "Your guess").fill("moist")
    link(page, "Start over").click()
    expect_query(page, "")
    expect(box(page, "Your guess")).to_have_value("")


def test_a_double_tap_acts_once(page):
    page.goto("?clues=crane:BBBBB,moist:BBYBB,build:BBYYB")
    results(page)
    link(page, "Remove crane").dblclick()
    box(page, "Your guess").fill("pudgy")
    button(page, "Add").dblclick()
    expect_query(page, "clues=moist:BBYBB,build:BBYYB,pudgy:BBBBB")
    results(page)
    expect(page.locator("#guess-fault")).to_be_empty()


def test_advice_that_comes_in_the_middle_of_a_tap_does_not_lose_it(page, stall):
    held = stall("suggest")
    page.goto("?list=sparse-100&clues=crane:BBBBB")
    button(page, "Letter 2, r, grey").hover()
    page.mouse.down()
    held.released.set()
    results(page)
    page.mouse.up()
    expect_query(page, "list=sparse-100&clues=crane:BYBBB")


def test_an_earlier_word_is_retyped_and_keeps_its_colours_and_the_later_guesses(page):
    page.goto("?clues=crame:BYBBB,short:GBGGG")
    link(page, "Retype crame").click()
    expect(results(page)).to_contain_text("Best for guess 1")
    page.keyboard.press("Escape")
    expect_query(page, "clues=crame:BYBBB,short:GBGGG")
    link(page, "Retype crame").click()
    page.keyboard.type("crane\n")
    expect_query(page, "clues=crane:BYBBB,short:GBGGG")


@pytest.mark.parametrize(
    ("query", "offer", "mended"),
    [
        (
            "clues=crane:BYBBB,short:GBGBG",
            "short: green, grey, green, green, green",
            "clues=crane:BYBBB,short:GBGGG",
        ),
        (
            "mode=hard&clues=crane:BBYGB,tians:YYYGB,daunt:BGGGG",
            "tians: yellow, grey, yellow, green, grey",
            "mode=hard&clues=crane:BBYGB,tians:YBYGB,daunt:BGGGG",
        ),
    ],
    ids=["contradiction", "forbidden guess"],
)
def test_one_tap_corrects_a_tile(page, query, offer, mended):
    page.goto(f"?{query}")
    results(page).get_by_role("link", name=offer).click()
    expect_query(page, mended)
    expect(results(page).locator(".pick").first).to_be_visible()


def test_a_word_without_its_accents_is_offered_with_them(page, api):
    own = api.upload("camión\nsillón\ncartón\n").json()["id"]
    page.goto(f"?list={own}&clues=camion:GGGGGG")
    link(page, "Change guess 1 to CAMIÓN").click()
    expect_query(page, f"list={own}&clues=cami%C3%B3n:GGGGGG")
    page.goto(f"?list={own}&clues=camion:GGBBGG")
    expect(results(page).get_by_role("alert")).to_contain_text("accents")
    link(page, "Change guess 1 to CAMIÓN").click()
    expect(results(page).locator(".pick").first).to_have_text("CARTÓN")


def test_a_win_on_an_unlisted_word_is_a_win_with_a_note(page):
    page.goto("?list=sparse-100&clues=casas:GGGGG")
    expect(results(page)).to_contain_text("Solved in 1 guess")
    expect(page.locator(".results .note")).to_contain_text(["not on the guess list"])
    link(page, "See how well you played").click()
    expect(page.locator(".verdict")).to_contain_text("Won")


def test_the_most_wins_are_percentages_within_the_limit_and_a_later_win_is_not_lost(page, own):
    page.goto(f"?list={own}&limit=2&objective=wins")
    expect(results(page).locator(".worth").first).to_have_text("40%to win within 2 guesses")
    expect(results(page)).not_to_contain_text("Lower is better")
    for word in "bight", "fight":
        play(page, word, "BGGGG")
    expect(results(page).locator("h2").first).to_have_text("Not solved in 2 guesses")
    play(page, "light", "GGGGG")
    expect(results(page).locator("h2").first).to_have_text(
        "Solved in 3 guesses, over the limit of 2"
    )
    expect(page.locator(".results .note")).to_have_count(0)


def test_a_suggestion_that_can_lose_a_sure_win_says_how_often_it_wins(page):
    page.goto("?list=nyt&mode=hard&familiar=no&clues=crane:BBYGB,tians:YBYGB")
    position = Game.load(mode="hard").start().after("crane:BBYGB").after("tians:YBYGB")
    wins = wordsieve.assess(position, "daunt").wins
    row = results(page).locator("li", has=button(page, "DAUNT"))
    expect(row.locator(".caution")).to_contain_text("can lose")
    expect(row.locator(".caution")).to_contain_text(f"{wins} of {len(position.candidates)}")
    expect(page.locator(".suggestions > li").first.locator(".caution")).to_have_count(0)


@on_a_phone
def test_todays_list_shows_the_likeliest_first_and_plausible_words_beside_the_advice(page):
    page.goto("?clues=poker:BGBGG")
    advice = wordsieve.suggest(TODAY.start().after("poker:BGBGG"), familiar=True).to_dict()
    first = results(page).locator(".suggestions > li").first
    expect(first).to_contain_text(
        f"{advice['suggestions'][0]['guess'].upper()} cannot be the answer"
    )
    likeliest = sorted(
        zip(advice["remaining"], advice["chances"], strict=True), key=lambda w: -w[1]
    )
    chips = [f"{word.upper()} {round(100 * chance, 1):g}%" for word, chance in likeliest]
    button(page, f"Show the other {len(chips) - 24}").click()
    expect(page.locator("#advice .words:not(.unlisted) li")).to_have_text(chips)
    expect(page.locator(".unlisted li")).to_have_text([w.upper() for w in advice["unlisted"]])
    expect(page.locator(".claim")).to_contain_text("familiar")

    page.goto("?list=nyt&clues=slate:YYYBY")
    expect(results(page).locator(".plausible")).to_contain_text("LASER")
    expect_in_view(page.locator(".plausible"))


def test_a_first_letter_holds_for_every_suggestion(page):
    page.goto("?list=sparse-100")
    box(options(page), "First letter").select_option("s")
    expect_query(page, "list=sparse-100&first=s")
    expect_left(page, sum(word.startswith("s") for word in SMALL.answers))
    assert {word[0] for word in page.locator(".pick").all_text_contents()} == {"S"}


def test_an_error_shows_its_clues_as_tiles(page):
    page.goto("?list=sparse-100&clues=crane:GBBBB,cover:BBBBB")
    alert = results(page).get_by_role("alert")
    expect(alert.get_by_role("img").first).to_be_visible()
    assert "BBBB" not in alert.text_content()


@pytest.mark.parametrize(("name", "word"), [("russian", "терка"), ("turkish", "burun")])
def test_a_listed_word_is_not_offered_other_accents(page, name, word):
    page.goto(f"?list={name}&clues={word}:GGGGG")
    expect(results(page)).to_contain_text("Solved in 1 guess")
    expect(page.get_by_text("Change guess")).to_have_count(0)


@on_a_narrow_phone
def test_the_page_stays_still_between_the_taps_that_mend_a_tile(page):
    page.goto("?list=nyt&clues=crane:BBBBB,moist:BBYBG,fight:BGGGG,light:BGGGG")
    results(page)
    tile = page.locator('[data-key="Guess 4 0"]')
    tile.scroll_into_view_if_needed()
    place = tile.bounding_box()
    for _ in "yellow", "green":
        page.touchscreen.tap(place["x"] + 9, place["y"] + 9)
        results(page)
        assert tile.bounding_box() == place
    expect(page.locator("#status")).to_have_text("Solved in 4 guesses")
