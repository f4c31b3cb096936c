"""The patterns of one guess for many words at once.

A big integer holds a lane of bits for each word. Adding two such integers adds every pair of
lanes in one step, which is some hundred times quicker than a loop over the words.
"""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Tuple

Word = Tuple[str, ...]
"""A word's tiles."""
Group = Tuple[Word, ...]
"""Some of the answers, in sorted order."""

LONGEST = 20  # Tiles, since 3²⁰ patterns fit a lane of 32 bits.


def lanes_by_place(words: Sequence[Word], width: int) -> dict[tuple[int, str], int]:
    """For each place and letter: 1 in the lanes, of `width` bits, of the words with it there."""
    size = len(words) * width // 8 + 1
    lanes: dict[tuple[int, str], bytearray] = defaultdict(lambda: bytearray(size))
    for number, word in enumerate(words):
        byte, bit = divmod(number * width, 8)
        for key in enumerate(word):
            lanes[key][byte] |= 1 << bit
    return {key: int.from_bytes(marks, "little") for key, marks in lanes.items()}


def unpacked(lanes: int, count: int, width: int) -> Sequence[int]:
    """The number in each of `count` lanes of `width` bits."""
    data = memoryview(lanes.to_bytes(count * width // 8, sys.byteorder))
    numbers = data.cast("B" if width == 8 else "H" if width == 16 else "I")
    return numbers if sys.byteorder == "little" else numbers[::-1]


class Patterns:
    """Scores guesses against `words`. A pattern is a number in base 3: grey, yellow, green."""

    def __init__(self, words: Sequence[Word]) -> None:
        length = len(words[0])
        width = 8 if length <= 5 else 16 if length <= 10 else 32
        self._width, self._count = width, len(words)
        self._ones = int.from_bytes((1).to_bytes(width // 8, "little") * len(words), "little")
        self._at = lanes_by_place(words, width)
        self._copies: dict[str, int] = defaultdict(int)
        for (_, letter), lanes in self._at.items():
            self._copies[letter] += lanes
        self._colours = lru_cache(maxsize=None)(self._colour)

    def of(self, guess: Word) -> Sequence[int]:
        """The pattern that `guess` gets against each word."""
        lanes = sum(map(self._colours, _places_by_letter(guess)))
        return unpacked(lanes, self._count, self._width)

    def _colour(self, copies: tuple[str, tuple[int, ...]]) -> int:
        """What one letter of a guess, in these places, adds to each word's pattern."""
        letter, places = copies
        greens = [self._at.get((place, letter), 0) for place in places]
        spare, lanes = self._copies[letter] - sum(greens), 0
        for place, green in zip(places, greens):
            any_spare = (spare + 127 * self._ones) >> 7 & self._ones  # 1 or more carries to bit 7.
            yellow = any_spare & ~green
            spare -= yellow
            lanes += (2 * green + yellow) * 3**place
        return lanes


@lru_cache(maxsize=None)
def _places_by_letter(word: Word) -> list[tuple[str, tuple[int, ...]]]:
    return [
        (letter, tuple(place for place, tile in enumerate(word) if tile == letter))
        for letter in set(word)
    ]
