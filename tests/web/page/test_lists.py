"""A player's own lists, past answers and weights."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

from .driving import (
    FAMILY,
    box,
    button,
    expect_in_view,
    expect_left,
    give,
    give_file,
    link,
    on_a_narrow_phone,
    on_a_phone,
    open_option,
    play,
    results,
    upload,
)

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.site_too
def test_an_own_list_outlives_a_reload_and_a_restart_until_it_is_forgotten(page, restart):
    page.goto("?list=sparse-100")
    results(page)
    give(page, "drop", "words.txt", FAMILY)
    expect_left(page, 5)
    give(page, "drop", "words.txt", "bight\nfight\nlight\n")
    expect_left(page, 3)
    restart()
    page.goto("")
    expect_left(page, 3)
    names = page.locator("#game option", has_text="words.txt")
    expect(names).to_have_text(["words.txt (1: 5 words)", "words.txt (2: 3 words)"])
    open_option(page, "Forget this list")
    button(page, "Forget it").click()
    expect(names).to_have_text(["words.txt"])
    page.reload()
    box(page, "Game").select_option(label="words.txt")
    expect_left(page, 5)


def test_the_file_mends_someone_elses_link(page, api, restart):
    own = api.upload(FAMILY, name="family.txt").json()["id"]
    restart()
    page.goto(f"?list={own}&clues=bight:BGGGG")
    button(page, "Upload the list").click()
    give_file(page, "[name=answers]", "family.txt", FAMILY)
    button(page, "Use this list").click()
    expect_left(page, 4)


@pytest.mark.site_too
@on_a_phone
def test_a_workbooks_columns_are_offered_and_the_dialogs_buttons_stay_in_view(page):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in ("english", "french"), ("house", "salon"), ("horse", "lapin"), ("apple", "pomme"):
        book.active.append(row)
    book.save(saved)
    page.goto("?list=sparse-100")
    upload(page, "pairs.xlsx", saved.getvalue())
    expect(button(page, "Column: english")).to_be_visible()
    page.locator("#reading").evaluate("details => (details.open = true)")
    for part in page.locator("#upload-fault"), button(page, "Cancel"):
        expect_in_view(part)
    button(page, "Column: french").click()
    expect(page.locator(".words li")).to_have_text(["LAPIN", "POMME", "SALON"])
    expect(page.locator("#notices li:visible")).to_have_count(0)


def test_a_list_of_mixed_lengths_is_asked_about_and_its_length_can_be_given(page):
    mixed = FAMILY + "flight\nplight\nslight\nblight\n"
    page.goto("?list=sparse-100")
    upload(page, "mixed.txt", mixed)
    button(page, "Length: 5").click()
    expect_left(page, 5)
    open_option(page, "Use your own list")
    give_file(page, "[name=answers]", "mixed.txt", mixed)
    page.get_by_text("How to read it").click()
    box(page, "Length").fill("6")
    button(page, "Use this list").click()
    expect_left(page, 4)


def test_markup_in_an_uploaded_list_stays_text_in_every_view(page):
    name = f"{MARKUP}<b>.txt"
    page.goto("?list=sparse-100")
    upload(page, name, f"{MARKUP}\n<script>alert(2)</script>\n")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(name)
    give_file(page, "[name=answers]", name, f"{FAMILY}<u>x</u>\n")
    button(page, "Use this list").click()
    expect(page.locator("#game option:checked")).to_have_text(name)
    expect(page.locator("#notices").get_by_text("<u>x</u>")).to_be_visible()

    play(page, "zight", "BGGGG")
    expect(results(page)).to_contain_text(f"not on the guess list of {name}")
    link(page, "Review").click()
    expect(results(page)).to_contain_text(name)
    link(page, "Explore").click()
    expect(results(page)).to_contain_text("The tree opens with BIGHT")
    assert page.locator("main img, main u, main script, option *").count() == 0


@on_a_narrow_phone
@pytest.mark.parametrize(
    ("words", "fields", "typed", "tiles"),
    [
        ("kırık kırik ıslık", {"language": "tr"}, "KIRİK", "K I R İ K"),
        ("straße größer", {}, "STRAßE", "S T R A ß E"),
        ("किताब कमीना", {}, "किताब", "कि ता ब"),
        ("chaos llama", {"alphabet": "a ch ll m o s"}, "llama", "LL A M A"),
        ("10+20=30 12*4/6=8", {}, "10+20=30", "1 0 + 2 0 = 3 0"),
        ("acknowledgement characteristics", {}, "acknowledgement", " ".join("ACKNOWLEDGEMENT")),
    ],
    ids=["turkish", "german", "hindi", "alphabet", "equations", "long"],
)
def test_any_alphabet_and_length_has_a_tile_a_letter(page, api, words, fields, typed, tiles):
    own = api.upload(words.replace(" ", "\n"), **fields).json()["id"]
    page.goto(f"?list={own}")
    results(page).locator(".picture").first.dispatch_event("click")
    page.locator("#guess").fill(typed)
    expect(page.locator(".draft button")).to_have_text(tiles.split())
    page.keyboard.insert_text(f" {'g' * len(tiles.split())}")
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_have_text("Solved in 1 guess")
    page.locator("[data-view=review]").dispatch_event("click")
    expect(results(page).locator(".turns h3 .G")).to_have_text(tiles.split())
