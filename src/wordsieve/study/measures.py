"""The measurements of a study. Each is a task that returns the fields of a result."""

import math
import platform
import random
import time
import timeit
import tracemalloc
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import pairwise
from typing import Any

from wordsieve import __version__, system
from wordsieve.game import Game, Position
from wordsieve.method.templates import TEMPLATES, alpha_by_size
from wordsieve.solver.engine import lexicon_of
from wordsieve.solver.inspect import inspect
from wordsieve.solver.settings import Options, Progress
from wordsieve.solver.solve import solve
from wordsieve.solver.strategies.adaptive import LAYERS, funnels
from wordsieve.study.results import EARLY, Trial
from wordsieve.trees.formats import loads
from wordsieve.trees.header import Header
from wordsieve.trees.replay import Replay
from wordsieve.trees.tree import Tree

_BRANCHES = (6, 3)  # How many of the largest a row keeps, on the top levels of its tree.
_WIDTHS = range(1, 6)  # Of the narrow shortlists on which each adaptation is measured.
# Of the probes, as templates/claims.txt.j2 names them.
_ALPHAS, _THRESHOLD_BITS, _CHOICE_CANDIDATES = (0.8, 1.0, 1.2), 5.0, 2000


def strategy(game: Game, options: Options, seeds: Sequence[int]) -> dict[str, Any]:
    """The fields of a `Row`, but for its gap, and the best `tree`. Each seed gives a tree."""
    figures, seconds, best = Figures(game), 0.0, None
    for seed in seeds:
        seeded: Options = {**options, "seed": seed}
        solution = solve(game.start(), **seeded)
        seconds += solution.seconds
        # The rows serve, since writing out a hundred trees would be most of a study's time.
        if not (rows := solution._rows):
            return {"status": "no tree", "proven": solution.proven, "seconds": round(seconds, 4)}
        won = [game._weight_of[game.guesses[guess]] if wins else 0 for _, _, guess, wins in rows]
        figures.add([parent for parent, *_ in rows], won)
        if not best or (solution.over_limit, solution.total) < (best.over_limit, best.total):
            best = solution
    assert best is not None
    effort = {name: getattr(solution, name) for name in ("proven", "lower_bound", "nodes")}
    return {**figures.fields(best.tree), **effort, "seconds": round(seconds / len(seeds), 4)}


def saved_tree(game: Game, tree: Tree) -> dict[str, Any]:
    """The fields of a `Row`, and the `tree`, which must be valid for the game."""
    nodes, winners, figures = tree.nodes, Replay(tree, game).wins, Figures(game)
    parents = [-1, *(number for number, node in enumerate(nodes) for _ in node.branches)]
    won = [game._weight_of[node.guess] if n in winners else 0 for n, node in enumerate(nodes)]
    figures.add(parents, won)
    return figures.fields(tree)


