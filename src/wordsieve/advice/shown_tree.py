"""A whole tree for a player to look through, who must not be offered a slur."""

from dataclasses import replace
from typing import NamedTuple

from wordsieve.game import Clue, Game, Position
from wordsieve.solver.settings import Options
from wordsieve.solver.solve import solve
from wordsieve.trees.tree import Node, Row, Tree
from wordsieve.wordlists import bundled


class ShownTree(NamedTuple):
    """The best tree from the start of `game`, or None if none keeps to its limit.

    The figures are those of `tree`, in which any legal word counts. Guesses are shown from `clean`.
    """

    game: Game
    opening: tuple[str, ...]
    tree: Tree | None
    proven: bool
    notes: tuple[str, ...] = ()
    clean: Tree | None = None

    @classmethod
    def solved(cls, game: Game, opening: tuple[str, ...], options: Options) -> "ShownTree":
        found = solve(game, opener=opening or None, **options)
        return cls(game, opening, found.tree, found.proven, found.notes).cleaned(options)

    def cleaned(self, options: Options) -> "ShownTree":
        """With its `clean` tree, in which each branch that opens with a slur is solved anew."""
        tree, start = self.tree, self.game.start()
        slurs = bundled.never_advised(self.game.name).difference(self.opening)
        if tree is None or slurs.isdisjoint(node.guess for node in tree.nodes):
            return self._replace(clean=tree)
        game, rows = replace(self.game, guesses=self.game._advisable), list[Row]()

        def copy(source: Tree, node: Node, parent: int, clues: tuple[Clue, ...]) -> None:
            if node.guess in slurs and (other := solve(Position(game, clues), **options).tree):
                source, node = other, other.nodes[0]
            row = len(rows)
            rows.append((parent, clues[-1].pattern if clues else "", node.guess))
            for pattern, child in node.branches.items():
                copy(source, source.nodes[child], row, (*clues, Clue(node.guess, pattern)))

        copy(tree, tree.nodes[0], -1, ())
        return self._replace(clean=Tree.build(start, tree.strategy, rows, tree.objective))
