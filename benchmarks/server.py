"""How fast a warm server answers on `wordle` over loopback: `python -m benchmarks.server`.

No position is asked for twice, so no time is that of a remembered search. The last rows are the
worst case: crowds that ask a cold server for first moves on the largest lists. The status is 1 if
any request fails or any answer differs from a direct call's.
"""

import json
import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection, HTTPException
from itertools import chain, cycle, islice
from typing import Any, NamedTuple

from wordsieve import Game, score, suggest
from wordsieve.game.rules import MODES

OPENERS = ("crane", "slate", "adieu", "audio", "stare", "raise", "arise", "irate", "house", "train")
SUGGESTIONS = 150
CLIENTS, REQUESTS_EACH = 20, 5
LARGE_LISTS = ("nyt-all", *(f"english-{n}" for n in range(6, 11)), "spanish", "russian", "turkish")
CROWDS = 27, 50
SEED = 42


class Reply(NamedTuple):
    seconds: float
    body: dict[str, Any] | None  # None if the request failed.


@contextmanager
def serving() -> Iterator[int]:
    """The port of a server in a process of its own."""
    command = [sys.executable, "-m", "wordsieve", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            found = process.stdout and re.search(r":(\d+)/", process.stdout.readline())
            if not found:
                raise SystemExit("the server did not start")
            yield int(found[1])
        finally:
            process.terminate()


def ask(port: int, route: str, bodies: Sequence[dict[str, Any]]) -> list[Reply]:
    """One client's requests, one after another on one connection."""
    replies = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        for body in bodies:
            started = time.perf_counter()
            try:
                headers = {"Content-Type": "application/json"}
                connection.request("POST", f"/api/{route}", json.dumps(body), headers)
                response = connection.getresponse()
                data = response.read()
                result = json.loads(data) if response.status == 200 else None
            except (OSError, HTTPException):
                result = None
            replies.append(Reply(time.perf_counter() - started, result))
    return replies


def first_clues(game: Game, chance: random.Random, count: int) -> list[str]:
    """Different first clues, each what a common opener gets against a random answer."""
    clues: dict[str, None] = {}
    while len(clues) < count:
        opener, answer = chance.choice(OPENERS), chance.choice(game.answers)
        if opener != answer:
            clues[f"{opener}:{score(opener, answer)}"] = None
    return list(clues)


def casual_game(game: Game, chance: random.Random, opener: str) -> list[str]:
    """The guesses of a player who always tries some word that fits."""
    answer, words, position = chance.choice(game.answers), [opener], game.start()
    while words[-1] != answer:
        position = position.after(words[-1], score(words[-1], answer))
        words.append(chance.choice(position.candidates))
    return words


def first_moves(clients: int) -> list[Reply]:
    """What each of so many clients gets, who all ask a new server at once."""
    games = cycle({"list": name, "mode": mode} for name in LARGE_LISTS for mode in MODES)
    with serving() as port, ThreadPoolExecutor(clients) as pool:
        return list(pool.map(lambda game: ask(port, "suggest", [game])[0], islice(games, clients)))


def is_right(game: Game, body: dict[str, Any], clue: str) -> bool:
    direct = suggest(game.start().after(clue), time_limit=None)
    served = [(row["guess"], row["total"]) for row in body["suggestions"]]
    return served == [(s.guess, s.total) for s in direct] and body["remaining"] == list(
        direct.remaining
    )


def row(name: str, replies: Sequence[Reply], wrong: int | None = None) -> str:
    times = [reply.seconds * 1000 for reply in replies]
    deciles = statistics.quantiles(times, n=10, method="inclusive")
    cells = [
        name,
        len(replies),
        *(f"{value:,.0f} ms" for value in (deciles[4], deciles[8], max(times))),
        sum(not body["proven"] for _, body in replies if body),
        sum(body is None for _, body in replies),
        "not checked" if wrong is None else wrong,
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main() -> int:
    game, chance = Game.load("wordle"), random.Random(SEED)
    clues = first_clues(game, chance, SUGGESTIONS + CLIENTS * REQUESTS_EACH)
    bodies = [{"clues": [clue]} for clue in clues]
    games = [{"guesses": casual_game(game, chance, opener)} for opener in OPENERS]
    shares = [
        bodies[at : at + REQUESTS_EACH] for at in range(SUGGESTIONS, len(bodies), REQUESTS_EACH)
    ]
    with serving() as port, ThreadPoolExecutor(CLIENTS) as pool:
        ask(port, "review", [{"guesses": ["salet", "vigor"]}])  # Warms the server.
        alone = ask(port, "suggest", bodies[:SUGGESTIONS])
        by_client = pool.map(lambda share: ask(port, "suggest", share), shares)
        together = [reply for replies in by_client for reply in replies]
        reviews = ask(port, "review", games)
    crowds = [first_moves(clients) for clients in CROWDS]
    wrong = [
        body is not None and not is_right(game, body, clue)
        for clue, (_, body) in zip(clues, alone + together, strict=True)
    ]
    print("| Request | Count | Median | 90th percentile | Slowest | Unproven | Errors | Wrong |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    print(row("Five suggestions after a first clue", alone, sum(wrong[:SUGGESTIONS])))
    print(row(f"The same, from {CLIENTS} clients at once", together, sum(wrong[SUGGESTIONS:])))
    print(row("A whole review, each with a new opener", reviews))
    for crowd in crowds:
        print(row(f"First moves on large lists, from {len(crowd)} clients at once", crowd))
    replies = chain(alone, together, reviews, *crowds)
    return int(any(wrong) or any(body is None for _, body in replies))


if __name__ == "__main__":
    sys.exit(main())
