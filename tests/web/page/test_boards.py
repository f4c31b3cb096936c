"""Several boards."""

from playwright.sync_api import expect

from wordsieve import score

from .driving import box, button, colour, expect_query, link, on_a_phone, results, review

ANSWERS = "cover", "daisy", "egret", "china"


def row(page, board):
    return page.get_by_role("toolbar", name=f"Board {board}:")


def clue(word):
    return f"{word}:{'/'.join(score(word, answer) for answer in ANSWERS)}"


@on_a_phone
def test_four_boards_are_coloured_by_taps_and_by_keys_and_kept_in_the_link(page):
    page.goto("?list=sparse-100")
    page.get_by_role("button", name="Options").click()
    box(page, "Boards").select_option("4")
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
