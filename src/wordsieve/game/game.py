"""A game: its answers, its legal guesses, a mode and a guess limit."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import EllipsisType

from wordsieve.errors import BadList, BadOption, IllegalGuess
from wordsieve.game.modes import MODES, Mode
from wordsieve.game.position import Position
from wordsieve.wordlists import bundled
from wordsieve.wordlists.languages import KEPT_LETTERS
from wordsieve.wordlists.letters import Spelling, is_word, quoted, tiles


@dataclass(frozen=True, repr=False)
class Game:
    """Make one with `load`, `from_files`, `from_bytes` or `from_words`.

    Words are in code-point order. `guesses` includes `answers` and `excluded`, which share no word.
    `name` is a bundled list's name, or None; `label` is what to call the list in a result.
    """

    name: str | None
    label: str
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    excluded: tuple[str, ...]
    length: int
    mode: Mode
    max_guesses: int | None
    language: str | None
    fold: bool
    notes: tuple[str, ...] = field(compare=False)

    def __post_init__(self) -> None:
        if self.mode not in MODES:
            raise BadOption(f"{self.mode!r} is not a mode; use normal, hard or ultra")
        limit = self.max_guesses
        if limit is not None and (type(limit) is not int or limit < 1):
            raise BadOption(f"the guess limit cannot be {limit!r}; give 1 or more, or none")

    @classmethod
    def load(
        cls,
        name: str = "nyt",
        *,
        mode: Mode = "normal",
        max_guesses: int | None = 6,
        exclude: Iterable[str] | None = None,
        fold: bool = False,
        language: str | None = None,
        length: int | None = None,
    ) -> "Game":
        about = bundled.describe(name)
        answers, guesses = bundled.words(name)
        spelling = Spelling(language or about.language, fold)
        if fold:
            answers, guesses = (
                tuple(sorted(set(map(spelling.normalise, w)))) for w in (answers, guesses)
            )
        return cls(
            name,
            name,
            answers,
            guesses,
            (),
            about.length,
            mode,
            max_guesses,
            spelling.language,
            fold,
            (),
        )._without(exclude)

    @classmethod
    def from_words(
        cls,
        answers: Iterable[str],
        guesses: Iterable[str] | None = None,
        *,
        label: str = "words",
        mode: Mode = "normal",
        max_guesses: int | None = 6,
        exclude: Iterable[str] | None = None,
        fold: bool = False,
        language: str | None = None,
        length: int | None = None,
    ) -> "Game":
        spelling = Spelling(language, fold)
        hidden = set(map(spelling.normalise, answers))
        legal = hidden | set(map(spelling.normalise, guesses or ()))
        lengths = {len(tiles(word)) for word in legal}
        if len(lengths) != 1:
            raise BadList("give words of one length")
        return cls(
            None,
            label,
            tuple(sorted(hidden)),
            tuple(sorted(legal)),
            (),
            lengths.pop(),
            mode,
            max_guesses,
            spelling.language,
            fold,
            (),
        )._without(exclude)

    def _without(self, exclude: Iterable[str] | None) -> "Game":
        if not exclude:
            return self
        gone = set(map(self.word, exclude)) & set(self.answers)
        return replace(
            self,
            answers=tuple(w for w in self.answers if w not in gone),
            excluded=tuple(sorted(gone)),
        )

    # METHODS
    def with_rules(
        self, *, mode: Mode | None = None, max_guesses: int | EllipsisType | None = ...
    ) -> "Game":
        """The same words under another mode or limit. `max_guesses=None` lifts the limit."""
        limit = self.max_guesses if isinstance(max_guesses, EllipsisType) else max_guesses
        return replace(self, mode=mode or self.mode, max_guesses=limit)

    def start(self) -> Position:
        """The position before any guess."""
        return Position(self)

    def word(self, text: str) -> str:
        """`text` in this list's spelling. Raises IllegalGuess unless it is a word of its length."""
        word = self._respell(self._spelling.normalise(text))
        if not is_word(word):
            raise IllegalGuess(f"{quoted(text)} is not a word; use letters only")
        if (letters := len(tiles(word))) != self.length:
            raise IllegalGuess(
                f"{quoted(word)} has {letters} letter{'s' * (letters != 1)}; "
                f"the words of {self.label} have {self.length}"
            )
        return word

    def is_legal(self, word: str) -> bool:
        """Whether `word`, in this list's spelling, is on the guess list."""
        index = bisect_left(self.guesses, word)
        return self.guesses[index : index + 1] == (word,)

    @cached_property
    def answers_sha256(self) -> str:
        """SHA-256 of the sorted answers in UTF-8, each followed by a line feed."""
        return _checksum(self.answers)

    @cached_property
    def guesses_sha256(self) -> str:
        """The same checksum of the legal guesses."""
        return _checksum(self.guesses)

    def __hash__(self) -> int:
        sizes = len(self.answers), len(self.guesses)
        return hash((self.label, sizes, self.answers[:4], self.mode, self.max_guesses))

    def __repr__(self) -> str:
        return (
            f"<Game {self.label}: answers={len(self.answers)}, guesses={len(self.guesses)}, "
            f"mode={self.mode}, max_guesses={self.max_guesses}>"
        )

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling(self.language, self.fold)

    @cached_property
    def _characters(self) -> frozenset[str]:
        return frozenset("".join(self.guesses))

    def _respell(self, word: str) -> str:
        """Fold each letter that the list never uses: árbol finds arbol in a list with no á."""
        if word.isascii() or self.is_legal(word) or self.language not in KEPT_LETTERS:
            return word
        fold = Spelling(self.language, fold=True).normalise
        folded = "".join(c if c in self._characters else fold(c) for c in word)
        return folded if self.is_legal(folded) else word


def _checksum(words: tuple[str, ...]) -> str:
    import hashlib  # It loads OpenSSL, which a suggestion never needs.

    return hashlib.sha256(("\n".join(words) + "\n").encode()).hexdigest()
