"""Explore: walking a tree, and downloading it."""

import shlex

import pytest
from playwright.sync_api import expect

import wordsieve
from wordsieve import Game, score
from wordsieve.cli import main

from .driving import (
    FAMILY,
    SMALL,
    button,
    colour,
    expect_in_view,
    expect_query,
    give_file,
    is_firefox,
    link,
    on_a_phone,
    open_option,
    results,
)


@pytest.fixture
def download(page, downloads):
    """Presses Download, and gives the file's path."""

    def in_chromium():
        with page.expect_download() as started:
            button(page, "Download").click()
        started.value.save_as(path := downloads / started.value.suggested_filename)
        return path

    def in_firefox():  # It saves the file, but tells Playwright nothing.
        before = set(downloads.iterdir())
        button(page, "Download").click()
        for _ in range(300):
            new = list(set(downloads.iterdir()) - before)
            if len(new) == 1 and new[0].suffix != ".part" and new[0].stat().st_size:
                return new[0]
            page.wait_for_timeout(100)
        pytest.fail("nothing was downloaded")

    return in_firefox if is_firefox(page) else in_chromium


def test_a_tree_is_walked_by_its_colours(page):
    best = wordsieve.solve(SMALL.start(), familiar=True)
    page.goto("?list=sparse-100")
    link(page, "Explore").click()
    expect(results(page)).to_contain_text(f"The tree opens with {best.opener.upper()}")
    expect(page.locator(".wins td:nth-of-type(2)")).to_have_text(list(map(str, best.distribution)))
    pattern = score(best.opener, SMALL.answers[0])
    colour(page.get_by_role("toolbar"), pattern)
    page.get_by_role("link", name="Follow these colours").click()
    expect(results(page)).to_contain_text(f"Guess 2 is {best.tree.next_guess([pattern]).upper()}")
    link(page, "Back to the top").click()
    expect(results(page)).to_contain_text("The tree opens with")


@on_a_phone
def test_on_a_phone_a_branch_shows_its_guess_and_back_returns_to_the_branch(page):
    page.goto("?view=explore")
    branch = results(page).locator("a.group").nth(10)
    branch.scroll_into_view_if_needed()
    place = branch.bounding_box()
    branch.click()
    expect_in_view(page.get_by_role("heading", name="Guess 2 is"))
    assert page.evaluate("scrollY") > 0
    page.go_back()
    expect(results(page)).to_contain_text("The tree opens with")
    assert branch.bounding_box() == place


def test_the_download_is_the_tree_of_the_opening_in_the_box(page, download):
    opening = SMALL.answers[5:7]
    page.goto("?view=explore&list=sparse-100&familiar=no")
    results(page)
    page.get_by_label("Opener").fill(" ".join(opening))
    path = download()
    assert path.name == f"sparse-100-normal-{'-'.join(opening)}.json"
    assert path.read_bytes() == wordsieve.solve(SMALL.start(), opener=opening).tree.dumps()
    expect_query(page, f"view=explore&list=sparse-100&familiar=no&opener={','.join(opening)}")
    results(page).locator("a.group").first.click()
    expect(results(page)).to_contain_text(f"Guess 2 is {opening[1].upper()}")


def test_the_command_beside_a_download_checks_it(page, download, downloads, monkeypatch, capsys):
    def check():
        results(page)
        page.get_by_label("as a file").select_option("paths")
        download()
        assert main(shlex.split(page.locator("#command").text_content())[1:]) == 0
        assert "The tree is valid" in capsys.readouterr().out

    monkeypatch.chdir(downloads)
    page.goto("?view=explore&list=sparse-100&mode=hard&limit=5")
    check()
    table = "word,other\nbight,aback\nfight,abase\nlight,abate\n"
    (downloads / "it's mine.csv").write_text(table)
    open_option(page, "Use your own list")
    give_file(page, "answers", "it's mine.csv", table)
    page.get_by_text("How to read it").click()
    page.get_by_label("Column", exact=True).fill("word")
    button(page, "Use this list").click()
    expect(results(page)).to_contain_text("The tree opens with BIGHT")
    check()


def test_where_no_tree_keeps_to_the_limit_the_most_wins_are_shown_apart_from_the_losses(page, api):
    own = api.upload(FAMILY).json()["id"]
    page.goto(f"?view=explore&list={own}&limit=3")
    button(page, "Win as often as possible").click()
    best = wordsieve.solve(Game.from_words(FAMILY.split(), max_guesses=3), objective="wins")
    for caption, counts in ("Wins", best.distribution[:3]), ("Lost", best.distribution[3:]):
        cells = page.get_by_role("table", name=caption).locator("td:nth-of-type(2)")
        expect(cells).to_have_text(list(map(str, counts)))
