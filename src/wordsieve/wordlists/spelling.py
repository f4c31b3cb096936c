"""The one spelling that each word is kept in."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from wordsieve.errors import BadOption
from wordsieve.messages import Option
from wordsieve.wordlists.alphabets import Alphabet, parse_alphabet
from wordsieve.wordlists.languages import KEPT_LETTERS, SAME_LETTERS, language_code
from wordsieve.wordlists.letters import is_figures, is_word, tiles

# Soft hyphens, zero-width spaces, direction marks and byte-order marks: pasted in, never seen.
_INVISIBLE = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
_LIGATURES = "[\ufb00-\ufb06]"
# Two ways to write one tile, in any language. Both sigmas have the capital Σ.
_SAME = {"ς": "σ", "’": "'", "‘": "'", "−": "-", "×": "*", "÷": "/"}
_FOLDED = dict(zip("ךםןףץё", "כמנפצе", strict=True))
_HEBREW_AND_ARABIC_POINTS = "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652]"


def visible(text: str) -> str:
    """`text` without the invisible characters that copying and pasting leaves behind."""
    return text if text.isascii() else re.sub(_INVISIBLE, "", text)


class Spelling:
    """The rules that bring a word to its one spelling: lower case, composed, perhaps folded."""

    def __init__(
        self,
        language: str | None = None,
        fold: bool = False,
        alphabet: str | Iterable[str] | None = None,
    ) -> None:
        self.language, self.fold = language_code(language), fold
        if fold and self.language not in KEPT_LETTERS:
            known = ", ".join(sorted(filter(None, KEPT_LETTERS)))
            raise BadOption(
                Option("fold", True),
                f" has no rule for the language {self.language}",
                fix=f"use {known}",
            )
        self._same = _SAME | SAME_LETTERS.get(self.language, {})
        self.alphabet = None if alphabet is None else parse_alphabet(alphabet, self._plain)
        self._own = Alphabet(self.alphabet) if self.alphabet else None

    def normalise(self, text: str) -> str:
        """`text` as a list would hold it. Its number of tiles never changes with its case."""
        return self._own.tiled(self._plain(text)) if self._own else self._plain(text)

    def normalise_all(self, texts: Sequence[str]) -> list[str]:
        """`normalise` of each text, several times faster than one by one."""
        words = self._plain("\0".join(texts)).split("\0")
        if self._own or len(words) != len(texts):
            return list(map(self.normalise, texts))
        return list(map(str.strip, words))

    def is_word(self, word: str, *, figures: bool = False) -> bool:
        """Whether a normalised text is of the alphabet; with none, of letters or of `figures`."""
        if self._own:
            return bool(word) and self._own.tiles.issuperset(tiles(word))
        return is_figures(word) if figures else is_word(word)

    def _plain(self, text: str) -> str:
        if self.language in ("tr", "az"):
            text = unicodedata.normalize("NFC", text).replace("İ", "i").replace("I", "ı")
        if text.isascii():
            return text.strip().lower()
        text = re.sub(_LIGATURES, lambda m: unicodedata.normalize("NFKC", m[0]), visible(text))
        # Not casefold(), which would turn ß into ss.
        text = unicodedata.normalize("NFC", text.strip().lower())
        for variant, usual in self._same.items():
            text = text.replace(variant, usual)
        return _fold(text, KEPT_LETTERS[self.language]) if self.fold else text


def _fold(text: str, kept: str) -> str:
    text = text.translate({ord(c): _fold_letter(c) for c in set(text) if c not in kept})
    # Accents with no composed form, such as Russian stress marks, are left standing alone.
    return re.sub(f"[\u0300-\u036f]|{_HEBREW_AND_ARABIC_POINTS}", "", text)


@cache
def _fold_letter(letter: str) -> str:
    # In other scripts a mark makes a different letter: й is not и, nor が か.
    if unicodedata.name(letter, "").startswith(("LATIN", "GREEK")):
        letter = unicodedata.normalize("NFD", letter)[0]
    return _FOLDED.get(letter, letter)
