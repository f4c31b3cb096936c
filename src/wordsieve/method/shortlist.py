"""The few guesses that are worth searching: a prefilter by letters, then gain and a threshold."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from wordsieve.method.patterns import Patterns, Word, lanes_by_place
from wordsieve.method.templates import SMALL, Parameters

_T = TypeVar("_T")
_BIT = 1 << 20  # Information is summed in whole numbers, so that equal splits tie exactly.


class Split(NamedTuple):
    """A guess, and the groups that it leaves of the words other than itself."""

    guess: Word
    groups: tuple[tuple[Word, ...], ...]


class Shortlist:
    def __init__(self, answers: int, guesses: Sequence[Word], parameters: Parameters) -> None:
        self._guesses, self._parameters = guesses, parameters
        self._effort = min(1, SMALL / answers)
        self._bits = [round(_BIT * size * math.log2(size or 1)) for size in range(answers + 1)]
        self._in_place = lanes_by_place(guesses, 1)
        self._in_word: dict[str, int] = defaultdict(int)
        for (_, letter), lanes in self._in_place.items():
            self._in_word[letter] |= lanes

    def splits(self, words: Sequence[Word], turn: int) -> list[Split]:
        """The guesses to try on `turn`, counted from 0, with the most gain first."""
        settings, patterns = self._parameters, Patterns(words)
        everything = [len(self._guesses)]
        # The template's widths are meant for compiled code, so they shrink with depth and size.
        by_letters = round(_at(settings.by_letters or everything, turn) * 0.5 ** min(turn, 3))
        width = round(_at(settings.by_gain or everything, turn) * 0.4**turn * self._effort) or 1

        unknown: dict[Word, int] = {}  # The bits that a guess leaves, summed over the words.
        hopefuls = words if len(words) <= by_letters else ()
        for guess in chain(hopefuls, islice(self._by_letters(words), by_letters)):
            sizes = Counter(patterns.of(guess)).values()
            unknown[guess] = sum(map(self._bits.__getitem__, sizes))
            if not unknown[guess]:  # It tells every word apart. Those that could win came first.
                return [_split(words, guess, patterns)]

        ranked, whole = sorted(unknown, key=unknown.__getitem__), self._bits[len(words)]
        needed = _at(settings.threshold, turn) * (whole - unknown[ranked[0]])
        kept: dict[object, Split] = {}  # Of guesses that split the words alike, the first.
        for guess in ranked:
            if len(kept) == width or (kept and whole - settings.alpha * unknown[guess] < needed):
                break
            split = _split(words, guess, patterns)
            kept.setdefault(split.groups, split)
        return [*kept.values()]

    def _by_letters(self, words: Sequence[Word]) -> Iterator[Word]:
        """The guesses by falling letter score, leaving out those that score nothing.

        A letter that c of the n words hold scores min(c, n - c): once for being in the word, and
        once for being in its place. Scores are scaled to fit a lane of one byte.
        """
        count, length = len(words), len(words[0])
        scale = (255 - 2 * length) / (length * count)  # Leaves room for rounding each term up.

        def weight(held: int) -> int:
            return math.ceil(scale * min(held, count - held))

        in_word = Counter(chain.from_iterable(map(set, words)))
        in_place = Counter(chain.from_iterable(map(enumerate, words)))
        lanes = sum(weight(held) * self._in_word[letter] for letter, held in in_word.items())
        lanes += sum(weight(held) * self._in_place[key] for key, held in in_place.items())
        scores = lanes.to_bytes(len(self._guesses), "little")
        for score in range(255, 0, -1):
            number = -1
            while (number := scores.find(score, number + 1)) >= 0:
                yield self._guesses[number]


def _split(words: Sequence[Word], guess: Word, patterns: Patterns) -> Split:
    groups = defaultdict(list)
    for word, pattern in zip(words, patterns.of(guess)):
        if word != guess:
            groups[pattern].append(word)
    return Split(guess, tuple(map(tuple, groups.values())))


def _at(values: Sequence[_T], turn: int) -> _T:
    return values[min(turn, len(values) - 1)]
