"""Several boards on the original list: the mean of seeded games, and two timings.

    python -m benchmarks.boards means [--boards 2 4 8] [--games 20000]
    python -m benchmarks.boards speed --selby PATH

Every run computes its own opener. P is the time that Selby's solver takes to prove SALET.
"""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.timing import heading, in_turn, row, selby_on_salet, wordsieve, write_words
from wordsieve import Boards, Game, play_batch, score, suggest

_BATCH, _POSITIONS = 1000, 50


def draw(game: Game, boards: int, games: int, seed: int) -> list[list[str]]:
    """Different answers for each board, drawn evenly."""
    chance = random.Random(seed)
    return [chance.sample(game.answers, boards) for _ in range(games)]


def means(game: Game, args: argparse.Namespace) -> None:
    heading("Boards", "Games", "Opener", "Mean", "Worst", "Lost", "CPU a game")
    for boards in args.boards:
        started = time.process_time()
        answers = draw(game, boards, args.games, args.seed)
        games = play_batch(game, answers, boards=boards, threads=args.threads)
        turns = [len(played.guesses) for played in games]
        error = statistics.stdev(turns) / len(turns) ** 0.5
        row(
            boards,
            f"{len(games):,}",
            games[0].guesses[0],
            f"{statistics.fmean(turns):.3f} ± {error:.3f}",
            max(turns),
            sum(played.over_limit for played in games),
            f"{(time.process_time() - started) / len(games) * 1000:.1f} ms",
        )


def speed(game: Game, args: argparse.Namespace) -> None:
    start, answers = Boards.start(game, 4), draw(game, 4, _BATCH, args.seed)
    cold, opener = _timed(start)
    seconds = []
    for hidden in answers[:_POSITIONS]:
        at, guess = start, opener
        while not (at := at.after(guess, [score(guess, word) for word in hidden])).won:
            taken, guess = _timed(at)
            seconds.append(taken)
    heading("Four boards", "Seconds")
    row("The first suggestion of a process", f"{cold:.3f}")
    row("The same again", f"{_timed(start)[0]:.3f}")
    row(f"Later ones, median of {len(seconds)}", f"{statistics.median(seconds):.3f}")
    row("Later ones, slowest", f"{max(seconds):.3f}")

    with tempfile.TemporaryDirectory() as name:
        games = write_words(Path(name, "games.txt"), [",".join(hidden) for hidden in answers])
        batch = wordsieve("play", "--list", "original", "--boards", "4", "--batch", games)
        peers = [selby_on_salet(args.selby, Path(name))] if args.selby else []
        ours, *theirs = in_turn([batch, *peers], args.rounds)
    in_p = "".join(f", or {ours.seconds / peer.seconds:.1f} P" for peer in theirs)
    row(f"A batch of {_BATCH:,} games, as a whole process", f"{ours.seconds:.2f}{in_p}")


def _timed(at: Boards) -> tuple[float, str]:
    started = time.perf_counter()
    guess = suggest(at)[0].guess
    return time.perf_counter() - started, guess


def main() -> None:
    jobs = {"means": means, "speed": speed}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--boards", type=int, nargs="+", default=[2, 4, 8])
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=42)
    parser.add_argument("--threads", type=int, help="for the means (default: all cores)")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--selby", type=Path, help="the path of Selby's program")
    args = parser.parse_args()
    jobs[args.job](Game.load("original"), args)


if __name__ == "__main__":
    main()
