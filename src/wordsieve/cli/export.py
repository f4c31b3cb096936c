"""Write a tree in another format, or put trees in a bundle.

A bundle is a folder with a program that plays its trees, and needs nothing but Python 3.8.
Exporting into an existing bundle keeps the lists that it already has.

The game options give only what a tree's file leaves unsaid: the words of a tree that was built from
your own lists, or the whole game for a selby or paths file. For a bundle, repeat --answers for each
of your lists. One --guesses serves them all, or each can follow its own --answers.

Examples:
    wordsieve export tree.json --format binary --out tree.bin
    wordsieve export tree.json --format dot --depth 2 --out tree.dot
    wordsieve export mine.txt --list original --format json --out tree.json
    wordsieve export tree.json medical.json --format bundle --out solver
    wordsieve export a.json b.json --answers a.txt --answers b.txt --format bundle --out solver
"""

from argparse import Namespace
from collections.abc import Sequence

from wordsieve.cli import DONE, inputs, options, terminal
from wordsieve.cli.destination import check_destination
from wordsieve.cli.parsing import Parser, given, one_of, whole_number
from wordsieve.cli.progress import progress_bar
from wordsieve.errors import BadOption
from wordsieve.messages import Option, joined
from wordsieve.trees.exporting import export
from wordsieve.trees.formats import FORMATS, TreeFile


def add_arguments(parser: Parser) -> None:
    parser.usage = "%(prog)s TREE... --format NAME --out PATH [OPTIONS]"
    add = parser.add_argument
    add("trees", metavar="TREE", nargs="+", help="a tree file; a bundle takes several")
    add("--format", metavar="NAME", type=one_of(FORMATS), required=True, help=", ".join(FORMATS))
    add("--out", metavar="PATH", required=True, help="the file, or a bundle's folder")
    add("--depth", metavar="N", type=whole_number(1), help="how many guesses dot draws")
    options.add_game(parser, several=True)


def run(args: Namespace) -> int:
    if args.format != "bundle":
        check_destination(args)
    default = [args.default_list] if given(args, *options.GAME_OPTIONS) else []
    games = inputs.load_games(args, default)
    with progress_bar("reading the tree", *args.trees):
        files = [TreeFile(path) for path in args.trees]
    _refuse_unused_rules(args, files)
    with progress_bar("exporting"):
        notes = export(files, args.format, args.out, game=games, depth=args.depth)
    terminal.notes(notes, [f"wrote {args.out}"])
    return DONE


def _refuse_unused_rules(args: Namespace, files: Sequence[TreeFile]) -> None:
    """Raise if every file names its game, and says otherwise than an option does."""
    for option, value in given(args, "list", "mode", "max_guesses").items():
        headers = (file.parse().header for file in files)
        if option == "list":
            fits = (not header or header.name in (None, *value) for header in headers)
        else:
            fits = (not header or getattr(header, option) == value for header in headers)
        if not any(fits):
            built = " was" if len(files) == 1 else " were", " built for another ", Option(option)
            raise BadOption(joined(file.name for file in files), *built, fix="leave it out")
