"""The exact search beside Alex Selby's solver, and beside another build of wordsieve.

    python -m benchmarks.optimal proofs [--selby PATH] [--other WORDSIEVE] [--jobs JOB ...]
    python -m benchmarks.optimal [PART ...] [--selby PATH]

P is Selby's time for the opener SALET on `original`, taken in turn with each job.
"""

import argparse
import math
import os
import random
import re
import statistics
import tempfile
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from benchmarks.timing import Command, Run, heading, in_turn, row, wordsieve, write_words
from wordsieve import Game, suggest
from wordsieve.solver.engine import Aim, Control, Engine, Stopped, kernels

_PATIENCE = 15  # Seconds that Selby's solver gets for one job.
_ALL_WORDS = 52_896  # Selby's best total, which `refute` takes as its cutoff.
_MOST_EACH = 3  # Seconds for one opener there.


@dataclass(frozen=True)
class Job:
    name: str = "original"
    opener: str | None = None
    mode: str = "normal"
    limit: int = 6
    ending: str = ""  # Keeps only the answers that end so.
    objective: str = "total"
    weights: str = ""  # "past" or "frequency", made up from a seed.
    kernel: str = ""

    def __str__(self) -> str:
        parts = [
            f"`{self.name}`" + f" in -{self.ending}" * bool(self.ending),
            self.mode != "normal" and self.mode,
            self.limit != 6 and f"limit {self.limit}",
            self.objective != "total" and self.objective,
            self.weights and f"{self.weights} weights",
            self.opener or "all openers",
            self.kernel,
        ]
        return ", ".join(part for part in parts if part)


_PROOFS = {
    "salet": Job(opener="salet"),
    "original": Job(),
    "original-hard": Job(mode="hard"),
    "original-hard-5": Job(mode="hard", limit=5),
    "wordle": Job("wordle"),
    "wordle-hard": Job("wordle", mode="hard"),
    "extended": Job("nyt-extended"),
    "extended-hard": Job("nyt-extended", mode="hard"),
    "spanish": Job("spanish"),
}


