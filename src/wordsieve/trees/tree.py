"""A decision tree: which word to guess after each pattern, and the game that it is for."""

from __future__ import annotations

import operator
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from wordsieve import migration
from wordsieve.errors import BadClue, BadTree, IllegalGuess
from wordsieve.files import write_atomically
from wordsieve.game import Clue, Game, Position, score
from wordsieve.game.clues import parse_pattern, split_clue
from wordsieve.messages import Option
from wordsieve.trees import fields
from wordsieve.trees.header import Header
from wordsieve.trees.tally import Tally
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
    strategies are equal trees. `header` is None only for a file that has none, read without a game.
    `objective` is what the tree was built to be best at. `line_ends` are the nodes at which the
    lines of a `selby` or `paths` file end, which are the wins that it claims.
    """

    nodes: tuple[Node, ...]
    strategy: str | None
    header: Header | None
    objective: str = "total"
    line_ends: frozenset[int] | None = field(default=None, compare=False)
    # The game at hand when the tree was built or read, so that own words need not be given again.
    _game: Game | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        # Every walk relies on this to end, and the writers to list parents first.
        parents = [number for number, node in enumerate(self.nodes) for _ in node.branches]
        children = [child for node in self.nodes for child in node.branches.values()]
        each_in_turn = [0, *children] == list(range(len(self.nodes)))
        parents_first = all(map(operator.lt, parents, children))
        if not (each_in_turn and parents_first):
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
            rows = [
                (row, key, fields.tiled(word, game.length, game.alphabet))
                for row, key, word in rows
            ]
        return cls(number_rows(rows), strategy, Header.of(position), objective, _game=game)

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

        return formats.write(self, format)

    def save(self, path: str | os.PathLike[str], format: str = "json") -> None:
        """Write `dumps(format)` to a file. A failure leaves the old file whole."""
        write_atomically(path, self.dumps(format))

    @property
    def opener(self) -> str:
        return self.nodes[0].guess

    @property
    def length(self) -> int:
        return self.header.length if self.header else len(tiles(self.opener))

    @property
    def clues(self) -> tuple[Clue, ...]:
        """Those that were played before the root."""
        return self.header.clues if self.header else ()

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
        before = self.clues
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
        words = game or self._game
        if self.header is not None:
            return self.header.game(words)
        if words is None:
            raise BadTree(
                "the tree's file names no game",
                fix=("give one, such as ", Option("list", "original")),
            )
        return words

    def position(self, game: Game | None = None) -> Position:
        """The position at the root, in `self.game(game)`."""
        played = self.game(game)
        if self.header and (wrong := self.header.mismatches(played)):
            self.header.require_current()
            raise BadTree(wrong[0], fix="give the words that it was built from, or solve again")
        return self._root_in(played)

    def _root_in(self, game: Game) -> Position:
        position = game.start()
        try:
            for clue in self.clues:
                position = position.after(clue)
        except (BadClue, IllegalGuess) as error:
            raise BadTree("the tree's clues cannot be played: ", error.message) from error
        return position

    def _is_for(self, header: Header | None, objective: str) -> bool:
        """Whether it was built for this game and objective, whatever the list is called."""
        if not (self.header and header) or self.objective != objective:
            return False
        return replace(self.header, name=None) == replace(header, name=None)

    def _tally_below(self, node: Node, position: Position) -> Tally | None:
        """How the tree plays out from `node`, or None if it fails to reach some candidate."""
        games = [self._game_from(node, word) for word in position.candidates]
        if not all(games):
            return None
        return Tally.of(map(len, games), position.guesses_left, position.weights)

    def _guesses_against(self, position: Position, answer: str) -> tuple[str, ...]:
        """The tree's game from `position`, or none if it does not reach `answer`."""
        return self._game_from(self.follow(position.clues), answer)

    def _game_from(self, node: Node | None, answer: str) -> tuple[str, ...]:
        guesses = []
        while node:
            guesses.append(node.guess)
            if node.guess == answer:
                return tuple(guesses)
            child = node.branches.get(score(node.guess, answer))
            node = None if child is None else self.nodes[child]
        return ()

    def _with_game(self, game: Game) -> Tree:
        """The tree with these words at hand, in today's spelling if they allow that."""
        # `self.game` reads the words in the tree's own language, which says what 1.0 kept apart.
        words = self.game(game) if self.header and self.header.former_rule else game
        return replace(migration.migrated(self, words), _game=game)

    def _clue(self, text: str) -> Clue:
        word, colours = split_clue(text)
        alphabet = self.header.alphabet if self.header else None
        return Clue(fields.tiled(word, self.length, alphabet), colours)

    def _pattern(self, text: str) -> str:
        pattern = parse_pattern(text)
        if len(pattern) != self.length:
            raise BadClue(
                f"{pattern} has {len(pattern)} tiles", fix=f"give one for each of {self.length}"
            )
        return pattern

    def _repr_html_(self) -> str:
        from wordsieve.trees.formats import drawings

        return drawings.html(self)

    def __repr__(self) -> str:
        return f"<Tree: {self.opener!r}, {len(self.nodes):,} nodes, strategy {self.strategy!r}>"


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
