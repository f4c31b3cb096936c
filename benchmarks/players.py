"""What a player waits for: advice, a review, and batches of games.

    python -m benchmarks.players [--selby PATH] [--other PATH] [PART ...]

P is Selby's time for the opener SALET on `original`, taken in turn with each batch.
"""

import argparse
import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.timing import Command, heading, in_turn, row, selby_on_salet, wordsieve, write_words
from wordsieve import Game, review, score, suggest

_OPENERS = """
    crane slate adieu audio stare raise arise irate roate salet trace crate least store house mouse
    train heart earth tears great stale later alone about react dream steam cloud pious ouija canoe
    share shine plant saint spear media ratio arose tales learn chair sound point early table water
    ocean aisle
"""
_SUGGESTIONS = ("suggest --list nyt", "suggest --list nyt crane:BYBBG", "suggest crane:BYBBG")
_PARTS = ("start", "advice", "batches")


def player_game(game: Game, chance: random.Random) -> tuple[str, list[str]]:
    """An answer, and the guesses of someone who mostly plays a word that fits."""
    answer, guesses, at = (
        chance.choice(game.answers),
        [chance.choice(_OPENERS.split())],
        game.start(),
    )
    while guesses[-1] != answer and len(guesses) < 6:
        at = at.after(guesses[-1], score(guesses[-1], answer))
        guesses.append(chance.choice(at.candidates if chance.random() < 0.85 else game.answers))
    return answer, guesses


def start(other: Path | None) -> None:
    heading("From a cold start", "Seconds", "The other build")
    programs = [Path(sys.executable).with_name("wordsieve"), *filter(None, [other])]
    for line, output in product(_SUGGESTIONS, ("", " --json")):
        runs = in_turn([Command([each, *(line + output).split()]) for each in programs], 31)
        row(f"`{line}{output}`", *(f"{run.seconds:.3f}" for run in runs))


def advice() -> None:
    game, chance = Game.load("wordle"), random.Random(1)
    games = [player_game(game, chance) for _ in range(100)]
    firsts = [game.start().after(words[0], score(words[0], answer)) for answer, words in games]
    past = chance.sample(game.answers, 1500)
    jobs: dict[str, list[Callable[[], bool]]] = {
        "Five suggestions after a first clue": [
            partial(lambda at: suggest(at).proven, at) for at in firsts if not at.won
        ],
        "A review": [
            partial(lambda a, words: review(game, words, answer=a).proven, *one)
            for one in games[:40]
        ],
        "The first suggestion, with 1,500 past answers": [
            lambda: suggest(game, past=past)[0].mean is not None
        ],
    }
    heading("Warm, on `wordle`", "Median, s", "Nine in ten, s", "Proven, or with figures")
    for name, calls in jobs.items():
        seconds, proven = [], 0
        for call in calls:
            started = time.perf_counter()
            proven += call()
            seconds.append(time.perf_counter() - started)
        ninth = sorted(seconds)[len(seconds) * 9 // 10]
        row(name, f"{statistics.median(seconds):.3f}", f"{ninth:.3f}", f"{proven} of {len(calls)}")


def batches(selby: Path | None, sizes: list[int], folder: Path) -> None:
    game, chance = Game.load("nyt"), random.Random(1)
    answers, tree = (
        write_words(folder / "all.txt", game.answers),
        ("--opener", "slate", "--familiar"),
    )
    jobs = {
        "`solve --opener slate --familiar`": wordsieve("solve", *tree),
        "`play --batch` of that tree": wordsieve(
            "play", "--list", "nyt", "--batch", answers, *tree
        ),
    }
    for size in sizes:
        games = (player_game(game, chance) for _ in range(size))
        lines = [json.dumps({"answer": answer, "guesses": words}) for answer, words in games]
        files = (
            "--batch",
            write_words(folder / f"{size}.jsonl", lines),
            "--out",
            folder / "turns.csv",
        )
        jobs[f"`review --batch` of {size:,} games"] = Command(
            [sys.executable, "-m", "wordsieve", "review", "--list", "nyt", *files]
        )
    heading("On `nyt`", "Seconds", "MB", "P")
    for name, command in jobs.items():
        run, *peer = in_turn([command, *([selby_on_salet(selby, folder)] if selby else [])], 1)
        ratio = (f"{run.seconds / its.seconds:.1f}" for its in peer)
        row(name, f"{run.seconds:.1f}", f"{run.megabytes:.0f}", *ratio)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=_PARTS, help=", ".join(_PARTS))
    parser.add_argument("--selby", type=Path, help="a build of Selby's solver")
    parser.add_argument("--other", type=Path, help="the wordsieve program of another build")
    parser.add_argument("--games", type=int, nargs="+", default=[5000], help="the batches' sizes")
    args = parser.parse_args()
    if "start" in args.parts:
        start(args.other)
    if "advice" in args.parts:
        advice()
    if "batches" in args.parts:
        with tempfile.TemporaryDirectory() as folder:
            batches(args.selby, args.games, Path(folder))


if __name__ == "__main__":
    main()
