"""The static site in Chromium beside the server, on `wordle`: `python -m benchmarks.site`.

Run `make site` first. Each request goes to one and then to the other, and none is made twice. The
status is 1 if a request fails or two proven answers differ.
"""

import gzip
import random
import shutil
import statistics
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

from playwright.sync_api import Page, sync_playwright

from benchmarks.server import OPENERS, SEED, Reply, ask, casual_game, first_clues, serving
from wordsieve import Game

SITE = Path(__file__).parents[1] / "build" / "site"
SUGGESTIONS = 100
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
CALL = """async ([route, body]) => {
  const main = document.querySelector("script[src$='main.js']");
  const { call } = await import(new URL("transport.js", main.src));
  const started = performance.now();
  const answer = await call(route, body).catch(() => null);
  return [(performance.now() - started) / 1000, answer];
}"""


@contextmanager
def hosting(sent: list[bytes]) -> Iterator[str]:
    """The address of the site on a plain file server. Each body that it sends goes in `sent`."""

    class Files(SimpleHTTPRequestHandler):
        def copyfile(self, source: BinaryIO, output: BinaryIO) -> None:  # type: ignore[override]
            sent.append(body := source.read())
            output.write(body)

        def log_message(self, *_: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=str(SITE))) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


def visit(page: Page, address: str) -> str:
    started = time.perf_counter()
    page.goto(address)
    page.locator("#guess").wait_for()
    board = time.perf_counter() - started
    page.locator(".pick").first.wait_for()
    advice = time.perf_counter() - started
    page.get_by_text("It works offline").wait_for()
    return f"the board in {board:.1f} s, and advice in {advice:.1f} s"


def row(name: str, replies: Sequence[Reply], within: float) -> str:
    times = [reply.seconds * 1000 for reply in replies]
    deciles = statistics.quantiles(times, n=10, method="inclusive")
    spread = (f"{value:,.0f} ms" for value in (deciles[4], deciles[8], max(times)))
    quick = sum(bool(body and body["proven"]) and seconds < within for seconds, body in replies)
    return f"| {name} | {' | '.join(spread)} | {quick} of {len(replies)} in {within:g} s |"


def differ(here: Reply, there: Reply) -> bool:
    def gist(body: dict[str, Any]) -> list[tuple[str, int]]:
        rows = body.get("suggestions") or body["turns"]
        return [(row["guess"], row["total"]) for row in rows] if body["proven"] else []

    if here.body is None or there.body is None:
        return True
    return any(a != b for a, b in zip(gist(here.body), gist(there.body), strict=False))


def work() -> Iterator[tuple[str, str, float, list[dict[str, Any]]]]:
    """Each row's name, route, target in seconds, and requests."""
    game, chance = Game.load("wordle"), random.Random(SEED)
    for words, familiar in ("familiar words", True), ("all words", False):
        aim = {"list": "wordle", "familiar": familiar}
        clues = [aim | {"clues": [clue]} for clue in first_clues(game, chance, SUGGESTIONS)]
        games = [aim | {"guesses": casual_game(game, chance, opener)} for opener in OPENERS]
        yield f"Five suggestions after a first clue, {words}", "suggest", 0.5, clues
        yield f"A review with a new opener, {words}", "review", 2, games


def main() -> int:
    if not SITE.exists():
        sys.exit("there is no site to time; run make site")
    sent: list[bytes] = []
    wrong = 0
    with hosting(sent) as address, serving() as port, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page()
        print(f"Chromium {browser.version}. A first visit has {visit(page, address)}.")
        plain, packed = sum(map(len, sent)), sum(min(len(gzip.compress(b)), len(b)) for b in sent)
        print(f"It transfers {packed / 1e6:.2f} MB, or {plain / 1e6:.2f} MB with no gzip.")
        print(f"The next has {visit(page, address)}.\n")
        ask(port, "suggest", [{"familiar": True}])  # As the visit did.
        print("| Request | Where | Median | 90th percentile | Slowest | Proven |")
        print("|---|---|--:|--:|--:|--:|")
        for name, route, within, bodies in work():
            pairs = [
                (Reply(*page.evaluate(CALL, [route, body])), ask(port, route, [body])[0])
                for body in bodies
            ]
            wrong += sum(differ(*pair) for pair in pairs)
            print(row(f"{name} | Browser", [here for here, _ in pairs], within))
            print(row("| Server", [there for _, there in pairs], within))
    print(f"\n{wrong} failed or differed.")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
