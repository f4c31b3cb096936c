"""`report`, which makes a study's runs in turn and saves after each, and its `Report`."""

import json
import math
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from wordsieve.errors import BadOption
from wordsieve.files import reading
from wordsieve.game import Game
from wordsieve.messages import Option
from wordsieve.solver.settings import STRATEGIES, Interrupted, Progress, Settings, StrategyOption
from wordsieve.solver.strategies.tuning import as_text
from wordsieve.study import folder as files, pages
from wordsieve.study.isolation import run_alone, run_here
from wordsieve.study.measures import machine
from wordsieve.study.results import Results
from wordsieve.study.runs import (
    Run,
    TreeSource,
    changes,
    describe,
    missing_runs,
    name_entrants,
    name_games,
    worth_keeping,
)

_Listener = Callable[[Progress], None]


class Report(Results):
    """A study's results, and the ways to read, save and show them."""

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Report":
        """Read a report's folder, or its results.json."""
        file = Path(path) / "results.json" if Path(path).is_dir() else Path(path)
        pages.require_extra("jinja2")
        with reading(file, BadOption, "name the folder of an earlier report"):
            data = file.read_bytes()
        try:
            found = cls._from_dict(json.loads(data))
            pages.summary(found, charts=(), with_claims=True)  # It meets any damaged figure.
        except Exception as error:
            raise BadOption(
                f"{file} is damaged, or is not a report of this version",
                fix="run one in a new folder",
            ) from error
        return found

    def save(self, folder: str | os.PathLike[str], *, claims: bool = False) -> None:
        """Write the data, the charts, the page and the summary into `folder`."""
        files.write_all(self, files.prepare(folder, {}), with_claims=claims)

    @property
    def findings(self) -> tuple[str, ...]:
        """The main results, a sentence or two each."""
        return pages.findings(self)

    @property
    def claims(self) -> list[dict[str, Any]]:
        """Rules of thumb about the method, each with whether it holds and what was found."""
        return pages.claims(self)

    def __repr__(self) -> str:
        return f"<Report: lists={len(self.lists)}, rows={len(self.rows)}, complete={self.complete}>"


def report(
    games: Iterable[Game | str] | Game | str | None = None,
    out: str | os.PathLike[str] | None = None,
    *,
    strategies: Iterable[StrategyOption] | StrategyOption = STRATEGIES,
    trees: Iterable[TreeSource] | TreeSource = (),
    seed: int = 42,
    seeds: int = 100,
    ablation: bool = True,
    claims: bool = False,
    prove_wins: bool = False,
    resume: bool = False,
    bundle: bool = False,
    time_limit: float | None = 10,
    threads: int | None = None,
    memory: int | str = "1GiB",
    tuning: Mapping[str, object] | None = None,
    progress: _Listener | None = None,
) -> Report:
    """Measure each strategy on each game, by default the bundled ones, and write it all to `out`.

    Each of `trees` is a row on every game that it is valid for. `optimal` has `time_limit` seconds
    a list, and `random` is averaged over `seeds` seeds from `seed` on. A run that fails is
    recorded, and the rest go on. `resume` keeps the runs that `out` already holds. Each game's best
    tree is saved too, and `bundle` puts those in a bundle. On Ctrl-C, writes what it has and raises
    `Interrupted` with that.

    `prove_wins` lifts the time limit from the searches for the most early wins, on the games that
    are shown large. On `original` that takes minutes.
    """
    if not isinstance(seeds, int) or seeds < 1:
        raise BadOption(f"there cannot be {seeds!r} seeds", fix="give 1 or more")
    if (resume or bundle) and out is None:
        needy = Option("resume" if resume else "bundle", True)
        raise BadOption(needy, " needs a folder", fix=("give ", Option("out")))
    given = Settings.of({"seed": seed, "threads": threads, "memory": memory}, time_limit=time_limit)
    named = name_games(games)
    entrants = name_entrants(strategies, trees, named)
    if tuning and "adaptive" not in entrants:
        mend = Option("strategy", "adaptive")
        raise BadOption("only the adaptive strategy has anything to tune", fix=("add ", mend))
    lists = {label: describe(label, game, tuning) for label, game in named.items()}
    settings = {
        "strategies": [*entrants],
        "seed": int(seed),
        "seeds": seeds,
        "ablation": bool(ablation) and "adaptive" in entrants,
        "time_limit": given.seconds if given.seconds < math.inf else None,
        "threads": given.threads,
        "memory": given.memory,
        "tuning": {name: as_text(value) for name, value in (tuning or {}).items()},
        **({"prove_wins": True} if prove_wins else {}),
    }
    started = Report(settings, machine(next(iter(named.values()))), lists)
    folder = None if out is None else files.prepare(out, named)
    if resume and folder and (folder / "results.json").exists():
        started = _resumed(started, folder)
    runs = [*missing_runs(started, named, entrants)]
    found = _make(runs, started, named, folder, claims, progress or (lambda _: None))
    if bundle and folder:
        return replace(found, notes=files.write_submission(found, named, folder))
    return found


def _make(
    runs: list[Run],
    start: Report,
    games: Mapping[str, Game],
    folder: Path | None,
    claims: bool,
    tell: _Listener,
) -> Report:
    found = start
    try:
        for done, run in enumerate(runs):
            waiting = partial(tell, Progress(f"{run.label}: {run.name}", done, len(runs) + 1))
            fields = run_alone(run.task, waiting) if run.alone else run_here(run.task, waiting)
            tree = fields.pop("tree", None)
            later = replace(found, **changes(found, run, fields))
            if folder and tree and later.best(run.label) == later.row(run.label, run.name):
                file = files.tree_files(folder, games)[run.label]
                files.write_tree(tree, games[run.label], file)
            found = later
            if folder:
                files.write_data(found, folder)
        found = replace(found, complete=True)
        if folder:
            tell(Progress("drawing the charts", len(runs), len(runs) + 1))
            files.write_all(found, folder, with_claims=claims)
    except KeyboardInterrupt:
        if folder and found is not start:
            files.write_all(found, folder, with_claims=claims)
        raise Interrupted(None if found is start else found) from None
    return found


def _resumed(new: Report, folder: Path) -> Report:
    """With the runs that `folder` holds, if they belong in the same table as those of `new`."""
    old = Report.load(folder)
    for part, words in (("lists", "lists"), ("settings", "options"), ("machine", "machine")):
        if getattr(old, part) != getattr(new, part):
            raise BadOption(
                f"the report in {folder} differs in its {words}, so it cannot be resumed",
                fix=("repeat its command, or start afresh without ", Option("resume")),
            )
    treeless = [
        name for name, file in files.tree_files(folder, old.lists).items() if not file.exists()
    ]
    rows = tuple(row for row in old.rows if row.list not in treeless)  # Their runs save the tree.
    return replace(new, **worth_keeping(replace(old, rows=rows)))
