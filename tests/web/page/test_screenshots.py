"""A game that is given as a picture."""

import pytest
from drawn_games import draw, saved
from playwright.sync_api import expect

from .driving import (
    box,
    button,
    expect_left,
    expect_query,
    give,
    give_file,
    on_a_phone,
    play,
    results,
)

CLUES = [("crane", "BYBBG"), ("south", "BYBBB")]
QUERY = "clues=crane:BYBBG,south:BYBBB"


@pytest.mark.site_too
@on_a_phone
def test_a_pasted_screenshot_becomes_the_game_once_it_is_confirmed(page):
    page.goto("")
    play(page, "adieu", "BBBBB")
    give(page, "paste", "image.png", saved(draw(CLUES, phone=True, size=170)), "image/png")
    expect(page.get_by_role("toolbar", name="Row 2: south")).to_be_visible()
    expect(page.locator(".unsure")).to_have_count(0)
    expect_query(page, "clues=adieu:BBBBB")
    button(page, "Use these guesses").click()
    expect_query(page, QUERY)
    expect_left(page, r"\d+")
    expect(page.locator("#unfinished")).to_contain_text("ADIEU")


def test_an_unsure_row_is_marked_and_can_be_mended_and_no_game_is_refused(page):
    news = page.locator("#screenshot-news")
    page.goto("")
    results(page)
    give_file(page, "#screenshot-file", "words.png", "no picture")
    expect(news).to_contain_text("not a picture")
    give(page, "drop", "blank.png", saved(draw([])), "image/png")
    expect(news.locator(".fault")).not_to_contain_text("not a picture")
    expect(button(page, "Use these guesses")).to_be_hidden()

    give(
        page,
        "drop",
        "game.jpg",
        saved(draw([CLUES[0], ("xqzvj", "BBBBB")]), quality=80),
        "image/jpeg",
    )
    expect(page.locator(".unsure")).to_have_count(1)
    box(page, "Row 2’s word, to be checked").fill("South")
    page.locator(".unsure").get_by_role("button", name="Letter 2").click()
    button(page, "Use these guesses").click()
    expect_query(page, QUERY)
