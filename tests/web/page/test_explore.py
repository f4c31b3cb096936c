"""Explore: walking a tree, and downloading it."""

import base64
import shlex

import pytest
from playwright.sync_api import expect

import wordsieve
from wordsieve import score
from wordsieve.cli import main

from .driving import (
    FAMILY,
    SMALL,
    box,
    button,
    colour,
    expect_in_view,
    expect_query,
    give_file,
    link,
    on_a_phone,
    open_option,
    options,
    results,
)


def test_a_tree_is_walked_by_its_colours(page):
    best = wordsieve.solve(SMALL.start(), familiar=True)
    page.goto("?list=sparse-100")
    link(page, "Explore").click()
    expect(results(page)).to_contain_text(f"The tree opens with {best.opener.upper()}")
    percentages = [f"{count}%" for count in best.distribution]
    expect(page.locator(".wins td:nth-of-type(2)")).to_have_text(percentages)
    expect(results(page)).to_contain_text("The average is the number of guesses")
    expect(results(page)).not_to_contain_text("familiar")  # Its every word is an answer.
    pattern = score(best.opener, SMALL.answers[0])
    colour(page.get_by_role("toolbar"), pattern)
    page.get_by_role("link", name="Follow these colours").click()
    expect(results(page)).to_contain_text(f"Guess 2 is {best.tree.next_guess([pattern]).upper()}")
    link(page, "Back to the top").click()
    expect(results(page)).to_contain_text("The tree opens with")


@on_a_phone
def test_on_a_phone_a_branch_shows_its_guess_and_back_returns_to_the_branch(page):
    page.goto("?view=explore&list=sparse-100")
    branch = results(page).locator("a.group").nth(10)
    branch.scroll_into_view_if_needed()
    place = branch.bounding_box()
    branch.click()
    expect_in_view(page.get_by_role("heading", name="Guess 2 is"))
    assert page.evaluate("scrollY") > 0
    page.go_back()
    expect(results(page)).to_contain_text("The tree opens with")
    assert branch.bounding_box() == place


@pytest.mark.site_too
def test_the_download_is_the_tree_of_the_opening_in_the_box(page, download):
    opening = SMALL.answers[5:7]
    page.goto("?view=explore&list=sparse-100&familiar=no")
    results(page)
    page.locator("#opener").fill(" ".join(opening))
    path = download("Download")
    assert path.name == f"sparse-100-normal-{'-'.join(opening)}.json"
    assert path.read_bytes() == wordsieve.solve(SMALL.start(), opener=opening).tree.dumps()
    expect_query(page, f"view=explore&list=sparse-100&familiar=no&opener={','.join(opening)}")
    results(page).locator("a.group").first.click()
    expect(results(page)).to_contain_text(f"Guess 2 is {opening[1].upper()}")
    expect(results(page)).to_contain_text("It is part of your opening")


def test_the_command_beside_a_download_checks_it(page, download, downloads, monkeypatch, capsys):
    def check():
        results(page)
        page.get_by_label("as a file").select_option("paths")
        download("Download")
        assert main(shlex.split(page.locator("#command").text_content())[1:]) == 0
        assert "The tree is valid" in capsys.readouterr().out

    monkeypatch.chdir(downloads)
    page.goto("?view=explore&list=sparse-100&mode=hard&limit=5")
    check()
    table = "word,other\nbight,aback\nfight,abase\nlight,abate\n"
    (downloads / "it's mine.csv").write_text(table)
    open_option(page, "Use your own list")
    give_file(page, "[name=answers]", "it's mine.csv", table)
    page.get_by_text("How to read it").click()
    page.get_by_label("Column", exact=True).fill("word")
    button(page, "Use this list").click()
    expect(results(page)).to_contain_text("The tree opens with BIGHT")
    check()


def test_where_no_tree_keeps_to_the_limit_the_most_wins_are_shown_apart_from_the_losses(page, own):
    page.goto(f"?view=explore&list={own}&limit=3")
    button(page, "Win as often as possible").click()
    expect(page.locator(".figures div", has_text="Won within 3 guesses")).to_contain_text("60%")
    for caption, rows in ("The guess that wins", 3), ("Not found within 3 guesses", 2):
        cells = page.get_by_role("table", name=caption).locator("td:nth-of-type(2)")
        expect(cells).to_have_text(["20%"] * rows)


def test_no_tree_of_familiar_words_says_so_and_offers_the_others(page, api):
    guesses = base64.b64encode(b"flamb").decode()
    own = api.upload(FAMILY, guesses=guesses).json()["id"]
    page.goto(f"?view=explore&list={own}&limit=3")
    expect(results(page).get_by_role("alert")).to_contain_text("familiar")
    button(page, "Suggest only familiar words: off").click()
    expect(results(page)).to_contain_text("The tree opens with FLAMB")


@pytest.mark.site_too
def test_an_opener_is_weighed_against_the_best_and_has_a_sheet_to_print(page):
    word = SMALL.answers[3]
    page.goto("?view=explore&list=sparse-100&familiar=no&limit=3&objective=wins")
    page.locator("#opener").fill(word.title())
    page.keyboard.press("Enter")
    card = page.locator("#opener-worth")
    expect(card).to_contain_text(f"Opening with {word.upper()}")
    expect(card).to_contain_text("The best opener")
    expect(card).to_contain_text("it loses")
    box(options(page), "Guess limit").select_option("6")
    box(page, "Aim for").select_option("total")
    expect(card).to_contain_text("It wins with every")
    expect(card).to_contain_text(f"{wordsieve.solve(SMALL, opener=word).mean:.4f}")
    with page.expect_popup() as opened:
        link(page, "Open a sheet to print").click()
    with opened.value as sheet:
        expect(sheet.locator("h1")).to_contain_text(word, ignore_case=True)
        assert sheet.evaluate("document.styleSheets[0].cssRules.length") > 0