class Figures:
    """Sums by turn over valid trees of one game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._wins: Counter[int] = Counter()
        self._playing: Counter[int] = Counter()  # The weight of the games that reach the turn.
        self._unknown: dict[int, float] = defaultdict(float)  # Their bits before it, by weight.
        self._totals: list[int] = []

    def add(self, parents: Sequence[int], won: Sequence[int]) -> None:
        """A tree, as each node's parent and the weight won there. Parents come first.

        Words of weights w, which sum to W, hold W log W - Σ w log w bits between them.
        """
        turns = [0]
        for parent in parents[1:]:
            turns.append(turns[parent] + 1)
        self._wins.update(turn for turn, own in zip(turns, won, strict=True) if own)
        weight, logs = [*won], [own * math.log2(own or 1) for own in won]
        for number in reversed(range(len(parents))):
            self._playing[turns[number]] += (whole := weight[number])
            self._unknown[turns[number]] += whole * math.log2(whole) - logs[number]
            if number:
                weight[parents[number]] += whole
                logs[parents[number]] += logs[number]
        self._totals.append(sum(weight))

    def fields(self, best: Tree) -> dict[str, Any]:
        game, trees, turns = self._game, len(self._totals), range(len(self._playing))
        wins, games = [self._wins[turn] for turn in turns], trees * len(game.answers)
        unknown, weight = [*(self._unknown[turn] for turn in turns), 0], self._playing[0]
        gains = ((was - now) / self._playing[t] for t, (was, now) in enumerate(pairwise(unknown)))

        def per_tree(count: int) -> float:
            return count if trees == 1 else round(count / trees, 4)

        shape = {"opener": str(best.opener), "top": tuple(_top(best, game.start()))}
        return {
            "tree": Tree(best.nodes, best.strategy, Header.of(game.start())).dumps("binary"),
            "total": per_tree(sum(self._totals)),
            "mean": sum(self._totals) / weight,
            "worst": len(wins),
            "distribution": tuple(map(per_tree, wins)),
            "within_4": sum(wins[:4]) / games,
            "within_limit": sum(wins[: game.max_guesses]) / games,
            "over_limit": per_tree(games - sum(wins[: game.max_guesses])),
            "bits_by_turn": tuple(round(gain, 4) for gain in gains),
            "bits_left": tuple(round(bits / weight, 4) for bits in unknown),
            **(shape if trees == 1 else {"totals_by_seed": tuple(self._totals)}),
        }


def _top(tree: Tree, position: Position, number: int = 0) -> Iterator[tuple[int, str, str, int]]:
    """The node of that number, which is at `position`, and the largest branches below it."""
    node, depth = tree.nodes[number], len(position.clues)
    pattern = position.clues[-1].pattern if depth else ""
    yield depth, pattern, str(node.guess), len(position.candidates)
    if depth < len(_BRANCHES):
        groups = position.split(node.guess)
        largest = sorted(node.branches, key=lambda shown: -len(groups[shown]))
        for shown in largest[: _BRANCHES[depth]]:
            yield from _top(tree, position.after(node.guess, shown), node.branches[shown])


def most_wins(game: Game, options: Options) -> dict[str, Any]:
    """By number of guesses, the most games that a search can win within it."""
    found = {}
    for_wins: Options = {**options, "objective": "wins"}
    for guesses in EARLY:
        plain = replace(game, weights=None, max_guesses=guesses)  # These wins count words.
        if (best := solve(plain.start(), strategy="entropy")).over_limit:
            best = solve(plain.start(), **for_wins)
        proven = best.proven or not best.over_limit
        found[str(guesses)] = {"wins": best.wins, "proven": proven, "opener": best.opener}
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


# The ablation: adaptive's search, again and again, with one setting changed each time.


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
            change = on | {name: value for name, value in narrow.items() if name not in on}
            yield Trial(label, setting, change, bool(on), context=context), game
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


# The probes: the claims of templates/claims.txt.j2, measured on the list that they were made for.


def probe(game: Game, options: Options) -> dict[str, Any]:
    """The figures that only the claims need. `options` are the optimal strategy's."""
    start = game.start()
    adaptive: Options = {**options, "strategy": "adaptive"}
    opener = solve(start, **adaptive).opener
    best = solve(start, opener=opener, **options)
    assert best.tree is not None  # The adaptive tree is one.
    in_four = solve(game.with_rules(max_guesses=4).start(), **options)
    return {
        **_openers(start, best.tree),
        **_sizes(best.tree),
        "tree_opener": opener,
        "tree_mean": best.mean,
        "tree_worst": best.worst,
        "tree_within_3": sum(best.distribution[:3]) / best.answers,
        "four_is_enough": bool(in_four.feasible),
        "four_is_settled": in_four.proven,
    }


def _openers(start: Position, tree: Tree) -> dict[str, Any]:
    from wordsieve.advice.suggest import suggest  # Or it would count in every row's peak memory.

    ranked = list(suggest(start, strategy="entropy", top=len(start.allowed)))
    place = [opener.guess for opener in ranked].index("crane")
    sample = random.Random(0).sample(start.candidates, _CHOICE_CANDIDATES)
    among = Game.from_words(sample, start.allowed).start()
    choice = timeit.Timer(lambda: suggest(among, top=1, strategy="entropy", threads=1))
    tunings = [{"by_letters": None, "by_gain": 1, "alpha": alpha} for alpha in _ALPHAS]
    by_alpha: list[Options] = [{"strategy": "adaptive", "tuning": tuning} for tuning in tunings]
    alone = [funnels(tree, {"alpha": alpha}, turns=1)[0].alone for alpha in _ALPHAS]
    return {
        "entropy": math.log2(len(start.candidates)),
        "best_opener": ranked[0].guess,
        "best_bits": ranked[0].bits,
        "crane_bits": ranked[place].bits,
        "crane_place": place + 1,
        "below_threshold": sum(opener.bits < _THRESHOLD_BITS for opener in ranked) / len(ranked),
        "choice_seconds": sorted(choice.repeat(5, 1))[2],
        "first_by_alpha": [suggest(start, top=1, **greedy)[0].guess for greedy in by_alpha],
        "passing_by_alpha": [counts[LAYERS.index("threshold")] for counts in alone],
    }


def _sizes(tree: Tree) -> dict[str, Any]:
    kinds: dict[object, int] = {}
    kind_of: dict[int, int] = {}
    for number, node in reversed(list(enumerate(tree.nodes))):
        shape = node.guess, tuple((key, kind_of[child]) for key, child in node.branches.items())
        kind_of[number] = kinds.setdefault(shape, len(kinds))

    paths: list[tuple[str, ...]] = [()]
    for number, node in enumerate(tree.nodes):
        paths += [(*paths[number], pattern) for pattern in node.branches]
    lookups = timeit.timeit(lambda: list(map(tree.next_guess, paths)), number=1)

    binary = tree.dumps("binary")
    tracemalloc.start()
    loaded = loads(binary)
    objects = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return {
        "tree_nodes": len(loaded.nodes),
        "distinct_subtrees": len(kinds),
        "json_bytes": len(tree.dumps("json")),
        "binary_bytes": len(binary),
        "object_bytes": objects,
        "lookup_seconds": lookups / len(paths),
    }
