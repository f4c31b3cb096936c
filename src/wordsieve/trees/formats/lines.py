"""What `selby` and `paths` share: a line an answer, and no header."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from wordsieve.errors import BadTree
from wordsieve.game import Position
from wordsieve.trees.checker import require_valid
from wordsieve.trees.formats.limits import check_size
from wordsieve.trees.formats.loose import LooseWords
from wordsieve.trees.tree import Row, Tree

Lines = list[tuple[int, str]]


def numbered(text: str) -> Lines:
    """The lines that are neither blank nor comments, each with its number."""
    stripped = (line.strip() for line in re.split(r"\r*\n|\r", text))
    lines = [
        (number, line)
        for number, line in enumerate(stripped, 1)
        if line.strip(',;\t" ') and not line.startswith("#")
    ]
    if not lines:
        raise BadTree("it is empty", fix="name a tree file")
    return lines


def games(tree: Tree, format: str) -> Iterator[tuple[int, list[tuple[str, str]]]]:
    """Each answer's turns as (guess, pattern), in the order of the patterns.

    With them comes the index of the first turn whose pattern differs from the game before. The list
    is reused from one game to the next.
    """
    replay = require_valid(tree)
    length = replay.game.length
    turn_bytes = 2 * length + 3 if format == "selby" else length + 1
    check_size(replay.tally().total * turn_bytes, format)

    def outcomes(number: int) -> Iterator[tuple[str, str, int | None]]:
        node = tree.nodes[number]
        patterns = [*node.branches, *["G" * length] * (number in replay.wins)]
        return ((node.guess, pattern, node.branches.get(pattern)) for pattern in sorted(patterns))

    stack = [outcomes(0)]
    turns: list[tuple[str, str]] = []
    shared = 0
    while stack:
        if (outcome := next(stack[-1], None)) is None:
            stack.pop()
            continue
        guess, pattern, child = outcome
        shared = min(shared, len(stack) - 1)
        turns[len(stack) - 1 :] = [(guess, pattern)]
        if child is None:
            yield shared, turns
            shared = len(turns)
        else:
            stack.append(outcomes(child))


class Merger:
    """Joins the lines of a file into one tree, and names two that disagree."""

    def __init__(self, root: Position | None) -> None:
        self.words = LooseWords(root)
        self._rows: list[Row] = []
        self._first_seen: dict[tuple[int, str], tuple[int, int]] = {}
        self._line_ending_at: dict[int, int] = {}

    def add(self, parent: int, pattern: str, guess: str, line: int) -> int:
        """The row of `guess`, played when the row `parent` got `pattern`."""
        row, first = self._first_seen.setdefault((parent, pattern), (len(self._rows), line))
        if row == len(self._rows):
            self._rows.append((parent, pattern, guess))
        elif (other := self._rows[row][2]) != guess:
            place = f"after {self._rows[parent][2]}:{pattern}" if pattern else "first"
            raise BadTree(
                f"line {line} plays {guess} {place}, but line {first} plays {other}",
                fix="a tree has a line an answer, and one guess for each position",
            )
        return row

    def end(self, row: int, line: int) -> None:
        if (first := self._line_ending_at.setdefault(row, line)) != line:
            raise BadTree(f"line {line} repeats line {first}", fix="keep one line an answer")

    def tree(self) -> Tree:
        tree = self.words.tree(self._rows)
        numbers = [0]
        for parent, pattern, _ in self._rows[1:]:
            numbers.append(tree.nodes[numbers[parent]].branches[pattern])
        return replace(tree, _claimed=frozenset(numbers[row] for row in self._line_ending_at))
