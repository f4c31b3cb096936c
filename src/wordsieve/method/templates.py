"""A list's fingerprint, and the template that it chooses for the adaptive search's parameters."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

# Per thousand letters of the bundled English answers of four to eight letters.
_ENGLISH = {
    **{"a": 70, "b": 21, "c": 36, "d": 50, "e": 126, "f": 17, "g": 37, "h": 23, "i": 75},
    **{"j": 2, "k": 12, "l": 54, "m": 25, "n": 64, "o": 53, "p": 29, "q": 2, "r": 74},
    **{"s": 88, "t": 63, "u": 35, "v": 11, "w": 13, "x": 3, "y": 15, "z": 3},
}
_T = TypeVar("_T")

TURNS = 6
"""How many turns deep the search has a choice. Below that it follows its best guess alone."""

SMALL, LARGE = 500, 5000  # Answers.
_LONG = 7  # Letters.
_SIMILAR = 0.2  # Positional specificity, beyond chance.
_FOREIGN = 0.04  # Divergence from English, beyond chance.
# Guesses that a rescue tries, by guesses left. A guess that escapes a family such as -IGHT in time
# often has little gain, so it needs a long shortlist and no threshold.
_RESCUE_WIDTHS = {5: 100, 4: 30, 3: 500}
_RESCUE_WIDTH_WHEN_LARGE = 20  # On the first two turns, where a rescue that fails takes minutes.


@dataclass(frozen=True)
class Fingerprint:
    """What kind of list the answers are. Neither their order nor the list's name can change it.

    `letter_entropy` is in bits. `positional_specificity` is the share of it that a letter's place
    explains. `divergence` is the Jensen-Shannon divergence of the letter frequencies from English:
    0 for the same frequencies, 1 for no letter in common. A short list shows some of the last two
    by chance alone, about as much as the `chance_` figures.
    """

    answers: int
    guesses: int
    length: int
    letters: int
    letter_entropy: float
    positional_specificity: float
    divergence: float
    chance_specificity: float
    chance_divergence: float


def fingerprint(answers: Sequence[Sequence[str]], guesses: int) -> Fingerprint:
    """Of `answers`, each a sequence of tiles, in a game with that many legal `guesses`."""
    places = [Counter(place) for place in zip(*answers)]
    letters: Counter[str] = sum(places, Counter())
    entropy = _entropy(letters.values())
    given_place = math.fsum(_entropy(place.values()) for place in places) / len(places)

    size, english = sum(letters.values()), sum(_ENGLISH.values())
    blend = [letters[c] * english + _ENGLISH.get(c, 0) * size for c in {*letters, *_ENGLISH}]
    divergence = _entropy(blend) - (entropy + _entropy(_ENGLISH.values())) / 2

    # Miller's estimate: each free frequency lowers a sample's entropy by this many bits.
    bias = 1 / (2 * size * math.log(2))
    chance = (len(letters) - 1) * (len(places) - 1) * bias
    shares = (
        (entropy - given_place) / entropy if entropy else 0,
        divergence,
        chance / entropy if entropy else 0,
        (len(_ENGLISH) - 1) * bias / 4,
    )
    return Fingerprint(
        len(answers),
        guesses,
        len(places),
        len(letters),
        # Rounded, so that the last bit of a platform's logarithm cannot choose another template.
        round(entropy, 4),
        *(round(min(max(0.0, share), 1.0), 4) for share in shares),
    )


def _entropy(counts: Collection[int]) -> float:
    whole = sum(counts)
    return math.fsum(count * math.log2(whole / count) for count in counts) / whole


class Level(NamedTuple):
    """What a shortlist keeps at one depth. `share` is the threshold, in thousandths."""

    by_letters: int
    by_gain: int
    share: int


@dataclass(frozen=True)
class Parameters:
    """What the adaptive search tries. In a tuple, the last value serves the later turns too.

    The prefilter keeps `by_letters` guesses, then `by_gain` of those, counting turns from the
    position being solved; None keeps all. `threshold` is the share of the best gain that a guess
    needs, counting turns from the start of the game. With `rescue`, a search that finds no tree
    within the guess limit is followed by a wider one.
    """

    by_letters: tuple[int, ...] | None
    by_gain: tuple[int, ...] | None
    threshold: tuple[float, ...]
    alpha: float
    laplace: float
    position_weight: float
    legality: bool = True
    equivalence: bool = True
    cache: bool = True
    rescue: bool = True

    def narrowed(self, answers: int) -> Parameters:
        """What plain Python can search in seconds: no rescue, and on a large list fewer guesses."""
        if answers < SMALL or not (self.by_letters and self.by_gain):
            return replace(self, rescue=False)
        turns, effort = range(4), SMALL / answers
        return replace(
            self,
            by_letters=tuple(round(_at(self.by_letters, turn) * 0.5**turn) for turn in turns),
            by_gain=tuple(round(_at(self.by_gain, t) * 0.4**t * effort) or 1 for t in turns),
            rescue=False,
        )

    def searches(
        self, guesses: int, candidates: int, played: int, limit: int | None
    ) -> Iterator[list[Level]]:
        """The levels of the first search, and then of any rescue. The last level serves all below.

        They are for a position with that many legal guesses, candidates, clues and guesses left.
        """
        levels = [
            Level(
                _at(self.by_letters or [guesses], depth),
                _at(self.by_gain or [guesses], depth),
                round(1000 * _at(self.threshold, played + depth)),
            )
            for depth in range(TURNS)
        ]
        # Some trees are hundreds of guesses deep, and a choice at each turn would never end.
        yield [*levels, Level(levels[-1].by_letters, 1, 0)]
        if not self.rescue or limit is None:
            return
        wider = []
        for depth, (by_letters, by_gain, _) in enumerate(levels):
            width = _RESCUE_WIDTHS.get(limit - depth, 0)
            is_dear = candidates > LARGE and depth < 2
            by_gain = _RESCUE_WIDTH_WHEN_LARGE if is_dear else max(by_gain, width)
            wider.append(Level(max(by_letters, width), by_gain, 0))
        yield [*wider, Level(wider[-1].by_letters, 1, 0)]


class Test(NamedTuple):
    """A question about a fingerprint, and how to put each answer in words."""

    holds: Callable[[Fingerprint], bool]
    yes: str
    no: str


class Template(NamedTuple):
    """A row fits a list that passes all its `tests`. An `alpha` of None follows the list's size."""

    tests: tuple[Test, ...]
    by_letters: tuple[int, ...]
    by_gain: tuple[int, ...]
    threshold: tuple[float, ...]
    alpha: float | None
    laplace: float
    position_weight: float

    def parameters(self, answers: int) -> Parameters:
        alpha = alpha_by_size(answers) if self.alpha is None else self.alpha
        widths = self.by_letters, self.by_gain
        return Parameters(*widths, self.threshold, alpha, self.laplace, self.position_weight)


