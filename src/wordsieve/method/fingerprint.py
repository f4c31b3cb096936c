"""The few figures that say what kind of word list a game has."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

# Per thousand letters of the bundled English answers of four to eight letters.
_ENGLISH = {
    **{"a": 70, "b": 21, "c": 36, "d": 50, "e": 126, "f": 17, "g": 37, "h": 23, "i": 75},
    **{"j": 2, "k": 12, "l": 54, "m": 25, "n": 64, "o": 53, "p": 29, "q": 2, "r": 74},
    **{"s": 88, "t": 63, "u": 35, "v": 11, "w": 13, "x": 3, "y": 15, "z": 3},
}


@dataclass(frozen=True)
class Fingerprint:
    """Figures of a game's answers, which neither their order nor the list's name can change.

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
