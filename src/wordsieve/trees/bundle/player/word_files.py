"""A user's own list: a word on each line, or one clear line about what is wrong with it."""

from __future__ import annotations

import unicodedata
from collections import Counter
from pathlib import Path

from wordsieve.method.patterns import LONGEST, Word
from wordsieve.trees.bundle.player.spelling import Spelling
from wordsieve.trees.bundle.player.text import Stop, read, require_unicode

_OPERATORS = "+-*/="
_JOINER = "\u200d"


def read_text(file: str) -> str:
    text = read(Path(file), "name a file with a word on each line")
    require_unicode(file, text)
    return unicodedata.normalize("NFC", text)


def words_in(file: str, text: str, spelling: Spelling, length: int | None = None) -> set[Word]:
    """The words of `text`. All must have `length` tiles, or else as many as most of them."""
    lines = {}
    for number, line in enumerate(text.splitlines(), 1):
        if word := spelling.word(line):
            if not _is_word(word):
                raise Stop(
                    f"line {number} of {file!r} is {line.strip()[:40]!r}, not a word; "
                    "give one word a line, and nothing else"
                )
            lines[number] = _tiles(spelling.tiles(word))
    if not lines:
        raise Stop(f"{file!r} holds no words; give one a line")
    length = length or Counter(map(len, lines.values())).most_common(1)[0][0]
    for number, tiles in lines.items():
        if len(tiles) != length:
            raise Stop(
                f"line {number} of {file!r} is {''.join(tiles)[:40]!r}, of length {len(tiles)}, "
                f"in a game of length {length}; give words of one length"
            )
    if not 2 <= length <= LONGEST:
        raise Stop(f"the words of {file!r} have length {length}; give words of 2 to {LONGEST}")
    return set(lines.values())


def _is_word(text: str) -> bool:
    """Letters, digits and pictographs, with their marks; or an equation."""
    others = {c for c in text if unicodedata.category(c)[0] not in "LMN"}
    if "=" in text:
        others -= set(_OPERATORS)
    return all(_joins(c) or unicodedata.category(c) == "So" for c in others)


def _tiles(pieces: list[str]) -> Word:
    """A mark shares a tile with the letter before it, as do pictographs that are joined."""
    tiles = pieces[:1]
    for piece in pieces[1:]:
        if _joins(piece[0]) or (tiles[-1].endswith(_JOINER) and not piece.isalpha()):
            tiles[-1] += piece
        else:
            tiles.append(piece)
    return tuple(tiles)


def _joins(character: str) -> bool:
    skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    return unicodedata.category(character)[0] == "M" or character == _JOINER or skin_tone
