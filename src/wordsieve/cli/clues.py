"""Clues as they come from a shell: `crane:BYBBG` in one argument, or `crane BYBBG` in two."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from wordsieve.cli.parsing import Parser
from wordsieve.errors import BadClue
from wordsieve.game import Game, Position
from wordsieve.game.patterns import SQUARES, parse_pattern
from wordsieve.wordlists.letters import is_word

if TYPE_CHECKING:
    from wordsieve.trees import Tree


def add_clues(parser: Parser) -> None:
    parser.usage = "%(prog)s [CLUE...] [OPTIONS]"
    about = "a guess so far, as crane:BYBBG; G is green, Y yellow, B grey"
    parser.add_argument("clues", metavar="CLUE", nargs="*", default=(), help=about)


def is_pattern(game: Game, text: str) -> bool:
    """Whether `text` is colours alone. A word of the game stays a word, even one such as "by"."""
    try:
        parse_pattern(text)
    except BadClue:
        return False
    return not game.is_legal(text.lower())


def pair_up(game: Game, arguments: Iterable[str]) -> list[str]:
    """An entry for each guess, with a pattern that follows a bare word joined to it."""
    entries: list[str] = []
    for argument in (part for given in arguments for part in _split(game, given)):
        word = entries[-1].removesuffix(":") if entries else ""
        if word and _is_bare(game, word) and is_pattern(game, argument):
            entries[-1] = f"{word}:{argument}"
        else:
            entries.append(argument)
    return entries


def position_after(game: Game, clues: Iterable[str], tree: "Tree | None" = None) -> Position:
    """The position after `clues`. Given a tree, colours alone are those of the tree's guess."""
    position = game.start()
    for clue in pair_up(game, clues):
        node = tree.follow(position.clues) if tree and is_pattern(game, clue) else None
        position = position.after(node.guess, clue) if node else position.after(clue)
    return position


def _split(game: Game, argument: str) -> Iterator[str]:
    """Part a quoted game before each legal word. Other spaces and commas lie within a clue."""
    start = 0
    for word in re.finditer(r"(?<=[^\s,;])[\s,;]+([^\s,;:=]+)", argument):
        if game.is_legal(word[1].lower()):
            yield argument[start : word.start()]
            start = word.start(1)
    yield argument[start:]


def _is_bare(game: Game, text: str) -> bool:
    return is_word(text) and not is_pattern(game, text) and not set(text) & set(SQUARES)
