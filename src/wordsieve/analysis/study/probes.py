"""The measurements that only the claims need, on the lists that they were made for."""

import math
import random
import statistics
import timeit
import tracemalloc
from typing import Any

from wordsieve.game import Game, Position
from wordsieve.solver import solve, suggest
from wordsieve.solver.funnels import LAYERS, funnels
from wordsieve.solver.settings import Options
from wordsieve.trees import Tree, formats

ALPHAS = (0.8, 1.0, 1.2)
THRESHOLD_BITS = 5.0
CHOICE_CANDIDATES = 2000


def probe(game: Game, options: Options) -> dict[str, Any]:
    """`options` are the optimal strategy's."""
    start = game.start()
    adaptive: Options = {**options, "strategy": "adaptive"}
    opener = solve(start, **adaptive).opener
    best = solve(start, opener=opener, **options)
    assert best.tree is not None  # The adaptive tree is one.
    in_four = solve(game.with_rules(max_guesses=4).start(), **options)
    return {
        **_openers(start),
        **_alphas(start, best.tree),
        **_sizes(best.tree),
        "tree_opener": opener,
        "tree_mean": best.mean,
        "tree_worst": best.worst,
        "tree_within_3": sum(best.distribution[:3]) / best.answers,
        "four_is_enough": in_four.feasible and not in_four.over_limit,
        "four_is_settled": in_four.proven,
        "choice_seconds": _time_of_one_choice(game),
    }


def _openers(start: Position) -> dict[str, Any]:
    ranked = list(suggest(start, strategy="entropy", top=len(start.allowed)))
    place = [opener.guess for opener in ranked].index("crane")
    return {
        "entropy": math.log2(len(start.candidates)),
        "best_opener": ranked[0].guess,
        "best_bits": ranked[0].bits,
        "crane_bits": ranked[place].bits,
        "crane_place": place + 1,
        "below_threshold": sum(opener.bits < THRESHOLD_BITS for opener in ranked) / len(ranked),
    }


def _alphas(start: Position, tree: Tree) -> dict[str, Any]:
    greedy = {"by_letters": None, "by_gain": 1}
    layer = LAYERS.index("threshold")
    return {
        "first_by_alpha": [
            suggest(start, top=1, strategy="adaptive", tuning={**greedy, "alpha": alpha})[0].guess
            for alpha in ALPHAS
        ],
        "passing_by_alpha": [
            funnels(tree, {"alpha": alpha}, turns=1)[0].alone[layer] for alpha in ALPHAS
        ],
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
    loaded = formats.loads(binary)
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


def _time_of_one_choice(game: Game) -> float:
    """Of the guess with the most gain, among every legal one, on one thread."""
    sample = random.Random(0).sample(game.answers, CHOICE_CANDIDATES)
    position = Game.from_words(sample, game.guesses).start()
    times = timeit.repeat(
        lambda: suggest(position, top=1, strategy="entropy", threads=1), number=1, repeat=5
    )
    return statistics.median(times)
