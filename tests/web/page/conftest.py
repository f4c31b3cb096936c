"""One browser for all the tests. They share its tabs too: a new one costs more than a test.

They drive the server's page, or with WORDSIEVE_SITE the static site's. See `make test-site`.
"""

import os
import shutil
from contextlib import ExitStack
from functools import cache
from itertools import filterfalse
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from .hosting import SITE, Host, Uploads, go_offline

SCREENS = {
    "desktop": {"width": 1280, "height": 800},
    "phone": {"width": 390, "height": 720},
    "narrow": {"width": 340, "height": 700},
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
        if SITE:
            return item.get_closest_marker("server_only") or "stall" in item.fixturenames
        return item.get_closest_marker("site_only")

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
    """Gives the one tab that has a touch screen, or the one that has none, and its faults.

    On the site the first is offline, so each test on a phone is a test of that too.
    """

    @cache
    def open_tab(has_touch):
        host = SITE and hosts.enter_context(Host(tmp_path_factory.mktemp("host")))
        page, faults = new_tab((host or server).url, has_touch=has_touch)
        if host and has_touch:
            go_offline(page, host)
        return page, faults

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
def api(api, page):
    return Uploads(api, page) if SITE else api


if SITE:

    @pytest.fixture
    def restart(api):
        """The site's solver forgets by itself, whenever the page is loaded."""
        return api.forget
