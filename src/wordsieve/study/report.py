"""`report`: what takes part in a study, the runs that measure it, and the `Report` of those."""

import json
import math
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from wordsieve.errors import BadOption, BadTree
from wordsieve.files import reading
from wordsieve.game import Game
from wordsieve.messages import Option, printable, unused
from wordsieve.solver.inspect import inspect
from wordsieve.solver.settings import (
    STRATEGIES,
    Interrupted,
    Options,
    Progress,
    Settings,
    StrategyOption,
)
from wordsieve.solver.strategies.own import strategy_name
from wordsieve.solver.strategies.tuning import as_text
from wordsieve.solver.verify import verify
from wordsieve.study import measures, pages
from wordsieve.study.folder import Folder
from wordsieve.study.isolation import Task, run_alone, run_here, with_peak_memory
from wordsieve.study.results import Results, Row, Trial
from wordsieve.trees.formats import TreeFile
from wordsieve.trees.tree import Tree
from wordsieve.wordlists import bundled

_Listener = Callable[[Progress], None]
TreeSource = Tree | str | os.PathLike[str]
Entrant = StrategyOption | dict[str, Tree]
"""A strategy; or a saved tree, by the name of each list that it can play."""

# Absurdle's list is left out, since the strategies do not play against its host.
USUAL_LISTS = tuple(name for name in bundled.NAMES if name != "absurdle")
# Where several lists share a template, the ablation takes one of these, or else the first.
_ABLATED = ("original", "english-7", "old-english")
_NUMBERED = "{} ({})"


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
        Folder(folder, {}).write_all(self, with_claims=claims)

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
    entrants = _name_entrants(strategies, trees, named)
    if tuning and "adaptive" not in entrants:
        mend = Option("strategy", "adaptive")
        raise BadOption("only the adaptive strategy has anything to tune", fix=("add ", mend))
    lists = {label: _describe(label, game, tuning) for label, game in named.items()}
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
    started = Report(settings, measures.machine(next(iter(named.values()))), lists)
    folder = None if out is None else Folder(out, named)
    if resume and folder and (folder.path / "results.json").exists():
        started = _resumed(started, folder)
    runs = [*_missing_runs(started, named, entrants)]
    found = _make(runs, started, folder, claims, progress or (lambda _: None))
    if bundle and folder:
        return replace(found, notes=folder.write_submission(found))
    return found


# What takes part.


def name_games(games: Iterable[Game | str] | Game | str | None) -> dict[str, Game]:
    given = USUAL_LISTS if games is None else [games] if isinstance(games, Game | str) else games
    named: dict[str, Game] = {}
    for game in dict.fromkeys(g if isinstance(g, Game) else Game.load(g) for g in given):
        named[unused(game.label, named, _NUMBERED)] = game
    if not named:
        raise BadOption("a report needs a list", fix="name one, or leave them out for all")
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
        **({"own": True} if game.name is None else {}),
        **({"alphabet": [*game.alphabet]} if game.alphabet else {}),
        **({"weights": [*game.weights]} if game.weights else {}),
    }


def _name_entrants(
    strategies: Iterable[StrategyOption] | StrategyOption,
    trees: Iterable[TreeSource] | TreeSource,
    games: Mapping[str, Game],
) -> dict[str, Entrant]:
    """The built-in strategies in their usual order, then the user's own, then the trees."""
    given = [strategies] if isinstance(strategies, str) or callable(strategies) else strategies
    asked = [Settings.of({"strategy": one}, time_limit=None).strategy for one in given]
    named: dict[str, Entrant] = {name: name for name in STRATEGIES if name in asked}
    own: list[tuple[str, Entrant]] = [(strategy_name(f), f) for f in asked if callable(f)]
    for source in [trees] if isinstance(trees, Tree | str | os.PathLike) else trees:
        name = f"{source.opener} tree" if isinstance(source, Tree) else printable(Path(source).name)
        own.append((name, _by_list(name, source, games)))
    for name, entrant in own:
        named[unused(name, [*STRATEGIES, *named], _NUMBERED)] = entrant
    if not named:
        raise BadOption("a report needs a strategy", fix=f"use {', '.join(STRATEGIES)}")
    return named


def _by_list(name: str, source: TreeSource, games: Mapping[str, Game]) -> dict[str, Tree]:
    read = (lambda _: source) if isinstance(source, Tree) else TreeFile(source).parse
    if (header := read(None).header) and header.clues:
        raise BadOption(f"{name} starts in the middle of a game", fix="give a tree of a whole game")
    fitting = {}
    for label, game in games.items():
        with suppress(BadTree):  # Some formats are read in the game's spelling, and may not fit it.
            if verify(tree := read(game), game).valid:
                fitting[label] = tree
    if not fitting:
        mend = "add its own with ", Option("list"), " or ", Option("answers")
        raise BadOption(f"{name} is valid for none of the report's games", fix=mend)
    return fitting


# The runs: which are still to make, making them, and where each one's result goes.


class _Run(NamedTuple):
    """`part` is the field of the results that it adds to. It has a process `alone`, if it can."""

    part: str
    label: str
    name: str
    task: Task
    alone: bool = True


