"""A tree as plain data, which the formats read and write and a replay checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from wordsieve import migration
from wordsieve.errors import BadClue, BadTree, IllegalGuess
from wordsieve.game import Clue, Game, Position
from wordsieve.game.game import checksum
from wordsieve.system import Self
from wordsieve.trees.header import Header
from wordsieve.wordlists.letters import tiles

Row = tuple[int, str, str]
"""A node before it is numbered: its parent's row or -1, the pattern that leads to it, its guess."""


@dataclass(frozen=True, slots=True)
class Node:
    """A guess, and the number of the next node for each pattern but the winning one."""

    guess: str
    branches: Mapping[str, int] = field(hash=False)


@dataclass(frozen=True, repr=False)
class TreeData:
    """What a tree's file holds. Node 0 is the root.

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

    def _is_for(self, header: Header | None, objective: str) -> bool:
        """Whether it was built for this game and objective, whatever the list is called."""
        if not (self.header and header) or self.objective != objective:
            return False
        return replace(self.header, name=None) == replace(header, name=None)

    def subtree_sizes(self) -> list[int]:
        """How many nodes each node leads to, itself included."""
        sizes = [1] * len(self.nodes)
        for number in reversed(range(len(sizes))):
            sizes[number] += sum(sizes[child] for child in self.nodes[number].branches.values())
        return sizes

    def root_in(self, game: Game) -> Position:
        position = game.start()
        try:
            for clue in self.clues:
                position = position.after(clue)
        except (BadClue, IllegalGuess) as error:
            raise BadTree("the tree's clues cannot be played: ", error.message) from error
        return position

    def marked(self) -> Self:
        """The tree just read, with any rule of release 1.0 that its words show in its header."""
        header = self.header
        if header is None or header.name or header.alphabet:
            return self
        rule = migration.former_rule(self._words(header), header.language)
        return replace(self, header=replace(header, former_rule=rule)) if rule else self

    def migrated(self, game: Game) -> Self:
        """The tree in today's spelling, if `game` has its words with letters merely renamed."""
        header = self.header
        if header is None or header.name or not header.mismatches(game):
            return self
        if header.former_rule and header.former_rule.of_tiles:
            return self

        def today(word: str) -> str:
            return migration.respelled(word, header.language)

        excluded = tuple(sorted(map(today, header.excluded)))
        answers = tuple(sorted(set(game.answers).difference(excluded)))
        lists = (answers, header.answers_sha256), (game.guesses, header.guesses_sha256)
        if not migration.can_respell(self._words(header), header.language, lists):
            return self
        renamed = replace(
            header,
            clues=tuple(Clue(today(clue.word), clue.pattern) for clue in header.clues),
            excluded=excluded,
            answers_sha256=checksum(answers),
            guesses_sha256=game.guesses_sha256,
            former_rule=None,
        )
        nodes = tuple(Node(today(node.guess), node.branches) for node in self.nodes)
        return replace(self, nodes=nodes, header=renamed)

    def _words(self, header: Header) -> list[str]:
        guesses = (node.guess for node in self.nodes)
        return [*guesses, *header.excluded, *(clue.word for clue in header.clues)]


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
