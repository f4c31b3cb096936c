"""Checking the values in a tree file, and quoting them safely when they are wrong."""

import json
import unicodedata
from functools import lru_cache
from typing import Any, TypeVar

from wordsieve.errors import BadTree
from wordsieve.messages import quoted
from wordsieve.wordlists.former import with_former_tiles
from wordsieve.wordlists.letters import MAX_LENGTH, MIN_LENGTH, is_figures, is_word, tiles
from wordsieve.wordlists.spelling import Spelling

T = TypeVar("T")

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


def member(parent: object, key: str, kind: type[T], where: str) -> T:
    """The value under `key` in a JSON object, which must be of this kind."""
    if not isinstance(parent, dict):
        raise BadTree(f"{where} is {quote(parent)}, not an object")
    if key not in parent:
        raise BadTree(f'{where} has no "{key}"')
    value = parent[key]
    if type(value) is not kind:  # Not isinstance: true is no number here.
        raise BadTree(f'"{key}" in {where} is {quote(value)}, not {_KINDS[kind]}')
    return value


def optional(parent: dict[str, Any], key: str, kind: type[T], where: str) -> T | None:
    """As `member`, for a value that may be null or left out."""
    return None if parent.get(key) is None else member(parent, key, kind, where)


def name(parent: dict[str, Any], key: str, where: str) -> str | None:
    """An optional short label, such as a list's or a strategy's."""
    text = optional(parent, key, str, where)
    if text is not None and not (0 < len(text) <= 100 and text.isprintable()):
        raise BadTree(f'"{key}" in {where} is {quote(text)}, not a name')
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
