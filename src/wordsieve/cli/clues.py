"""Clues as they come from a shell: `crane:BYBBG` in one argument, or `crane BYBBG` in two."""

from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordsieve.cli.parsing import Parser
from wordsieve.game import Boards, Game, Position
from wordsieve.game.typed import is_pattern, split_guesses

if TYPE_CHECKING:
    from wordsieve.trees import Tree


def add_clues(parser: Parser) -> None:
    parser.usage = "%(prog)s [CLUE...] [OPTIONS]"
    about = "a guess so far, as crane:BYBBG; G is green, Y yellow, B grey"
    parser.add_argument("clues", metavar="CLUE", nargs="*", default=(), help=about)


def start_of(game: Game, args: Namespace) -> Boards:
    return Boards.start(game, getattr(args, "boards", 1))


def boards_after(game: Game, args: Namespace, tree: "Tree | None" = None) -> Boards:
    """The position after the clues of a command that takes --boards."""
    return _after(start_of(game, args), args.clues, tree)


def position_after(game: Game, clues: Iterable[str]) -> Position:
    return _after(Boards.start(game, 1), clues, None).positions[0]


def _after(at: Boards, clues: Iterable[str], tree: "Tree | None") -> Boards:
    """Given a tree, colours alone are those of the tree's guess."""
    for clue in split_guesses(at.game, clues):
        node = tree.follow(at.positions[0].clues) if tree and is_pattern(at.game, clue) else None
        at = at.after(node.guess, clue) if node else at.after(clue)
    return at
