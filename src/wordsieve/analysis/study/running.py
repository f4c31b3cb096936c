"""`report`: plans a study's runs, makes each in turn, and saves after every one."""

import math
import os
import platform
from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any, cast

from wordsieve import __version__
from wordsieve.analysis.study import ablation, measures, writing
from wordsieve.analysis.study.isolation import Task, run_alone
from wordsieve.analysis.study.probes import probe
from wordsieve.analysis.study.records import Row, Trial
from wordsieve.analysis.study.results import Report
from wordsieve.errors import BadOption
from wordsieve.game import Game
from wordsieve.solver.inspection import inspect
from wordsieve.solver.lexicon import lexicon_of
from wordsieve.solver.settings import STRATEGIES, Interrupted, Options, Progress, Settings, Strategy
from wordsieve.solver.tuning import as_text
from wordsieve.wordlists import bundled

# Where several lists share a template, the ablation takes one of these, or else the first.
_ABLATED = ("original", "english-7", "old-english")


def report(
    games: Iterable[Game | str] | Game | str | None = None,
    out: str | os.PathLike[str] | None = None,
    *,
    strategies: Iterable[Strategy] = STRATEGIES,
    seed: int = 42,
    seeds: int = 5,
    ablation: bool = True,
    resume: bool = False,
    time_limit: float | None = 10,
    threads: int | None = None,
    memory: int | str = "1GiB",
    tuning: Mapping[str, object] | None = None,
    progress: Callable[[Progress], None] | None = None,
) -> Report:
    """Measure each strategy on each game, by default every bundled one, and write it all to `out`.

    `optimal` has `time_limit` seconds a list, and `random` is averaged over `seeds` seeds from
    `seed` on. Each run has its own process; one that fails is recorded, and the rest go on.
    `resume` keeps the runs that `out` already holds. On Ctrl-C, writes what it has and raises
    `Interrupted` with that.
    """
    asked = [strategies] if isinstance(strategies, str) else list(strategies)
    for strategy in asked:
        Settings.of({"strategy": cast("Strategy", strategy)}, time_limit=None)
    if not asked:
        raise BadOption(f"a report needs a strategy; use {', '.join(STRATEGIES)}")
    if tuning and "adaptive" not in asked:
        raise BadOption("only the adaptive strategy has anything to tune; add it to the report")
    if not isinstance(seeds, int) or seeds < 1:
        raise BadOption(f"there cannot be {seeds!r} seeds; give 1 or more")
    if resume and out is None:
        raise BadOption("there is nothing to resume without a folder; give out")
    checked = Settings.of(
        {"seed": seed, "threads": threads, "memory": memory}, time_limit=time_limit
    )
    named = _named(games)
    lists = {label: _describe(label, game, tuning) for label, game in named.items()}
    settings = {
        "strategies": [strategy for strategy in STRATEGIES if strategy in asked],
        "seed": seed,
        "seeds": seeds,
        "ablation": bool(ablation) and "adaptive" in asked,
        "time_limit": checked.seconds if checked.seconds < math.inf else None,
        "threads": checked.threads,
        "memory": checked.memory,
        "tuning": {name: as_text(value) for name, value in (tuning or {}).items()},
    }
    started = Report(settings, _machine(next(iter(named.values()))), lists)
    folder = None if out is None else writing.prepare(out)
    if resume and folder and (folder / "results.json").exists():
        started = _resumed(started, Report.load(folder), folder)
    study = _Study(started, named, folder, progress)
    try:
        study.run()
    except KeyboardInterrupt:
        if folder and study.report is not started:
            writing.write_all(study.report, folder)
        raise Interrupted(None if study.report is started else study.report) from None
    return study.report


