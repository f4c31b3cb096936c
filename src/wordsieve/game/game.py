"""A game, and a position in it. Each is made from the other, so they share a file."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain, repeat
from pathlib import Path
from types import EllipsisType
from typing import TYPE_CHECKING

from wordsieve.errors import BadClue, BadList, BadOption, IllegalGuess, NoWordFits
from wordsieve.files import name_of
from wordsieve.game.clues import Clue, split_clue
from wordsieve.game.contradictions import contradiction, culprits
from wordsieve.game.corrections import Correction, Pool, corrections, first_fitting
from wordsieve.game.demands import Demands
from wordsieve.game.modes import MODES, Mode, mode_demands, violation
from wordsieve.game.patterns import score
from wordsieve.messages import Message, printable, quoted
from wordsieve.wordlists import bundled
from wordsieve.wordlists.letters import tiles
from wordsieve.wordlists.spelling import Spelling
from wordsieve.wordlists.vocabulary import Vocabulary

if TYPE_CHECKING:
    from wordsieve.wordlists.reader import Reader
    from wordsieve.wordlists.reading import FilePath, Weights, Words


class _Default(int):
    """A number that can be told from the same one given by a caller."""


_USUAL_LIMIT = _Default(6)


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
    excluded: tuple[str, ...]
    length: int
    mode: Mode
    max_guesses: int | None
    language: str | None
    fold: bool
    notes: tuple[str, ...] = field(default=(), compare=False)
    alphabet: tuple[str, ...] | None = None
    weights: tuple[int, ...] | None = None
    # The bundled lists whose answers are likelier than this game's other guesses.
    _wider: tuple[str, ...] = ()
    # Whether no limit was given, so that several boards may set their own.
    _limit_is_default: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        if self.mode not in MODES:
            raise BadOption(f"{self.mode!r} is not a mode", fix="use normal, hard or ultra")
        limit = self.max_guesses
        if limit is not None and (type(limit) is not int or limit < 1):
            raise BadOption(f"the guess limit cannot be {limit!r}", fix="give 1 or more, or none")

    @classmethod
    def load(
        cls,
        name: str = "nyt",
        *,
        mode: Mode = "normal",
        max_guesses: int | None = _USUAL_LIMIT,
        exclude: Words | None = None,
        weights: Weights | None = None,
        weight_column: str | int | None = None,
        past: Words | None = None,
        length: int | None = None,
        language: str | None = None,
        fold: bool = False,
        alphabet: str | Iterable[str] | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
    ) -> Game:
        """A bundled game. `encoding` and `column` are for `exclude`, `weights` and `past`."""
        answers, vocabulary = bundled.load(name, length, language, fold, alphabet)
        game = cls._of(answers, vocabulary, mode, max_guesses)
        game = replace(game, name=name, _wider=bundled.wider(name))
        if exclude is weights is weight_column is past is None:
            return game
        return game._adjusted(_reader(encoding, column), exclude, weights, weight_column, past)

    @classmethod
    def from_files(
        cls,
        answers: FilePath,
        guesses: FilePath | None = None,
        *,
        mode: Mode = "normal",
        max_guesses: int | None = _USUAL_LIMIT,
        exclude: Words | None = None,
        weights: Weights | None = None,
        weight_column: str | int | None = None,
        past: Words | None = None,
        length: int | None = None,
        language: str | None = None,
        fold: bool = False,
        alphabet: str | Iterable[str] | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
        guesses_column: str | int | None = None,
    ) -> Game:
        """A game from your own files; "-" is standard input. See `notes` for what was skipped."""
        # The guesses and the weights may be other columns of the answers' own file.
        lists = answers, None if guesses_column else guesses, exclude, past
        if sum(isinstance(path, str) and path == "-" for path in lists) > 1:
            raise BadOption(
                "standard input can be read only once", fix="name a file for the other list"
            )
        reader, spelling = _reader(encoding, column), Spelling(language, fold, alphabet)
        path = os.fspath(answers)
        label = Path(name_of(path)).name
        words = reader.game_words(path, guesses, spelling, length, label, guesses_column)
        game = cls._of(*words, mode, max_guesses)
        return game._adjusted(reader, exclude, weights, weight_column, past)

    @classmethod
    def from_bytes(
        cls,
        answers: bytes,
        guesses: bytes | None = None,
        *,
        label: str = "words",
        mode: Mode = "normal",
        max_guesses: int | None = _USUAL_LIMIT,
        exclude: Words | None = None,
        weights: Weights | None = None,
        weight_column: str | int | None = None,
        past: Words | None = None,
        length: int | None = None,
        language: str | None = None,
        fold: bool = False,
        alphabet: str | Iterable[str] | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
        guesses_column: str | int | None = None,
    ) -> Game:
        """As `from_files`, given the files' contents and the name of the first as `label`."""
        reader, spelling = _reader(encoding, column), Spelling(language, fold, alphabet)
        words = reader.game_words(answers, guesses, spelling, length, label, guesses_column)
        game = cls._of(*words, mode, max_guesses)
        return game._adjusted(reader, exclude, weights, weight_column, past)

    @classmethod
    def from_words(
        cls,
        answers: Iterable[str],
        guesses: Iterable[str] | None = None,
        *,
        label: str = "words",
        mode: Mode = "normal",
        max_guesses: int | None = _USUAL_LIMIT,
        exclude: Words | None = None,
        weights: Weights | None = None,
        weight_column: str | int | None = None,
        past: Words | None = None,
        length: int | None = None,
        language: str | None = None,
        fold: bool = False,
        alphabet: str | Iterable[str] | None = None,
    ) -> Game:
        """A game from words in memory, in any order and letter case."""
        if any(isinstance(words, str | bytes | os.PathLike) for words in (answers, guesses)):
            mend = "give a list of words here, or use Game.from_files for a path"
            raise BadList(f"{printable(label)}: {mend}")
        reader, spelling = _reader(), Spelling(language, fold, alphabet)
        words = reader.game_words(answers, guesses, spelling, length, label)
        game = cls._of(*words, mode, max_guesses)
        return game._adjusted(reader, exclude, weights, weight_column, past)

    def read_words(
        self, path: FilePath, *, encoding: str | None = None, column: str | int | None = None
    ) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """A file's words of this game's length and spelling, and notes on what was skipped.

        They keep the file's order and repeats, and need not be legal guesses.
        """
        reader = _reader(encoding, column)
        if not (words := reader.further(path, "the words", self._vocabulary)):
            raise BadList(f"{name_of(path)}: it holds no words", fix="give one word a line")
        return tuple(words), tuple(reader.notes)

    def with_rules(
        self, *, mode: Mode | None = None, max_guesses: int | EllipsisType | None = ...
    ) -> Game:
        """The same words under another mode or limit. `max_guesses=None` lifts the limit."""
        mode = mode or self.mode
        if isinstance(max_guesses, EllipsisType):
            return replace(self, mode=mode)
        return replace(self, mode=mode, max_guesses=max_guesses, _limit_is_default=False)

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
        if weights is weight_column is past is None:
            return self
        return self._adjusted(_reader(encoding, column), None, weights, weight_column, past)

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
        """The words of the game's answer lists, the excluded and the wider ones included."""
        pools = chain.from_iterable(words for words, _ in self._answer_pools())
        return tuple(sorted(dict.fromkeys(pools)))  # Sorted runs are merged faster than a set.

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
            f"mode={self.mode}, max_guesses={self.max_guesses}{', weighted' * bool(self.weights)}>"
        )

    @classmethod
    def _of(
        cls, answers: tuple[str, ...], words: Vocabulary, mode: Mode, max_guesses: int | None
    ) -> Game:
        spelling, is_default = words.spelling, max_guesses is _USUAL_LIMIT
        limit = int(_USUAL_LIMIT) if is_default else max_guesses
        rules = words.length, mode, limit, spelling.language, spelling.fold
        game = cls(None, words.label, answers, words.guesses, (), *rules, (), spelling.alphabet)
        return replace(game, _limit_is_default=is_default)

    def _adjusted(
        self,
        reader: Reader,
        exclude: Words | None,
        weights: Weights | None,
        weight_column: str | int | None,
        past: Words | None,
    ) -> Game:
        from wordsieve.wordlists.reading import OFFER_OF_WEIGHTS
        from wordsieve.wordlists.weights import weigh

        words = self._vocabulary
        gone = set() if exclude is None else reader.exclude(exclude, self.answers, words)
        answers = tuple(word for word in self.answers if word not in gone)
        weighed = weigh(reader, words, answers, self.weights, weights, weight_column, past)
        notes = dict.fromkeys((*self.notes, *reader.notes))
        return replace(
            self,
            answers=answers,
            excluded=self.excluded or tuple(sorted(gone)),
            weights=weighed,
            notes=tuple(n for n in notes if weights is None or Message(n).kind != OFFER_OF_WEIGHTS),
        )

    def _answer_pools(self) -> Iterator[Pool]:
        yield self.answers, None
        yield self.excluded, "the excluded answers"
        for name in self._wider:
            words = self._vocabulary.spelling.normalise_all(bundled.words(name)[0])
            yield tuple(words), f"the {name} answers"

    def _pools(self) -> Iterator[Pool]:
        """Where candidates are looked for, the likeliest words first."""
        yield from self._answer_pools()
        yield self.guesses, "the legal guesses"

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        spelling = Spelling(self.language, self.fold, self.alphabet)
        return Vocabulary(self.label, self.guesses, self.length, spelling)

    @cached_property
    def _weight_of(self) -> dict[str, int]:
        return dict(zip(self.answers, self.weights or (), strict=True))


