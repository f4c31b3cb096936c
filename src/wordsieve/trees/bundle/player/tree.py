"""Playing a tree, and how a list's words and a game's colours are typed."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


class Stop(Exception):
    """One line for the user, and the exit status."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status


class Spelling:
    """Follows the tables of a NAME-letters.json."""

    def __init__(self, tables: dict[str, Any]) -> None:
        self.tables = tables
        self._capitals = str.maketrans(tables["capitals"])
        self._folds = str.maketrans(tables["folds"])
        # Where a tile ends depends only on what comes before and on the next character, so the
        # longest known tile is the right one.
        longest_first = sorted(tables["tiles"], key=len, reverse=True)
        self.tiles = re.compile("|".join([*map(re.escape, longest_first), "."])).findall

    def word(self, text: str) -> str:
        """`text` in the list's spelling: lower case, composed, and folded as the list is."""
        lower = unicodedata.normalize("NFC", text.strip()).translate(self._capitals).lower()
        return unicodedata.normalize("NFC", lower).translate(self._folds)

    def clue(self, text: str) -> tuple[str, str]:
        """The word of word:colours, or "", and the colours, with ? for a mark that is not one."""
        squares, colours = self.tables["shortcodes"], self.tables["colours"]
        plain = re.sub(r":\w+:", lambda code: squares.get(code[0].lower(), "?"), text)
        word, _, marks = plain.rpartition(":")
        return word, "".join(colours.get(mark, "?") for mark in "".join(marks.split()))

    def score(self, guess: str, answer: str) -> str:
        """Greens first; then yellows from left to right, while the answer has copies to spare."""
        pairs = list(zip(self.tiles(guess), self.tiles(answer)))
        spare = [wanted for played, wanted in pairs if played != wanted]
        pattern = ""
        for played, wanted in pairs:
            if played != wanted and played in spare:
                spare.remove(played)
                pattern += "Y"
            else:
                pattern += "G" if played == wanted else "B"
        return pattern


class Node(NamedTuple):
    """A guess, and the number of the next node for each pattern but the winning one."""

    guess: str
    branches: Mapping[str, int]


@dataclass(frozen=True)
class Player:
    """A tree whose root is node 0. `answers` has the weight of each word that fits its `clues`."""

    name: str
    nodes: Sequence[Node]
    answers: Mapping[str, int]
    guesses: Sequence[str]
    spelling: Spelling
    max_guesses: int | None
    clues: Sequence[str] = ()

    @property
    def length(self) -> int:
        return len(self.spelling.tiles(self.guess(0)))

    def guess(self, node: int) -> str:
        return self.nodes[node].guess

    def pattern(self, text: str, guess: str) -> str:
        """The colours that `text` gives to `guess`, alone or as word:colours."""
        word, pattern = self.spelling.clue(text)
        if word and self.spelling.word(word) != guess:
            raise Stop(f"the tree plays {guess} here, not {word!r}; it knows only its own line", 1)
        if "?" in pattern or len(pattern) != self.length:
            raise Stop(
                f"{text!r} is not a pattern; give {self.length} of G (green), Y (yellow), B (grey)"
            )
        return pattern

    def step(self, node: int, pattern: str) -> int | None:
        """The next node, or None for a win."""
        guess, branches = self.nodes[node]
        if pattern.strip("G") and pattern not in branches:
            raise Stop(
                f"no answer of {self.name} gives {guess}:{pattern} here; check the colours", 1
            )
        return branches.get(pattern)

    def game(self, text: str) -> list[tuple[str, str]]:
        """Each guess and its pattern, when `text` is the answer."""
        answer = self.spelling.word(text)
        if answer not in self.answers:
            after = f" after {' '.join(self.clues)}" if self.clues else ""
            status = 1 if len(self.spelling.tiles(answer)) == self.length else 2
            answers = f"the {self.length}-letter answers of {self.name}{after}"
            raise Stop(f"{text[:40]!r} is not among {answers}", status)
        turns = []
        node: int | None = 0
        while node is not None:
            guess = self.guess(node)
            turns.append((guess, self.spelling.score(guess, answer)))
            node = self.step(node, turns[-1][1])
        return turns

    def summary(self, games: Sequence[tuple[str, int]]) -> str:
        """The figures of `games`, each an answer and its number of guesses."""
        counts = [count for _, count in games]
        wins, worst = Counter(counts), max(counts)
        total = sum(self.answers[answer] * count for answer, count in games)
        weight = sum(self.answers[answer] for answer, _ in games)
        lines = [
            f"list: {self.name}",
            f"answers: {len(games)}",
            *([f"weight: {weight}"] if weight != len(games) else []),
            f"total: {total}",
            f"mean: {total / weight:.4f}",
            f"worst: {worst}",
            f"distribution: {' '.join(str(wins[turn]) for turn in range(1, worst + 1))}",
        ]
        if self.max_guesses is not None:
            left = self.max_guesses - len(self.clues)
            lines.append(f"over the limit of {self.max_guesses}: {sum(n > left for n in counts)}")
        return "\n".join(lines)
