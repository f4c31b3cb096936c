"""The one door to the compiled core, which knows words only by their numbers."""

import os
import sys
from array import array
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from wordsieve.errors import BadOption
from wordsieve.game import Game, Position
from wordsieve.solver import _core
from wordsieve.solver._core import (
    NO_TREE as NO_TREE,
    Adviser as Adviser,
    Checker as Checker,
    Control as Control,
    Disproved as Disproved,
    Feasibility as Feasibility,
    Malformed as Malformed,
    PlainGame as PlainGame,
    Search as Search,
    Shortlist as Shortlist,
    Stopped as Stopped,
    TooLarge as TooLarge,
    kernels as kernels,
    write_certificate as write_certificate,
)
from wordsieve.wordlists.letters import tile_all

if TYPE_CHECKING:
    from wordsieve.trees.tree import Tree

Rows = list[tuple[int, int, int, bool]]
"""A tree as the core gives it: each node's parent, pattern and guess, and whether that may win."""

_OVERHEAD_PER_GUESS = 100  # Bytes that a search holds beside its table and cache.
_LEXICONS = 24
_lexicon_lock = Lock()


class Aim(NamedTuple):
    """What a search minimises: the total of a tree within `limit`, or the `losses` beyond it."""

    limit: int | None
    losses: bool = False

    @property
    def objective(self) -> _core.Objective:
        return _core.Objective.losses if self.losses else _core.Objective.total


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
        if words is self.guesses or words == self.guesses:
            return self._everything
        return list(map(self.number.__getitem__, words))

    def pattern(self, code: int) -> str:
        return "".join("BYG"[code // 3**place % 3] for place in range(self.length))

    def code(self, pattern: str) -> int:
        return sum("BYG".index(colour) * 3**place for place, colour in enumerate(pattern))

    def host_reply(self, guess: str, candidates: Iterable[str]) -> str:
        """The pattern that Absurdle's host shows."""
        code = _core.host_reply(self.words, self.number[guess], self.numbers(candidates))
        return self.pattern(code)

    def tree(
        self, position: Position, strategy: str, rows: Rows, objective: str = "total"
    ) -> "Tree":
        from wordsieve.trees.tree import Tree  # A suggestion starts sooner without it.

        patterns = {code: self.pattern(code) for code in {row[1] for row in rows}}
        named = [
            (parent, patterns[code] if parent >= 0 else "", self.guesses[guess])
            for parent, code, guess, _ in rows
        ]
        return Tree.build(position, strategy, named, objective)


class Engine:
    """The core's work on one position. Its searches share one table, built when first needed.

    The solver's own guesses come from `pool`, if there is one. The `opening` is played before what
    the calls here take as the first guess, but their costs and trees are the whole game's.
    """

    def __init__(
        self,
        position: Position,
        memory: int,
        pool: frozenset[str] | None = None,
        opening: tuple[str, ...] = (),
    ) -> None:
        self.position = position
        self.pool = pool
        self.opening = opening
        self.lexicon = lexicon_of(position.game)
        self.candidates = self.lexicon.numbers(position.candidates)
        self._memory = memory // 8 * 7  # The rest is for the searches that are kept warm.
        self._exact: dict[Aim, Search] = {}

    @cached_property
    def guesses(self) -> list[int]:
        allowed, pool = self.position.allowed, self.pool
        return self.lexicon.numbers(allowed if pool is None else filter(pool.__contains__, allowed))

    @cached_property
    def weights(self) -> dict[int, int]:
        """Of each candidate."""
        weights = self.position.weights or [1] * len(self.candidates)
        return dict(zip(self.candidates, weights, strict=True))

    @cached_property
    def key(self) -> Hashable:
        """All that the core is told of the position. Engines with equal keys give equal results."""
        position = self.position
        words = tuple(self.candidates), position.weights, tuple(self.guesses), self.opening
        return self.lexicon, position.game.mode, words

    def search(self, aim: Aim, shortlist: Shortlist | None = None, share: float = 1 / 2) -> Search:
        """A new search, which may fill that share of the memory."""
        room = int(share * self._cache_bytes)
        return Search(self._root, aim.limit, aim.objective, shortlist, room)

    def feasibility(self, threads: int) -> Feasibility:
        """A new search for any tree, for one limit. It may fill an eighth of the memory."""
        return Feasibility(self._root, threads, self._cache_bytes // 8)

    def beam(self, aim: Aim, width: int, feasibility: Feasibility | None) -> Search:
        """A new search that tries only the `width` guesses that look best in each position.

        For a total it needs `feasibility`. It may fill a twentieth of the memory.
        """
        room = self._cache_bytes // 20
        return Search.beam(self._root, aim.limit, aim.objective, width, feasibility, room)

    def exact_search(self, aim: Aim) -> Search:
        """The search of every guess. It keeps what it has proved until another aim is asked for."""
        if aim not in self._exact:
            self._exact = {aim: self.search(aim)}
        return self._exact[aim]

    def absurdle(self, target: str | None) -> _core.Wins:
        """A new search for the shortest wins against Absurdle's host."""
        last = None if target is None else self.lexicon.number[target]
        return _core.Wins(self._position, last, self._memory)

    def held_bytes(self) -> int:
        held = (self._root.used_bytes() + search.cached_bytes() for search in self._exact.values())
        return sum(held) + _OVERHEAD_PER_GUESS * len(self.lexicon.guesses)

    def one_step_ranking(self, rule: str, seed: int, control: Control) -> list[int]:
        """Every guess that the rule could pick, best first."""
        everyone = len(self.guesses)
        return _core.one_step_ranking(self._position, _core.Rule[rule], seed, everyone, control)

    def one_step_tree(self, rule: str, seed: int, opener: int | None, control: Control) -> Rows:
        return _core.one_step_tree(self._position, _core.Rule[rule], seed, opener, control)

    def patterns(self, guess: int) -> list[int]:
        """Against each candidate."""
        table = self.lexicon.words.patterns([guess], self.candidates)
        return list(table.cast("B").cast(table.format))  # type: ignore[call-overload]

    def tie_rank(self, guess: int) -> tuple[int, bool, int]:
        """The tie rule: the smallest largest group, then a candidate, then code-point order."""
        groups = self.lexicon.words.groups([guess], self.candidates)[0]
        return max(size for _, size in groups), guess not in self.weights, guess

    def funnels(
        self, shortlist: Shortlist, positions: Iterable[Position], depth: int
    ) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
        """At each later position, the guesses left by each layer: in sequence, and alone."""
        shortlister = _core.Shortlister(self._position, shortlist)
        return [shortlister.funnels(Engine(at, 0)._position, depth) for at in positions]

    @cached_property
    def _position(self) -> _core.Position:
        position, lexicon = self.position, self.lexicon
        return _core.Position(
            lexicon.words,
            _core.Mode[position.game.mode],
            self.candidates,
            self.guesses,
            position.weights or (),
            lexicon.numbers(self.opening),
        )

    @property
    def _cache_bytes(self) -> int:
        return max(self._memory - self._root.reserved_bytes(), 0)

    @cached_property
    def _root(self) -> _core.Root:
        return _core.Root(self._position, self._memory)


def turns_in(rows: Rows) -> dict[int, int]:
    """How many guesses the tree takes to win with each of its answers."""
    depths: list[int] = []
    for parent, *_ in rows:
        depths.append(depths[parent] + 1 if parent >= 0 else 1)
    return {row[2]: depth for depth, row in zip(depths, rows, strict=True) if row[3]}


def lexicon_of(game: Game) -> Lexicon:
    """The game's lexicon, for the kernel that WORDSIEVE_KERNEL names or else the fastest."""
    runnable = kernels()
    kernel = os.environ.get("WORDSIEVE_KERNEL") or runnable[0]
    if kernel not in runnable:
        raise BadOption(
            f"WORDSIEVE_KERNEL is {kernel!r}, which this processor cannot run",
            fix=f"use {' or '.join(runnable)}, or unset it",
        )
    with _lexicon_lock:  # Callers that come at once wait for one to build it.
        return _lexicon_for_game(game, kernel)


@lru_cache(maxsize=_LEXICONS)
def _lexicon_for_game(game: Game, kernel: str) -> Lexicon:
    """A game is far quicker to hash than its words."""
    return _lexicon_for_words(game.guesses, game.alphabet, game.length, kernel)


@lru_cache(maxsize=_LEXICONS)
def _lexicon_for_words(
    guesses: tuple[str, ...], _alphabet: object, length: int, kernel: str
) -> Lexicon:
    return Lexicon(guesses, length, kernel)


def _letters(words: Sequence[str]) -> bytes:
    """Each tile as a 16-bit number from 1, word after word."""
    tiled = tile_all(words)
    if tiled is words and (text := "".join(words)).isascii():
        return text.encode("utf-16-le" if sys.byteorder == "little" else "utf-16-be")
    numbers: dict[str, int] = {}
    letters = (numbers.setdefault(tile, len(numbers) + 1) for word in tiled for tile in word)
    return array("H", letters).tobytes()
