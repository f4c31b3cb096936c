"""The one door to the compiled core, which knows words only by their numbers."""

import os
import sys
from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from wordsieve.errors import BadOption
from wordsieve.game import Game, Position
from wordsieve.solver import _core
from wordsieve.solver._core import (
    NO_TREE as NO_TREE,
    Control as Control,
    Search as Search,
    Shortlist as Shortlist,
    Stopped as Stopped,
    kernels as kernels,
)
from wordsieve.trees import Tree
from wordsieve.wordlists.letters import tile_all

Rows = list[tuple[int, int, int, bool]]
"""A tree as the core gives it: each node's parent, pattern and guess, and whether that may win."""

_OVERHEAD_PER_GUESS = 100  # Bytes that a search holds beside its table and cache.


class Aim(NamedTuple):
    """What a search minimises: the total of a tree within `limit`, or the `losses` beyond it."""

    limit: int | None
    losses: bool = False


class Lexicon:
    """A guess list as the core holds it. A word's number is its place in the list."""

    def __init__(self, guesses: tuple[str, ...], length: int, kernel: str) -> None:
        self.guesses = guesses
        self.length = length
        self.kernel = kernel
        self.number = dict(zip(guesses, range(len(guesses)), strict=True))
        self.words = _core.Words(kernels().index(kernel), length, _letters(guesses))
        self._everything = list(self.number.values())

    def numbers(self, words: Iterable[str]) -> list[int]:
        if words is self.guesses:
            return self._everything
        return list(map(self.number.__getitem__, words))

    def pattern(self, code: int) -> str:
        return "".join("BYG"[code // 3**place % 3] for place in range(self.length))

    def code(self, pattern: str) -> int:
        return sum("BYG".index(colour) * 3**place for place, colour in enumerate(pattern))

    def tree(self, position: Position, strategy: str, rows: Rows) -> Tree:
        patterns = {code: self.pattern(code) for code in {row[1] for row in rows}}
        named = [
            (parent, patterns[code] if parent >= 0 else "", self.guesses[guess])
            for parent, code, guess, _ in rows
        ]
        return Tree.build(position, strategy, named)


class Engine:
    """The core's work on one position. Its searches share one table, built when first needed."""

    def __init__(self, position: Position, memory: int) -> None:
        self.position = position
        self.lexicon = lexicon_of(position.game)
        self.candidates = self.lexicon.numbers(position.candidates)
        self._memory = memory // 8 * 7  # The rest is for the searches that are kept warm.
        self._exact: dict[Aim, Search] = {}

    def search(self, aim: Aim, shortlist: Shortlist | None = None) -> Search:
        """A new search. Two at a time keep within the memory."""
        cache_bytes = max(self._memory - self._root.reserved_bytes(), 0) // 2
        objective = _core.Objective.losses if aim.losses else _core.Objective.total
        return Search(self._root, aim.limit, objective, shortlist, cache_bytes)

    def exact_search(self, aim: Aim) -> Search:
        """The search of every guess. It keeps what it has proved until another aim is asked for."""
        if aim not in self._exact:
            self._exact = {aim: self.search(aim)}
        return self._exact[aim]

    def held_bytes(self) -> int:
        overhead = _OVERHEAD_PER_GUESS * len(self.lexicon.guesses)
        held = (self._root.used_bytes() + s.cached_bytes() + overhead for s in self._exact.values())
        return sum(held)

    def one_step_ranking(self, rule: str, seed: int, top: int, control: Control) -> list[int]:
        return _core.one_step_ranking(self._position, _core.Rule[rule], seed, top, control)

    def one_step_tree(self, rule: str, seed: int, opener: int | None, control: Control) -> Rows:
        return _core.one_step_tree(self._position, _core.Rule[rule], seed, opener, control)

    def groups(self, guess: int) -> tuple[list[int], bool]:
        """The sizes of the groups that `guess` leaves, and whether it is a candidate."""
        sizes = dict(self.lexicon.words.groups([guess], self.candidates)[0])
        return list(sizes.values()), 3**self.lexicon.length - 1 in sizes

    def funnels(
        self, shortlist: Shortlist, positions: Iterable[Position], depth: int
    ) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
        """At each later position, the guesses left by each layer: in sequence, and alone."""
        shortlister = _core.Shortlister(self._position, shortlist)
        return [shortlister.funnels(Engine(at, 0)._position, depth) for at in positions]

    @cached_property
    def _position(self) -> _core.Position:
        mode, allowed = _core.Mode[self.position.game.mode], self.position.allowed
        guesses = self.lexicon.numbers(allowed)
        return _core.Position(self.lexicon.words, mode, self.candidates, guesses)

    @cached_property
    def _root(self) -> _core.Root:
        return _core.Root(self._position, self._memory)


def lexicon_of(game: Game) -> Lexicon:
    """The game's lexicon, for the kernel that WORDSIEVE_KERNEL names or else the fastest."""
    runnable = kernels()
    kernel = os.environ.get("WORDSIEVE_KERNEL") or runnable[0]
    if kernel not in runnable:
        raise BadOption(
            f"WORDSIEVE_KERNEL is {kernel!r}, which this processor cannot run; "
            f"use {' or '.join(runnable)}, or unset it"
        )
    return _lexicon(game, kernel)


@lru_cache(maxsize=8)
def _lexicon(game: Game, kernel: str) -> Lexicon:
    return Lexicon(game.guesses, game.length, kernel)


def _letters(words: Sequence[str]) -> bytes:
    """Each tile as a 16-bit number from 1, word after word."""
    tiled = tile_all(words)
    if tiled is words and (text := "".join(words)).isascii():
        return text.encode("utf-16-le" if sys.byteorder == "little" else "utf-16-be")
    numbers: dict[str, int] = {}
    letters = (numbers.setdefault(tile, len(numbers) + 1) for word in tiled for tile in word)
    return array("H", letters).tobytes()
