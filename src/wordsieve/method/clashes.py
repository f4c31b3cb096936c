"""How well the best of all the guesses can split a few words, which bounds what they cost.

A word clashes under a guess if it gets the same pattern as an earlier word. Each clash costs one
guess more than a perfect split would. A big integer holds a bit for each guess, so that all the
guesses are counted at once.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import or_, xor
from typing import NamedTuple

from wordsieve.method.patterns import Group, Word, lanes_by_place

_CACHE_BITS = 1 << 28
# Once a guess splits this many words into this many groups, counting further seldom pays.
_ENOUGH_WORDS, _ENOUGH_GROUPS = 20, 8


class Fewest(NamedTuple):
    """The fewest clashes of any guess, and a guess that has them: a candidate, if one does.

    No guess leaves more than `branches` groups of words other than itself.
    """

    clashes: int
    guess: Word
    is_candidate: bool
    branches: int


class Clashes:
    """A set of guesses is an integer, with a bit for each of `guesses`."""

    def __init__(self, guesses: Sequence[Word]) -> None:
        self._guesses = guesses
        self._number = {word: number for number, word in enumerate(guesses)}
        self._every_guess = (1 << len(guesses)) - 1
        self._at = lanes_by_place(guesses, width=1)
        room = _CACHE_BITS // len(guesses)
        self._colours = lru_cache(room // len(guesses[0]))(self._find_colours)
        self._alike = lru_cache(room)(self._find_alike)

    def fewest(self, words: Group) -> Fewest:
        """Of a large group that no guess splits well, only the first words are counted."""
        at_least = [self._every_guess]  # The guesses with no clash or more, one or more, and so on.
        for count, word in enumerate(words):
            clashing = reduce(or_, [self._alike(earlier, word) for earlier in words[:count]], 0)
            if at_least[-1]:
                at_least.append(0)
            _count(at_least, clashing)
            clashes = at_least.count(self._every_guess) - 1
            if count >= _ENOUGH_WORDS and 1 < clashes <= count - _ENOUGH_GROUPS:
                break
        best = self._every_guess & ~[*at_least, 0][clashes + 1]
        candidates = best & sum(1 << self._number[word] for word in words)
        first = candidates or best
        guess = self._guesses[(first & -first).bit_length() - 1]  # That of the lowest bit.
        return Fewest(clashes, guess, bool(candidates), len(words) - clashes - (candidates == best))

    def _find_alike(self, one: Word, other: Word) -> int:
        """The guesses that get the same pattern against both."""
        unlike: int = reduce(or_, map(xor, self._colours(one), self._colours(other)))
        return self._every_guess ^ unlike

    def _find_colours(self, answer: Word) -> list[int]:
        """For each place, the guesses that are green there; then those that are yellow."""
        greens = [self._at[key] for key in enumerate(answer)]
        yellows = [0] * len(answer)
        for letter in set(answer):
            # The guesses that have matched at least no copy of the letter, one copy, and so on.
            matched = [self._every_guess] + [0] * answer.count(letter)
            places = [place for place, tile in enumerate(answer) if tile == letter]
            for place in places:
                _count(matched, greens[place])
            for place in range(len(answer)):
                if place not in places:
                    yellow = self._at.get((place, letter), 0) & ~matched[-1]
                    yellows[place] |= yellow
                    _count(matched, yellow)
        return greens + yellows


def _count(at_least: list[int], guesses: int) -> None:
    """Adds one to the count of each of `guesses`, up to the highest count that is kept."""
    at_least[1:] = [had | fewer & guesses for fewer, had in zip(at_least, at_least[1:])]
