"""What a player does on the page, and what they see there."""

import base64
import json
import re

import pytest
from playwright.sync_api import expect

import wordsieve

FAMILY = "bight\nfight\nlight\nmight\nnight\n"
SMALL = wordsieve.Game.load("sparse-100")
TODAY = wordsieve.Game.load("wordle")

on_a_phone = pytest.mark.parametrize("page", ["phone"], indirect=True)
on_a_narrow_phone = pytest.mark.parametrize("page", ["narrow"], indirect=True)
expect.set_options(timeout=30_000)

_SETTLED = """() => {
  const view = document.querySelector(".view:not([hidden])");
  return view && !view.querySelector(".results[aria-busy=true]") && {
    fits: document.documentElement.scrollWidth <= document.documentElement.clientWidth,
  };
}"""
_GIVE = """([type, name, mime, data]) => {
  const files = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt());
  files.items.add(new File([bytes], name, { type: mime }));
  const event = new Event(type, { bubbles: true, cancelable: true });
  document.body.dispatchEvent(Object.assign(event, { dataTransfer: files, clipboardData: files }));
}"""


def is_firefox(page):
    return page.context.browser.browser_type.name == "firefox"


def results(page):
    """The view's results, once they have come. Checks that the page needs no sideways scroll."""
    for _ in range(3000):
        if settled := page.evaluate(_SETTLED):
            assert settled["fits"]
            return page.locator(".view:not([hidden]) .results").last
        page.wait_for_timeout(20)
    raise TimeoutError


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def box(page, label):
    return page.get_by_label(label, exact=True)


def new_guess(page):
    return page.get_by_role("toolbar", name="New guess")


def colour(row, pattern):
    """Press each tile until it has its colour. Real taps cost frames, so few tests make them."""
    for place, (shown, wanted) in enumerate(zip(colours(row), pattern, strict=True)):
        for _ in range(("BYG".index(wanted) - "BYG".index(shown)) % 3):
            row.locator("button").nth(place).dispatch_event("click")


def colours(row):
    row.wait_for()
    return "".join(row.locator(".tile").evaluate_all("all => all.map((one) => one.classList[1])"))


def play(page, word, pattern):
    page.locator("#guess").fill(f"{word} {pattern}")
    page.keyboard.press("Enter")
    expect(page.locator(f'a[title="Remove {word}"]')).to_be_attached()


def review(page, words=None, answer=None, share=None):
    """Fill in the boxes that are given, and leave the others as they are."""
    for name, text in ("words", words), ("answer", answer), ("share", share):
        if text is not None:
            page.locator(f"#{name}").fill(text)
    button(page, "Review this game").click()


def options(page):
    if page.locator("#show-options[aria-expanded]").get_attribute("aria-expanded") == "false":
        page.locator("#show-options").click()
    return page.locator("#options")


def open_option(page, name):
    options(page).get_by_role("button", name=name).click()


def give_file(page, field, name, content):
    data = content if isinstance(content, bytes) else content.encode()
    page.locator(field).set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def give(page, how, name, content, mime="text/plain"):
    """`how` is drop or paste."""
    data = content if isinstance(content, bytes) else content.encode()
    page.evaluate(_GIVE, [how, name, mime, base64.b64encode(data).decode()])


def upload(page, name, content):
    open_option(page, "Use your own list")
    give_file(page, "[name=answers]", name, content)
    button(page, "Use this list").click()


def stored(page, name):
    return page.evaluate("(key) => JSON.parse(localStorage.getItem(key))", f"wordsieve {name}")


def store(page, name, value):
    page.evaluate(
        "(pair) => localStorage.setItem(...pair)", [f"wordsieve {name}", json.dumps(value)]
    )


def expect_query(page, query):
    expect(page).to_have_url(re.compile(re.escape(f"/?{query}" if query else "/") + "$"))


def expect_advice(page, position, **aims):
    advice = wordsieve.suggest(position, **{"familiar": True, **aims}, time_limit=None)
    shown = [*advice, *filter(None, [advice.best_familiar])]
    expect(page.locator(".pick")).to_have_text([s.guess.upper() for s in shown])
    results(page)


def expect_left(page, count):
    expect(page.locator("#status")).to_have_text(re.compile(rf"^{count} words? left"))


def expect_in_view(part):
    expect(part).to_be_in_viewport(ratio=0.99)
