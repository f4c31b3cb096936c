"""The entropy strategy beside plain NumPy and Doddle, at scale, and lookups in a tree.

python -m benchmarks.entropy [--doddle PATH]
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path

from benchmarks.timing import Command, heading, in_turn, row, wordsieve, write_words
from wordsieve import Game, Tree, solve, suggest

ENTROPY = ["--strategy", "entropy"]


def whole_processes(doddle: Path | None) -> None:
    heading("Whole process", "wordsieve", "Memory", "Peer", "Its time", "Times faster")
    ours, numpy = in_turn(
        [
            wordsieve("solve", "--list", "original", *ENTROPY),
            Command([sys.executable, "-m", "benchmarks.plain_numpy"]),
        ],
        5,
    )
    assert ours.json["total"] == numpy.json["total"]
    jobs = [(f"`original` tree, total {ours.json['total']:,}", ours, "NumPy", numpy)]
    if doddle:
        peer = Command([doddle, "run", "--answer", "vivid", "--solver", "entropy"])
        ours, theirs = in_turn(
            [wordsieve("play", "vivid", "--list", "original", *ENTROPY), peer], 3
        )
        jobs.append(("one game of `original`", ours, "Doddle", theirs))
    for job, ours, name, theirs in jobs:
        ratio = theirs.seconds / ours.seconds
        row(
            job,
            f"{ours.seconds:.2f} s",
            f"{ours.megabytes:.0f} MB",
            name,
            f"{theirs.seconds:.2f} s",
            f"{ratio:.1f}",
        )
    every = wordsieve("solve", "--list", "nyt-all", *ENTROPY).run()
    row("`nyt-all` tree", f"{every.seconds:.2f} s", f"{every.megabytes:.0f} MB", "", "", "")


def at_scale(folder: Path) -> None:
    """Ten times the words, each letter drawn as often as `original` has it in that place."""
    game = Game.load("original")
    dice = random.Random(42)
    made: dict[str, None] = {}
    while len(made) < 10 * len(game.guesses):
        made["".join(dice.choice(game.guesses)[place] for place in range(game.length))] = None
    answers = write_words(folder / "answers.txt", list(made)[: 10 * len(game.answers)])
    guesses = write_words(folder / "guesses.txt", list(made))
    usual, large = in_turn(
        [
            wordsieve("suggest", "--list", "original", *ENTROPY),
            wordsieve("suggest", "--answers", answers, "--guesses", guesses, *ENTROPY),
        ],
        3,
    )
    heading("`suggest --strategy entropy`", "Whole process", "Memory", "Ranking alone, a pair")
    for run, words in ((usual, game), (large, Game.from_files(answers, guesses))):
        (seconds,) = _calls_in_turn([_ranking(words)], 3)
        sizes = len(words.answers), len(words.guesses)
        each = seconds / sizes[0] / sizes[1] * 1e9
        row(
            "{:,} × {:,}".format(*sizes),
            f"{run.seconds:.2f} s",
            f"{run.megabytes:.0f} MB",
            f"{each:.2f} ns",
        )


def in_process(folder: Path) -> None:
    from benchmarks import plain_numpy  # Late, or every child process would inherit its memory.

    game = Game.load("original")
    table = plain_numpy.pattern_table(game)
    ours, warm, cold = _calls_in_turn(
        [
            _ranking(game),
            lambda: plain_numpy.unknown_bits(table).argsort(),
            lambda: plain_numpy.unknown_bits(plain_numpy.pattern_table(game)).argsort(),
        ],
        7,
    )
    heading("In a running process, on `original`", "Time", "Times ours")
    row("wordsieve ranks every guess, from the letters", f"{ours * 1e3:.1f} ms", 1)
    row("NumPy does, from the letters", f"{cold * 1e3:.0f} ms", f"{cold / ours:.1f}")
    row("NumPy does, from a ready table", f"{warm * 1e3:.0f} ms", f"{warm / ours:.1f}")

    built = solve(game.start(), strategy="entropy").tree
    assert built
    built.save(folder / "tree", "binary")
    tree = Tree.load(folder / "tree")
    patterns = ["BBBBB", "BBBBB"]
    assert tree.next_guess(patterns)
    seconds = timeit.timeit(lambda: tree.next_guess(patterns), number=100_000) / 100_000
    row("a third guess is looked up in a loaded tree", f"{seconds * 1e6:.2f} µs", "")


def _ranking(game: Game) -> Callable[[], object]:
    return lambda: suggest(game.start(), strategy="entropy")


def _calls_in_turn(calls: list[Callable[[], object]], rounds: int) -> list[float]:
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(rounds):
        for call, taken in zip(calls, times, strict=True):
            started = time.perf_counter()
            call()
            taken.append(time.perf_counter() - started)
    return [statistics.median(taken) for taken in times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--doddle", type=Path, help="the path of Doddle's `doddle` program")
    doddle = parser.parse_args().doddle
    with tempfile.TemporaryDirectory() as folder:
        whole_processes(doddle)
        at_scale(Path(folder))
        in_process(Path(folder))


if __name__ == "__main__":
    main()
