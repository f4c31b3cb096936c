"""Help that does not spoil the game: hints and practice."""

import re

import pytest
from playwright.sync_api import expect

import wordsieve
from wordsieve import score

from .driving import (
    SMALL,
    box,
    button,
    colours,
    expect_query,
    link,
    on_a_phone,
    play,
    results,
    store,
)


def page_text(page):
    """All that is in the page's body, whether it is seen, read aloud or hidden."""
    return page.locator("body").inner_html().lower()


def guess(page, word):
    box(page, "Your guess at the puzzle").fill(word)
    page.keyboard.press("Enter")


def answers_of(api, **puzzle):
    return api.ask("practice", list="sparse-100", guesses=SMALL.answers[:1], **puzzle)["answers"]


def test_no_spoilers_keeps_every_word_off_the_page_until_it_is_asked_for(page):
    def expect_no_word():
        results(page)
        assert not [word for word in position.candidates if word in page_text(page)]

    position = SMALL.start().after("crane:BYBBB")
    best = wordsieve.suggest(position, familiar=True)[0].guess.upper()
    page.goto("?list=sparse-100&clues=crane:BYBBB")
    results(page)
    page.get_by_role("switch", name="No spoilers").check()
    expect_no_word()
    page.reload()
    expect(results(page)).to_contain_text(f"{len(position.candidates)} words fit")
    link(page, "Review").click()
    expect(results(page)).to_contain_text("Your game is not over")
    expect_no_word()
    link(page, "Solve").click()
    button(page, "Show letters worth testing").click()
    expect(results(page)).to_contain_text("Worth testing")
    expect_no_word()
    button(page, "Show the best guess").click()
    expect(results(page)).to_contain_text(f"The best guess is {best}")
    button(page, "Show all the advice").click()
    expect(page.locator(".pick").first).to_have_text(best)

    play(page, "pygmy", score("pygmy", position.candidates[0]))
    expect(button(page, "Show letters worth testing")).to_be_visible()
    expect(page.locator(".pick")).to_have_count(0)


@pytest.mark.site_too
@on_a_phone
def test_a_puzzle_is_played_kept_reviewed_and_shared_without_its_answer(page, api):
    (answer,) = answers_of(api, seed=7, max_guesses=1)
    first = next(word for word in SMALL.answers if word != answer)
    page.goto("?view=review")
    store(page, "past", [answer])
    page.goto("?view=practice&list=sparse-100&seed=7")
    guess(page, "zzzzz")
    expect(page.locator("#attempt-fault")).to_contain_text("ZZZZZ")
    box(page, "Your guess at the puzzle").fill("")
    for letter in first:
        page.locator("#attempt-keys").get_by_text(letter.upper(), exact=True).tap()
    button(page, "Guess").tap()
    row = page.locator("#puzzle [role=img]")
    expect(row).to_have_count(1)
    page.reload()
    expect(row).to_have_count(1)
    assert colours(row) == score(first, answer)
    expect(page.locator("#attempt-keys :is(.G, .Y, .B)")).to_have_count(len(set(first)))
    button(page, "Give me a hint").click()
    expect(results(page)).to_contain_text("words fit")
    assert answer not in page_text(page)

    guess(page, answer)
    expect(page.locator(".turns > li")).to_have_count(2)
    button(page, "Challenge a friend").click()
    shared = page.locator("#shared")
    expect(shared).to_have_value(
        re.compile(r"2/6\n.*\n🟩🟩🟩🟩🟩\n\S+view=practice&list=sparse-100&seed=7$")
    )
    assert answer not in shared.input_value()
    button(page, "Done").click()
    button(page, "Play another").click()
    expect(row).to_have_count(0)
    page.go_back()
    expect(row).to_have_count(2)


def test_a_puzzle_of_two_boards_that_is_lost_names_its_answers(page, api):
    answers = answers_of(api, seed=3, boards=2, max_guesses=1)
    page.goto("?view=practice&list=sparse-100&boards=2&limit=1&seed=3")
    guess(page, SMALL.answers[0])
    expect(page.locator("#outcome")).to_contain_text(f"were {', '.join(answers).upper()}")
    expect(page.locator(".turns .across .tiles")).to_have_count(2)


def test_a_puzzle_keeps_to_its_mode_and_leaves_the_game_in_solve_alone(page, api):
    (answer,) = answers_of(api, seed=5, max_guesses=1)
    near = next(w for w in SMALL.answers if w != answer and w[0] == answer[0])
    far = next(w for w in SMALL.answers if w[0] != answer[0])
    page.goto("?list=sparse-100&mode=hard")
    play(page, "crane", "BBBBB")
    page.goto("?view=practice&list=sparse-100&mode=hard&seed=5")
    results(page)
    page.keyboard.type(f"{near}\n{far}\n")
    expect(page.locator("#attempt-fault")).to_contain_text("hard mode", ignore_case=True)
    expect(page.locator("#puzzle [role=img]")).to_have_count(1)
    link(page, "Solve").click()
    expect_query(page, "list=sparse-100&mode=hard&clues=crane:BBBBB")
