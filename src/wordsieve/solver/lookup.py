"""How a tree plays out from one of its nodes, with no table and no search."""

from wordsieve.game import Position, score
from wordsieve.trees import Node, Tally, Tree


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
