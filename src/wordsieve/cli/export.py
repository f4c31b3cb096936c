"""Write a tree in another format, or as a bundle that runs on plain Python 3.8.

The game options give only what a file leaves unsaid: your own words, or the whole game for a
selby or paths file.

Examples:
    wordsieve export tree.json --format binary --out tree.bin
    wordsieve export tree.json --format dot --depth 2 --out tree.dot
    wordsieve export mine.txt --list original --format json --out tree.json
    wordsieve export tree.json medical.json --format bundle --out solver
"""

from argparse import Namespace

from wordsieve.cli import terminal
from wordsieve.cli.destination import check_destination
from wordsieve.cli.game_options import (
    GAME_OPTIONS,
    add_game_options,
    check_stdin,
    game_files,
    load_game,
)
from wordsieve.cli.parsing import Parser, given, one_of, whole_number
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.status import DONE
from wordsieve.errors import BadOption
from wordsieve.messages import Option
from wordsieve.trees import Tree
from wordsieve.trees.exporting import export
from wordsieve.trees.formats import FORMATS


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s TREE... --format NAME --out PATH [OPTIONS]"
    add = parser.add_argument
    add("trees", metavar="TREE", nargs="+", help="a tree file; a bundle takes several")
    add("--format", metavar="NAME", type=one_of(FORMATS), required=True, help=", ".join(FORMATS))
    add("--out", metavar="PATH", required=True, help="the file, or a bundle's folder")
    add("--depth", metavar="N", type=whole_number(1), help="how many guesses dot draws")
    add_game_options(parser)


def run(args: Namespace) -> int:
    if args.format != "bundle":
        check_destination(args)
    check_stdin(*args.trees, *game_files(args))
    game = load_game(args) if given(args, *GAME_OPTIONS) else None
    with progress_bar("reading the tree", *args.trees):
        trees = [Tree.load(path, game) for path in args.trees]
    if game and len(trees) == 1 and (header := trees[0].header):
        for name, differs in (
            ("list", header.name not in (None, game.name)),
            ("mode", header.mode != game.mode),
            ("max_guesses", header.max_guesses != game.max_guesses),
        ):
            if name in args and differs:
                raise BadOption(
                    f"{args.trees[0]} was built for another ", Option(name), fix="leave it out"
                )
    with progress_bar("exporting"):
        notes = export(trees, args.format, args.out, game=game, depth=args.depth)
    terminal.notes(notes, [f"wrote {args.out}"])
    return DONE
