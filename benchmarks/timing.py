"""Timing whole processes in turn, and printing the results."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wordsieve import Game


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: str
    finished: bool

    @property
    def json(self) -> Any:
        return json.loads(self.output)


@dataclass(frozen=True)
class Command:
    arguments: Sequence[str | Path]
    environment: Mapping[str, str] = field(default_factory=dict)
    most_seconds: float = 3600

    def run(self) -> Run:
        with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
            started = time.perf_counter()
            environment = {**os.environ, **self.environment}
            process = subprocess.Popen(
                self.arguments, stdout=output, stderr=errors, env=environment
            )
            timer = threading.Timer(self.most_seconds, process.kill)
            timer.start()
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - started
            timer.cancel()
            process.returncode = os.waitstatus_to_exitcode(status)
            output.seek(0)
            errors.seek(0)
            finished = seconds < self.most_seconds
            if finished and process.returncode not in (0, 1):
                raise SystemExit(f"{self.arguments} failed: {errors.read()}")
            peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
            return Run(seconds, peak / 1e6, output.read(), finished)


def wordsieve(*arguments: str | Path, **environment: str) -> Command:
    return Command([sys.executable, "-m", "wordsieve", *arguments, "--json"], environment)


def in_turn(commands: Sequence[Command], rounds: int) -> list[Run]:
    """Each command's median run. Jobs that take over ten seconds get just one round."""
    runs = [[command.run() for command in commands]]
    while len(runs) < rounds and max(run.seconds for run in runs[0]) < 10:
        runs.append([command.run() for command in commands])
    return [_median(column) for column in zip(*runs, strict=True)]


def _median(runs: Sequence[Run]) -> Run:
    middle = statistics.median_low(run.seconds for run in runs)
    return next(run for run in runs if run.seconds == middle)


def heading(*names: str) -> None:
    print()
    row(*names)
    print("|" + "---|" * len(names))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def write_words(path: Path, words: Sequence[str]) -> Path:
    path.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")
    return path


def selby_on_salet(selby: Path, folder: Path) -> Command:
    """The job whose time is P. Its word files go in `folder`."""
    game = Game.load("original")
    answers = write_words(folder / "answers.txt", game.answers)
    guesses = write_words(folder / "guesses.txt", game.guesses)
    return Command([selby, "-h", answers, "-a", guesses, "-g6", "-w", "salet"])
