"""What a player does on the page, and what they see there."""

import re

import pytest
from playwright.sync_api import expect

import wordsieve

FAMILY = "bight\nfight\nlight\nmight\nnight\n"
SMALL = wordsieve.Game.load("sparse-100")

on_a_phone = pytest.mark.parametrize("page", ["phone"], indirect=True)
expect.set_options(timeout=30_000)


def is_firefox(page):
    return page.context.browser.browser_type.name == "firefox"


def results(page):
    """The view's results, once they have come. Checks that the page needs no sideways scroll."""
    panel = page.locator(".view:visible .results[aria-busy=false]")
    expect(panel).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return panel


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def box(page, label):
    return page.get_by_label(label, exact=True)


def colour(row, pattern):
    for tile, wanted in zip(row.get_by_role("button").all(), pattern, strict=True):
        while wanted not in tile.get_attribute("class").split():
            tile.click()


def play(page, word, pattern):
    box(page, "Your guess").fill(f"{word} {pattern}")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name=f"Remove {word}")).to_be_attached()


def review(page, words, answer="", share=""):
    page.get_by_label("Your guesses").fill(words)
    page.locator("#answer").fill(answer)
    page.get_by_label("Share text").fill(share)
    button(page, "Review this game").click()


def open_option(page, name):
    results(page)
    if not button(page, name).is_visible():
        page.get_by_role("button", name="Options").click()
    button(page, name).click()


def give_file(page, field, name, text):
    data = text if isinstance(text, bytes) else text.encode()
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    page.locator(f"dialog [name={field}]").set_input_files(file)


def upload(page, name, text):
    open_option(page, "Use your own list")
    give_file(page, "answers", name, text)
    button(page, "Use this list").click()


def expect_query(page, query):
    expect(page).to_have_url(re.compile(re.escape(f"/?{query}" if query else "/") + "$"))


def expect_advice(page, position, **options):
    advice = wordsieve.suggest(position, **{"familiar": True, **options}, time_limit=None)
    shown = [*advice, *filter(None, [advice.best_familiar])]
    expect(page.locator(".pick")).to_have_text([s.guess.upper() for s in shown])
    results(page)


def expect_in_view(part):
    expect(part).to_be_in_viewport(ratio=0.99)
