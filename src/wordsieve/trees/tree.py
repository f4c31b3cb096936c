"""A decision tree: which word to guess after each pattern."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from wordsieve.errors import BadClue, BadTree, IllegalGuess
from wordsieve.files import write_atomically
from wordsieve.game import Clue, Game, Position
from wordsieve.game.clues import split_clue
from wordsieve.game.patterns import parse_pattern
from wordsieve.messages import Option
from wordsieve.trees.fields import tiled
from wordsieve.trees.header import Header, game_of, header_of, mismatches
from wordsieve.wordlists.letters import tiles

Row = tuple[int, str, str]
"""A node before it is numbered: its parent's row or -1, the pattern that leads to it, its guess."""


@dataclass(frozen=True, slots=True)
class Node:
    """A guess, and the number of the next node for each pattern but the winning one."""

    guess: str
    branches: Mapping[str, int] = field(hash=False)


@dataclass(frozen=True, repr=False)
class Tree:
    """A strategy written out in full. Node 0 is the root.

    Nodes are numbered level by level, and siblings in the order of their patterns, so equal
    strategies are equal trees. `header` is None only for a file that has none, read without
    a game. `objective` is what the tree was built to be best at.
    """

    nodes: tuple[Node, ...]
    strategy: str | None
    header: Header | None
    # The game at hand when the tree was built or read, so that own words need not be given again.
    _words: Game | None = field(default=None, compare=False)
    # The nodes at which the lines of a `selby` or `paths` file end: the wins that it claims.
    _claimed: frozenset[int] | None = field(default=None, compare=False)
    objective: str = "total"

    def __post_init__(self) -> None:
        # Every walk relies on this to end, and the writers to list parents first.
        expected = 1
        for number, node in enumerate(self.nodes):
            for child in node.branches.values():
                expected = expected + 1 if number < child == expected else -1
        if expected != len(self.nodes):
            raise BadTree(
                "the nodes are not one tree numbered level by level", fix="use Tree.build"
            )

    @classmethod
    def build(
        cls, position: Position, strategy: str | None, rows: Sequence[Row], objective: str = "total"
    ) -> Tree:
        """The tree of rows (parent row or -1, pattern or "", guess), parents first."""
        game = position.game
        if game.alphabet:
            rows = [(row, key, tiled(word, game.length, game.alphabet)) for row, key, word in rows]
        return cls(number_rows(rows), strategy, header_of(position), game, objective=objective)

    @classmethod
    def load(cls, path: str | os.PathLike[str], game: Game | Position | None = None) -> Tree:
        """Read a file, or "-" for standard input. Its format is recognised by its content.

        `game` is what the file leaves unsaid: the words, for a tree of a user's own lists; the
        whole game, or the position at the root, for `selby` and `paths`.
        """
        from wordsieve.trees import formats

        return formats.TreeFile(path).parse(game)

    def dumps(self, format: str = "json") -> bytes:
        """The tree as a `json`, `flat`, `binary`, `selby`, `paths` or `dot` file."""
        from wordsieve.trees import formats

        return formats.dumps(self, format)

    def save(self, path: str | os.PathLike[str], format: str = "json") -> None:
        """Write `dumps(format)` to a file. A failure leaves the old file whole."""
        write_atomically(path, self.dumps(format))

    @property
    def opener(self) -> str:
        return self.nodes[0].guess

    def next_guess(self, patterns: Iterable[str] = ()) -> str | None:
        """The guess after these patterns from the root; None if they win or leave the tree."""
        node = self.nodes[0]
        for pattern in patterns.split() if isinstance(patterns, str) else patterns:
            child = node.branches.get(pattern) or node.branches.get(self._pattern(pattern))
            if child is None:
                return None
            node = self.nodes[child]
        return node.guess

    def follow(self, clues: Iterable[Clue | str]) -> Node | None:
        """The node after these clues from the start of the game; None if they leave the tree."""
        played = tuple(self._clue(c) if isinstance(c, str) else c for c in clues)
        before = self.header.clues if self.header else ()
        if played[: len(before)] != before:
            return None
        node = self.nodes[0]
        for clue in played[len(before) :]:
            if clue.word != node.guess or clue.pattern not in node.branches:
                return None
            node = self.nodes[node.branches[clue.pattern]]
        return node

    def game(self, game: Game | None = None) -> Game:
        """The tree's game: the bundled one that it names, else its rules on the words of `game`.

        Checksums are not compared here: `verify` reports them, and `position` insists on them.
        """
        words = game or self._words
        if self.header is not None:
            return game_of(self.header, words)
        if words is None:
            raise BadTree(
                "the tree's file names no game",
                fix=("give one, such as ", Option("list", "original")),
            )
        return words

    def position(self, game: Game | None = None) -> Position:
        """The position at the root, in `self.game(game)`."""
        played = self.game(game)
        if self.header and (wrong := mismatches(self.header, played)):
            self.header.require_current()
            raise BadTree(
                f"{wrong[0]}", fix="give the words that it was built from, or solve again"
            )
        return root_position(self, played)

    def _clue(self, text: str) -> Clue:
        word, colours = split_clue(text)
        alphabet = self.header.alphabet if self.header else None
        return Clue(tiled(word, word_length(self), alphabet), colours)

    def _pattern(self, text: str) -> str:
        pattern = parse_pattern(text)
        if len(pattern) != (length := word_length(self)):
            raise BadClue(
                f"{pattern} has {len(pattern)} tiles", fix=f"give one for each of {length}"
            )
        return pattern

    def _repr_html_(self) -> str:
        from wordsieve.trees.notebook import tree_html

        return tree_html(self)

    def __repr__(self) -> str:
        return f"<Tree: {self.opener!r}, {len(self.nodes):,} nodes, strategy {self.strategy!r}>"


def word_length(tree: Tree) -> int:
    return tree.header.length if tree.header else len(tiles(tree.opener))


def subtree_sizes(tree: Tree) -> list[int]:
    """How many nodes each node leads to, itself included."""
    sizes = [1] * len(tree.nodes)
    for number in reversed(range(len(sizes))):
        sizes[number] += sum(sizes[child] for child in tree.nodes[number].branches.values())
    return sizes


def root_position(tree: Tree, game: Game) -> Position:
    position = game.start()
    try:
        for clue in tree.header.clues if tree.header else ():
            position = position.after(clue)
    except (BadClue, IllegalGuess) as error:
        raise BadTree("the tree's clues cannot be played: ", error.message) from error
    return position


def number_rows(rows: Sequence[Row]) -> tuple[Node, ...]:
    """The rows as nodes in their one order."""
    if not rows or rows[0][0] != -1:
        raise BadTree("a tree's first row must be its root, with parent -1")
    below: dict[int, dict[str, int]] = {}
    for row in range(1, len(rows)):
        parent, pattern, _ = rows[row]
        if not 0 <= parent < row or below.setdefault(parent, {}).setdefault(pattern, row) != row:
            raise BadTree(f"row {row} must have an earlier parent, and a pattern of its own there")
    order = [0]
    nodes = []
    for row in order:  # The list grows as it is walked.
        branches = {}
        if row in below:
            for pattern, child in sorted(below[row].items()):
                branches[pattern] = len(order)
                order.append(child)
        nodes.append(Node(rows[row][2], branches))
    return tuple(nodes)
