"""Clues as they come from a shell: `crane:BYBBG` in one argument, or `crane BYBBG` in two.

They may also come from a screenshot.
"""

from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordsieve.cli import terminal
from wordsieve.cli.game_options import check_stdin, game_files
from wordsieve.cli.parsing import Parser
from wordsieve.errors import BadOption
from wordsieve.game import Boards, Game, Position
from wordsieve.game.typed import is_pattern, split_guesses

if TYPE_CHECKING:
    from wordsieve.trees.tree import Tree


def add_clues(parser: Parser) -> None:
    parser.usage = "%(prog)s [CLUE...] [OPTIONS]"
    about = "a guess so far, as crane:BYBBG; G is green, Y yellow, B grey"
    parser.add_argument("clues", metavar="CLUE", nargs="*", default=(), help=about)


def add_image(parser: Parser) -> None:
    about = "read the first clues from this screenshot, a PNG or JPEG"
    parser.add_argument("--image", metavar="FILE", help=about)


def pictured_clues(game: Game, args: Namespace) -> list[str]:
    """The clues of --image, if it is given. Each row that is in doubt gets a note."""
    if args.image is None:
        return []
    if getattr(args, "boards", 1) > 1:
        raise BadOption("--image is for one board only", fix="type the clues")
    check_stdin(args.image, getattr(args, "share", None), *game_files(args))
    from wordsieve.screenshots.reader import read_screenshot

    clues = read_screenshot(args.image, game)
    terminal.notes(clues.notes)
    return list(map(str, clues))


def start_of(game: Game, args: Namespace) -> Boards:
    return Boards.start(game, getattr(args, "boards", 1))


def boards_after(game: Game, args: Namespace, tree: "Tree | None" = None) -> Boards:
    """The position after the clues of a command that takes --boards and --image."""
    return _after(start_of(game, args), [*pictured_clues(game, args), *args.clues], tree)


def position_after(game: Game, clues: Iterable[str]) -> Position:
    return _after(Boards.start(game, 1), clues, None).positions[0]


def _after(at: Boards, clues: Iterable[str], tree: "Tree | None") -> Boards:
    """Given a tree, colours alone are those of the tree's guess."""
    for clue in split_guesses(at.game, clues):
        node = tree.follow(at.positions[0].clues) if tree and is_pattern(at.game, clue) else None
        at = at.after(node.guess, clue) if node else at.after(clue)
    return at
