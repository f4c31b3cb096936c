"""What a tree records of the game and the position that it was built for."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Any

from wordsieve.errors import BadOption, BadTree, WordsieveError
from wordsieve.game import Clue, Game, Mode, Position
from wordsieve.game.rules import MODES
from wordsieve.messages import Option
from wordsieve.migration import FormerRule, words_caveat
from wordsieve.trees import fields
from wordsieve.trees.fields import Members
from wordsieve.wordlists.spelling import Spelling

_MOST_CLUES = 200  # Each is checked against all before it, so thousands would stall a reader.
_MOST_WEIGHT = 2**47  # Of all the answers together.
SINCE_VERSION_2 = ("first_letter", "alphabet", "weights")
"""The members that version 1 lacks. They are written only where the game has them."""


@dataclass(frozen=True)
class Header:
    """The `game` object of a tree file. `name` is its `list`: None for a user's own words.

    `former_rule` is not in the file: `migration.marked` finds it from the tree's words.
    """

    name: str | None
    length: int
    mode: Mode
    max_guesses: int | None
    first_letter: str | None
    clues: tuple[Clue, ...]
    excluded: tuple[str, ...]
    language: str | None
    fold: bool
    answers_sha256: str
    guesses_sha256: str
    alphabet: tuple[str, ...] | None
    weights: tuple[int, ...] | None
    former_rule: FormerRule | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, position: Position) -> Header:
        """All its fields but the clues are the game's attributes of the same names."""
        names = cls.__dataclass_fields__.keys() - {"clues", "former_rule"}
        return cls(clues=position.clues, **{name: getattr(position.game, name) for name in names})

    @classmethod
    def parse(cls, parent: Members) -> Header:
        """The member `game` of `parent`, checked."""
        game = Members(parent.required("game", dict), '"game"')
        length = fields.word_length(game.required("length", int), '"game"')
        mode = game.required("mode", str)
        if mode not in MODES:
            raise BadTree(f'"mode" is {fields.quote(mode)}, not one of {", ".join(MODES)}')
        for key in ("list", "max_guesses"):  # Null means something here, so it is never assumed.
            game.expect(key)
        limit = game.optional("max_guesses", int)
        if limit is not None and limit < 1:
            raise BadTree(f'"max_guesses" is {fields.quote(limit)}, not 1 or more')
        clues, excluded = game.required("clues", list), game.required("excluded", list)
        if len(clues) > _MOST_CLUES:
            raise BadTree(f'"clues" has {len(clues):,} entries, and no game has over {_MOST_CLUES}')
        alphabet = _alphabet(game)
        excluded_words = {fields.word(word, length, '"excluded"', alphabet) for word in excluded}
        return cls(
            name=game.name("list"),
            length=length,
            mode=mode,
            max_guesses=limit,
            first_letter=game.name("first_letter"),
            clues=tuple(_clue(text, length, alphabet) for text in clues),
            excluded=tuple(sorted(excluded_words)),
            language=game.name("language"),
            fold=game.optional("fold", bool) or False,
            answers_sha256=_checksum(game, "answers_sha256"),
            guesses_sha256=_checksum(game, "guesses_sha256"),
            alphabet=alphabet,
            weights=_weights(game),
        )

    def to_dict(self) -> dict[str, Any]:
        members = {
            "list": self.name,
            "length": self.length,
            "mode": self.mode,
            "max_guesses": self.max_guesses,
            "first_letter": self.first_letter,
            "clues": [str(clue) for clue in self.clues],
            "excluded": list(self.excluded),
            "language": self.language,
            "fold": self.fold,
            "answers_sha256": self.answers_sha256,
            "guesses_sha256": self.guesses_sha256,
            "alphabet": list(self.alphabet or ()),
            "weights": list(self.weights or ()),
        }
        return {key: value for key, value in members.items() if value or key not in SINCE_VERSION_2}

    def word(self, value: object, where: str) -> str:
        """A word of the file, checked."""
        return fields.word(value, self.length, where, self.alphabet)

    def settings(self) -> dict[str, Any]:
        """The keywords with which a `Game` constructor reads the words as the tree had them."""
        if self.has_former_tiles:
            self.require_current()  # No keywords would.
        keywords = {
            key: getattr(self, key) for key in ("language", "fold", "alphabet", "first_letter")
        }
        return {**keywords, "exclude": self.excluded or None}

    def game(self, words: Game | None) -> Game:
        """The header's game, taking its words from `words` unless it names a bundled list."""
        try:
            if self.name is not None:
                words = Game.load(self.name, **self.settings())
            elif words and (words.alphabet != self.alphabet or self.mismatches(words)):
                words = self._read_again(words)
        except WordsieveError as error:
            cause = "the game that the tree names cannot be set up: "
            raise BadTree(cause, error.message) from error
        if words is None:
            raise BadTree(
                "the tree was built from word files, not a bundled list",
                fix=("name them with ", Option("answers"), " and ", Option("guesses")),
            )
        # A limit that is given makes another game, which keeps it on several boards too.
        limit = ... if self.max_guesses == words.max_guesses else self.max_guesses
        return self.weighted(words).with_rules(mode=self.mode, max_guesses=limit)

    def weighted(self, game: Game) -> Game:
        """`game` with the header's weights, if it has the answers that they stand beside."""
        has_answers = self.answers_sha256 == game.answers_sha256
        has_as_many = not self.weights or len(self.weights) == len(game.answers)
        return replace(game, weights=self.weights) if has_answers and has_as_many else game

    def mismatches(self, game: Game) -> list[str]:
        """Each way in which the game's words are not those that the tree was built for."""
        if self.former_rule:
            return [self.former_rule.problem]
        checksums = (
            ("answers", self.answers_sha256, game.answers_sha256),
            ("guesses", self.guesses_sha256, game.guesses_sha256),
        )
        source = self.name or "word files"
        found = [
            f"the tree was built for other {words} (checksum {theirs[:12]}, from {source}) "
            f"than those of {game.label} ({ours[:12]}){words_caveat(game)}"
            for words, theirs, ours in checksums
            if theirs != ours
        ]
        if not found and self.weights and len(self.weights) != len(game.answers):
            return [f"the tree has {len(self.weights):,} weights for {len(game.answers):,} answers"]
        return found

    def require_current(self) -> None:
        if self.former_rule:
            raise BadTree(self.former_rule.problem)

    @property
    def has_former_tiles(self) -> bool:
        return bool(self.former_rule and self.former_rule.of_tiles)

    def _read_again(self, words: Game) -> Game:
        """They may be the right files, read without the options that the tree records."""
        if self.has_former_tiles or (words.length != self.length and not self.alphabet):
            return words
        answers = (*words.answers, *words.excluded)
        shaped = Game.from_words(answers, words.guesses, label=words.label, **self.settings())
        neither_list_fits = len(self.mismatches(shaped)) == 2
        return words if neither_list_fits else shaped


