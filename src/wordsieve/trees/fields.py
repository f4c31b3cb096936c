"""Checking a saved file's JSON and its values, and quoting them safely when they are wrong."""

import json
import unicodedata
from collections import Counter
from functools import lru_cache
from typing import Any, TypeVar

from wordsieve.errors import BadOption, BadTree
from wordsieve.messages import quoted
from wordsieve.migration import with_former_tiles
from wordsieve.wordlists.letters import MAX_LENGTH, MIN_LENGTH, is_figures, is_word, tiles
from wordsieve.wordlists.spelling import Spelling

T = TypeVar("T")

MOST_BYTES = 256 * 2**20
"""Of a tree file."""

_KINDS = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def quote(value: object) -> str:
    """A value from a file, short and with nothing in it that a terminal would obey."""
    if isinstance(value, list | dict):
        return _KINDS[type(value)]
    return quoted(value, 50) if isinstance(value, str) else json.dumps(value, default=str)[:30]


def check_size(size: int, format: str) -> None:
    """Refuse to write what could not be read back. Some formats grow with the square of depth."""
    if size > MOST_BYTES:
        raise BadOption(
            f"as {format} this tree would pass {MOST_BYTES >> 20} MiB", fix="use binary"
        )


def parse_json(text: str) -> dict[str, Any]:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise BadTree(
            f"its JSON is cut short or damaged at line {error.lineno}, column {error.colno}"
        ) from error
    except RecursionError:
        raise BadTree("its JSON is nested far deeper than a tree file's") from None
    except ValueError as error:
        raise BadTree("its JSON holds a number of thousands of digits") from error
    if not isinstance(document, dict):
        raise BadTree("it is JSON, but not an object", fix="name a tree file")
    return document


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # Parsers differ on which of two equal keys wins, so such a file is not one tree.
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadTree(f"its JSON has the key {quote(key)} twice in one object")
    return members


class Members:
    """A JSON object, whose members are checked as they are taken. An error calls it `where`."""

    def __init__(self, value: object, where: str) -> None:
        if not isinstance(value, dict):
            raise BadTree(f"{where} is {quote(value)}, not an object")
        self._members, self._where = value, where

    def expect(self, key: str) -> None:
        """Raises unless the member is there, though it may be null."""
        if key not in self._members:
            raise BadTree(f'{self._where} has no "{key}"')

    def required(self, key: str, kind: type[T]) -> T:
        self.expect(key)
        value = self._members[key]
        if type(value) is not kind:  # Not isinstance: true is no number here.
            raise BadTree(f'"{key}" in {self._where} is {quote(value)}, not {_KINDS[kind]}')
        return value

    def optional(self, key: str, kind: type[T]) -> T | None:
        """A value that may be null or left out."""
        return None if self._members.get(key) is None else self.required(key, kind)

    def name(self, key: str) -> str | None:
        """An optional short label, such as a list's or a strategy's."""
        text = self.optional(key, str)
        if text is not None and not (0 < len(text) <= 100 and text.isprintable()):
            raise BadTree(f'"{key}" in {self._where} is {quote(text)}, not a name')
        return text


def word_length(length: int, where: str) -> int:
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise BadTree(
            f"{where} gives words a length of {quote(length)}, "
            f"not from {MIN_LENGTH} to {MAX_LENGTH}"
        )
    return length


def word(value: object, length: int, where: str, alphabet: tuple[str, ...] | None) -> str:
    text = unicodedata.normalize("NFC", value) if isinstance(value, str) else ""
    text = tiled(text, length, alphabet)
    if not (_spelling(alphabet).is_word(text) if alphabet else is_word(text) or is_figures(text)):
        raise BadTree(f"{where} has {quote(value)}, which is not a word")
    if len(tiles(text)) != length:
        raise BadTree(f"{where} has {quote(value)}, which is not a word of {length} letters")
    return text


def tiled(word: str, length: int, alphabet: tuple[str, ...] | None) -> str:
    """`word`, carrying its tiles if they are an alphabet's, or those of release 1.0."""
    if alphabet:
        return _spelling(alphabet).normalise(word)
    return word if word.isascii() else with_former_tiles(word, length)


@lru_cache(maxsize=8)
def _spelling(alphabet: tuple[str, ...]) -> Spelling:
    return Spelling(alphabet=alphabet)


def pattern(value: str, length: int, where: str) -> str:
    if len(value) != length or value.strip("BYG"):
        raise BadTree(f"{where} has {quote(value)}, which is not {length} of B, Y and G")
    return value


def branch(value: str, length: int, where: str) -> str:
    """A pattern after which the game goes on."""
    if value == "G" * length:
        raise BadTree(f"{where} goes on after {value}, which wins")
    return pattern(value, length, where)
