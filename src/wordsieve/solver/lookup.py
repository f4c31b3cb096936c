"""Advice read from a tree, with no table and no search."""

from wordsieve.game import Position, score
from wordsieve.solver.advice import Advice, suggestion_of
from wordsieve.trees import Node, Tally, Tree


def advice_from(tree: Tree, position: Position) -> Advice | None:
    """The tree's guess here, or None if the clues leave it or the guess cannot be played."""
    node = tree.follow(position.clues)
    if node is None or node.guess not in position.allowed:
        return None
    groups = position.split(node.guess)
    tally = tally_below(tree, node, position)
    sizes = [len(group) for group in groups.values()]
    suggestion = suggestion_of(
        node.guess, sizes, node.guess in position.candidates, tally.total if tally else None
    )
    return Advice(
        position,
        tree.strategy or "tree",
        (suggestion,),
        assured=not tally.over_limit if tally else None,
    )


def tally_below(tree: Tree, node: Node, position: Position) -> Tally | None:
    """How the tree plays out from `node`, or None if it fails to reach some candidate."""
    wins = []
    level = [(node, list(position.candidates))]
    while level:
        wins.append(sum(at.guess in words for at, words in level))
        below: dict[int | None, list[str]] = {}
        for at, words in level:
            for word in words:
                if word != at.guess:
                    below.setdefault(at.branches.get(score(at.guess, word)), []).append(word)
        level = [(tree.nodes[child], words) for child, words in below.items() if child is not None]
        if None in below:
            return None
    return Tally(tuple(wins), position.guesses_left)
