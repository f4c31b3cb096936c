"""Review: the form, and the coach's account of the game."""

import re

import pytest
from playwright.sync_api import expect

import wordsieve
from wordsieve import Game
from wordsieve.web import limits

from .driving import (
    box,
    button,
    expect_in_view,
    expect_query,
    link,
    on_a_phone,
    play,
    results,
    review,
)

STARRED = "Wordle 1,921 3/6*\n\n⬛🟩🟩🟩🟩\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩"
CLUES = "clues=night:BGGGG,fight:BGGGG,light:GGGGG"


@pytest.mark.site_too
@on_a_phone
def test_a_lost_game_is_told_as_the_library_tells_it_with_the_verdict_in_view(page):
    words = "salet night might fight right tight"
    page.goto("?view=review&list=nyt&mode=hard&familiar=no")
    review(page, words, answer="wight")
    told = wordsieve.review(Game.load(mode="hard"), words, answer="wight", time_limit=None)
    expect(page.locator(".verdict")).to_have_text(told.verdict, ignore_case=True)
    expect(page.locator(".verdict")).to_contain_text("WIGHT")
    expect_in_view(page.locator(".verdict"))
    expect(results(page).get_by_role("heading").first).to_have_text("Not solved in 6 guesses")
    expect(page.locator(".grade")).to_have_text([turn.grade for turn in told.turns])
    expect(page.locator(".risk")).to_have_count(sum(turn.risk > 0 for turn in told.turns))
    expect(page.locator(".figures")).not_to_contain_text("Skill")
    assert not re.search(r"\w:[GYB]{5}", results(page).text_content())
    rows = page.locator(".turns > li")
    expect(rows.nth(told.turning_point - 1)).to_contain_text("Turning point")
    expect(rows.nth(told.turning_point - 1).locator(".risk")).to_contain_text("%")
    expect(rows.nth(2).locator(".splits ul").first.locator("bdi")).to_have_text(
        [", ".join(group).upper() for group in told.turns[2].split.values()]
    )
    familiar = [turn.familiar_guess.upper() for turn in told.turns if turn.familiar_guess]
    assert familiar
    expect(page.locator(".facts div", has_text="Best familiar").locator("dd")).to_have_text(
        familiar
    )
    expect(results(page)).to_contain_text("Ties count half, so 50 is average")


def test_guesses_are_read_a_line_each_and_with_colours_after_a_space(page, own):
    page.goto(f"?view=review&list={own}")
    page.get_by_label("Your guesses").click()
    page.keyboard.type("Night\nfight\nlight")
    expect(results(page)).to_contain_text("How well did you play?")
    page.keyboard.press("Control+Enter")
    expect_query(page, f"view=review&list={own}&{CLUES}")
    expect(page.get_by_role("img", name="You: 5 words, then 4, 3, found.")).to_be_visible()
    review(page, "night BGGGG might BGGGG")
    expect_query(page, f"view=review&list={own}&clues=night:BGGGG,might:BGGGG")


@on_a_phone
def test_a_failed_review_never_shows_the_grades_of_the_last(page, own):
    page.goto(f"?view=review&list={own}&{CLUES}")
    expect(page.locator(".turns > li")).to_have_count(3)
    page.get_by_label("Your guesses").fill("bight zzzzz")
    expect(page.locator(".turns")).to_have_count(0)
    button(page, "Review this game").click()
    expect_in_view(results(page).get_by_role("alert"))
    box(page, "Mode").select_option("hard")
    page.reload()
    expect(results(page).get_by_role("alert")).to_contain_text("ZZZZZ")
    expect(page.get_by_label("Your guesses")).to_have_value("bight zzzzz")
    expect_query(page, f"view=review&list={own}&mode=hard")

    review(page, "night " * (limits.CLUES + 1))
    expect(results(page).get_by_role("alert")).to_have_text("That is 21 guesses; give at most 20.")


