"""What takes part in a study, which runs are still to make, and where each one's result goes."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from wordsieve.errors import BadOption, BadTree
from wordsieve.game import Game
from wordsieve.messages import Option, printable, unused
from wordsieve.solver.inspect import inspect
from wordsieve.solver.settings import STRATEGIES, Options, Settings, StrategyOption
from wordsieve.solver.strategies.own import strategy_name
from wordsieve.solver.verify import verify
from wordsieve.study import measures, probes
from wordsieve.study.isolation import Task, with_peak_memory
from wordsieve.study.results import Results, Row, Trial
from wordsieve.trees.formats import TreeFile
from wordsieve.trees.tree import Tree
from wordsieve.wordlists import bundled

TreeSource = Tree | str | os.PathLike[str]
Entrant = StrategyOption | dict[str, Tree]
"""A strategy; or a saved tree, by the name of each list that it can play."""

# Absurdle's list is left out, since the strategies do not play against its host.
USUAL_LISTS = tuple(name for name in bundled.NAMES if name != "absurdle")
# Where several lists share a template, the ablation takes one of these, or else the first.
_ABLATED = ("original", "english-7", "old-english")
_NUMBERED = "{} ({})"


class Run(NamedTuple):
    """`part` is the field of the results that it adds to. It has a process `alone`, if it can."""

    part: str
    label: str
    name: str
    task: Task
    alone: bool = True


def name_games(games: Iterable[Game | str] | Game | str | None) -> dict[str, Game]:
    given = USUAL_LISTS if games is None else [games] if isinstance(games, Game | str) else games
    named: dict[str, Game] = {}
    for game in dict.fromkeys(g if isinstance(g, Game) else Game.load(g) for g in given):
        named[unused(game.label, named, _NUMBERED)] = game
    if not named:
        raise BadOption("a report needs a list", fix="name one, or leave them out for all")
    return named


def describe(label: str, game: Game, tuning: Mapping[str, object] | None) -> dict[str, Any]:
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


def name_entrants(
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


def missing_runs(
    results: Results, games: Mapping[str, Game], entrants: Mapping[str, Entrant]
) -> Iterator[Run]:
    settings, held = results.settings, {(row.list, row.strategy) for row in results.rows}
    for label, game in games.items():
        for name, entrant in entrants.items():
            if (label, name) not in held and (task := _row_task(label, game, entrant, settings)):
                yield Run("rows", label, name, task, alone=name in STRATEGIES)

    adaptive, optimal = _options("adaptive", settings), _options("optimal", settings)
    # There are two searches for wins on each list, so all but the featured get less time.
    brief: Options = {**optimal, "time_limit": (limit := settings["time_limit"]) and limit / 5}
    ample: Options = {**optimal, "time_limit": None} if settings.get("prove_wins") else optimal
    last_first = sorted(games, key=lambda label: label not in _ABLATED)[::-1]
    examples = {results.lists[label]["template"]: label for label in last_first}.values()
    for label, game in games.items():
        if "optimal" in entrants and label not in results.most_wins:
            options = ample if label in results.featured else brief
            yield Run("most_wins", label, "most wins", partial(measures.most_wins, game, options))
        mapped = "adaptive" in entrants and (label in examples or game.name is None)
        if mapped and label not in results.funnels:
            yield Run("funnels", label, "pruning layers", partial(measures.layers, game, adaptive))
        if settings["ablation"] and label in examples and not results.trial(label):
            task = partial(measures.ablate, label, game, adaptive)
            yield Run("ablation", label, "ablation", task)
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
