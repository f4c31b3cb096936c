"""The measurements that only the claims need, on the lists that they were made for."""

import math
import random
import timeit
import tracemalloc
from typing import Any

from wordsieve.advice.suggest import suggest
from wordsieve.game import Game, Position
from wordsieve.solver.settings import Options
from wordsieve.solver.solve import solve
from wordsieve.solver.strategies.adaptive import LAYERS, funnels
from wordsieve.trees.formats import loads
from wordsieve.trees.tree import Tree

# As templates/claims.txt.j2 names them.
_ALPHAS, _THRESHOLD_BITS, _CHOICE_CANDIDATES = (0.8, 1.0, 1.2), 5.0, 2000


def probe(game: Game, options: Options) -> dict[str, Any]:
    """`options` are the optimal strategy's."""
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
