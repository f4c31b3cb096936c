"""A game: its words, how likely each answer is, its mode and its limit."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import filterfalse
from pathlib import Path
from types import EllipsisType
from typing import TYPE_CHECKING, TypedDict

from wordsieve.errors import BadList, BadOption
from wordsieve.files import name_of
from wordsieve.game.position import Pool, Position
from wordsieve.game.rules import MODES, Mode
from wordsieve.messages import Message, Option, printable, quoted
from wordsieve.system import Unpack
from wordsieve.wordlists import bundled
from wordsieve.wordlists.letters import tiles
from wordsieve.wordlists.spelling import Spelling, Vocabulary

if TYPE_CHECKING:
    from wordsieve.wordlists.reader import Reader
    from wordsieve.wordlists.reading import FilePath, Weights, Words

USUAL_LIMIT = 6


class GameOptions(TypedDict, total=False):
    """The keywords of every way to make a game. Leave one out for its default."""

    mode: Mode
    max_guesses: int | None
    first_letter: str | None
    exclude: Words | None
    weights: Weights | None
    weight_column: str | int | None
    past: Words | None
    length: int | None
    language: str | None
    fold: bool
    alphabet: str | Iterable[str] | None
    encoding: str | None
    column: str | int | None


@dataclass(frozen=True, repr=False)
class Game:
    """Make one with `load`, `from_files`, `from_bytes` or `from_words`.

    Words are in code-point order. `guesses` includes `answers` and `excluded`, which share no word.
    `weights` stand beside the answers, and are None if all are 1.
    `name` is a bundled list's name, or None; `label` is what to call the list in a result.
    """

    name: str | None
    label: str
    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    length: int
    language: str | None
    fold: bool
    alphabet: tuple[str, ...] | None
    mode: Mode = "normal"
    max_guesses: int | None = USUAL_LIMIT
    first_letter: str | None = None
    excluded: tuple[str, ...] = ()
    weights: tuple[int, ...] | None = None
    past: tuple[str, ...] = field(default=(), compare=False)
    notes: tuple[str, ...] = field(default=(), compare=False)
    # A limit that nobody chose gives way to that of several boards, or of a share text.
    _limit_was_chosen: bool = False
    # Whether the answers are one position's candidates, in place of the list's own.
    _is_stand_in: bool = False

    def __post_init__(self) -> None:
        if self.mode not in MODES:
            raise BadOption(f"{self.mode!r} is not a mode", fix="use normal, hard or ultra")
        limit = self.max_guesses
        if limit is not None and (type(limit) is not int or limit < 1):
            raise BadOption(f"the guess limit cannot be {limit!r}", fix="give 1 or more, or none")

    @classmethod
    def load(cls, name: str = bundled.PROVEN_LIST, **options: Unpack[GameOptions]) -> Game:
        """A bundled game. `encoding` and `column` are for `exclude`, `weights` and `past`."""
        answers, words = bundled.load(name, options.get("length"), *_spelling(options))
        game = replace(cls._of(answers, words), name=name)
        if weight_of := bundled.weights(name):
            spelled = words.spelling.normalise_all(list(weight_of))
            game = game._with_answers(dict(zip(spelled, weight_of.values(), strict=True)))
        return game._under(options)

    @classmethod
    def from_files(
        cls,
        answers: FilePath,
        guesses: FilePath | None = None,
        *,
        guesses_column: str | int | None = None,
        **options: Unpack[GameOptions],
    ) -> Game:
        """A game from your own files; "-" is standard input. See `notes` for what was skipped."""
        # The guesses and the weights may be other columns of the answers' own file.
        lists = answers, None if guesses_column else guesses, *map(options.get, ("exclude", "past"))
        if sum(isinstance(path, str) and path == "-" for path in lists) > 1:
            raise BadOption(
                "standard input can be read only once", fix="name a file for the other list"
            )
        path = os.fspath(answers)
        return cls._read(path, guesses, Path(name_of(path)).name, guesses_column, options)

    @classmethod
    def from_bytes(
        cls,
        answers: bytes,
        guesses: bytes | None = None,
        *,
        label: str = "words",
        guesses_column: str | int | None = None,
        **options: Unpack[GameOptions],
    ) -> Game:
        """As `from_files`, given the files' contents and the name of the first as `label`."""
        return cls._read(answers, guesses, label, guesses_column, options)

    @classmethod
    def from_words(
        cls,
        answers: Iterable[str],
        guesses: Iterable[str] | None = None,
        *,
        label: str = "words",
        **options: Unpack[GameOptions],
    ) -> Game:
        """A game from words in memory, in any order and letter case."""
        if any(isinstance(words, str | bytes | os.PathLike) for words in (answers, guesses)):
            mend = "give a list of words here, or use Game.from_files for a path"
            raise BadList(f"{printable(label)}: {mend}")
        return cls._read(answers, guesses, label, None, options)

    def read_words(
        self, path: FilePath, *, encoding: str | None = None, column: str | int | None = None
    ) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """A file's words of this game's length and spelling, and notes on what was skipped.

        They keep the file's order and repeats, and need not be legal guesses.
        """
        reader = _reader({"encoding": encoding, "column": column})
        if not (words := reader.further(path, "the words", self._vocabulary)):
            raise BadList(f"{name_of(path)}: it holds no words", fix="give one word a line")
        return tuple(words), tuple(reader.notes)

    def with_rules(
        self,
        *,
        mode: Mode | None = None,
        max_guesses: int | EllipsisType | None = ...,
        first_letter: str | None = None,
    ) -> Game:
        """The same list under other rules. `max_guesses=None` lifts the limit."""
        game = replace(self, mode=mode or self.mode)
        if not isinstance(max_guesses, EllipsisType):
            game = replace(game, max_guesses=max_guesses, _limit_was_chosen=True)
        return game if first_letter is None else game._starting_with(first_letter)

    def with_weights(
        self,
        weights: Weights | None = None,
        *,
        weight_column: str | int | None = None,
        past: Words | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
    ) -> Game:
        """The same game with `weights` in place of its own, and `past` words at a tenth."""
        reading: GameOptions = {"encoding": encoding, "column": column}
        return self._adjusted(
            {"weights": weights, "weight_column": weight_column, "past": past, **reading}
        )

    def start(self) -> Position:
        """The position before any guess."""
        return Position(self)

    def word(self, text: str) -> str:
        """`text` in this list's spelling. Raises IllegalGuess unless it is a word of its length."""
        return self._vocabulary.word(text)

    def is_legal(self, word: str) -> bool:
        """Whether `word`, in this list's spelling, is on the guess list."""
        return word in self._vocabulary

    def tiles(self, word: str) -> tuple[str, ...]:
        """The tiles of a word in this list's spelling."""
        return tuple(tiles(self._vocabulary.spelling.normalise(word) if self.alphabet else word))

    @cached_property
    def familiar(self) -> tuple[str, ...]:
        """The words of the game's answer lists, with the excluded ones and any of a wider list."""
        others = bundled.spec(self.name).familiar
        words = [*self.answers, *self.excluded, *(w for n in others for w in self._answers_of(n))]
        return tuple(sorted(dict.fromkeys(words)))  # Sorted runs are merged faster than a set.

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
        sizes = f"answers={len(self.answers)}, guesses={len(self.guesses)}"
        rules = f"mode={self.mode}, max_guesses={self.max_guesses}"
        return f"<Game {self.label}: {sizes}, {rules}{', weighted' if self.weights else ''}>"

    @classmethod
    def _of(cls, answers: tuple[str, ...], words: Vocabulary) -> Game:
        spelling = words.spelling.language, words.spelling.fold, words.spelling.alphabet
        return cls(None, words.label, answers, words.guesses, words.length, *spelling)

    @classmethod
    def _read(
        cls,
        answers: Words,
        guesses: Words | None,
        label: str,
        guesses_column: str | int | None,
        options: GameOptions,
    ) -> Game:
        reader, spelling = _reader(options), Spelling(*_spelling(options))
        length = options.get("length")
        words = reader.game_words(answers, guesses, spelling, length, label, guesses_column)
        return replace(cls._of(*words), notes=tuple(reader.notes))._under(options, reader)

    def _under(self, options: GameOptions, reader: Reader | None = None) -> Game:
        if unknown := sorted(options.keys() - GameOptions.__optional_keys__):
            raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
        game = replace(self._adjusted(options, reader), mode=options.get("mode", "normal"))
        limit = options.get("max_guesses", ...)
        return game.with_rules(max_guesses=limit, first_letter=options.get("first_letter"))

    def _adjusted(self, options: GameOptions, reader: Reader | None = None) -> Game:
        """With the excluded words, the weights and the past answers of `options`."""
        exclude, weights = options.get("exclude"), options.get("weights")
        column, past = options.get("weight_column"), options.get("past")
        if exclude is weights is column is past is None:
            return self
        from wordsieve.wordlists.reading import OFFER_OF_WEIGHTS
        from wordsieve.wordlists.weights import answer_weights

        game, words, reader = self, self._vocabulary, reader or _reader(options)
        if exclude is not None:
            gone = reader.exclude(exclude, self.answers, words)
            kept = {word: weight for word, weight in self._weight_of.items() if word not in gone}
            game = replace(self._with_answers(kept), excluded=tuple(sorted(gone)))
        played = (
            None if past is None else reader.further(past, "the past answers", words, marked=True)
        )
        weighed = answer_weights(reader, words, game.answers, game.weights, weights, column, played)
        notes = dict.fromkeys((*self.notes, *reader.notes))
        return replace(
            game,
            weights=weighed,
            past=tuple(dict.fromkeys((*(self.past if weights is None else ()), *(played or ())))),
            notes=tuple(n for n in notes if weights is None or Message(n).kind != OFFER_OF_WEIGHTS),
        )

    def _with_answers(self, weight_of: Mapping[str, int]) -> Game:
        answers = tuple(sorted(weight_of))
        weights = tuple(map(weight_of.__getitem__, answers))
        return replace(self, answers=answers, weights=weights if max(weights) > 1 else None)

    def _with_usual_limit(self, limit: int) -> Game:
        return self if self._limit_was_chosen else replace(self, max_guesses=limit)

    def _starting_with(self, text: str) -> Game:
        letter = self._vocabulary.spelling.normalise(str(text))

        def kept(words: Iterable[str]) -> tuple[str, ...]:
            return tuple(word for word in words if tiles(word)[0] == letter)

        if not (answers := kept(self.answers)):
            raise BadOption(
                f"no answer of {self.label} starts with the one letter {quoted(letter)}",
                fix=("check ", Option("first_letter")),
            )
        game = self._with_answers({word: self._weight_of[word] for word in answers})
        return replace(
            game, first_letter=letter, guesses=kept(self.guesses), excluded=kept(self.excluded)
        )

    def _may_be_answer(self, word: str) -> bool:
        return self.is_legal(word) and word not in bundled.never_advised(self.name)

    def _answers_of(self, name: str) -> tuple[str, ...]:
        """Those of a bundled list that may be played here."""
        words, guesses = bundled.words(name)
        if guesses is self.guesses:
            return words
        legal = set(self.guesses).__contains__
        return tuple(filter(legal, self._vocabulary.spelling.normalise_all(words)))

    @cached_property
    def _pools(self) -> tuple[Pool, ...]:
        """Where candidates are looked for, the likeliest words first."""
        wider = bundled.spec(self.name).wider
        return (
            (self.answers, None),
            (self.excluded, "the excluded answers"),
            *((self._answers_of(name), f"the {name} answers") for name in wider),
            (self._advisable, "the legal guesses"),
        )

    @cached_property
    def _advisable(self) -> tuple[str, ...]:
        """The guesses, less the slurs that some lists take from a player but never offer."""
        unwanted = bundled.never_advised(self.name)
        return tuple(filterfalse(unwanted.__contains__, self.guesses)) if unwanted else self.guesses

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        spelling = Spelling(self.language, self.fold, self.alphabet)
        return Vocabulary(self.label, self.guesses, self.length, spelling)

    @cached_property
    def _weight_of(self) -> dict[str, int]:
        return dict(zip(self.answers, self.weights or [1] * len(self.answers), strict=True))


def checksum(words: tuple[str, ...]) -> str:
    import hashlib  # It loads OpenSSL, which a suggestion never needs.

    return hashlib.sha256(("\n".join(words) + "\n").encode()).hexdigest()


def _spelling(options: GameOptions) -> tuple[str | None, bool, str | Iterable[str] | None]:
    return options.get("language"), options.get("fold", False), options.get("alphabet")


def _reader(options: GameOptions) -> Reader:
    from wordsieve.wordlists.reader import Reader  # A bundled game starts sooner without it.

    return Reader(options.get("encoding"), options.get("column"))
