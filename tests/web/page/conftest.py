"""One browser for all the tests. They share its tabs too: a new one costs more than a test.

They drive the server's page. With WORDSIEVE_SITE, those marked for the static site drive that: its
scripts are the same, so only what reaches the solver in a new way is tried again.
"""

import os
import shutil
from contextlib import ExitStack
from functools import cache
from itertools import filterfalse
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from .driving import FAMILY, button, is_firefox
from .hosting import SITE, Host

SCREENS = {
    "desktop": {"width": 1280, "height": 800},
    "phone": {"width": 390, "height": 720},
    "narrow": {"width": 320, "height": 568},
}
FORGET = """() => new Promise((done) => {
  history.replaceState(null, "", "?forgotten");
  localStorage.clear();
  indexedDB.deleteDatabase("wordsieve").onsuccess = () => done();
})"""
QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-sync",
    "--js-flags=--liftoff-only",  # Optimising the site's WebAssembly is nearly half of each load.
]
QUIET_FIREFOX = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False}


def pytest_collection_modifyitems(config, items):
    def is_for_the_other(item):
        marks = {mark.name for mark in item.iter_markers()}
        return marks.isdisjoint({"site_only", "site_too"}) if SITE else "site_only" in marks

    config.hook.pytest_deselected(items=list(filter(is_for_the_other, items)))
    items[:] = filterfalse(is_for_the_other, items)


@pytest.fixture(scope="package")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="package")
def browser(downloads):
    """The Chromium or Firefox that WORDSIEVE_BROWSER names, else any Chromium that is here."""
    with sync_playwright() as playwright:
        usual = shutil.which("chromium") or playwright.chromium.executable_path
        path = shutil.which(os.getenv("WORDSIEVE_BROWSER") or usual)
        if not path:
            give_up = pytest.fail if os.getenv("WORDSIEVE_REQUIRE_BROWSER") == "1" else pytest.skip
            give_up("no browser; install chromium, or name one in WORDSIEVE_BROWSER")
        if "firefox" in Path(path).name:
            yield playwright.firefox.launch(
                channel="moz-firefox",
                executable_path=path,
                firefox_user_prefs=QUIET_FIREFOX,
                downloads_path=downloads,
            )
        else:
            yield playwright.chromium.launch(executable_path=path, args=QUIET_CHROMIUM)


@pytest.fixture(scope="package")
def new_tab(browser):
    """Gives a tab that shares nothing with another, and the list of its faults."""

    def new_tab(address, **settings):
        page = browser.new_page(base_url=address, **settings)
        faults = []

        def on_console(message):
            url = message.location["url"]
            is_refusal_or_stop = "/api/" in url or url.startswith("blob:")
            is_icon = SITE and "/icon" in url  # A tab's is fetched past the service worker.
            if message.type == "error" and not (is_refusal_or_stop or is_icon):
                faults.append(f"{message.text} {url}")

        if SITE:
            page.goto("blank.html")
        page.on("console", on_console)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog))
        return page, faults

    return new_tab


@pytest.fixture(scope="package")
def open_tab(new_tab, server, tmp_path_factory):
    """Gives the one tab that has a touch screen, or the one that has none, and its faults."""

    @cache
    def open_tab(has_touch):
        host = SITE and hosts.enter_context(Host(tmp_path_factory.mktemp("host")))
        return new_tab((host or server).url, has_touch=has_touch)

    with ExitStack() as hosts:
        yield open_tab


@pytest.fixture
def page(request, open_tab):
    """Fails its test on a script error, a dialog, or a breach of the server's policy."""
    screen = getattr(request, "param", "desktop")
    page, faults = open_tab(screen != "desktop")
    faults.clear()
    page.bring_to_front()
    page.set_viewport_size(SCREENS[screen])
    yield page
    if page.url != "about:blank":
        page.evaluate(FORGET)
    assert not faults


@pytest.fixture
def faults(page, open_tab):
    """The script errors so far. A test that causes one on purpose must take it out."""
    return open_tab(page.viewport_size != SCREENS["desktop"])[1]


@pytest.fixture
def own(api):
    """The id of a list of five words that differ in one letter, which the server holds."""
    return api.upload(FAMILY).json()["id"]


@pytest.fixture
def download(page, downloads):
    """Presses the button of this name, and gives the path of the file that it saves."""

    def in_chromium(name):
        with page.expect_download() as started:
            button(page, name).click()
        started.value.save_as(path := downloads / started.value.suggested_filename)
        return path

    def in_firefox(name):  # It saves the file, but tells Playwright nothing.
        before = set(downloads.iterdir())
        button(page, name).click()
        for _ in range(300):
            new = list(set(downloads.iterdir()) - before)
            if len(new) == 1 and new[0].suffix != ".part" and new[0].stat().st_size:
                return new[0]
            page.wait_for_timeout(100)
        pytest.fail("nothing was downloaded")

    return in_firefox if is_firefox(page) else in_chromium
