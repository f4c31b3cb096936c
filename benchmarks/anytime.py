"""How soon the optimal strategy reaches a good tree or a proof, where the limit is tight.

python -m benchmarks.anytime [JOB ...] [--selby PATH] [--other WORDSIEVE] [--seconds N]

Each job runs in a process of its own, timed from its start, until it reaches its goal or has had
its seconds. Its tree is then replayed by `verify`. P is the time of Selby's solver for SALET.
"""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.timing import Command, heading, in_turn, row, selby_on_salet
from wordsieve import Game, Interrupted, Progress, solve, verify


class Job(NamedTuple):
    """A job with a `goal` ends at that total, and any other with its proof."""

    words: str  # A bundled list, or `all` for the guesses of `original` as the answers.
    seconds: float
    goal: int | None = None
    mode: Any = "normal"
    limit: int = 6
    opener: str | None = None
    objective: Any = "total"


JOBS = {
    "wins": Job("original", 300, limit=4, objective="wins"),
    "thump": Job("all", 90, 58_715, "hard", 7, "thump"),
    "hard": Job("all", 400, 58_715, "hard", 7),
    "turkish": Job("turkish", 60, 33_400),
    "all": Job("all", 120, 52_906),
    "nyt-all": Job("nyt-all", 60, 61_368),
    "no-tree": Job("original", 60, limit=4),
}


def run_here(job: Job, started: float) -> dict[str, Any]:
    """Uses only public names, so that it also runs on another release."""
    game = Game.load("original" if job.words == "all" else job.words)
    game = Game.from_words(game.guesses) if job.words == "all" else game
    game = game.with_rules(mode=job.mode, max_guesses=job.limit)
    found_after: dict[int, float] = {}

    def watch(progress: Progress) -> None:
        if progress.best is not None:
            found_after.setdefault(progress.best, round(time.time() - started, 1))
            if progress.best <= (job.goal or 0):
                raise KeyboardInterrupt

    options = {"objective": job.objective, "time_limit": job.seconds, "progress": watch}
    try:
        solution = solve(game, opener=job.opener, **options)
    except Interrupted as stop:
        solution = stop.result
    seconds = time.time() - started
    result = "no tree"
    if solution.tree:
        verdict = verify(solution.tree, game)
        assert verdict.valid
        assert (verdict.total, verdict.wins) == (solution.total, solution.wins)
        figure = f"{solution.wins:,} wins" if solution.over_limit else f"{solution.total:,}"
        result = f"{solution.opener}, {figure}"
    return {"result": result + ", proven" * solution.proven, "seconds": seconds, "way": found_after}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help=f"of {', '.join(JOBS)}; all by default")
    parser.add_argument("--selby", type=Path, help="his solver, to give the times in P")
    parser.add_argument("--other", type=Path, help="another environment's wordsieve command")
    parser.add_argument("--seconds", type=float, help="for each job, in place of its own")
    parser.add_argument("--started", type=float, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := set(options.jobs) - set(JOBS):
        parser.error(f"there is no job {min(unknown)}")
    jobs = {name: JOBS[name] for name in options.jobs or JOBS}
    jobs = {
        name: job._replace(seconds=options.seconds or job.seconds) for name, job in jobs.items()
    }
    if options.started:
        print(json.dumps(run_here(jobs[options.jobs[0]], options.started)))
        return

    unit = None
    if options.selby:
        with tempfile.TemporaryDirectory() as folder:
            unit = in_turn([selby_on_salet(options.selby, Path(folder))], 3)[0].seconds
        print(f"P is {unit:.2f} s.")
    pythons = {"this": Path(sys.executable)}
    pythons |= {"other": options.other.with_name("python")} if options.other else {}
    heading("Job", "wordsieve", "Result", "Seconds", "P", "MB", "Totals on the way, and when")
    for name, job in jobs.items():
        for label, python in pythons.items():
            arguments = f"{name} --seconds {job.seconds} --started {time.time()}".split()
            run = Command([python, "-m", "benchmarks.anytime", *arguments]).run()
            result, seconds, way = run.json.values()
            steps = "; ".join(f"{int(total):,} at {when} s" for total, when in way.items())
            in_p = f"{seconds / unit:.1f}" if unit else ""
            row(name, label, result, f"{seconds:.1f}", in_p, f"{run.megabytes:.0f}", steps)


if __name__ == "__main__":
    main()
