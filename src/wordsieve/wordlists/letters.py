"""What a tile is, and what a word is.

Tiles are Unicode's grapheme clusters, but for Thai and Lao "am", which players count by itself.
The rule is written out here, since Unicode revises it, and a saved tree must keep its meaning.
Every bundle holds a copy of this file, so it needs only the standard library of Python 3.8.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

MIN_LENGTH, MAX_LENGTH = 2, 15

# Each character has a role, named by a letter. The first of these that matches gives it.
_ROLES = {
    # A virama, which ties the consonant after it into a conjunct.
    "v": "[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u1039\u17d2\u1a60\u1b44\u1bab\ua9c0\uaaf6]",
    "c": "[\u0915-\u0939\u0958-\u095f\u0978-\u097f\u0995-\u09b9\u09dc-\u09df\u09f0\u09f1"
    "\u0a95-\u0ab9\u0af9\u0b15-\u0b39\u0b5c-\u0b5f\u0b71\u0c15-\u0c39\u0c58-\u0c5a\u0d15-\u0d3a"
    "\u1000-\u102a\u103f\u1050-\u1055\u105a-\u105d\u1075-\u1081\u1780-\u17b3\u1a20-\u1a54"
    "\u1b13-\u1b33\u1b83-\u1ba0\ua98f-\ua9b2\uaae0-\uaaea]",
    # Vowel signs of Myanmar and Tai Tham that stand beside their letter, and not on it.
    "a": "[\u102b\u102c\u1038\u1062-\u1064\u1067-\u106d\u1083\u1087-\u108c\u1a61\u1a63\u1a64]",
    "j": "\u200d",
    "n": "\u200c",
    "m": "[\uff9e\uff9f\U0001f3fb-\U0001f3ff]",  # Marks in all but category: voicing, skin tones.
    "r": "\u0d4e",  # The Malayalam reph, which is written before its letter.
    "f": "[\U0001f1e6-\U0001f1ff]",  # Half a flag.
    "h": "[\u1160-\u11ff]",  # The vowel or end of an old Hangul syllable, with no composed form.
}
# With "a" for any other letter, "m" any other mark, "p" a pictograph, and "-" all else.
_TILE = "r*(?:c(?:[mj]*v[mjv]*c)*|p(?:[mn]*jp)*|ff|.h*)[mvjn]*"
_WORD = "[acrfhp][^-]*"
_FIGURES = re.compile(r"(?!\d{4}-\d\d-\d\d$)[-(]*[0-9][-0-9+*/=^!()²³]*")  # But not a date.


class Tiled(str):
    """A word of a game with its own alphabet. It carries its tiles wherever it is passed."""

    tiles: tuple[str, ...]


def tiles(word: str) -> Sequence[str]:
    """The tiles of `word`; `word` itself if each is plainly one code point."""
    if isinstance(word, Tiled):
        return word.tiles
    if word.isascii() or (word.isalpha() and max(word) < "\u0d4e"):
        return word
    found = tuple(word[tile.start() : tile.end()] for tile in re.finditer(_TILE, _roles(word)))
    return word if len(found) == len(word) else found


def tile_all(words: Sequence[str]) -> Sequence[Sequence[str]]:
    """`tiles` of each word; `words` itself, found quickly, in the usual case that none differs."""
    if not (words and isinstance(words[0], Tiled)):
        text = "".join(words)
        if text.isascii() or set(map(_role, set(text))) <= set("acp-"):
            return words
    return [tiles(word) for word in words]


def is_word(text: str) -> bool:
    """Whether `text` is all letters or pictographs: no digit, space or punctuation."""
    return text.isalpha() or (not text.isascii() and bool(re.fullmatch(_WORD, _roles(text))))


def is_figures(text: str) -> bool:
    """Whether `text` is a number or an equation, as the words of Primel and Nerdle are."""
    return _FIGURES.fullmatch(text) is not None


def _roles(text: str) -> str:
    return "".join(map(_role, text))


@lru_cache(maxsize=None)
def _role(character: str) -> str:
    for role, characters in _ROLES.items():
        if re.match(characters, character):
            return role
    category = unicodedata.category(character)
    if category in ("So", "Co") and character >= "\u2190" and character != "\ufffd":
        return "p"
    return {"L": "a", "M": "m"}.get(category[0], "-")
