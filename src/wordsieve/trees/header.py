"""What a tree records of the game and the position that it was built for."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from wordsieve.errors import BadTree, WordsieveError
from wordsieve.game import Clue, Game, Position
from wordsieve.game.modes import MODES, Mode
from wordsieve.trees import fields

_WHERE = '"game"'


@dataclass(frozen=True)
class Header:
    """The `game` object of a tree file. `name` is its `list`: None for a user's own words."""

    name: str | None
    length: int
    mode: Mode
    max_guesses: int | None
    clues: tuple[Clue, ...]
    excluded: tuple[str, ...]
    language: str | None
    fold: bool
    answers_sha256: str
    guesses_sha256: str

    def to_dict(self) -> dict[str, Any]:
        return {
            "list": self.name,
            "length": self.length,
            "mode": self.mode,
            "max_guesses": self.max_guesses,
            "clues": [str(clue) for clue in self.clues],
            "excluded": list(self.excluded),
            "language": self.language,
            "fold": self.fold,
            "answers_sha256": self.answers_sha256,
            "guesses_sha256": self.guesses_sha256,
        }


def header_of(position: Position) -> Header:
    game = position.game
    return Header(
        name=game.name,
        length=game.length,
        mode=game.mode,
        max_guesses=game.max_guesses,
        clues=position.clues,
        excluded=game.excluded,
        language=game.language,
        fold=game.fold,
        answers_sha256=game.answers_sha256,
        guesses_sha256=game.guesses_sha256,
    )


def parse_header(game: dict[str, Any]) -> Header:
    length = fields.word_length(fields.member(game, "length", int, _WHERE), _WHERE)
    mode = fields.member(game, "mode", str, _WHERE)
    if mode not in MODES:
        raise BadTree(f'"mode" is {fields.quote(mode)}, not one of {", ".join(MODES)}')
    for key in ("list", "max_guesses"):  # Null means something here, so it is never assumed.
        if key not in game:
            raise BadTree(f'{_WHERE} has no "{key}"')
    limit = fields.optional(game, "max_guesses", int, _WHERE)
    if limit is not None and limit < 1:
        raise BadTree(f'"max_guesses" is {fields.quote(limit)}, not 1 or more')
    excluded = fields.member(game, "excluded", list, _WHERE)
    return Header(
        name=fields.name(game, "list", _WHERE),
        length=length,
        mode=mode,
        max_guesses=limit,
        clues=tuple(_clue(text, length) for text in fields.member(game, "clues", list, _WHERE)),
        excluded=tuple(sorted({fields.word(word, length, '"excluded"') for word in excluded})),
        language=fields.name(game, "language", _WHERE),
        fold=fields.optional(game, "fold", bool, _WHERE) or False,
        answers_sha256=_checksum(game, "answers_sha256"),
        guesses_sha256=_checksum(game, "guesses_sha256"),
    )


def _clue(text: object, length: int) -> Clue:
    if not isinstance(text, str) or ":" not in text:
        raise BadTree(f'"clues" has {fields.quote(text)}, which is not word:pattern')
    word, _, pattern = text.rpartition(":")
    return Clue(fields.word(word, length, '"clues"'), fields.pattern(pattern, length, '"clues"'))


def _checksum(game: dict[str, Any], key: str) -> str:
    text = fields.member(game, key, str, _WHERE)
    if not re.fullmatch("[0-9a-f]{64}", text):
        raise BadTree(f'"{key}" is {fields.quote(text)}, not 64 lower-case hexadecimal digits')
    return text


def mismatches(header: Header, game: Game) -> list[str]:
    """Each way in which the game's words are not those that the tree was built for."""
    checksums = (
        ("answers", header.answers_sha256, game.answers_sha256),
        ("guesses", header.guesses_sha256, game.guesses_sha256),
    )
    source = header.name or "word files"
    return [
        f"the tree was built for other {words} (checksum {theirs[:12]}, from {source}) "
        f"than those of {game.label} ({ours[:12]})"
        for words, theirs, ours in checksums
        if theirs != ours
    ]


def game_of(header: Header, words: Game | None) -> Game:
    """The header's game, taking its words from `words` unless it names a bundled list."""
    shape: dict[str, Any] = {key: getattr(header, key) for key in ("language", "fold")}
    try:
        if header.name is not None:
            words = Game.load(header.name, exclude=header.excluded, **shape)
        elif words and words.length == header.length and mismatches(header, words):
            # They may be the right files, read without the options that the tree records.
            answers = (*words.answers, *words.excluded)
            shaped = Game.from_words(
                answers, words.guesses, label=words.label, exclude=header.excluded, **shape
            )
            words = words if len(mismatches(header, shaped)) == 2 else shaped
    except WordsieveError as error:
        raise BadTree(f"the game that the tree names cannot be set up: {error}") from error
    if words is None:
        raise BadTree(
            "the tree was built from word files, not a bundled list; "
            "name them with --answers and --guesses"
        )
    return words.with_rules(mode=header.mode, max_guesses=header.max_guesses)
