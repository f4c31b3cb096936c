"""The one spelling that each word is kept in, and how typed text finds a game's word by it."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property

from wordsieve.errors import BadOption, IllegalGuess
from wordsieve.messages import Message, Option, Word, counted, joined, quoted
from wordsieve.wordlists.languages import KEPT_LETTERS, SAME_LETTERS, language_code
from wordsieve.wordlists.letters import Tiled, is_figures, is_word, tiles

# Soft hyphens, zero-width spaces, direction marks and byte-order marks: pasted in, never seen.
_INVISIBLE = "[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
_LIGATURES = "[\ufb00-\ufb06]"
# Two ways to write one tile, in any language. Both sigmas have the capital Σ.
_SAME = {"ς": "σ", "’": "'", "‘": "'", "−": "-", "×": "*", "÷": "/"}
_FOLDED = dict(zip("ךםןףץё", "כמנפצе", strict=True))
_HEBREW_AND_ARABIC_POINTS = "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652]"
# Each compound Hangul letter, and the two that it is typed as.
_COMPOUND_JAMO = """
    ㄲㄱㄱ ㄸㄷㄷ ㅃㅂㅂ ㅆㅅㅅ ㅉㅈㅈ ㄳㄱㅅ ㄵㄴㅈ ㄶㄴㅎ ㄺㄹㄱ
    ㄻㄹㅁ ㄼㄹㅂ ㄽㄹㅅ ㄾㄹㅌ ㄿㄹㅍ ㅀㄹㅎ ㅄㅂㅅ ㅐㅏㅣ ㅒㅑㅣ
    ㅔㅓㅣ ㅖㅕㅣ ㅘㅗㅏ ㅙㅗㅐ ㅚㅗㅣ ㅝㅜㅓ ㅞㅜㅔ ㅟㅜㅣ ㅢㅡㅣ
"""
# How else people write the operators, and what phones and word processors make of them.
_OPERATORS = str.maketrans("x·⋅∙∗✕–—‐‑∕⁄＋－＊／＝", "******----//+-*/=")
# Latin letters and digits, as Chinese and Japanese keyboards type them.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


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
        self._own = None if alphabet is None else _Alphabet(alphabet, self._plain)
        self.alphabet = tuple(sorted(self._own.tiles)) if self._own else None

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


class Vocabulary:
    """A game's legal `guesses`, which are sorted, of `length` tiles, and in this `spelling`."""

    def __init__(self, label: str, guesses: Sequence[str], length: int, spelling: Spelling) -> None:
        self.label, self.guesses = label, tuple(guesses)
        self.length, self.spelling = length, spelling

    def __contains__(self, word: str) -> bool:
        index = bisect_left(self.guesses, word)
        return self.guesses[index : index + 1] == (word,)

    @property
    def figures(self) -> bool:
        """Whether the words are numbers or equations."""
        return is_figures(self.guesses[0])

    def word(self, text: str) -> str:
        """`text` in this spelling. Raises IllegalGuess unless it is a word of this length."""
        word = self.respell(self.spelling.normalise(text))
        if word not in self and (narrow := word.translate(_FULL_WIDTH)) != word:
            word = self.spelling.normalise(narrow)
        if self.figures and not self.spelling.alphabet:
            word = word.translate(_OPERATORS)
        if not self.spelling.is_word(word, figures=self.figures):
            kind = "digits and operators" if self.figures else "letters"
            kind = "the tiles of the alphabet" if self.spelling.alphabet else kind
            raise IllegalGuess(f"{quoted(text)} is not a word", fix=f"use {kind} only")
        if (length := len(tiles(word))) != self.length:
            raise IllegalGuess(
                f"{quoted(word)} has {counted(length, 'symbol' if self.figures else 'letter')}",
                fix=f"the words of {self.label} have {self.length}",
            )
        return word

    def respell(self, word: str) -> str:
        """Fold each letter that the list never uses: árbol finds arbol in a list with no á."""
        if word.isascii() or word in self or self.spelling.language not in KEPT_LETTERS:
            return word
        fold = Spelling(self.spelling.language, fold=True).normalise
        folded = "".join(c if c in self._characters else fold(c) for c in word)
        return self.spelling.normalise(folded) if folded in self else word

    def spellings(self, word: str) -> tuple[str, ...]:
        """The other guesses that differ from `word` only in their accents."""
        wanted, *bare = Spelling("en", fold=True).normalise_all([word, *self.guesses])
        alike = (guess for guess, plain in zip(self.guesses, bare, strict=True) if plain == wanted)
        return tuple(guess for guess in alike if guess != word)

    def how_to_spell(self, word: str) -> str:
        """The fix for a word that is on the list only with other accents; otherwise ""."""
        others = joined(map(Word, self.spellings(word)), "or")
        return Message("write it as ", others) if others else ""

    @cached_property
    def _characters(self) -> frozenset[str]:
        return frozenset("".join(self.guesses))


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


class _Alphabet:
    """Cuts words into tiles such as ch, an apostrophe or a jamo, the longest first."""

    def __init__(self, given: str | Iterable[str], normalise: Callable[[str], str]) -> None:
        """`given` is text such as "a b ch", or a sequence of tiles."""
        text = given if isinstance(given, str) else " ".join(map(str, given))
        spelled = ("".join(map(_jamo, normalise(tile))) for tile in re.split(r"[\s,]+", text))
        self.tiles = frozenset(spelled) - {""}
        for tile in sorted(self.tiles):
            if re.search(r'[:;|"#\0-\x1f\x7f-\x9f\ud800-\udfff]', tile):
                raise BadOption(
                    f"{quoted(tile)} cannot be a tile, as lists and clues give it another meaning",
                    fix=("leave it out of ", Option("alphabet")),
                )
        if len(self.tiles) < 2:
            example = Option("alphabet", "a b ch")
            raise BadOption("an alphabet is two or more tiles, apart by spaces, as in ", example)
        self._characters = frozenset("".join(self.tiles))
        longest_first = sorted(self.tiles, key=len, reverse=True)
        self._tile = re.compile("|".join([*map(re.escape, longest_first), "."]), re.DOTALL)

    def tiled(self, text: str) -> Tiled:
        """`text` with its tiles. A character that is in none is a tile too, and not of `tiles`."""
        word = Tiled(text if self._characters.issuperset(text) else "".join(map(self._apart, text)))
        word.tiles = tuple(self._tile.findall(word))
        return word

    def _apart(self, character: str) -> str:
        """A character that the alphabet lacks, as its parts if it has those: 하 is ㅎ and ㅏ."""
        if character in self._characters or (parts := _parts(character)) == character:
            return character
        spelled = "".join(map(self._apart, parts))
        return spelled if self._characters.issuperset(spelled) else character


@cache
def _parts(character: str) -> str:
    if "가" <= character <= "힣":
        return "".join(map(_jamo, unicodedata.normalize("NFD", character)))
    codes = unicodedata.decomposition(character)
    if codes and not codes.startswith("<"):
        return "".join(chr(int(code, 16)) for code in codes.split())
    compounds = {entry[0]: entry[1:] for entry in _COMPOUND_JAMO.split()}
    return compounds.get(character, character)


def _jamo(character: str) -> str:
    """A Hangul letter as it is typed, whatever its place in a syllable."""
    if re.match("[\u1100-\u1112\u1161-\u1175\u11a8-\u11c2]", character):
        return unicodedata.lookup("HANGUL LETTER " + unicodedata.name(character).split()[-1])
    return character