def _resumed(new: Report, folder: Folder) -> Report:
    """With the runs of `folder` that did not fail, if they belong in the same table as `new`."""
    old = Report.load(folder.path)
    for part, words in (("lists", "lists"), ("settings", "options"), ("machine", "machine")):
        if getattr(old, part) != getattr(new, part):
            raise BadOption(
                f"the report in {folder.path} differs in its {words}, so it cannot be resumed",
                fix=("repeat its command, or start afresh without ", Option("resume")),
            )
    # A user's function or tree may have changed. A list whose tree is gone needs its runs again.
    rows = [r for r in old.rows if r.strategy in STRATEGIES and folder.trees[r.list].exists()]
    return replace(
        new,
        rows=tuple(row for row in rows if not row.error),
        ablation=tuple(trial for trial in old.ablation if not trial.error),
        adaptations=old.adaptations,
        funnels={name: found for name, found in old.funnels.items() if "error" not in found},
        most_wins={name: found for name, found in old.most_wins.items() if "error" not in found},
        probes={} if "error" in old.probes else old.probes,
    )


def _missing_runs(
    results: Results, games: Mapping[str, Game], entrants: Mapping[str, Entrant]
) -> Iterator[_Run]:
    settings, held = results.settings, {(row.list, row.strategy) for row in results.rows}
    for label, game in games.items():
        for name, entrant in entrants.items():
            if (label, name) not in held and (task := _row_task(label, game, entrant, settings)):
                yield _Run("rows", label, name, task, alone=name in STRATEGIES)

    adaptive, optimal = _options("adaptive", settings), _options("optimal", settings)
    # There are two searches for wins on each list, so all but the featured get less time.
    limit = settings["time_limit"]
    brief: Options = {**optimal, "time_limit": None if limit is None else limit / 5}
    ample: Options = {**optimal, "time_limit": None} if settings.get("prove_wins") else optimal
    by_template: dict[str, str] = {}
    for label in sorted(games, key=lambda label: label not in _ABLATED):
        by_template.setdefault(results.lists[label]["template"], label)
    examples = by_template.values()
    for label, game in games.items():
        if "optimal" in entrants and label not in results.most_wins:
            options = ample if label in results.featured else brief
            yield _Run("most_wins", label, "most wins", partial(measures.most_wins, game, options))
        mapped = "adaptive" in entrants and (label in examples or game.name is None)
        if mapped and label not in results.funnels:
            yield _Run("funnels", label, "pruning layers", partial(measures.layers, game, adaptive))
        if settings["ablation"] and label in examples and not results.trial(label):
            task = partial(measures.ablate, label, game, adaptive)
            yield _Run("ablation", label, "ablation", task)
        if label == "original" and results.lists[label]["as_bundled"] and not results.probes:
            yield _Run("probes", label, "claims", partial(measures.probe, game, optimal))


def _row_task(label: str, game: Game, entrant: Entrant, settings: Mapping[str, Any]) -> Task | None:
    if isinstance(entrant, dict):
        return partial(measures.saved_tree, game, entrant[label]) if label in entrant else None
    seeds = [settings["seed"] + n for n in range(settings["seeds"] if entrant == "random" else 1)]
    task = partial(measures.strategy, game, _options(entrant, settings), seeds)
    return task if callable(entrant) else partial(with_peak_memory, task)


def _options(strategy: StrategyOption, settings: Mapping[str, Any]) -> Options:
    return {
        "strategy": strategy,
        "time_limit": settings["time_limit"],
        "threads": settings["threads"],
        "memory": settings["memory"],
        "tuning": settings["tuning"] if strategy == "adaptive" else None,
    }


def _make(
    runs: list[_Run], start: Report, folder: Folder | None, claims: bool, tell: _Listener
) -> Report:
    """Makes the runs in turn, and saves after each."""
    found = start
    try:
        for done, run in enumerate(runs):
            waiting = partial(tell, Progress(f"{run.label}: {run.name}", done, len(runs) + 1))
            fields = run_alone(run.task, waiting) if run.alone else run_here(run.task, waiting)
            tree = fields.pop("tree", None)
            later = replace(found, **_changes(found, run, fields))
            if folder and tree and later.best(run.label) == later.row(run.label, run.name):
                folder.write_tree(run.label, tree)
            found = later
            if folder:
                folder.write_data(found)
        found = replace(found, complete=True)
        if folder:
            tell(Progress("drawing the charts", len(runs), len(runs) + 1))
            folder.write_all(found, with_claims=claims)
    except KeyboardInterrupt:
        if folder and found is not start:
            folder.write_all(found, with_claims=claims)
        raise Interrupted(None if found is start else found) from None
    return found


def _changes(results: Results, run: _Run, found: dict[str, Any]) -> dict[str, Any]:
    """The fields of `results` that change with what `run` has found."""
    match run.part:
        case "rows":
            rows = [*results.rows, Row(run.label, run.name, **found)]
            lists, strategies = [*results.lists], results.strategies
            rows.sort(key=lambda row: (lists.index(row.list), strategies.index(row.strategy)))
            return {"rows": tuple(_with_gap(row, rows) for row in rows)}
        case "ablation":
            trials = found.get("trials") or [Trial(run.label, "", {}, **found)]
            return {
                "ablation": (*results.ablation, *(t for t in trials if not t.context)),
                "adaptations": (*results.adaptations, *(t for t in trials if t.context)),
            }
        case "probes":
            return {"probes": found}
    return {run.part: {**getattr(results, run.part), run.label: found}}


def _with_gap(row: Row, rows: list[Row]) -> Row:
    peers = [peer for peer in rows if (peer.list, peer.status) == (row.list, "done")]
    if row.status != "done" or not (bound := max(peer.lower_bound for peer in peers)):
        return row
    met = any(peer.total == bound and not peer.over_limit for peer in peers)
    return replace(row, gap=row.total / bound - 1, gap_to="optimum" if met else "lower bound")
