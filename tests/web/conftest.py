"""A real server on a free loopback port, and ways to hold its solver up."""

import base64
import threading

import httpx
import pytest

import wordsieve
from wordsieve.web import api as routes, cache, limits
from wordsieve.web.server import Server


class Api(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=url, trust_env=False, timeout=60)

    def ask(self, route, **body):
        response = self.post(f"/api/{route}", json=body)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, status, route, **body):
        """The problem, after checking its status and that its message is one line."""
        response = self.post(f"/api/{route}", json=body)
        assert response.status_code == status, response.text
        assert response.json()["error"].isprintable()
        return response.json()

    def upload(self, text, **fields):
        data = text if isinstance(text, bytes) else text.encode()
        return self.post("/api/lists", json={"answers": base64.b64encode(data).decode(), **fields})


@pytest.fixture(scope="session")
def server():
    with Server("127.0.0.1", 0) as running:
        yield running


@pytest.fixture(autouse=True)
def restart():
    """Makes the server forget its lists and trees, as a restart would. Each test begins so."""

    def forget():
        cache._uploads._values.clear()
        cache._trees._values.clear()

    forget()
    return forget


@pytest.fixture
def api(server):
    with Api(server.url) as client:
        yield client


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """No search is cut short unless a test asks for it, so a busy machine changes no answer."""
    for name in "POSITION_SECONDS", "TREE_SECONDS":
        monkeypatch.setattr(limits, name, 600)


class Stall:
    """Holds calls up as a long search would: reporting progress, which may raise, until let go."""

    def __init__(self):
        self.entered = threading.Semaphore(0)
        self.left = threading.Semaphore(0)
        self.released = threading.Event()

    def around(self, function, when):
        def held(at, *arguments):
            options = arguments[-1]
            if "progress" in options and when(at):
                self.entered.release()
                try:
                    while not self.released.wait(0.01):
                        options["progress"](wordsieve.Progress("stalling", 0, 1))
                finally:
                    self.left.release()
            return function(at, *arguments)

        return held


@pytest.fixture
def stall(monkeypatch):
    """Stall the server's calls of `suggest` or `review`, or those that `when` picks."""
    held = Stall()

    def start(name, when=lambda *_: True):
        call = {"suggest": "advice_at", "review": "Reviewer"}[name]
        monkeypatch.setattr(routes, call, held.around(getattr(routes, call), when))
        return held

    yield start
    held.released.set()
