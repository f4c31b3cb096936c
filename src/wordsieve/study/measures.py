"""The measurements of a study. Each is a task that returns the fields of a result."""

import math
import platform
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import pairwise
from typing import Any

from wordsieve import __version__, system
from wordsieve.game import Game, score
from wordsieve.solver.engine import lexicon_of
from wordsieve.solver.settings import Options
from wordsieve.solver.solve import solve
from wordsieve.solver.strategies.adaptive import funnels
from wordsieve.study.results import EARLY
from wordsieve.trees import Tree

_BRANCHES = (6, 3)  # How many of the largest a row keeps, on the top levels of its tree.


def strategy(game: Game, options: Options, seeds: Sequence[int]) -> dict[str, Any]:
    """The fields of a `Row`, but for its gap: the mean of a tree for each seed."""
    figures, seconds = Figures(game), 0.0
    for seed in seeds:
        seeded: Options = {**options, "seed": seed}
        solution = solve(game.start(), **seeded)
        seconds += solution.seconds
        if solution.tree is None:
            return {"status": "no tree", "proven": solution.proven, "seconds": round(seconds, 4)}
        figures.add(solution.tree)
    effort = {name: getattr(solution, name) for name in ("proven", "lower_bound", "nodes")}
    return {**figures.fields(), **effort, "seconds": round(seconds / len(seeds), 4)}


def saved_tree(game: Game, tree: Tree) -> dict[str, Any]:
    (figures := Figures(game)).add(tree)
    return figures.fields()


class Figures:
    """Sums by turn over valid trees of one game."""

    def __init__(self, game: Game) -> None:
        self._limit = game.max_guesses
        self._weights = dict(
            zip(game.answers, game.weights or [1] * len(game.answers), strict=True)
        )
        self._wins: Counter[int] = Counter()
        self._playing: Counter[int] = Counter()  # The weight of the games that reach the turn.
        self._unknown: dict[int, float] = defaultdict(float)  # Their bits before it, by weight.
        self._totals: list[int] = []
        self._top: tuple[tuple[int, str, str, int], ...] = ()

    def add(self, tree: Tree) -> None:
        """Words of weights w, which sum to W, hold W log W - Σ w log w bits between them."""
        nodes, turns = tree.nodes, [0]
        for number, node in enumerate(nodes):
            turns += [turns[number] + 1] * len(node.branches)
        words, weight, logs = [0] * len(nodes), [0] * len(nodes), [0.0] * len(nodes)
        for number, own in self._winning_nodes(tree):
            words[number], weight[number], logs[number] = 1, own, own * math.log2(own)
            self._wins[turns[number]] += 1
        for number in reversed(range(len(nodes))):
            for child in nodes[number].branches.values():
                words[number] += words[child]
                weight[number] += weight[child]
                logs[number] += logs[child]
            self._playing[turns[number]] += weight[number]
            self._unknown[turns[number]] += (
                weight[number] * math.log2(weight[number]) - logs[number]
            )
        self._totals.append(sum(weight))
        self._top = tuple(_top(tree, words))

    def fields(self) -> dict[str, Any]:
        trees, turns, weight = len(self._totals), range(len(self._playing)), self._playing[0]
        wins, games = [self._wins[turn] for turn in turns], trees * len(self._weights)
        unknown = [*(self._unknown[turn] for turn in turns), 0]
        gains = ((was - now) / self._playing[t] for t, (was, now) in enumerate(pairwise(unknown)))

        def per_tree(count: int) -> float:
            return count if trees == 1 else round(count / trees, 4)

        one = {"opener": self._top[0][2], "top": self._top}
        return {
            "total": per_tree(sum(self._totals)),
            "mean": sum(self._totals) / weight,
            "worst": len(wins),
            "distribution": tuple(map(per_tree, wins)),
            "within_4": sum(wins[:4]) / games,
            "within_limit": sum(wins[: self._limit]) / games,
            "over_limit": per_tree(games - sum(wins[: self._limit])),
            "bits_by_turn": tuple(round(gain, 4) for gain in gains),
            "bits_left": tuple(round(bits / weight, 4) for bits in unknown),
            **(one if trees == 1 else {"totals_by_seed": tuple(self._totals)}),
        }

    def _winning_nodes(self, tree: Tree) -> Iterator[tuple[int, int]]:
        """Each answer's node and weight. Only one that is guessed in several places is played."""
        places = {node.guess: number for number, node in enumerate(tree.nodes)}
        times = Counter(node.guess for node in tree.nodes)
        for answer, weight in self._weights.items():
            number = places[answer] if times[answer] == 1 else 0
            while (node := tree.nodes[number]).guess != answer:
                number = node.branches[score(node.guess, answer)]
            yield number, weight


def _top(
    tree: Tree, words: Sequence[int], number: int = 0, depth: int = 0, pattern: str = ""
) -> Iterator[tuple[int, str, str, int]]:
    node = tree.nodes[number]
    yield depth, pattern, str(node.guess), words[number]
    largest = sorted(node.branches.items(), key=lambda branch: -words[branch[1]])
    for key, child in largest[: (*_BRANCHES, 0)[depth]]:
        yield from _top(tree, words, child, depth + 1, key)


def most_wins(game: Game, options: Options) -> dict[str, Any]:
    """By number of guesses, the most games that a search can win within it."""
    found = {}
    for_wins: Options = {**options, "objective": "wins"}
    for guesses in EARLY:
        plain = replace(game, weights=None, max_guesses=guesses)  # These wins count words.
        best = solve(plain.start(), **for_wins)
        found[str(guesses)] = {"wins": best.wins, "proven": best.proven, "opener": best.opener}
    return found


def layers(game: Game, options: Options) -> dict[str, Any]:
    """What each pruning layer leaves on each turn of the adaptive tree."""
    tree = solve(game.start(), **options).tree
    assert tree is not None  # Only the optimal strategy can answer that there is none.
    return {"turns": tuple(map(asdict, funnels(tree, options.get("tuning"))))}


def machine(game: Game) -> dict[str, str]:
    return {
        "processor": system.processor(),
        "kernel": lexicon_of(game).kernel,
        "system": platform.system(),
        "python": platform.python_version(),
        "wordsieve": __version__,
    }
