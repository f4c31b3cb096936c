"""One browser for all the tests. They share its tabs too: a new one costs more than a test."""

import os
import shutil
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

SCREENS = {
    "desktop": {"width": 1280, "height": 800},
    "phone": {"width": 390, "height": 720},
    "narrow": {"width": 340, "height": 700},
}
FORGET = """() => new Promise((done) => {
  history.replaceState(null, "", "/forgotten");
  localStorage.clear();
  indexedDB.deleteDatabase("wordsieve").onsuccess = () => done();
})"""
QUIET_CHROMIUM = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-sync",
]
QUIET_FIREFOX = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False}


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
def open_tab(browser, server):
    """Gives the one tab that has a touch screen, or the one that has none, and its faults."""

    @cache
    def open_tab(has_touch):
        page = browser.new_page(base_url=server.url, has_touch=has_touch)
        faults = []

        def on_console(message):
            refused_call = "/api/" in message.location["url"]
            if message.type == "error" and not refused_call:
                faults.append(message.text)

        page.on("console", on_console)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog))
        return page, faults

    return open_tab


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