@dataclass(frozen=True, repr=False)
class Position:
    """A game and some clues. Reach one by `Game.start` and `after`, which checks each clue."""

    game: Game
    clues: tuple[Clue, ...] = ()

    def after(self, clue: Clue | str, pattern: str | None = None) -> Position:
        """The position after `("crane", "BYBBG")`, `"crane:BYBBG"` or a `Clue`.

        Raises BadClue if it is malformed or cannot be true, and IllegalGuess if the mode forbids
        its word. A word that is merely not on the guess list is accepted, and noted.
        """
        number = len(self.clues) + 1
        new = self._parse(str(clue), pattern)
        if self.won:
            raise BadClue(f"clue {number} ({new}) comes after the game was won", fix="leave it out")
        position = Position(self.game, (*self.clues, new))
        if reason := violation(self.game.mode, self.clues, new.word):
            # The real game would have refused the word, so an earlier colour may be a slip.
            mend = position._mend() if position.corrections() else ()
            raise IllegalGuess(f"clue {number} ({new}) is not allowed: {reason}", fix=mend)
        if contradiction(position.clues):
            raise BadClue(position._explain_contradiction(), fix=position._mend())
        return position

    @property
    def candidates(self) -> tuple[str, ...]:
        """The answers that fit; failing those, the words of the first wider pool that do."""
        if not self._fitting[0] and self.won and not contradiction(self.clues):
            return (self.clues[-1].word,)
        return self._fitting[0]

    @cached_property
    def weights(self) -> tuple[int, ...] | None:
        """Each candidate's weight; None if the game has none, or no listed answer fits."""
        if self.game.weights is None or self.widened or not self._fitting[0]:
            return None
        return tuple(map(self.game._weight_of.__getitem__, self.candidates))

    @property
    def widened(self) -> bool:
        """Whether no listed answer fits, and the candidates come from a wider pool."""
        return self._fitting[1] is not None

    @cached_property
    def unlisted(self) -> tuple[str, ...]:
        """The legal guesses that fit the clues but are not candidates."""
        candidates = set(self.candidates)
        fitting = Demands.of(self.clues).sift(self.game.guesses)
        return tuple(word for word in fitting if word not in candidates)

    @cached_property
    def allowed(self) -> tuple[str, ...]:
        """The guesses that the mode allows now."""
        if self.game.mode == "normal" or not self.clues:
            return self.game.guesses
        return mode_demands(self.game.mode, self.clues).sift(self.game.guesses)

    @property
    def guesses_left(self) -> int | None:
        """Guesses before the limit: 0 or less once it is reached, and None if there is none."""
        limit = self.game.max_guesses
        return None if limit is None else limit - len(self.clues)

    @property
    def won(self) -> bool:
        """Whether the last clue is all green."""
        return bool(self.clues) and not self.clues[-1].pattern.strip("G")

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """What a player should know: a clue's word is unlisted, or the pool has widened."""
        played = dict.fromkeys(clue.word for clue in self.clues)
        notes = [
            f"{word} is not on the guess list of {self.game.label}; its clue is used all the same"
            for word in played
            if not self.game.is_legal(word)
        ]
        if pool := self._fitting[1]:
            notes.append(f"no listed answer fits these clues, so the candidates come from {pool}")
        return tuple(notes)

    def check_guess(self, text: str) -> str:
        """`text` in the list's spelling if it may be played now; otherwise raises IllegalGuess."""
        word = self.game.word(text)
        if not self.game.is_legal(word):
            raise IllegalGuess(
                f"{word} is not on the guess list of {self.game.label}", fix="try another"
            )
        if reason := violation(self.game.mode, self.clues, word):
            raise IllegalGuess(f"{word} is not allowed: {reason}")
        return word

    def split(self, guess: str) -> dict[str, tuple[str, ...]]:
        """The candidates, grouped by the pattern that `guess` would get, in pattern order."""
        word = self.game.word(guess)
        groups: dict[str, list[str]] = {}
        for candidate in self.candidates:
            groups.setdefault(score(word, candidate), []).append(candidate)
        return {pattern: tuple(groups[pattern]) for pattern in sorted(groups)}

    def corrections(self) -> tuple[Correction, ...]:
        """Each change of one tile's colour after which some word fits, the likeliest first."""
        return corrections(self.clues, self.game.mode, list(self.game._pools()))

    def _admitting(self, word: str, *, candidate: bool = False) -> Position:
        """This position in a game where `word` is legal and, if asked, the lightest candidate."""
        game = self.game
        weight_of = dict(zip(self.candidates, self.weights or repeat(1), strict=False))
        if candidate:
            weight_of.setdefault(word, min(weight_of.values(), default=1))
        answers = tuple(sorted(weight_of))
        wider = replace(
            game,
            name=None,
            answers=answers,
            guesses=tuple(sorted({*game.guesses, *answers, word})),
            excluded=tuple(sorted({*game.answers, *game.excluded} - weight_of.keys())),
            weights=self.weights and tuple(map(weight_of.__getitem__, answers)),
        )
        return Position(wider, self.clues)

    def require_candidates(self) -> tuple[str, ...]:
        """The candidates. If there are none, raises NoWordFits, offering the best corrections."""
        if not self.candidates:
            raise NoWordFits(f"no word of {self.game.label} fits these clues", fix=self._mend())
        return self.candidates

    def __repr__(self) -> str:
        clues = " ".join(map(str, self.clues)) or "no clues"
        return f"<Position in {self.game.label}: {clues}, candidates={len(self.candidates)}>"

    def _repr_html_(self) -> str:
        from wordsieve.game.notebook import position_html

        return position_html(self)

    def _parse(self, text: str, pattern: str | None) -> Clue:
        try:
            word, colours = split_clue(text) if pattern is None else (text, pattern)
            return Clue(self.game.word(word), colours)
        except (BadClue, IllegalGuess) as error:
            typed = quoted(text if pattern is None else f"{text}:{pattern}", 40)
            raise BadClue(f"clue {len(self.clues) + 1} ({typed}): ", error.message) from None

    def _explain_contradiction(self) -> str:
        indexes = culprits(self.clues)
        reason = contradiction([self.clues[index] for index in indexes]) or ""
        reason = bundled.colours(self.game.name).reword(reason)
        *earlier, last = (f"clue {index + 1} ({self.clues[index]})" for index in indexes)
        fault = f"contradicts {' and '.join(earlier)}" if earlier else "is one no word can give"
        return f"{last} {fault}: {reason}"

    def _mend(self) -> str:
        best = self.corrections()[:3]
        if not best:
            return "check the words and their colours"
        return f"did you mean {' or '.join(map(str, best))}?"

    @cached_property
    def _fitting(self) -> Pool:
        if not self.clues:
            return self.game.answers, None
        return first_fitting(self.clues, self.game._pools())


def checksum(words: tuple[str, ...]) -> str:
    import hashlib  # It loads OpenSSL, which a suggestion never needs.

    return hashlib.sha256(("\n".join(words) + "\n").encode()).hexdigest()


def _reader(encoding: str | None = None, column: str | int | None = None) -> Reader:
    from wordsieve.wordlists.reader import Reader  # A bundled game starts sooner without it.

    return Reader(encoding, column)
