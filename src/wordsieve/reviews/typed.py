"""A game as people type it: `crane:BYBBG`, `crane BYBBG`, or several guesses in one text."""

import re
from collections.abc import Iterable, Iterator

from wordsieve.errors import BadClue, IllegalGuess
from wordsieve.game import Game
from wordsieve.game.patterns import SQUARES, parse_pattern
from wordsieve.wordlists.letters import is_figures, is_word


def split_guesses(game: Game, texts: Iterable[str]) -> list[str]:
    """An entry for each guess, with a pattern that follows a bare word joined to it."""
    entries: list[str] = []
    for part in (part for text in texts for part in _parts(game, text)):
        word = entries[-1].removesuffix(":") if entries else ""
        if word and _is_bare(game, word) and is_pattern(game, part):
            entries[-1] = f"{word}:{part}"
        else:
            entries.append(part)
    return entries


def is_pattern(game: Game, text: str) -> bool:
    """Whether `text` is colours alone, of one board or several. A word such as "by" is not."""
    try:
        parse_pattern(text.replace("/", ""))
    except BadClue:
        return False
    return not is_legal(game, text)


def is_legal(game: Game, text: str) -> bool:
    try:
        return game.is_legal(game.word(text))
    except IllegalGuess:
        return False


def _parts(game: Game, text: str) -> Iterator[str]:
    """Part a text before each word. Other spaces and commas lie within a clue."""
    text, start = text.strip(" \t\r\n,;"), 0
    for word in re.finditer(r"(?<=[^\s,;:=])[\s,;]+([^\s,;:]+)", text):
        if _is_bare(game, word[1]) or _is_bare(game, word[1].partition("=")[0]):
            yield text[start : word.start()]
            start = word.start(1)
    yield text[start:]


def _is_bare(game: Game, text: str) -> bool:
    """Whether `text` is a word with no colours, even a misspelled one."""
    if is_legal(game, text):
        return True
    spelled = is_word(text) or is_figures(text)
    return spelled and not is_pattern(game, text) and not set(text) & set(SQUARES)
