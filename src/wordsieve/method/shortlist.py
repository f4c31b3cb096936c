"""The few guesses that are worth searching: a prefilter by letters, then gain and a threshold."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from wordsieve.method.gain import SIXTEENTHS, Gains
from wordsieve.method.patterns import Group, Patterns, Word, lanes_by_place, unpacked
from wordsieve.method.templates import Level, Parameters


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
        self._laplace = round(SIXTEENTHS * parameters.laplace)
        self._position_weight = round(1000 * parameters.position_weight)
        self._gains = Gains(len(answers), self._laplace)
        self._whole_list = Patterns(answers)
        self._pattern_counts: dict[Word, int] = {}
        self._width = 2 if 2 * len(answers) * len(answers[0]) < 0xFFFF else 4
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
            if not (kept and level.share) or 1000 * against_threshold >= level.share * -rated[0][0]:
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
        bonus = weight and gains.of_greens(sizes, words) * weight // 1000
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