@dataclass(frozen=True)
class Bench:
    folder: Path
    selby: Path | None
    other: Path | None
    jobs: list[str]
    rounds: int
    seconds: float

    def proofs(self) -> None:
        self._in_p(*(_PROOFS[name] for name in self.jobs))

    def openers(self) -> None:
        heading("Job", "Total", "wordsieve", "Selby", "Ratio")
        jobs = [Job(opener=word) for word in ("salet", "crane", "adieu")]
        for job in [*jobs, Job(opener="salet", mode="hard")]:
            self._pair(job, job, self._ours(job), self._his(job), 3)
        adaptive = wordsieve("solve", "--list", "original", "--strategy", "adaptive")
        self._pair(
            "`original`, `adaptive` beside his best 10 a turn",
            None,
            adaptive,
            self._his(Job(), "-n10"),
            3,
        )

    def objectives(self) -> None:
        self._in_p(
            Job(opener="tenor", limit=4, objective="wins"),
            Job(limit=3, objective="wins"),
            Job(opener="parse,clint"),
            Job(weights="past"),
            Job(opener="salet", weights="frequency"),
        )

    def long(self) -> None:
        self._in_p(Job(limit=4), Job("primel"), Job("english-4"), Job("russian"))

    def families(self) -> None:
        """Checks every job against his total, and shows those where he takes over two seconds."""
        answers = Game.load("original").answers
        endings = [
            end
            for size, count in ((2, 3), (3, 2))
            for end, _ in Counter(word[-size:] for word in answers).most_common(count)
        ]
        heading("Job", "Total", "wordsieve", "Selby", "Ratio")
        for ending, mode, limit in product(endings, ("normal", "hard"), (4, 5, 6)):
            job = Job(mode=mode, limit=limit, ending=ending)
            self._pair(job, job, self._ours(job), self._his(job), 1, least=2)

    def kernels(self) -> None:
        self._in_p(*(Job(kernel=name) for name in kernels()[1:]))

    def advice(self) -> None:
        heading("`suggest` on `nyt`, after each clue for", "Clues", "Proven", "Slowest")
        start = Game.load("nyt").start()
        for opener in ("tarse", "salet", "crane"):
            proven, times = 0, []
            for pattern in start.split(opener):
                started = time.perf_counter()
                proven += suggest(start.after(opener, pattern)).proven
                times.append(time.perf_counter() - started)
            row(opener, len(times), proven, f"{max(times):.2f} s")

    def refute(self) -> None:
        """What a proof would take, with every legal word as an answer."""
        heading("Sample of openers", "Refuted", "Median", "Mean", "For all, at least")
        game = Game.from_words(Game.load("original").guesses)
        engine = Engine(game.start(), 1 << 30)
        search = engine.exact_search(Aim(6))
        threads, refuted, times = os.cpu_count() or 1, 0, []
        search.openers(Control(threads, math.inf, lambda *_: None))
        for opener in random.Random(1).sample(range(len(game.guesses)), 50):
            started = time.perf_counter()
            with suppress(Stopped):
                search.rank([opener], 1, _ALL_WORDS, Control(threads, _MOST_EACH, lambda *_: None))
                refuted += 1
            times.append(time.perf_counter() - started)
        middle, mean = statistics.median(times), statistics.mean(times)
        hours = mean * len(game.guesses) / 3600
        row(
            f"50, for {_MOST_EACH} s at most",
            refuted,
            f"{middle:.2f} s",
            f"{mean:.2f} s",
            f"{hours:.0f} h",
        )

    def _in_p(self, *jobs: Job) -> None:
        heading("Job", "Result", "Time", "Memory", "In P", *["Other", "Factor"] * bool(self.other))
        for job in jobs:
            unit = self._his(Job(opener="salet"))
            ours, *rest = in_turn([self._ours(job), *unit, *self._other(job)], self.rounds)
            assert not ours.finished or ours.json["proven"]
            cells = [
                _result(ours) if ours.finished else "unfinished",
                _seconds(ours),
                f"{ours.megabytes:.0f} MB",
                f"{ours.seconds / rest[0].seconds:.2f}" if unit and ours.finished else "",
            ]
            for other in rest[len(unit) :]:
                if ours.finished and other.finished:
                    assert _result(ours) == _result(other), job
                factor = f"{'over ' * (not other.finished)}{other.seconds / ours.seconds:.1f}"
                cells += [_seconds(other), factor if ours.finished else ""]
            row(job, *cells)

    def _pair(
        self,
        title: object,
        same: Job | None,
        ours: Command,
        his: list[Command],
        rounds: int,
        least: float = 0,
    ) -> None:
        mine, *peers = in_turn([ours, *his], rounds)
        cells = ["", ""]
        for peer in peers:
            if same and peer.finished:
                total = int(re.findall(r"Best first guess score = (\d+)", peer.output)[0])
                assert mine.json.get("total") == (total if total < 10**9 else None), same
            under = "under " * (not peer.finished)
            cells = [_seconds(peer), f"{under}{mine.seconds / peer.seconds:.3f}"]
        if all(peer.seconds > least for peer in peers):
            row(title, _total(mine), f"{mine.seconds:.2f} s", *cells)

    def _files(self, job: Job) -> tuple[Path, Path]:
        game = Game.load(job.name)
        answers = [word for word in game.answers if word.endswith(job.ending)]
        return (
            write_words(self.folder / f"{job.name}-{job.ending}-answers.txt", answers),
            write_words(self.folder / f"{job.name}-guesses.txt", game.guesses),
        )

    def _ours(self, job: Job) -> Command:
        answers, guesses = self._files(job)
        words: list[str | Path] = (
            ["--answers", answers, "--guesses", guesses] if job.ending else ["--list", job.name]
        )
        command = wordsieve("solve", *words, *self._rules(job))
        kernel = {"WORDSIEVE_KERNEL": job.kernel} if job.kernel else {}
        return replace(command, environment=kernel, most_seconds=self.seconds)

    def _other(self, job: Job) -> list[Command]:
        """It is given the words as files, since it may not bundle the same lists."""
        if not self.other:
            return []
        answers, guesses = self._files(job)
        words: list[str | Path] = ["--answers", answers, "--guesses", guesses]
        game = Game.load(job.name)
        if game.weights and not job.weights:
            rows = [f"{word} {w}" for word, w in zip(game.answers, game.weights, strict=True)]
            words += ["--weights", write_words(self.folder / "own-weights.txt", rows)]
        arguments = [self.other, "solve", *words, *self._rules(job), "--json"]
        return [replace(self._ours(job), arguments=arguments)]

    def _rules(self, job: Job) -> list[str | Path]:
        rules = ["--mode", job.mode, "--max-guesses", str(job.limit), "--time-limit", "none"]
        opener = ["--opener", job.opener] if job.opener else []
        return [*rules, "--objective", job.objective, *self._weights(job), *opener]

    def _weights(self, job: Job) -> list[str | Path]:
        """1,500 past answers, or weights that fall as word frequencies do."""
        answers = list(Game.load(job.name).answers)
        random.Random(1).shuffle(answers)
        if job.weights == "past":
            return ["--past", write_words(self.folder / "past.txt", answers[:1500])]
        rows = [f"{word} {65535 // place}" for place, word in enumerate(answers, 1)]
        return ["--weights", write_words(self.folder / "weights.txt", rows)] if job.weights else []

    def _his(self, job: Job, *more: str) -> list[Command]:
        if not self.selby:
            return []
        answers, guesses = self._files(job)
        options = [
            f"-g{job.limit}",
            *["-H"] * (job.mode == "hard"),
            *(["-w", job.opener] if job.opener else []),
        ]
        return [
            Command(
                [self.selby, "-h", answers, "-a", guesses, *options, *more], most_seconds=_PATIENCE
            )
        ]


def _total(run: Run) -> str:
    if run.json["objective"] == "wins":
        return f"{run.json['wins']:,} wins"
    return f"{run.json['total']:,}" if run.json["feasible"] else "no tree"


def _result(run: Run) -> str:
    return f"{run.json.get('opener') or ''} {_total(run)}".strip()


def _seconds(run: Run) -> str:
    return f"{'over ' * (not run.finished)}{run.seconds:.2f} s"


def main() -> None:
    parts = ["proofs", "openers", "objectives", "long", "families", "kernels", "advice", "refute"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--selby", type=Path, help="the path of Selby's `wordle` program")
    parser.add_argument("--other", type=Path, help="the path of another `wordsieve` program")
    parser.add_argument(
        "--jobs", nargs="+", choices=_PROOFS, default=list(_PROOFS), help="for `proofs`"
    )
    parser.add_argument("--rounds", type=int, default=3, help="for jobs under ten seconds")
    parser.add_argument("--seconds", type=float, default=600, help="the most for any one run")
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}; default all"
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(
            Path(folder),
            options.selby,
            options.other,
            options.jobs,
            options.rounds,
            options.seconds,
        )
        for part in options.parts or parts:
            if part not in parts:
                parser.error(f"{part} is not one of {', '.join(parts)}")
            getattr(bench, part)()


if __name__ == "__main__":
    main()
