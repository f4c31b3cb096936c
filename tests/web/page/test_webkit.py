"""The static site in WebKit, which is Safari's engine, driven by Debian's webkit2gtk-driver."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, suppress

import httpx
import pytest

import wordsieve

from .driving import FAMILY, TODAY
from .hosting import Host

pytestmark = pytest.mark.site_only

ENTER = "\ue007"


class WebKit(httpx.Client):
    """As much of the WebDriver protocol as one test needs."""

    def command(self, path, **body):
        response = self.post(path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def run(self, script, *arguments):
        return self.command("execute/sync", script=script, args=arguments)

    def element(self, selector):
        self.until("return document.querySelector(arguments[0])?.checkVisibility()", selector)
        (found,) = self.command("element", using="css selector", value=selector).values()
        return f"element/{found}"

    def click(self, selector):
        self.command(f"{self.element(selector)}/click")

    def type(self, selector, text):
        self.command(f"{self.element(selector)}/value", text=text)

    def expect(self, selector, text):
        script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        self.until(script, selector, text)

    def until(self, script, *arguments):
        for _ in range(900):
            crash = self.run("return document.querySelector('#crash[open]')?.textContent")
            assert not crash
            if self.run(script, *arguments):
                return
            time.sleep(0.1)
        pytest.fail(f"{arguments} never came: {self.run('return document.body.innerText')}")


@pytest.fixture
def webkit(tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        give_up = pytest.fail if os.getenv("WORDSIEVE_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up("no WebKit; install webkit2gtk-driver and xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:

        def start(*command, **settings):
            process = stack.enter_context(subprocess.Popen(command, text=True, **settings))
            stack.callback(process.terminate)
            return process

        screen = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        variables = {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "HOME": str(tmp_path),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        start("WebKitWebDriver", f"--port={port}", env=os.environ | variables)
        address = f"http://127.0.0.1:{port}"
        driver = stack.enter_context(WebKit(base_url=address, trust_env=False, timeout=120))
        for _ in range(300):
            with suppress(httpx.TransportError):
                driver.get("status")
                break
            time.sleep(0.1)
        session = driver.command("session", capabilities={})["sessionId"]
        driver.base_url = f"{address}/session/{session}"
        stack.callback(driver.delete, f"{address}/session/{session}")
        yield driver


def test_a_game_a_review_and_an_upload(webkit, tmp_path):
    after = TODAY.start().after("crane:BYBBG")
    best = wordsieve.suggest(after, familiar=True, time_limit=None)[0].guess
    answer = after.candidates[0]
    with Host(tmp_path) as host:
        webkit.command("url", url=host.url)
        webkit.element(".pick")
        webkit.type("#guess", "crane")
        for place in 2, 5, 5:
            webkit.click(f".draft .tile:nth-child({place})")
        webkit.click("#add")
        webkit.expect(".pick", best.upper())
        webkit.type("#guess", f"{answer} ggggg{ENTER}")
        webkit.expect("#advice h2", "Solved in 2 guesses")
        webkit.click(".past-offer button")
        webkit.expect(".past-offer", "is among your past answers")

        webkit.click("[data-view=review]")
        webkit.expect("#grades h2", "Solved in 2 guesses")
        assert webkit.run("return document.querySelectorAll('.turns > li').length") == 2

        (words := tmp_path / "family.txt").write_text(FAMILY)
        webkit.click("#show-options")
        webkit.click("#own")
        webkit.type("[name=answers]", str(words))
        webkit.click("#upload-send")
        webkit.expect("#game option:checked", "family.txt")
        webkit.command("url", url=host.url)
        webkit.expect("#status", "5 words left")
        webkit.expect("#open-past", "Past answers (1)")