class _Study:
    def __init__(
        self,
        report: Report,
        games: Mapping[str, Game],
        folder: Path | None,
        progress: Callable[[Progress], None] | None,
    ) -> None:
        self.report = report
        self._games = games
        self._folder = folder
        self._progress = progress or (lambda _: None)
        self._now = Progress("", 0, 0)

    def run(self) -> None:
        steps = self._plan()
        for done, (stage, step) in enumerate(steps):
            self._now = Progress(stage, done, len(steps) + 1)
            step()
            if self._folder:
                writing.write_data(self.report, self._folder)
        self.report = replace(self.report, complete=True)
        if self._folder:
            self._progress(Progress("drawing the charts", len(steps), len(steps) + 1))
            writing.write_all(self.report, self._folder)

    def _plan(self) -> list[tuple[str, Callable[[], None]]]:
        """Every run that the report does not hold yet."""
        report, settings = self.report, self.report.settings
        steps: list[tuple[str, Callable[[], None]]] = [
            (f"{label}: {strategy}", partial(self._row, label, strategy))
            for label in self._games
            for strategy in settings["strategies"]
            if not any((row.list, row.strategy) == (label, strategy) for row in report.rows)
        ]
        for label in self._one_for_each_template() if "adaptive" in settings["strategies"] else ():
            if label not in report.funnels:
                steps.append((f"{label}: pruning layers", partial(self._funnels, label)))
            inspection = inspect(self._games[label], tuning=settings["tuning"])
            for trial in ablation.trials_for(label, inspection) if settings["ablation"] else ():
                if not report._trial(label, trial.setting):
                    stage = f"{label}: ablation, {trial.setting or 'unchanged'}"
                    steps.append((stage, partial(self._trial, trial)))
        if report.lists.get("original", {}).get("as_bundled") and not report.probes:
            steps.append(("original: claims", self._probes))
        return steps

    def _one_for_each_template(self) -> list[str]:
        chosen: dict[str, str] = {}
        for label in sorted(self._games, key=lambda label: label not in _ABLATED):
            chosen.setdefault(self.report.lists[label]["template"], label)
        return [label for label in self._games if label in chosen.values()]

    def _row(self, label: str, strategy: Strategy) -> None:
        game, settings = self._games[label], self.report.settings
        runs = []
        for offset in range(settings["seeds"] if strategy == "random" else 1):
            options: Options = {**self._options(strategy), "seed": settings["seed"] + offset}
            runs.append(self._alone(partial(measures.measure_strategy, game, options)))
        rows = [*self.report.rows, Row(label, strategy, **measures.average(game, runs))]
        rows.sort(key=lambda row: ([*self._games].index(row.list), STRATEGIES.index(row.strategy)))
        self.report = replace(self.report, rows=tuple(_with_gap(row, rows) for row in rows))

    def _funnels(self, label: str) -> None:
        task = partial(measures.measure_funnels, self._games[label], self._options("adaptive"))
        self.report = replace(
            self.report, funnels={**self.report.funnels, label: self._alone(task)}
        )

    def _trial(self, trial: Trial) -> None:
        game, options = self._games[trial.list], self._options("adaptive")
        tuned = inspect(game, tuning=options["tuning"]).parameters
        options["tuning"] = {**asdict(tuned), **trial.change}
        base = self.report._trial(trial.list)
        patience = ablation.patience(base) if base else math.inf
        found = self._alone(partial(measures.measure_trial, game, options, patience))
        self.report = replace(
            self.report, ablation=(*self.report.ablation, replace(trial, **found))
        )

    def _probes(self) -> None:
        task = partial(probe, self._games["original"], self._options("optimal"))
        self.report = replace(self.report, probes=self._alone(task))

    def _options(self, strategy: Strategy) -> Options:
        settings = self.report.settings
        return {
            "strategy": strategy,
            "time_limit": settings["time_limit"],
            "threads": settings["threads"],
            "memory": settings["memory"],
            "tuning": settings["tuning"] if strategy == "adaptive" else None,
        }

    def _alone(self, task: Task) -> dict[str, Any]:
        return run_alone(task, lambda: self._progress(self._now))


def _with_gap(row: Row, rows: list[Row]) -> Row:
    if row.status != "done":
        return row
    peers = [peer for peer in rows if (peer.list, peer.status) == (row.list, "done")]
    bound = max(peer.lower_bound for peer in peers)
    met = any(peer.total == bound and not peer.over_limit for peer in peers)
    return replace(row, gap=row.total / bound - 1, gap_to="optimum" if met else "lower bound")


def _named(games: Iterable[Game | str] | Game | str | None) -> dict[str, Game]:
    """Each different game, under a label that no other has."""
    given = bundled.NAMES if games is None else [games] if isinstance(games, Game | str) else games
    named: dict[str, Game] = {}
    for game in dict.fromkeys(g if isinstance(g, Game) else Game.load(g) for g in given):
        label, copy = game.label, 1
        while label in named:
            copy += 1
            label = f"{game.label} ({copy})"
        named[label] = game
    if not named:
        raise BadOption("a report needs a list; name one, or leave them out for all")
    return named


def _describe(label: str, game: Game, tuning: Mapping[str, object] | None) -> dict[str, Any]:
    return {
        **inspect(game, tuning=tuning).to_dict(),
        "list": label,
        "mode": game.mode,
        "max_guesses": game.max_guesses,
        "as_bundled": game.name is not None and game == Game.load(game.name),
        "answers_sha256": game.answers_sha256,
        "guesses_sha256": game.guesses_sha256,
    }


def _machine(game: Game) -> dict[str, str]:
    cpus = Path("/proc/cpuinfo")
    lines = cpus.read_text(errors="replace").splitlines() if cpus.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return {
        "processor": models[0] if models else platform.machine(),
        "kernel": lexicon_of(game).kernel,
        "system": platform.system(),
        "python": platform.python_version(),
        "wordsieve": __version__,
    }


def _resumed(new: Report, old: Report, folder: Path) -> Report:
    """The runs of `old` that did not fail, if they belong in the same table as those of `new`."""
    for part, words in (("lists", "lists"), ("settings", "options"), ("machine", "machine")):
        if getattr(old, part) != getattr(new, part):
            raise BadOption(
                f"the report in {folder} differs in its {words}, so it cannot be resumed; "
                "repeat its command, or start afresh without --resume"
            )
    return replace(
        new,
        rows=tuple(row for row in old.rows if not row.error),
        ablation=tuple(trial for trial in old.ablation if not trial.error),
        funnels={label: found for label, found in old.funnels.items() if "error" not in found},
        probes={} if "error" in old.probes else old.probes,
    )