def test_a_star_makes_its_own_game_hard_and_no_other(page, own):
    page.goto(f"?view=review&list={own}")
    review(page, "night fight light", share=STARRED.replace("⬛", "🟨"))
    expect(results(page).get_by_role("alert")).to_contain_text("in the share text")
    review(page, "night fight light", share=STARRED)
    expect(box(page, "Mode")).to_have_value("hard")
    expect_query(page, f"view=review&list={own}&mode=hard&{CLUES}")
    page.reload()
    expect(results(page)).to_contain_text("hard mode")
    review(page, "night fight light", share=STARRED.replace("*", ""))
    expect(results(page)).to_contain_text("normal mode")
    expect(box(page, "Mode")).to_have_value("normal")


def test_a_share_text_in_another_games_colours_is_read(page, api):
    own = api.upload("moulin\nmaison\nmouton\n").json()["id"]
    page.goto(f"?view=review&list={own}")
    review(page, "moulin maison", share="#SUTOM #12 2/6\n\n🟥🟡🟦🟦🟡🟥\n🟥🟥🟥🟥🟥🟥")
    expect_query(page, f"view=review&list={own}&first=m&clues=moulin:GYBBYG,maison:GGGGGG")


def test_an_unlisted_guess_keeps_its_colours_in_the_form(page, own):
    page.goto(f"?view=review&list={own}&clues=zight:BGGGG,light:GGGGG")
    words = page.get_by_label("Your guesses")
    expect(words).to_have_value("zight BGGGG\nlight GGGGG")
    words.press("Enter")
    words.press("Backspace")
    button(page, "Review this game").click()
    expect(page.locator(".turns > li")).to_have_count(2)


def test_a_best_word_leads_to_that_turns_advice_and_the_game_stays_whole(page, own):
    page.goto(f"?view=review&list={own}&{CLUES}")
    results(page).locator(".facts a").nth(1).click()
    expect(results(page)).to_contain_text("Best for guess 2 4 words left")
    expect(page.get_by_role("toolbar", name="Guess 3: light")).to_be_visible()
    link(page, "Review").click()
    expect(page.locator(".turns > li")).to_have_count(3)


def test_the_example_is_a_whole_game(page):
    page.goto("?view=review&list=medical-7")
    link(page, "See an example").click()
    expect(page.locator(".verdict")).to_contain_text("Won")


def test_the_next_game_keeps_neither_the_answer_nor_the_mode_of_the_last(page, own):
    page.goto(f"?view=review&list={own}&mode=hard")
    review(page, "bight fight", answer="might")
    expect(results(page)).to_contain_text("Unfinished after 2 guesses")
    review(page, "bight fight night")
    expect(page.locator("#answer")).to_have_value("might")
    results(page)
    review(page, "night fight light", share=STARRED.replace("*", ""))
    expect(results(page)).to_contain_text("Solved in 3 guesses")
    expect_query(page, f"view=review&list={own}&{CLUES}")

    review(page, share="Scoredle 2/6\n\n⬜🟩🟩🟩🟩 >!BIGHT!< (4)\n🟩🟩🟩🟩🟩 >!MIGHT!<")
    expect_query(page, f"view=review&list={own}&clues=bight:BGGGG,might:GGGGG")
    link(page, "Clear").click()
    expect_query(page, f"view=review&list={own}&mode=hard")


def test_reviewing_another_game_keeps_the_one_in_progress(page, own):
    page.goto(f"?list={own}")
    play(page, "bight", "BGGGG")
    link(page, "Review").click()
    review(page, "night fight light")
    expect(results(page)).to_contain_text("Solved in 3 guesses")
    link(page, "Solve").click()
    link(page, "words: BIGHT").click()
    expect_query(page, f"list={own}&clues=bight:BGGGG")


def test_each_row_starts_with_the_words_that_the_last_left_even_for_an_unlisted_answer(page):
    page.goto("?view=review&list=nyt")
    review(page, "crane fired kefir")
    expect(page.locator(".turns > li")).to_have_count(3)
    counts = page.locator(".facts div", has_text="Words").locator("dd").all_text_contents()
    before, after = zip(*(count.split(" → ") for count in counts), strict=True)
    assert before[1:] == after[:-1]
