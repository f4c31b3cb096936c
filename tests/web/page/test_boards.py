"""Several boards."""

from playwright.sync_api import expect

from wordsieve import score

from .driving import (
    box,
    button,
    colour,
    colours,
    expect_query,
    link,
    on_a_phone,
    options,
    results,
    review,
)

ANSWERS = "cover", "daisy", "egret", "china"


def row(page, board):
    return page.get_by_role("toolbar", name=f"Board {board}:")


def clue(word):
    return f"{word}:{'/'.join(score(word, answer) for answer in ANSWERS)}"


@on_a_phone
def test_four_boards_are_coloured_by_taps_and_by_keys_and_kept_in_the_link(page):
    page.goto("?list=sparse-100")
    box(options(page), "Boards").select_option("4")
    box(page, "Your guess").fill("cover")
    for board, answer in enumerate(ANSWERS, 1):
        colour(row(page, board), score("cover", answer))
    size = row(page, 4).get_by_role("button").first.bounding_box()
    assert min(size["width"], size["height"]) >= 44
    button(page, "Add").click()
    expect_query(page, f"list=sparse-100&boards=4&clues={clue('cover')}")
    expect(results(page)).to_contain_text("3 boards left")

    box(page, "Your guess").fill("alert")
    expect(page.get_by_role("toolbar")).to_have_count(3)
    page.keyboard.press("ArrowUp")
    patterns = [score("alert", answer) for answer in ANSWERS[1:]]
    page.keyboard.type("".join(patterns))
    page.keyboard.press("Enter")
    expect_query(
        page, f"list=sparse-100&boards=4&clues={clue('cover')},alert:/{'/'.join(patterns)}"
    )


def test_a_contradiction_names_its_board_and_is_mended_by_a_tap(page):
    page.goto("?list=sparse-100&boards=2&clues=alert:BBYYB/YBBBB,cover:GGGGG/BBBGB")
    expect(results(page).get_by_role("alert")).to_contain_text("Board 2: ")
    page.locator(".corrections a").filter(has_text="Board 2").first.click()
    expect(results(page)).to_contain_text("1 board left")
    link(page, "Change alert").click()
    expect(row(page, 1).locator(".Y")).to_have_count(2)


def test_a_share_text_of_four_boards_is_reviewed(page):
    page.goto("?view=review&list=sparse-100&boards=4")
    review(page, "cover daisy egret china", share="Daily Quordle 12\n1️⃣2️⃣\n3️⃣4️⃣")
    expect(results(page)).to_contain_text("Solved 4 boards in 4 guesses")
    link(page, "Solve").click()
    expect(page.get_by_role("region", name="Board 3")).to_contain_text("solved in 3")


def test_quordle_is_chosen_by_name_and_offers_nothing_that_cannot_go_with_it(page):
    page.goto("?view=review&mode=hard&objective=worst")
    box(page, "Game").select_option(label="Quordle")
    expect_query(page, "view=review&boards=4")
    expect(page.locator("#about")).to_contain_text("The 2021 game")
    for part in box(page, "Mode"), link(page, "Explore"):
        expect(part).to_be_hidden()
    expect(page.locator("#objective option:enabled")).to_have_count(2)
    page.goto("?list=sparse-100&boards=2&mode=hard")
    expect(page.locator("#notices")).to_contain_text("mode cannot be “hard”")
    expect(results(page)).to_contain_text("2 boards left")


def test_a_row_that_a_wrong_win_left_uncoloured_asks_for_its_colours(page):
    page.goto("?list=sparse-100&boards=2&clues=cover:GGGGG/BBBBB,alert:/YBBBB")
    link(page, "Change cover").click()
    row(page, 1).locator("button").last.click()
    button(page, "Change").click()
    expect(results(page)).to_contain_text("Board 1 has no colours for ALERT yet")
    expect(page.get_by_role("img", name="alert: no colours yet")).to_be_visible()
    link(page, "Colour ALERT").click()
    expect(row(page, 1)).to_be_visible()


def test_a_board_with_one_word_left_is_coloured_unless_that_would_spoil_it(page):
    page.goto("?list=sparse-100&boards=2&clues=hover:BGGGG/BBBBB")
    results(page)
    box(page, "Your guess").fill("cover")
    assert colours(row(page, 1)) == "GGGGG"
    page.get_by_role("switch", name="No spoilers").check()
    expect(results(page)).to_contain_text("left: 1 on board 1")
    box(page, "Your guess").fill("coven")
    assert colours(row(page, 1)) == "BGGGB"
