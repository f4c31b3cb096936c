"""The `export` command."""

from typing import Annotated

from wordsieve.cli import DONE, terminal
from wordsieve.cli.destination import check_destination
from wordsieve.cli.game_options import GameOptions
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.values import Argument, Option, one_of, whole_number
from wordsieve.errors import BadOption
from wordsieve.trees import Tree, export
from wordsieve.trees.formats import FORMATS


def run(
    paths: Annotated[
        list[str], Argument(metavar="TREE...", help="A tree file; a bundle takes several.")
    ],
    *,
    format: Annotated[
        str,
        Option(metavar="NAME", parser=one_of(FORMATS), help=f"{', '.join(FORMATS)}."),
    ],
    out: Annotated[str, Option(metavar="PATH", help="The file, or a bundle's folder.")],
    depth: Annotated[
        int | None,
        Option(metavar="N", parser=whole_number(1), help="How many guesses dot draws."),
    ] = None,
    game: GameOptions,
) -> int:
    """Write a tree in another format, or as a bundle that runs on plain Python 3.8.

    The game options give only what a file leaves unsaid: your own words, or the whole game for a
    selby or paths file.

    Examples:
        wordsieve export tree.json --format binary --out tree.bin
        wordsieve export tree.json --format dot --depth 2 --out tree.dot
        wordsieve export mine.txt --list original --format json --out tree.json
        wordsieve export tree.json medical.json --format bundle --out solver
    """
    if format != "bundle":
        check_destination(out, (*paths, *game.files))
    game.check_stdin(*paths)
    chosen = None if game == GameOptions() else game.load()
    with progress_bar("reading the tree", *paths):
        trees = [Tree.load(path, chosen) for path in paths]
    if chosen and len(trees) == 1 and (header := trees[0].header):
        for option, given, differs in (
            ("--list", game.list_name, header.name not in (None, chosen.name)),
            ("--mode", game.mode, header.mode != chosen.mode),
            ("--max-guesses", game.max_guesses, header.max_guesses != chosen.max_guesses),
        ):
            if given is not None and differs:
                raise BadOption(f"{paths[0]} was built for another {option}; leave the option out")
    with progress_bar("exporting"):
        notes = export(trees, format, out, game=chosen, depth=depth)
    terminal.notes(notes, [f"wrote {out}"])
    return DONE
