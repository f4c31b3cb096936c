"""What a client cannot make the server do."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

import wordsieve
from wordsieve import Game, score
from wordsieve.web import api as routes, limits

JSON = {"Content-Type": "application/json"}
SMALL = {"list": "sparse-100"}
REVIEW = SMALL | {"guesses": [Game.load("sparse-100").answers[0]]}


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("LOCALHOST", 200),
        ("127.0.0.1:1", 200),
        ("[::1]:8000", 200),
        ("example.test", 403),
        ("localhost.example.test:8000", 403),
        ("127.0.0.1.example.test", 403),
        ("example.test@localhost", 403),
        ("", 403),
    ],
)
def test_only_a_loopback_host_header_is_answered(api, host, status):
    for path in ("/", "/static/main.js", "/api/lists/nyt"):
        assert api.get(path, headers={"Host": host}).status_code == status


@pytest.mark.parametrize("headers", [{}, {"Content-Type": "text/plain"}])
def test_what_another_site_could_post_is_refused(api, headers):
    assert api.post("/api/suggest", content=b"{}", headers=headers).status_code == 415


def test_every_response_forbids_other_origins_and_inline_code(api):
    for response in api.get("/"), api.get("/nothing"), api.get("/", headers={"Host": "x.test"}):
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy
        assert response.headers["X-Content-Type-Options"] == "nosniff"


def test_no_field_is_taken_as_a_path(api, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("crane\nmoist\n")
    assert api.refusal(404, "suggest", list=str(path))["kind"] == "UnknownList"
    assert api.refusal(422, "suggest", exclude=str(path))["kind"] == "BadRequest"
    assert api.upload("bight\nfight\nlight\n", name=str(path)).json()["answers"] == 3
    assert api.upload(str(path)).status_code == 422
    assert api.get("/static/%2e%2e/app.py").status_code == 404


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("route", "start", "most"),
    [
        ("suggest", b'{"list": "sparse-100"}', limits.BODY_BYTES),
        ("lists", b'{"answers": "Y2F0CmRvZwo="}', limits.UPLOAD_BYTES),
        ("words", b'{"file": "Y3JhbmU="}', limits.UPLOAD_BYTES),
    ],
    ids=["suggest", "upload", "words"],
)
def test_a_body_may_reach_its_limit_but_not_pass_it(api, route, start, most, chunked):
    for size, status in (most, 200), (most + 1, 413):
        body = start.ljust(size)
        content = (body[at : at + 9999] for at in range(0, size, 9999)) if chunked else body
        assert api.post(f"/api/{route}", content=content, headers=JSON).status_code == status


def test_a_body_that_never_ends_is_given_up(api, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.1)
    with socket.create_connection((api.base_url.host, api.base_url.port), timeout=30) as client:
        client.sendall(
            b"POST /api/suggest HTTP/1.1\r\nHost: localhost\r\n"
            b"Content-Type: application/json\r\nContent-Length: 9\r\n\r\n{"
        )
        assert client.recv(12) == b"HTTP/1.1 408"


def test_a_list_of_too_many_words_is_refused(api, monkeypatch):
    monkeypatch.setattr(limits, "LIST_WORDS", 2)
    assert api.upload("cat\ndog\n").status_code == 200
    assert "3 words" in api.upload("cat\ndog\nhen\n").json()["error"]


def test_a_tree_too_deep_to_walk_is_refused(api, monkeypatch):
    monkeypatch.setattr(limits, "TREE_DEPTH", 2)
    own = api.upload("bat\ncat\nhat\n").json()["id"]
    assert "3 guesses deep" in api.refusal(422, "explore", list=own)["error"]


def test_the_list_unused_for_longest_makes_way(api):
    def upload(number):
        return api.upload("cat\ndog\n", name=f"list {number}").json()["id"]

    held = [upload(number) for number in range(limits.LISTS_HELD)]
    api.ask("suggest", list=held[0])
    upload(limits.LISTS_HELD)
    assert [own for own in held if api.get(f"/api/lists/{own}").status_code == 404] == [held[1]]


def test_a_crowd_of_slow_reviews_blocks_nothing_else_and_its_queue_is_bounded(
    api, stall, monkeypatch
):
    monkeypatch.setattr(limits, "WAITING", 0)
    held, crowd = stall("review"), limits.AT_ONCE["review"]
    with ThreadPoolExecutor(crowd) as pool:
        slow = [pool.submit(api.ask, "review", **REVIEW) for _ in range(crowd)]
        assert all(held.entered.acquire(timeout=30) for _ in slow)
        assert api.ask("suggest", **SMALL)["proven"]
        assert api.ask("explore", **SMALL)["proven"]
        assert api.get("/").status_code == 200
        assert api.refusal(503, "review", **REVIEW)["kind"] == "Busy"
        assert not any(review.done() for review in slow)
        held.released.set()
        assert all(review.result()["won"] for review in slow)


def test_a_slow_suggestion_does_not_block_another(api, stall):
    held = stall("suggest", lambda position: position.game.mode == "hard")
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(api.ask, "suggest", mode="hard", **SMALL)
        assert held.entered.acquire(timeout=30)
        assert api.ask("suggest", **SMALL)["proven"]
        assert not slow.done()
        held.released.set()


def test_the_time_that_a_suggestion_waits_counts_against_its_search(api, stall, monkeypatch):
    held, crowd, given = stall("suggest"), limits.AT_ONCE["suggestion"], []
    stalled = routes.advice_at

    def noting(*arguments):
        given.append(arguments[-1]["time_limit"])
        return stalled(*arguments)

    monkeypatch.setattr(routes, "advice_at", noting)
    with ThreadPoolExecutor(crowd + 1) as pool:
        asked = [pool.submit(api.ask, "suggest", **SMALL) for _ in range(crowd + 1)]
        assert all(held.entered.acquire(timeout=30) for _ in range(crowd))
        time.sleep(1)
        held.released.set()
        assert all(advice.result()["proven"] for advice in asked)
    assert given[-1] < max(given) <= limits.POSITION_SECONDS


def test_a_request_ends_at_its_deadline_though_its_work_does_not(api, monkeypatch):
    let_go = threading.Event()
    monkeypatch.setattr(routes, "advice_at", lambda *_: let_go.wait())
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.1)
    try:
        assert "took over 0.1 s" in api.refusal(503, "suggest", **SMALL)["error"]
    finally:
        let_go.set()


def test_work_stops_when_its_client_leaves(api, stall):
    held = stall("review")
    with pytest.raises(httpx.ReadTimeout):
        api.post("/api/review", json=REVIEW, timeout=httpx.Timeout(30, read=1))
    assert held.left.acquire(timeout=limits.REQUEST_SECONDS / 2)


def test_a_real_search_stops_at_the_requests_deadline(api, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.3)
    started = time.monotonic()
    assert "took over 0.3 s" in api.refusal(503, "explore", list="nyt-all")["error"]
    assert time.monotonic() - started < 20


def test_twenty_clients_at_once_each_get_their_own_right_answer(api):
    cases = [
        (mode, f"slate:{score('slate', answer)}")
        for mode in ("normal", "hard")
        for answer in Game.load().answers[::230][:10]
    ]
    with ThreadPoolExecutor(20) as pool:
        served = list(
            pool.map(lambda c: api.ask("suggest", list="nyt", mode=c[0], clues=[c[1]]), cases)
        )
    for (mode, clue), advice in zip(cases, served, strict=True):
        direct = wordsieve.suggest(Game.load(mode=mode).start().after(clue), time_limit=None)
        assert [(s["guess"], s["total"]) for s in advice["suggestions"]] == [
            (s.guess, s.total) for s in direct
        ]
