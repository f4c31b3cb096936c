"""What a command's arguments stand for: its game, its tree, and the position after its clues."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from wordsieve.cli import terminal
from wordsieve.cli.options import GAME_FILES, GAME_OPTIONS, OTHER_FILES, OWN_WORDS
from wordsieve.cli.parsing import given, values
from wordsieve.cli.progress import progress_bar
from wordsieve.errors import BadOption
from wordsieve.game import Boards, Game
from wordsieve.game.boards import for_one_board
from wordsieve.game.game import GameOptions
from wordsieve.game.typed import is_pattern, split_guesses
from wordsieve.messages import Option
from wordsieve.wordlists.bundled import BOARDS_LIST, PROVEN_LIST

if TYPE_CHECKING:
    from wordsieve.trees.header import Header
    from wordsieve.trees.tree import Tree

_READING = ("encoding", "column")


def game_files(args: Namespace) -> list[str]:
    """The files to be read. One that holds the answers may hold the guesses and weights too."""
    files = given(args, *GAME_FILES)
    for name in ("weights", "guesses") if "guesses_column" in args else ("weights",):
        if files.get(name) == files.get("answers"):
            files.pop(name, None)
    return list(files.values())


def check_stdin(args: Namespace, games: Sequence[Namespace] = ()) -> None:
    """Raise if two of a command's files are standard input. It may have several `games`."""
    files = [file for game in games or [args] for file in game_files(game)]
    if [*files, *values(args, *OTHER_FILES, "certificate")].count("-") > 1:
        raise BadOption("standard input can be read only once", fix="name a file in place of -")


def load_game(args: Namespace, header: Header | None = None) -> Game:
    """Load the game and print its notes. A tree's `header` fills in what was not given."""
    if not (game_files(args) or any(values(args, "batch", "openers"))):
        for name in given(args, *_READING):
            mend = "give --answers, or leave it out"
            raise BadOption(Option(name), " describes a file of words", fix=mend)
    if "list" in args and "answers" in args:
        raise BadOption("--list and --answers each choose the words", fix="give one of them")
    if "answers" not in args:
        for name in given(args, *OWN_WORDS):
            raise BadOption(Option(name), " goes with --answers", fix="give both, or --list alone")
    check_stdin(args)
    bundled = getattr(args, "list", None)
    settings: dict[str, Any] = {}
    if header:
        settings |= {"mode": header.mode, "max_guesses": header.max_guesses}
        if bundled in (None, header.name):
            bundled = header.name
            settings |= {"length": header.length, **header.settings()}
    settings |= given(args, *GameOptions.__annotations__)
    with progress_bar("reading words", *game_files(args)):
        if "answers" in args:
            game = Game.from_files(**given(args, *OWN_WORDS), **settings)
        else:
            usual = BOARDS_LIST if args.boards > 1 else args.default_list
            game = Game.load(usual if bundled is None else bundled, **settings)
    terminal.notes(game.notes)
    return game


def read_words(game: Game, args: Namespace, path: str) -> tuple[str, ...]:
    """The words of one more file, which is read like the game's own."""
    with progress_bar("reading words", path):
        words, notes = game.read_words(path, **given(args, *_READING))
    terminal.notes(notes)
    return words


def load_game_and_tree(args: Namespace) -> tuple[Game, Tree | None]:
    """Any tree, and the game to hold it to: the file's own, but for the options given."""
    if (path := args.tree) is None:
        return load_game(args), None
    if args.boards > 1:
        raise for_one_board(Option("tree"))
    from wordsieve.trees.formats import TreeFile

    check_stdin(args)
    with progress_bar("reading the tree", path):
        file = TreeFile(path)
        tree = file.parse()
    chosen = given(args, "list", "answers")
    if tree.header and tree.header.name is None and not chosen:
        raise BadOption(f"{file.name} was built from word files", fix="name them with --answers")
    args.default_list = PROVEN_LIST  # A tree that names no game is likeliest a published one.
    game = load_game(args, tree.header)
    if tree.header is None:
        if not chosen:
            terminal.notes([f"{file.name} names no game, so {game.label} is assumed; see --list"])
        with progress_bar("reading the tree"):
            tree = file.parse(game)  # Again, in the game's spelling.
        return game, tree
    if tree.header.weights and not given(args, "weights", "past"):  # Even in place of a list's own.
        game = tree.header.weighted(game)
    return game, tree._with_game(game)


def load_games(args: Namespace, default: Sequence[str]) -> list[Game]:
    """The bundled games that are named, then the user's own; with neither, those of `default`."""
    shared = given(args, *(name for name in GAME_OPTIONS if name not in ("answers", "guesses")))
    own = _own_lists(getattr(args, "own_files", []))
    names = shared.pop("list", () if own else default)
    shared |= given(args, "default_list", "boards")
    # What describes the user's own files does not apply to a bundled game beside them.
    reading = () if given(args, "exclude", "weights", "past") else ("encoding", "column")
    of_own = ("guesses_column", "alphabet", *reading) if own else ()
    bundled = {name: value for name, value in shared.items() if name not in of_own}
    each = [Namespace(**bundled, list=name) for name in names]
    each += (Namespace(**shared, **files) for files in own)
    check_stdin(args, each)
    return [load_game(options) for options in each]


def _own_lists(files: Sequence[tuple[str, str]]) -> list[dict[str, str]]:
    """A lone --guesses serves every --answers. Of several, each belongs to the one before it."""
    lists = [{"answers": path} for option, path in files if option == "answers"]
    guesses = [path for option, path in files if option == "guesses"]
    if guesses and not lists:
        raise BadOption("--guesses goes with --answers", fix="give both, or --list alone")
    if len(guesses) == 1:
        return [{**each, "guesses": guesses[0]} for each in lists]
    place = -1
    for option, path in files:
        if option == "answers":
            place += 1
        elif place < 0 or lists[place].setdefault("guesses", path) != path:
            raise BadOption(
                f"--guesses {path} has no --answers of its own",
                fix="put each --guesses after the --answers that it belongs to",
            )
    return lists


def load_position(args: Namespace) -> Boards:
    return position_in(load_game(args), args)


def position_in(game: Game, args: Namespace, tree: Tree | None = None) -> Boards:
    """The position after any clues. Given a tree, colours alone are those of the tree's guess."""
    at, typed = Boards.start(game, args.boards), getattr(args, "clues", ())
    for clue in split_guesses(game, [*pictured_clues(game, args), *typed]):
        node = tree.follow(at.positions[0].clues) if tree and is_pattern(game, clue) else None
        at = at.after(node.guess, clue) if node else at.after(clue)
    return at


def pictured_clues(game: Game, args: Namespace) -> list[str]:
    """The clues of --image, if it is given. Each row that is in doubt gets a note."""
    if getattr(args, "image", None) is None:
        return []
    if args.boards > 1:
        raise for_one_board(Option("image"), fix="type the clues")
    from wordsieve.screenshots.reader import read_screenshot

    clues = read_screenshot(args.image, game)
    terminal.notes(clues.notes)
    return list(map(str, clues))
