"""A game's legal guesses, and how typed text finds one of them."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property

from wordsieve.errors import IllegalGuess
from wordsieve.messages import Message, Word, counted, joined, quoted
from wordsieve.wordlists.languages import KEPT_LETTERS
from wordsieve.wordlists.letters import is_figures, tiles
from wordsieve.wordlists.spelling import Spelling

# How else people write the operators, and what phones and word processors make of them.
_OPERATORS = str.maketrans("x·⋅∙∗✕–—‐‑∕⁄＋－＊／＝", "******----//+-*/=")
# Latin letters and digits, as Chinese and Japanese keyboards type them.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


@dataclass(frozen=True)
class Vocabulary:
    """`guesses` are sorted, of `length` tiles, and in this `spelling`."""

    label: str
    guesses: tuple[str, ...]
    length: int
    spelling: Spelling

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
        return others and Message("write it as ", others)

    @cached_property
    def _characters(self) -> frozenset[str]:
        return frozenset("".join(self.guesses))
