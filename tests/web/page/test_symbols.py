"""A game of digits and signs."""

from playwright.sync_api import expect

from .driving import box, button, colour, expect_query, link, on_a_phone, results


@on_a_phone
def test_an_equation_is_keyed_in_and_survives_its_link(page):
    page.goto("?list=mini-nerdle&clues=9+8=17:BBYYYG")  # As written by hand, with a bare plus.
    results(page)
    for key in ("4", "*", "7", "=", "2", "9", "Delete", "8"):
        button(page, key).click()
    expect(box(page, "Your guess")).to_have_value("4*7=28")
    colour(page.get_by_role("toolbar", name="New guess"), "BBYYBY")
    expect(button(page, "Letter 3, 7, purple")).to_be_visible()
    button(page, "Add").click()
    expect_query(page, "list=mini-nerdle&clues=9%2B8%3D17:BBYYYG,4%2A7%3D28:BBYYBY")
    page.reload()
    expect(page.get_by_role("link", name="Remove 9+8=17")).to_be_attached()
    expect(results(page).locator(".pick").first).to_be_visible()


@on_a_phone
def test_the_keypad_retypes_an_earlier_equation(page):
    page.goto("?list=mini-nerdle&clues=9+8=17:BBYYYG")
    link(page, "Retype 9+8=17").click()
    for key in "8+9=17":
        page.locator("#keypad").get_by_text(key, exact=True).click()
    button(page, "Change").click()
    expect_query(page, "list=mini-nerdle&clues=8%2B9%3D17:BBYYYG")
