"""A game as people type it: `crane:BYBBG`, `crane BYBBG`, several guesses, or its answers."""

import re
from collections.abc import Iterable, Iterator

from wordsieve.errors import BadClue, IllegalGuess
from wordsieve.game.clues import SQUARES, parse_pattern
from wordsieve.game.game import Game
from wordsieve.messages import Word, counted
from wordsieve.wordlists.letters import is_figures, is_word

Answers = str | Iterable[str]
"""A word for each board: in a sequence, or in one text with commas or spaces between them."""

_QUOTES = "\"'`“”‘’„«»"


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


def split_text(game: Game, text: str) -> list[str]:
    """The guesses in one text, which may hold none."""
    return [*filter(None, split_guesses(game, [text]))]


def read_answers(game: Game, boards: int, given: Answers) -> tuple[str, ...]:
    """The answers in the list's spelling. Raises unless there is one for each board, all unlike."""
    text = given if isinstance(given, str) else " ".join(map(str, given))
    between = r"[\s,;|，、]+" if game._vocabulary.figures else r"[\s,;|，、/]+"
    texts = [text] if boards == 1 else list(filter(None, re.split(between, text)))
    if len(texts) != boards:
        raise BadClue(
            f"{counted(len(texts), 'answer')} cannot fill {boards} boards",
            fix="give one for each, with commas between them",
        )
    words = tuple(game.word(_unpunctuated(game, text)) for text in texts)
    for board, word in enumerate(words):
        if word in words[:board]:
            cause = " is the answer twice, but the boards' answers differ"
            raise BadClue(Word(word), cause, fix="change one")
    return words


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
        found = _unpunctuated(game, word[1])
        if _is_bare(game, found) or _is_bare(game, found.partition("=")[0]):
            yield _unpunctuated(game, text[start : word.start()])
            start = word.start(1)
    yield _unpunctuated(game, text[start:])


def _unpunctuated(game: Game, text: str) -> str:
    """A word without its quotes, or the full stop that ends a sentence. Other text is unchanged."""
    bare = text.strip(_QUOTES).rstrip(".!?").strip(_QUOTES)
    return bare if not is_legal(game, text) and _is_bare(game, bare) else text


def _is_bare(game: Game, text: str) -> bool:
    """Whether `text` is a word with no colours, even a misspelled one."""
    if is_legal(game, text):
        return True
    spelled = is_word(text) or is_figures(text)
    return spelled and not is_pattern(game, text) and not set(text) & set(SQUARES)
