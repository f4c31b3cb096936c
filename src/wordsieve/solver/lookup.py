"""How a tree plays out from one of its nodes, with no table and no search."""

from wordsieve.game import Position, score
from wordsieve.trees import Node, Tally, Tree


def tally_below(tree: Tree, node: Node, position: Position) -> Tally | None:
    """How the tree plays out from `node`, or None if it fails to reach some candidate."""
    turns: dict[str, int] = {}
    level = [(node, list(position.candidates))]
    turn = 0
    while level:
        turn += 1
        turns |= {at.guess: turn for at, words in level if at.guess in words}
        below: dict[int | None, list[str]] = {}
        for at, words in level:
            for word in words:
                if word != at.guess:
                    below.setdefault(at.branches.get(score(at.guess, word)), []).append(word)
        level = [(tree.nodes[child], words) for child, words in below.items() if child is not None]
        if None in below:
            return None
    return Tally.of(
        map(turns.__getitem__, position.candidates), position.guesses_left, position.weights
    )


def guesses_against(tree: Tree, position: Position, answer: str) -> tuple[str, ...]:
    """The tree's game from `position`, or none if it does not reach `answer`."""
    guesses, node = [], tree.follow(position.clues)
    while node:
        guesses.append(node.guess)
        if node.guess == answer:
            return tuple(guesses)
        child = node.branches.get(score(node.guess, answer))
        node = None if child is None else tree.nodes[child]
    return ()
