"""How likely an English word of five letters is to be the answer, when no listed answer fits.

Of 48 real answers that were not on the list of 2022, 46 have a SCOWL size of 60 or less, one has
70 and one 80. None was a regular plural or past tense. The weights follow those rates.
"""

from wordsieve.wordlists.bundled import word_size

_WELL_KNOWN, _UNKNOWN = 60, 99
_WEIGHT_UP_TO_SIZE = {40: 1000, _WELL_KNOWN: 500, 70: 20, 80: 5, _UNKNOWN: 1}
_PLAIN_TO_INFLECTED = 25
# The well-known words that end as a plural does, and are none.
_SINGULARS = "arras degas finis genus glans ictus loris magus nevus orris penis vagus yikes"


def size(word: str) -> int:
    """The smaller, the commoner."""
    return word_size(word) or _UNKNOWN


def weight(word: str) -> int:
    its_size = size(word)
    plain = next(weight for most, weight in _WEIGHT_UP_TO_SIZE.items() if its_size <= most)
    return max(plain // _PLAIN_TO_INFLECTED, 1) if _is_inflected(word) else plain


def is_plausible(word: str) -> bool:
    """Whether an ordinary player would know it, and the game might use it."""
    return size(word) <= _WELL_KNOWN and not _is_inflected(word)


def _is_inflected(word: str) -> bool:
    return word.endswith(("s", "ed")) and not word.endswith("ss") and word not in _SINGULARS
