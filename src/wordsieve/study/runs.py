"""A study's runs: which are still to make, and where each one's result goes."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from wordsieve.game import Game
from wordsieve.solver.settings import STRATEGIES, Options, StrategyOption
from wordsieve.study import measures, probes
from wordsieve.study.ablation import ablate
from wordsieve.study.entrants import Entrant
from wordsieve.study.isolation import Task, with_peak_memory
from wordsieve.study.results import Results, Row, Trial

# Where several lists share a template, the ablation takes one of these, or else the first.
_ABLATED = ("original", "english-7", "old-english")


class Run(NamedTuple):
    """`part` is the field of the results that it adds to. It has a process `alone`, if it can."""

    part: str
    label: str
    name: str
    task: Task
    alone: bool = True


def missing_runs(
    results: Results, games: Mapping[str, Game], entrants: Mapping[str, Entrant]
) -> Iterator[Run]:
    settings, held = results.settings, {(row.list, row.strategy) for row in results.rows}
    for label, game in games.items():
        for name, entrant in entrants.items():
            if (label, name) not in held and (task := _row_task(label, game, entrant, settings)):
                yield Run("rows", label, name, task, alone=name in STRATEGIES)

    adaptive, optimal = _options("adaptive", settings), _options("optimal", settings)
    # There are two searches for wins on each list, so all but the featured one get less time.
    brief: Options = {**optimal, "time_limit": (limit := settings["time_limit"]) and limit / 5}
    last_first = sorted(games, key=lambda label: label not in _ABLATED)[::-1]
    examples = {results.lists[label]["template"]: label for label in last_first}.values()
    for label, game in games.items():
        if "optimal" in entrants and label not in results.most_wins:
            options = optimal if label == results.featured else brief
            yield Run("most_wins", label, "most wins", partial(measures.most_wins, game, options))
        mapped = "adaptive" in entrants and (label in examples or game.name is None)
        if mapped and label not in results.funnels:
            yield Run("funnels", label, "pruning layers", partial(measures.layers, game, adaptive))
        if settings["ablation"] and label in examples and not results.trial(label):
            yield Run("ablation", label, "ablation", partial(ablate, label, game, adaptive))
        if label == "original" and results.lists[label]["as_bundled"] and not results.probes:
            yield Run("probes", label, "claims", partial(probes.probe, game, optimal))


def changes(results: Results, run: Run, found: dict[str, Any]) -> dict[str, Any]:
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


def worth_keeping(old: Results) -> dict[str, Any]:
    """The runs that did not fail. A user's function or tree may have changed, so is run again."""
    return {
        "rows": tuple(row for row in old.rows if not row.error and row.strategy in STRATEGIES),
        "ablation": tuple(trial for trial in old.ablation if not trial.error),
        "adaptations": old.adaptations,
        "funnels": {name: found for name, found in old.funnels.items() if "error" not in found},
        "most_wins": {name: found for name, found in old.most_wins.items() if "error" not in found},
        "probes": {} if "error" in old.probes else old.probes,
    }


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


def _with_gap(row: Row, rows: list[Row]) -> Row:
    peers = [peer for peer in rows if (peer.list, peer.status) == (row.list, "done")]
    if row.status != "done" or not (bound := max(peer.lower_bound for peer in peers)):
        return row
    met = any(peer.total == bound and not peer.over_limit for peer in peers)
    return replace(row, gap=row.total / bound - 1, gap_to="optimum" if met else "lower bound")
