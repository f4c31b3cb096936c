"""A decision tree: which word to guess after each pattern, and its game and its file."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from wordsieve.errors import BadClue, BadTree
from wordsieve.files import name_of, read_bytes, reading, write_atomically
from wordsieve.game import Clue, Game, Position, score
from wordsieve.game.clues import parse_pattern, split_clue
from wordsieve.messages import Option
from wordsieve.trees import fields
from wordsieve.trees.header import Header
from wordsieve.trees.nodes import Node, Row, TreeData, number_rows
from wordsieve.trees.tally import Tally

if TYPE_CHECKING:
    from wordsieve.trees.replay import Replay


@dataclass(frozen=True, repr=False)
class Tree(TreeData):
    """A strategy written out in full."""

    # The game at hand when the tree was built or read, so that own words need not be given again.
    _game: Game | None = field(default=None, compare=False)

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
        return TreeFile(path).parse(game)

    def dumps(self, format: str = "json") -> bytes:
        """The tree as a `json`, `flat`, `binary`, `selby`, `paths` or `dot` file."""
        from wordsieve.trees import formats

        if format in formats.WITH_HEADER and self.header is None:
            return replace(self, header=Header.of(self.position())).dumps(format)
        return formats.write(self, format, self._valid_replay)

    def save(self, path: str | os.PathLike[str], format: str = "json") -> None:
        """Write `dumps(format)` to a file. A failure leaves the old file whole."""
        write_atomically(path, self.dumps(format))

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
        return self.root_in(played)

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
        is_former = self.header and self.header.former_rule
        return replace(self.migrated(self.game(game) if is_former else game), _game=game)

    def _valid_replay(self) -> Replay:
        from wordsieve.trees.replay import Replay

        replay = Replay(self, self.game())
        replay.require_valid()
        return replay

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


class TreeFile:
    """A file's bytes. They are read once, as a pipe's must be, and can be parsed for any game."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.name = name_of(given := os.fspath(path))
        is_bundle = os.path.isdir(given)  # noqa: PTH112 (Path's raises on a long name.)
        example = ", such as a bundle's strategy/decision_tree.json" if is_bundle else ""
        with reading(given, BadTree, f"name a tree file{example}"):
            self._data = read_bytes(given, fields.MOST_BYTES)

    def parse(self, game: Game | Position | None = None) -> Tree:
        try:
            return loads(self._data, game)
        except BadTree as error:
            mend = error.message.fix or "mend the file, or write it again"
            raise BadTree(f"cannot read {self.name}: ", error.message, fix=mend) from error


def loads(data: bytes, game: Game | Position | None = None) -> Tree:
    """The tree of a file's bytes. `game` is as in `Tree.load`."""
    from wordsieve.trees import formats

    root = game.start() if isinstance(game, Game) else game
    tree = Tree(**vars(formats.read(data, root)))
    return tree._with_game(root.game) if root else tree
