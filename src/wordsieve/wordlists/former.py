"""How release 1.0 spelled words and cut them into tiles, where that has since been corrected."""

import re
from collections.abc import Iterable

from wordsieve.wordlists.languages import SAME_LETTERS
from wordsieve.wordlists.letters import Tiled, tiles

# Release 1.0 took Unicode's clusters from a library. Its newer versions join Thai and Lao "am",
# and the conjuncts of a few more scripts. Its older ones join no conjunct.
_JOINED = (
    "\0(?=[\u0e33\u0eb3])|(?<=[\u1100-\u115f])\0(?=[\u1100-\u115f가-힣])|(?<=[\u1039\u1b44\u1bab"
    "\ua9c0\U00010a3f\U00011133\U0001193e\U00011a47\U00011a99\U00011f42])\0"
)
_IN_A_CONJUNCT = r"(?<=[^\w\0])(?=\w)"


def with_former_tiles(word: str, length: int) -> str:
    """`word` carrying the tiles that 1.0 gave it, if those are `length` and today's are not."""
    if len(today := tiles(word)) == length:
        return word
    cut = "\0".join(today)
    for former in re.sub(_JOINED, "", cut), re.sub(_IN_A_CONJUNCT, "\0", cut):
        if former.count("\0") + 1 == length:
            tiled = Tiled(word)
            tiled.tiles = tuple(former.split("\0"))
            return tiled
    return word


def former_letters(language: str | None) -> dict[str, str]:
    """Each letter that 1.0 kept apart, and the one that it now is."""
    return {"ς": "σ", **SAME_LETTERS.get(language, {})}


def formerly(word: str, language: str | None) -> str:
    """`word` as 1.0 read it from a list that used those letters throughout."""
    for old, new in SAME_LETTERS.get(language, {}).items():
        word = word.replace(new, old)
    return re.sub("σ$", "ς", word)


def caveat(words: Iterable[str], language: str | None) -> str:
    """What to add where a saved file does not fit these words, if 1.0 may have read them apart."""
    used = set("".join(words))
    rules = [
        f"told {old} from {new}" for old, new in former_letters(language).items() if new in used
    ]
    rules += [f"counted no tile for {am}" for am in "\u0e33\u0eb3" if am in used]
    return f"; if wordsieve 1.0 saved it, that release {rules[0]}" if rules else ""
