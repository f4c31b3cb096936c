"""What a letter is, and the one spelling that each word is kept in."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from wordsieve.errors import BadOption
from wordsieve.wordlists.languages import KEPT_LETTERS, language_code

# Below U+0D4E, a Malayalam prefix, no alphabetic character joins its neighbour in one tile.
_FIRST_JOINING_LETTER = "\u0d4e"
# Soft hyphens, zero-width spaces, direction marks and byte-order marks: pasted in, never seen.
_INVISIBLE = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
_LIGATURES = "[\ufb00-\ufb06]"
_FINAL_FORMS = dict(zip("ςךםןףץё", "σכמנפצе", strict=True))
_HEBREW_AND_ARABIC_POINTS = "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652]"


def tiles(word: str) -> Sequence[str]:
    """The letters of `word` as a reader sees them; `word` itself if each is one code point."""
    if word.isascii() or (word.isalpha() and max(word) < _FIRST_JOINING_LETTER):
        return word
    letters = _splitter()(word)
    return word if len(letters) == len(word) else tuple(letters)


@cache
def _splitter() -> Callable[[str], list[str]]:
    import regex  # Slow to import, and most lists never need it.

    return regex.compile(r"\X").findall


def tile_all(words: Sequence[str]) -> Sequence[Sequence[str]]:
    """`tiles` of each word; `words` itself, found quickly, in the usual case that none differs."""
    text = "".join(words)
    if text.isascii():
        return words
    # Each character stands next to itself and between letters, so any that can join does.
    probe = "".join(f"a{character * 2}a" for character in set(text))
    return words if isinstance(tiles(probe), str) else [tiles(word) for word in words]


def is_word(text: str) -> bool:
    """Whether `text` is all letters or pictographs: no digit, space or punctuation."""
    if text.isalpha():
        return True
    return bool(text) and not text.isascii() and _kind(text[0]) == "base" and all(map(_kind, text))


@cache
def _kind(character: str) -> str | None:
    category = unicodedata.category(character)
    if (
        category[0] == "M"
        or character in "\u200c\u200d"
        or "\U0001f3fb" <= character <= "\U0001f3ff"
    ):
        return "mark"
    is_pictograph = category in ("So", "Co") and character >= "\u2190" and character != "\ufffd"
    return "base" if category[0] == "L" or is_pictograph else None


def visible(text: str) -> str:
    """`text` without the invisible characters that copying and pasting leaves behind."""
    return text if text.isascii() else re.sub(_INVISIBLE, "", text)


def quoted(text: str, limit: int = 30) -> str:
    """A user's text for a message: in quotes, short, and with no control character."""
    return repr(text if len(text) <= limit else text[:limit] + "…")


def some(words: list[str]) -> str:
    """The first few words, for a note."""
    return ", ".join(words[:5]) + (f" and {len(words) - 5:,} more" if words[5:] else "")


def printable(name: str) -> str:
    """A file's name with anything that could upset a terminal or an encoder replaced."""
    return "".join(character if character.isprintable() else "?" for character in name)


@dataclass(frozen=True)
class Spelling:
    """The rules that bring a word to its one spelling: lower case, composed, perhaps folded."""

    language: str | None = None
    fold: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "language", language_code(self.language))
        if self.fold and self.language not in KEPT_LETTERS:
            known = ", ".join(sorted(filter(None, KEPT_LETTERS)))
            raise BadOption(f"--fold has no rule for the language {self.language}; use {known}")

    def normalise(self, text: str) -> str:
        """`text` as a list would hold it. Its number of tiles never changes with its case."""
        if self.language in ("tr", "az"):
            text = unicodedata.normalize("NFC", text).replace("İ", "i").replace("I", "ı")
        if text.isascii():
            return text.strip().lower()
        text = re.sub(_LIGATURES, lambda m: unicodedata.normalize("NFKC", m[0]), visible(text))
        # Not casefold(), which would turn ß into ss.
        text = unicodedata.normalize("NFC", text.strip().lower())
        return _fold(text, KEPT_LETTERS[self.language]) if self.fold else text

    def normalise_all(self, texts: Sequence[str]) -> list[str]:
        """`normalise` of each text, several times faster than one by one."""
        words = self.normalise("\0".join(texts)).split("\0")
        return list(
            map(str.strip, words) if len(words) == len(texts) else map(self.normalise, texts)
        )


def _fold(text: str, kept: str) -> str:
    text = text.translate({ord(c): _fold_letter(c) for c in set(text) if c not in kept})
    # Accents with no composed form, such as Russian stress marks, are left standing alone.
    return re.sub(f"[\u0300-\u036f]|{_HEBREW_AND_ARABIC_POINTS}", "", text)


@cache
def _fold_letter(letter: str) -> str:
    # In other scripts a mark makes a different letter: й is not и, nor が か.
    if unicodedata.name(letter, "").startswith(("LATIN", "GREEK")):
        letter = unicodedata.normalize("NFD", letter)[0]
    return _FINAL_FORMS.get(letter, letter)
