"""The player's own data: past answers, weights, and what earlier releases kept."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from wordsieve import Game

from .driving import (
    FAMILY,
    SMALL,
    box,
    button,
    expect_advice,
    expect_left,
    expect_query,
    give,
    give_file,
    link,
    on_a_phone,
    open_option,
    options,
    play,
    results,
    store,
    stored,
)

PAST = list(SMALL.answers[:40])
RESTORE = """async ({ localStorage: texts, uploads }) => {
  Object.assign(localStorage, texts);
  const opening = indexedDB.open("wordsieve");
  opening.onupgradeneeded = () => opening.result.createObjectStore("uploads");
  await new Promise((done) => (opening.onsuccess = done));
  const change = opening.result.transaction("uploads", "readwrite");
  for (const upload of uploads) change.objectStore("uploads").put(upload, upload.id);
  await new Promise((done) => (change.oncomplete = done));
  opening.result.close();
}"""


def add_typed(page, text):
    box(page, "Words to add").fill(text)
    page.locator("#past-form .primary").click()


def expect_news(page, text):
    expect(page.locator("#past-news")).to_contain_text(text)


@pytest.mark.site_too
@on_a_phone
def test_past_answers_are_only_ever_added_to_and_never_go_without_asking(page, download):
    page.goto("?list=sparse-100&view=review")
    open_option(page, "Past answers")
    give_file(page, "#past-file", "past.txt", "\n".join(PAST))
    expect_news(page, "Added 40 words")
    add_typed(page, SMALL.answers[50].title())
    expect(page.locator("#past-count")).to_have_text("41 words")
    give(page, "drop", "empty.txt", "")
    expect(page.locator("#past-news .fault")).to_contain_text("no word")
    add_typed(page, "toolong")
    expect_news(page, "no word has 5 letters")

    button(page, f"Remove {SMALL.answers[50]}").click()
    button(page, "Undo").click()
    button(page, "Remove all").click()
    page.locator("#confirm").get_by_role("button", name="Cancel").click()
    assert download("Save to a file").read_text().split() == [*PAST, SMALL.answers[50]]
    button(page, "Remove all").click()
    button(page, "Remove them").click()
    expect(page.locator("#past-count")).to_have_text("None yet")
    expect_query(page, "view=review&list=sparse-100")


def test_past_answers_apply_to_any_list_are_marked_and_leave_the_address_alone(page, own):
    page.goto("?list=sparse-100")
    store(page, "past", [*PAST, "fight", "0+1=1"])
    page.reload()
    expect_advice(page, SMALL.start(), past=PAST)
    expect(page.locator(".claim")).to_contain_text("Your 41 past answers")
    expect(page.locator(".note:visible")).to_have_count(0)
    expect_query(page, "list=sparse-100")

    page.goto(f"?list={own}")
    words = results(page).locator(".words li")
    expect(words.first).to_have_text("BIGHT 24.4%")
    expect(words.last).to_have_text("FIGHT 2.4% used")
    open_option(page, "Past answers (42)")
    page.get_by_label("Use them").uncheck()
    expect(words).to_have_text(FAMILY.upper().split())


def test_a_finished_game_offers_its_answer_and_is_still_reviewed_as_it_was_played(page, own):
    page.goto(f"?view=review&list={own}&clues=bight:BGGGG,light:GGGGG")
    grades = results(page).locator(".turns").text_content()
    link(page, "Solve").click()
    button(page, "Add LIGHT to your past answers").click()
    expect(results(page)).to_contain_text("LIGHT is among your past answers")
    assert stored(page, "past") == ["light"]
    link(page, "Review").click()
    expect(page.locator(".turns")).to_have_text(grades)


def test_weights_leave_the_past_answers_alone_and_all_is_saved_and_loaded(page, restart, download):
    def expect_chances():
        chips = ["NIGHT 60%", "MIGHT 20%", "BIGHT 10%", "FIGHT 5%", "LIGHT 5% used"]
        expect(page.locator("#advice .words li")).to_have_text(chips)

    page.goto("?list=sparse-100")
    results(page)
    give(page, "drop", "family.txt", FAMILY)
    expect_left(page, 5)
    play(page, "light", "GGGGG")
    button(page, "Add LIGHT to your past answers").click()
    link(page, "New game").click()
    address = page.url
    open_option(page, "Weights")
    give_file(page, "[name=weights]", "counts.csv", "bight,2\nfight,1\nlight,10\nmight,4\nnight,12")
    button(page, "Use these weights").click()
    expect_chances()
    assert page.url == address

    saved = download("Save my data")
    open_option(page, "Forget this list")
    button(page, "Forget it").click()
    expect_query(page, "")
    page.evaluate("localStorage.clear()")
    give_file(page, "#data-file", "words.txt", FAMILY)
    expect(page.locator("#data-news")).to_contain_text("words.txt is not a file that")
    give_file(page, "#data-file", saved.name, saved.read_bytes())
    expect(page.locator("#data-news")).to_contain_text("1 past answer, 1 list, 1 file of weights")
    restart()
    page.goto("")
    expect_chances()


@pytest.mark.site_too
def test_what_release_1_1_kept_is_carried_over(page):
    kept = json.loads(Path(__file__).with_name("stored-by-1.1.json").read_text())
    family = next(upload["id"] for upload in kept["uploads"] if "answers" in upload["upload"])
    page.goto("?view=review")
    results(page)
    page.evaluate(RESTORE, kept)
    page.goto("")
    expect_query(page, f"list={family}&mode=hard")
    expect(page.locator("#open-past")).to_have_text("Past answers (5)")
    assert sorted(stored(page, "past")) == ["cigar", "fight", "night", "rebut", "sissy"]
    weights = {"bight": 1, "fight": 20, "light": 50, "might": 30, "night": 40}
    game = Game.from_words(FAMILY.split(), mode="hard")
    expect_advice(page, game.start(), weights=weights, past=["fight", "night"])
    expect(page.locator("#advice .words li").first).to_have_text("LIGHT 57.5%")
    expect(options(page).get_by_label("Dark mode")).to_be_checked()

    page.goto(kept["address"])  # It names the weighted form of the list.
    expect_query(page, f"view=review&list={family}&mode=hard")


@pytest.mark.parametrize(("boards", "query"), [("1", "&mode=hard"), ("4", "&boards=4&limit=6")])
def test_the_old_default_list_becomes_the_new_and_a_remembered_error_goes(page, boards, query):
    old = {"list": "nyt", "boards": boards, "mode": "hard", "limit": "6", "familiar": "yes"}
    page.goto("?view=review&list=sparse-100")
    results(page)
    page.evaluate("(old) => (localStorage.settings = JSON.stringify(old))", old)
    page.goto("?view=review")
    expect_query(page, f"view=review{query}")
