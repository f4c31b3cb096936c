"""How good the tree is, and how high the lower bound, as time passes on a list too hard to prove.

python -m benchmarks.anytime LIST SECONDS [--mode MODE] [--max-guesses N] [--opener WORD]
"""

import argparse
import time

from benchmarks.timing import heading, row
from wordsieve import Game, Progress, solve, verify


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", help="a bundled list, or `all` for original's guesses as answers")
    parser.add_argument("seconds", type=float)
    parser.add_argument("--mode", default="normal")
    parser.add_argument("--max-guesses", type=int, default=6)
    parser.add_argument("--opener")
    options = parser.parse_args()
    everything = options.list == "all"
    game = Game.from_words(Game.load("original").guesses) if everything else Game.load(options.list)
    game = game.with_rules(mode=options.mode, max_guesses=options.max_guesses)
    started = time.perf_counter()
    totals: set[int | None] = {None}

    def show(progress: Progress) -> None:
        if progress.best not in totals:
            totals.add(progress.best)
            row(f"{time.perf_counter() - started:.1f} s", progress.best, progress.lower_bound)

    heading("After", "Best total within the limit", "Lower bound")
    solution = solve(game, opener=options.opener, time_limit=options.seconds, progress=show)
    verdict = verify(solution.tree, game)
    assert verdict.valid
    assert (verdict.total, verdict.over_limit) == (solution.total, solution.over_limit)
    print(f"\n{solution}: {solution.over_limit} over the limit, at least {solution.lower_bound}")


if __name__ == "__main__":
    main()