_ALIKE = Test(
    lambda f: f.positional_specificity - f.chance_specificity >= _SIMILAR,
    f"its words are much alike (specificity {_SIMILAR} or more beyond chance)",
    f"its words are varied (specificity under {_SIMILAR} beyond chance)",
)
_LENGTHY = Test(
    lambda f: f.length >= _LONG,
    f"its words have {_LONG} letters or more",
    f"its words have fewer than {_LONG} letters",
)
_FEW = Test(
    lambda f: f.answers < SMALL,
    f"it has fewer than {SMALL} answers",
    f"it has {SMALL} answers or more",
)
_FAR = Test(
    lambda f: f.divergence - f.chance_divergence >= _FOREIGN,
    f"its letters are far from English (divergence {_FOREIGN} or more beyond chance)",
    f"its letters are close to English (divergence under {_FOREIGN} beyond chance)",
)
_FALLING = (0.85, 0.8, 0.75, 0.7)

# docs/method.md gives the measurements behind each row.
TEMPLATES = {
    "similar": Template((_ALIKE,), (500,), (30, 20), _FALLING, None, 0.0, 0.1),
    "long": Template((_LENGTHY,), (2000, 1000), (30, 20), _FALLING, None, 0.0, 0.0),
    "archaic": Template((_FEW, _FAR), (500,), (50,), _FALLING, None, 1 / 16, 0.0),
    "sparse": Template((_FEW,), (1000,), (100, 50), _FALLING, None, 1 / 16, 0.0),
    "foreign": Template((_FAR,), (500,), (20,), _FALLING, 1.0, 0.0, 0.0),
    "standard": Template((), (500,), (50, 20), _FALLING, None, 0.0, 0.0),
}


def alpha_by_size(answers: int) -> float:
    return 0.8 if answers < SMALL else 1.2 if answers > LARGE else 1.0


def choose(fingerprint: Fingerprint) -> tuple[str, str]:
    """The first template that fits, and why: what holds, or for the last row what does not."""
    name = next(
        name for name, row in TEMPLATES.items() if all(t.holds(fingerprint) for t in row.tests)
    )
    reasons = [test.yes for test in TEMPLATES[name].tests]
    *first, last = reasons or dict.fromkeys(t.no for row in TEMPLATES.values() for t in row.tests)
    return name, f"{', '.join(first)}, and {last}" if first else last


def _at(values: Sequence[_T], turn: int) -> _T:
    return values[min(turn, len(values) - 1)]
