"""A game: its answers, its legal guesses, a mode and a guess limit."""

import os
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from types import EllipsisType
from typing import TYPE_CHECKING

from wordsieve.errors import BadList, BadOption, IllegalGuess
from wordsieve.game.modes import MODES, Mode
from wordsieve.game.position import Position
from wordsieve.wordlists import bundled
from wordsieve.wordlists.languages import KEPT_LETTERS
from wordsieve.wordlists.letters import Spelling, is_word, printable, quoted, some, tiles
from wordsieve.wordlists.sources import Source, open_source

if TYPE_CHECKING:
    from wordsieve.wordlists.reader import Reader, Words

_Path = str | os.PathLike[str]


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
    notes: tuple[str, ...] = field(default=(), compare=False)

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
        exclude: _Path | Iterable[str] | None = None,
        length: int | None = None,
        language: str | None = None,
        fold: bool = False,
        encoding: str | None = None,
        column: str | int | None = None,
    ) -> "Game":
        """A bundled game. `exclude` is a path or some words; `encoding` and `column` are its."""
        about = bundled.describe(name)
        if length not in (None, about.length):
            raise BadOption(
                f"the words of {name} have {about.length} letters, not {length}; "
                "leave out --length, or see `wordsieve lists` for another list"
            )
        spelling = Spelling(language or about.language, fold)
        answers, guesses = bundled.words(name)
        if fold:
            answers = tuple(sorted(set(spelling.normalise_all(answers))))
            guesses = tuple(sorted(set(spelling.normalise_all(guesses))))
        rules = about.length, mode, max_guesses, spelling.language, fold
        return cls(name, name, answers, guesses, (), *rules)._without(exclude, encoding, column)

    @classmethod
    def from_files(
        cls,
        answers: _Path,
        guesses: _Path | None = None,
        *,
        mode: Mode = "normal",
        max_guesses: int | None = 6,
        exclude: _Path | Iterable[str] | None = None,
        length: int | None = None,
        language: str | None = None,
        fold: bool = False,
        encoding: str | None = None,
        column: str | int | None = None,
    ) -> "Game":
        """A game from your own files; "-" is standard input. See `notes` for what was skipped."""
        if sum(isinstance(path, str) and path == "-" for path in (answers, guesses, exclude)) > 1:
            raise BadOption("standard input can be read only once; name a file for the other list")
        reader = _reader(language, fold, length, encoding, column)
        sources = open_source(answers), None if guesses is None else open_source(guesses)
        label = Path(sources[0].name).name
        return cls._read(reader, *sources, label, mode, max_guesses, exclude)

    @classmethod
    def from_bytes(
        cls,
        answers: bytes,
        guesses: bytes | None = None,
        *,
        label: str = "words",
        mode: Mode = "normal",
        max_guesses: int | None = 6,
        exclude: _Path | Iterable[str] | None = None,
        length: int | None = None,
        language: str | None = None,
        fold: bool = False,
        encoding: str | None = None,
        column: str | int | None = None,
    ) -> "Game":
        """As `from_files`, given the files' contents and the name of the first as `label`."""
        reader = _reader(language, fold, length, encoding, column)
        first = Source(printable(label), answers)
        second = None if guesses is None else Source("the guess list", guesses)
        return cls._read(reader, first, second, label, mode, max_guesses, exclude)

    @classmethod
    def from_words(
        cls,
        answers: Iterable[str],
        guesses: Iterable[str] | None = None,
        *,
        label: str = "words",
        mode: Mode = "normal",
        max_guesses: int | None = 6,
        exclude: _Path | Iterable[str] | None = None,
        length: int | None = None,
        language: str | None = None,
        fold: bool = False,
    ) -> "Game":
        """A game from words in memory, in any order and letter case."""
        reader = _reader(language, fold, length)
        return cls._read(reader, answers, guesses, label, mode, max_guesses, exclude)

    def read_words(
        self, path: _Path, *, encoding: str | None = None, column: str | int | None = None
    ) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """A file's words of this game's length and spelling, and notes on what was skipped.

        They keep the file's order and repeats, and need not be legal guesses.
        """
        words, notes = self._read_more(path, encoding, column)
        if not words:
            raise BadList(f"{printable(os.fspath(path))}: it holds no words; give one word a line")
        return tuple(words), tuple(notes)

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
        return checksum(self.answers)

    @cached_property
    def guesses_sha256(self) -> str:
        """The same checksum of the legal guesses."""
        return checksum(self.guesses)

    def __hash__(self) -> int:
        sizes = len(self.answers), len(self.guesses)
        return hash((self.label, sizes, self.answers[:4], self.mode, self.max_guesses))

    def __repr__(self) -> str:
        return (
            f"<Game {self.label}: answers={len(self.answers)}, guesses={len(self.guesses)}, "
            f"mode={self.mode}, max_guesses={self.max_guesses}>"
        )

    @classmethod
    def _read(
        cls,
        reader: "Reader",
        answers: "Words",
        guesses: "Words | None",
        label: str,
        mode: Mode,
        max_guesses: int | None,
        exclude: _Path | Iterable[str] | None,
    ) -> "Game":
        label = printable(label)
        hidden, legal = reader.game_words(answers, guesses, label)
        spelling = reader.spelling
        rules = len(tiles(hidden[0])), mode, max_guesses, spelling.language, spelling.fold
        game = cls(None, label, hidden, legal, (), *rules, tuple(reader.notes))
        return game._without(exclude, reader.encoding, reader.column)

    def _read_more(
        self, given: _Path | Iterable[str], encoding: str | None, column: str | int | None
    ) -> tuple[list[str], list[str]]:
        reader = _reader(self.language, self.fold, self.length, encoding, column)
        source = open_source(given) if isinstance(given, str | os.PathLike) else given
        words = reader.read(source, "the words to exclude", secondary=True)
        return list(map(self._respell, words)), reader.notes

    def _without(
        self, exclude: _Path | Iterable[str] | None, encoding: str | None, column: str | int | None
    ) -> "Game":
        if exclude is None or (isinstance(exclude, list | tuple) and not exclude):
            return self
        words, notes = self._read_more(exclude, encoding, column)
        gone = set(words).intersection(self.answers)
        answers = tuple(word for word in self.answers if word not in gone)
        if not answers:
            raise BadList(f"every answer of {self.label} is excluded; leave at least one")
        if strangers := sorted(set(words) - gone):
            notes.append(f"not among the answers, so not excluded: {some(strangers)}")
        elif not words:
            notes.append("the list of words to exclude is empty")
        excluded = tuple(sorted(gone))
        return replace(self, answers=answers, excluded=excluded, notes=(*self.notes, *notes))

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


def _reader(
    language: str | None,
    fold: bool,
    length: int | None,
    encoding: str | None = None,
    column: str | int | None = None,
) -> "Reader":
    from wordsieve.wordlists.reader import Reader  # A bundled game starts sooner without it.

    return Reader(Spelling(language, fold), length, encoding, column)


def checksum(words: tuple[str, ...]) -> str:
    import hashlib  # It loads OpenSSL, which a suggestion never needs.

    return hashlib.sha256(("\n".join(words) + "\n").encode()).hexdigest()
