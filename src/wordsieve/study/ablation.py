"""The ablation: adaptive's search, again and again, with one setting changed each time."""

import math
import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any

from wordsieve.game import Game
from wordsieve.method.templates import TEMPLATES, alpha_by_size
from wordsieve.solver.inspect import inspect
from wordsieve.solver.settings import Options, Progress
from wordsieve.solver.solve import solve
from wordsieve.study.results import Trial

_WIDTHS = range(1, 6)


class _TooLong(Exception):
    pass


def ablate(label: str, game: Game, options: Options) -> dict[str, Any]:
    """Every trial of one list. Each context starts with its unchanged search."""
    now = asdict(inspect(game, tuning=options.get("tuning")).parameters)
    solve(game.start(), strategy="frequency")  # Or the first trial would pay to prepare the words.
    trials, patience = [], math.inf
    for trial, played in _planned(label, game, now):
        tuned: Options = {**options, "tuning": {**now, **trial.change}}
        found = measure_trial(played, tuned, patience if trial.setting else math.inf)
        trials.append(replace(trial, **found))
        if not trial.setting:
            patience = 5 + 4 * found["seconds"]
    return {"trials": trials}


def _planned(label: str, game: Game, now: Mapping[str, Any]) -> Iterator[tuple[Trial, Game]]:
    """Each setting off in turn, or on where it is off already; then where each can act."""
    by_size = alpha_by_size(len(game.answers))
    fixed = {**asdict(TEMPLATES["standard"].parameters(len(game.answers))), "alpha": 1.0}
    layers: dict[str, dict[str, object]] = {
        "legality": {"legality": False},
        "prefilter by letters": {"by_letters": None},
        "whole prefilter": {"by_letters": None, "by_gain": None},
        "threshold": {"threshold": (0.0,)},
        **{name: {name: False} for name in ("equivalence", "cache", "rescue")},
    }
    adaptations: dict[str, dict[str, object]] = {
        "α": {"alpha": 1.2 if by_size == 1 else by_size},
        "Laplace smoothing": {"laplace": now["laplace"] or 1.0},
        "position weight": {"position_weight": now["position_weight"] or 0.1},
    }
    neutral = {name: fixed[name] for on in adaptations.values() for name in on}
    switches = [(setting, off, {n: fixed[n] for n in off}) for setting, off in layers.items()]
    switches += [(setting, {n: neutral[n] for n in on}, on) for setting, on in adaptations.items()]

    yield Trial(label, "", {}), game
    for setting, off, on in switches:
        is_off = all(now[name] == value for name, value in off.items())
        yield Trial(label, setting, on if is_off else off, is_off), game
    if change := {name: value for name, value in fixed.items() if now[name] != value}:
        yield Trial(label, "template", change), game

    # A wide shortlist holds the best guess however it is ordered, and a rescue would widen it.
    for width in _WIDTHS:
        narrow, context = {**neutral, "by_gain": (width,), "rescue": False}, f"width {width}"
        for setting, on in {"": {}, **adaptations}.items():
            # The changed value comes first, where the tables look for it.
            yield Trial(label, setting, on | narrow | on, bool(on), context=context), game
    # Normal mode allows every word, so legality has nothing to remove there.
    for setting in ("", "legality"):
        change = {"legality": not setting, "rescue": False}
        yield Trial(label, setting, change, context="hard mode"), game.with_rules(mode="hard")


def measure_trial(game: Game, options: Options, patience: float) -> dict[str, Any]:
    """The figures of a `Trial`. A search that passes `patience` seconds of CPU time is stopped."""
    started = time.process_time()

    def watch(_: Progress) -> None:
        if time.process_time() - started > patience:
            raise _TooLong

    # Only on one thread do the counts repeat.
    watched: Options = {**options, "threads": 1, "progress": watch}
    try:
        solution = solve(game.start(), **watched)
    except _TooLong:
        return {"status": "stopped", "seconds": round(patience, 4)}
    effort = solution._effort
    return {
        "total": solution.total,
        "over_limit": solution.over_limit,
        **{name: getattr(effort, name) for name in ("nodes", "lookups", "hits")},
        "tried": effort.trials,
        "seconds": round(time.process_time() - started, 4),
    }
