"""Words into the core's numbers, and its numbers back into words."""

import os
import sys
from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache

from wordsieve.errors import BadOption
from wordsieve.game import Game, Position
from wordsieve.solver import _core
from wordsieve.trees import Tree
from wordsieve.wordlists.letters import tile_all

Rows = list[tuple[int, int, int, bool]]
"""A tree as the core gives it: each node's parent, pattern and guess, and whether that may win."""


class Lexicon:
    """A guess list as the core holds it. A word's number is its place in the list."""

    def __init__(self, guesses: tuple[str, ...], length: int, kernel: str) -> None:
        self.guesses = guesses
        self.length = length
        self.kernel = kernel
        self.number = dict(zip(guesses, range(len(guesses)), strict=True))
        self.words = _core.Words(_core.kernels().index(kernel), length, _letters(guesses))

    def numbers(self, words: Iterable[str]) -> list[int]:
        return list(map(self.number.__getitem__, words))

    def position(self, position: Position) -> _core.Position:
        allowed = position.allowed
        everything = len(allowed) == len(self.guesses)
        return _core.Position(
            self.words,
            _core.Mode[position.game.mode],
            self.numbers(position.candidates),
            range(len(allowed)) if everything else self.numbers(allowed),
        )

    def pattern(self, code: int) -> str:
        return "".join("BYG"[code // 3**place % 3] for place in range(self.length))

    def tree(self, position: Position, strategy: str, rows: Rows) -> Tree:
        patterns = {code: self.pattern(code) for code in {row[1] for row in rows}}
        named = [
            (parent, patterns[code] if parent >= 0 else "", self.guesses[guess])
            for parent, code, guess, _ in rows
        ]
        return Tree.build(position, strategy, named)


def lexicon_of(game: Game) -> Lexicon:
    """The game's lexicon, for the kernel that WORDSIEVE_KERNEL names or else the fastest."""
    kernels = _core.kernels()
    kernel = os.environ.get("WORDSIEVE_KERNEL") or kernels[0]
    if kernel not in kernels:
        raise BadOption(
            f"WORDSIEVE_KERNEL is {kernel!r}, which this processor cannot run; "
            f"use {' or '.join(kernels)}, or unset it"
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
