"""The measurements of a study. Each is a task for a process of its own, and returns fields."""

import math
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from wordsieve.analysis.study.isolation import peak_memory
from wordsieve.game import Game, score
from wordsieve.solver import solve
from wordsieve.solver.funnels import funnels
from wordsieve.solver.settings import Options, Progress
from wordsieve.trees import Node, Tree


class _TooLong(Exception):
    pass


def measure_strategy(game: Game, options: Options) -> dict[str, Any]:
    """The fields of a `Row`, but for its gap."""
    solution = solve(game.start(), **options)
    cost = {"seconds": round(solution.seconds, 4), "peak_memory": peak_memory()}
    if solution.tree is None:
        return {"status": "no tree", "proven": solution.proven, **cost}
    return {
        "opener": solution.opener,
        "distribution": solution.distribution,
        "proven": solution.proven,
        "lower_bound": solution.lower_bound,
        "nodes": solution.nodes,
        "bits": bits_by_turn(solution.tree, game.answers),
        **cost,
    }


def average(game: Game, runs: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """The fields of a `Row`, from one result of `measure_strategy` or from one for each seed."""
    if unfinished := [run for run in runs if "status" in run]:
        return dict(unfinished[0])

    def summed(name: str) -> list[float]:
        return list(map(sum, zip_longest(*(run[name] for run in runs), fillvalue=0)))

    def per_run(count: float) -> float:
        return count if len(runs) == 1 else round(count / len(runs), 4)

    wins, games = summed("distribution"), len(runs) * len(game.answers)
    totals = [sum(turn * won for turn, won in enumerate(run["distribution"], 1)) for run in runs]
    in_time = sum(wins[: game.max_guesses])
    return {
        **{name: runs[0][name] for name in ("proven", "lower_bound", "nodes")},
        "opener": runs[0]["opener"] if len(runs) == 1 else None,
        "total": per_run(sum(totals)),
        "mean": sum(totals) / games,
        "worst": len(wins),
        "distribution": tuple(map(per_run, wins)),
        "within_4": sum(wins[:4]) / games,
        "within_limit": in_time / games,
        "over_limit": per_run(games - in_time),
        "seconds": per_run(sum(run["seconds"] for run in runs)),
        "peak_memory": max(run["peak_memory"] for run in runs),
        "bits_by_turn": tuple(
            round(bits / sum(wins[turn:]), 4) for turn, bits in enumerate(summed("bits"))
        ),
        "totals_by_seed": tuple(totals) if len(runs) > 1 else (),
    }


def bits_by_turn(tree: Tree, answers: Sequence[str]) -> list[float]:
    """The bits that each turn reveals, summed over the games. They add up to n log2 n."""
    bits = []
    level = [(tree.nodes[0], answers)]
    while level:
        terms: list[float] = []
        below: list[tuple[Node, Sequence[str]]] = []
        for node, words in level:
            groups = defaultdict(list)
            for word in words:
                groups[score(node.guess, word)].append(word)
            terms += [len(group) * math.log2(len(words) / len(group)) for group in groups.values()]
            below += [(tree.nodes[child], groups[key]) for key, child in node.branches.items()]
        bits.append(math.fsum(terms))
        level = below
    return bits


def measure_trial(game: Game, options: Options, patience: float) -> dict[str, Any]:
    """The fields of a `Trial`. A search that passes `patience` seconds of CPU time is stopped."""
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
        "nodes": effort.nodes,
        "tried": effort.trials,
        "lookups": effort.lookups,
        "hits": effort.hits,
        "seconds": round(time.process_time() - started, 4),
    }


def measure_funnels(game: Game, options: Options) -> dict[str, Any]:
    """What each pruning layer leaves on each turn of the adaptive tree."""
    tree = solve(game.start(), **options).tree
    assert tree is not None  # Only the optimal strategy can answer that there is none.
    turns = [
        {**vars(turn), "in_sequence": list(turn.in_sequence), "alone": list(turn.alone)}
        for turn in funnels(tree, options.get("tuning"))
    ]
    return {"turns": turns}
