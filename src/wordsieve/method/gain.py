"""Information in whole numbers, so that equal splits tie exactly, as in wordsieve's core."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache

_FRACTION_BITS = 32
SIXTEENTHS = 16
"""Smoothing counts in these."""


class Gains:
    """The information in splits of up to `most` words. `laplace` is in sixteenths."""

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
        whole = SIXTEENTHS * words + patterns * laplace
        terms = sum(_term(SIXTEENTHS * size + laplace) for size in sizes)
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
    return pattern and (pattern % 3 == 2) + _greens(pattern // 3)
