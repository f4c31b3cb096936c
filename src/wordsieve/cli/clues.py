"""Clues as they come from a shell: `crane:BYBBG` in one argument, or `crane BYBBG` in two."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordsieve.cli.parsing import Parser
from wordsieve.game import Game, Position
from wordsieve.reviews.typed import is_pattern, split_guesses

if TYPE_CHECKING:
    from wordsieve.trees import Tree


def add_clues(parser: Parser) -> None:
    parser.usage = "%(prog)s [CLUE...] [OPTIONS]"
    about = "a guess so far, as crane:BYBBG; G is green, Y yellow, B grey"
    parser.add_argument("clues", metavar="CLUE", nargs="*", default=(), help=about)


def position_after(game: Game, clues: Iterable[str], tree: "Tree | None" = None) -> Position:
    """The position after `clues`. Given a tree, colours alone are those of the tree's guess."""
    position = game.start()
    for clue in split_guesses(game, clues):
        node = tree.follow(position.clues) if tree and is_pattern(game, clue) else None
        position = position.after(node.guess, clue) if node else position.after(clue)
    return position
