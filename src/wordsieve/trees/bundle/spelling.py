"""A game's rules for letters and colours as tables, so that main.py need hold no rules itself."""

import unicodedata
from contextlib import suppress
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
    alphabet = set("".join(words))
    plain, own = Spelling(game.language), Spelling(game.language, game.fold, game.alphabet)
    # As in `Game.word`, a letter that the list never uses is folded even without --fold.
    loose = Spelling(game.language, fold=game.language in KEPT_LETTERS)
    capitals, folds, colours = {}, {}, {}
    is_korean = any(ord(letter) in _JAMO for letter in alphabet)
    for character in map(chr, chain(*_BLOCKS, *([_JAMO, _SYLLABLES] if is_korean else []))):
        lower = unicodedata.normalize("NFC", character.lower())
        if character.isupper() and plain.normalise(character) != lower:
            capitals[character] = plain.normalise(character)
        elif character == lower and character not in alphabet and not character.isspace():
            spellings = (rule.normalise(character) for rule in (own, loose))
            if (folded := next((s for s in spellings if set(s) <= alphabet), None)) is not None:
                folds[character] = folded
        with suppress(BadClue):  # A mark that is ignored gives "".
            colours[character] = parse_pattern(f"{character}G")[:-1]
    long_tiles = {tile for word in words for tile in game.tiles(word) if len(tile) > 1}
    letters = {"tiles": sorted(long_tiles), "capitals": capitals, "folds": folds}
    return {**letters, "colours": colours, "shortcodes": SHORTCODES}
