"""A game's rules for letters and colours as tables, so that main.py need hold no rules itself."""

import unicodedata
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import Any

from wordsieve.errors import BadClue
from wordsieve.game import Game
from wordsieve.game.patterns import SHORTCODES, parse_pattern
from wordsieve.wordlists.languages import KEPT_LETTERS
from wordsieve.wordlists.spelling import Spelling

# Every alphabet with a rule for case or folding, invisible characters, ligatures, and the squares.
_BLOCKS = (
    range(0x21, 0x2E00),
    range(0xA640, 0xAB70),
    range(0xFB00, 0xFF00),
    range(0x1F7E0, 0x1F7F0),
)
# Hangul's letters, and the syllables that a game with those for its tiles takes apart.
_JAMO, _SYLLABLES = range(0x3131, 0x3164), range(0xAC00, 0xD7A4)


def spelling_tables(game: Game, clue_words: list[str]) -> dict[str, Any]:
    """What main.py applies before lower case (`capitals`) and after it (`folds`), and the rest."""
    words = [*game.guesses, *clue_words]
    used = set("".join(words))
    capitals, choices = _respellings(game.language, game.fold, game.alphabet)
    folds = {}
    for character, spellings in choices.items():
        if character not in used and (fitting := [s for s in spellings if set(s) <= used]):
            folds[character] = fitting[0]
    long_tiles = {tile for word in words for tile in game.tiles(word) if len(tile) > 1}
    letters = {"tiles": sorted(long_tiles), "capitals": capitals, "folds": folds}
    return {**letters, "colours": _colours(), "shortcodes": SHORTCODES}


@cache
def _respellings(
    language: str | None, fold: bool, alphabet: tuple[str, ...] | None
) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The capitals that `str.lower` gets wrong, and what each other character may stand for."""
    plain, own = Spelling(language), Spelling(language, fold, alphabet)
    # As in `Game.word`, a letter that the list never uses is folded even if the game folds none.
    loose = Spelling(language, fold=language in KEPT_LETTERS)
    is_korean = any(ord(tile[0]) in _JAMO for tile in alphabet or ())
    capitals, choices = {}, {}
    for character in map(chr, chain(*_BLOCKS, *([_JAMO, _SYLLABLES] if is_korean else []))):
        lower = unicodedata.normalize("NFC", character.lower())
        if character.isupper() and plain.normalise(character) != lower:
            capitals[character] = plain.normalise(character)
        elif character == lower and not character.isspace():
            spellings = own.normalise(character), loose.normalise(character)
            if others := [spelling for spelling in spellings if spelling != character]:
                choices[character] = others
    return capitals, choices


@cache
def _colours() -> dict[str, str]:
    colours = {}
    for character in map(chr, chain(*_BLOCKS)):
        with suppress(BadClue):  # A mark that is ignored gives "".
            colours[character] = parse_pattern(f"{character}G")[:-1]
    return colours