def _alphabet(game: Members) -> tuple[str, ...] | None:
    try:
        return Spelling(alphabet=game.optional("alphabet", list)).alphabet
    except BadOption as error:
        raise BadTree('"alphabet" is not a list of tiles') from error


def _weights(game: Members) -> tuple[int, ...] | None:
    weights = game.optional("weights", list) or ()
    for weight in weights:
        if type(weight) is not int or weight < 1:
            raise BadTree(f'"weights" has {fields.quote(weight)}, not a whole number of 1 or more')
    if sum(weights) > _MOST_WEIGHT:
        raise BadTree(f'"weights" add up to more than {_MOST_WEIGHT:,}')
    return tuple(weights) or None


def _clue(text: object, length: int, alphabet: tuple[str, ...] | None) -> Clue:
    if not isinstance(text, str) or ":" not in text:
        raise BadTree(f'"clues" has {fields.quote(text)}, which is not word:pattern')
    word, _, pattern = text.rpartition(":")
    where = '"clues"'
    return Clue(fields.word(word, length, where, alphabet), fields.pattern(pattern, length, where))


def _checksum(game: Members, key: str) -> str:
    text = game.required(key, str)
    if not re.fullmatch("[0-9a-f]{64}", text):
        raise BadTree(f'"{key}" is {fields.quote(text)}, not 64 lower-case hexadecimal digits')
    return text
