"""The few guesses that are worth searching: a prefilter by letters, then gain and a threshold."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from wordsieve.method.patterns import Group, Patterns, Word, lanes_by_place, unpacked
from wordsieve.method.templates import Level, Parameters

_FRACTION_BITS = 32
_SIXTEENTHS = 16  # Smoothing counts in these.


class Split(NamedTuple):
    """A guess, and the groups that it leaves of the words other than itself."""

    guess: Word
    groups: tuple[Group, ...]

    @classmethod
    def of(cls, words: Group, guess: Word, patterns: Patterns) -> Split:
        groups = defaultdict(list)
        for word, pattern in zip(words, patterns.of(guess)):
            if word != guess:
                groups[pattern].append(word)
        return cls(guess, tuple(map(tuple, groups.values())))


class Shortlist:
    """`guesses` are sorted, and include `answers`."""

    def __init__(self, answers: Group, guesses: Sequence[Word], parameters: Parameters) -> None:
        self._guesses = guesses
        self._number = {word: number for number, word in enumerate(guesses)}
        self._alpha = round(1000 * parameters.alpha)
        self._laplace = round(_SIXTEENTHS * parameters.laplace)
        self._position_weight = round(1000 * parameters.position_weight)
        self._gains = _Gains(len(answers), self._laplace)
        self._whole_list = Patterns(answers)
        self._pattern_counts: dict[Word, int] = {}
        self._width = 16 if 2 * len(answers) * len(answers[0]) < 0xFFFF else 32
        self._in_place = lanes_by_place(guesses, self._width)
        self._in_word: dict[str, int] = defaultdict(int)
        for (_, letter), lanes in self._in_place.items():
            self._in_word[letter] |= lanes

    def splits(self, words: Group, level: Level) -> list[Split]:
        """The guesses to try, with the most merit first. There is always one."""
        patterns, candidates = Patterns(words), set(words)
        rated = []
        for number in self._by_letters(words, level.by_letters):
            guess = self._guesses[number]
            sizes = Counter(patterns.of(guess))
            if len(sizes) > 1:
                merit, against_threshold = self._merit(guess, sizes, len(words))
                rated.append((-merit, guess not in candidates, number, against_threshold))
        rated.sort()

        kept: dict[object, Split] = {}  # Of guesses that split the words alike, the first.
        for *_, number, against_threshold in rated[: level.by_gain]:
            best_merit = -rated[0][0]
            if not kept or not level.share or 1000 * against_threshold >= level.share * best_merit:
                split = Split.of(words, self._guesses[number], patterns)
                kept.setdefault(split.groups, split)
        return [*kept.values()] or [Split.of(words, words[0], patterns)]

    def _merit(self, guess: Word, sizes: Counter[int], words: int) -> tuple[int, int]:
        """The smoothed gain with the position weight's bonus; and the same with α."""
        gains = self._gains
        if self._laplace:
            gain = gains.smoothed(sizes.values(), words, self._patterns_on_list(guess))
        else:
            gain = gains.plain(sizes.values(), words)
        weight = self._position_weight
        bonus = gains.of_greens(sizes, words) * weight // 1000 if weight else 0
        unknown = gains.log[words] - gain
        return gain + bonus, gains.log[words] - int(unknown * self._alpha / 1000) + bonus

    def _patterns_on_list(self, guess: Word) -> int:
        if guess not in self._pattern_counts:
            self._pattern_counts[guess] = len(set(self._whole_list.of(guess)))
        return self._pattern_counts[guess]

    def _by_letters(self, words: Group, keep: int) -> list[int]:
        """The numbers of the guesses with the best letter scores. A candidate wins a tie.

        A letter that c of the n words hold scores min(c, n - c): once for being in the word, and
        once for being in its place.
        """
        in_word = Counter(chain.from_iterable(map(set, words)))
        in_place = Counter(chain.from_iterable(map(enumerate, words)))
        count = len(words)
        lanes = sum(min(c, count - c) * self._in_word[letter] for letter, c in in_word.items())
        lanes += sum(min(c, count - c) * self._in_place[key] for key, c in in_place.items())
        scores = [*unpacked(2 * lanes, len(self._guesses), self._width)]
        for word in words:
            scores[self._number[word]] += 1
        return sorted(range(len(scores)), key=scores.__getitem__, reverse=True)[:keep]


class _Gains:
    """The information in splits of up to `most` words. `laplace` is in sixteenths.

    It is in whole numbers, so that equal splits tie exactly, as in wordsieve's core.
    """

    def __init__(self, most: int, laplace: int) -> None:
        # Each logarithm is the sum of those of its prime factors. Two splits of equal gain have
        # equal products of size ** size, so the same primes, so exactly the same sum here.
        self.log = [0] * (most + 1)
        for prime in range(2, most + 1):
            if not self.log[prime]:
                power = prime
                while power <= most:
                    for multiple in range(power, most + 1, power):
                        self.log[multiple] += _log2(prime)
                    power *= prime
        self._terms = [size * log for size, log in enumerate(self.log)]
        self._laplace = laplace

    def plain(self, sizes: Collection[int], words: int) -> int:
        """The entropy of the shares of groups of these sizes."""
        return self.log[words] - sum(map(self._terms.__getitem__, sizes)) // words

    def smoothed(self, sizes: Collection[int], words: int, patterns: int) -> int:
        """The same, with `laplace` added to the count of each of that many patterns."""
        laplace = self._laplace
        whole = _SIXTEENTHS * words + patterns * laplace
        terms = sum(_term(_SIXTEENTHS * size + laplace) for size in sizes)
        return _log2(whole) - (terms + (patterns - len(sizes)) * _term(laplace)) // whole

    def of_greens(self, size_by_pattern: Mapping[int, int], words: int) -> int:
        """The entropy of the number of green tiles."""
        sizes: dict[int, int] = {}
        for pattern, size in size_by_pattern.items():
            greens = _greens(pattern)
            sizes[greens] = sizes.get(greens, 0) + size
        return self.plain(sizes.values(), words)


@lru_cache(maxsize=None)
def _log2(number: int) -> int:
    """By repeated squaring, in integers alone."""
    log = number.bit_length() - 1
    mantissa = number << (62 - log)  # From 1 up to 2, with 62 bits after the point.
    for _ in range(_FRACTION_BITS):
        mantissa = mantissa * mantissa >> 62
        log = 2 * log + (mantissa >> 63)
        mantissa >>= mantissa >> 63
    return log


@lru_cache(maxsize=None)
def _term(count: int) -> int:
    return count * _log2(count)


@lru_cache(maxsize=None)
def _greens(pattern: int) -> int:
    return (pattern % 3 == 2) + _greens(pattern // 3) if pattern else 0
