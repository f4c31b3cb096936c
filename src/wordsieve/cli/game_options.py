"""The options that choose the game, and loading the game that they choose."""

from __future__ import annotations

from argparse import SUPPRESS, Action, Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from wordsieve.cli import terminal
from wordsieve.cli.parsing import Parser, given, limit, one_of, whole_number
from wordsieve.cli.progress import progress_bar
from wordsieve.errors import BadOption
from wordsieve.game import Game
from wordsieve.game.boards import MOST
from wordsieve.game.rules import MODES
from wordsieve.messages import Option
from wordsieve.wordlists.bundled import BOARDS_LIST, PLAYERS_LIST, PROVEN_LIST

if TYPE_CHECKING:
    from wordsieve.trees.header import Header
    from wordsieve.trees.tree import Tree

_READING = ("encoding", "column")
_RULES = ("mode", "max_guesses", "first_letter", "exclude", "weights", "weight_column", "past")
_KEYWORDS = (*_RULES, *_READING, "length", "language", "fold", "alphabet")
_OWN_WORDS = ("answers", "guesses", "guesses_column")
GAME_OPTIONS = ("list", *_OWN_WORDS, *_KEYWORDS)


class _InOrder(Action):
    """As "append". `own_files` also keeps the order in which --answers and --guesses came."""

    def __call__(self, _: object, args: Namespace, value: Any, flag: str | None = None) -> None:
        vars(args).setdefault(self.dest, []).append(value)
        vars(args).setdefault("own_files", []).append((self.dest, value))


def add_game_options(
    parser: Parser, *, several: bool = False, boards: bool = False, default: str = PROVEN_LIST
) -> None:
    """With `several`, --list, --answers and --guesses may be repeated. `boards` offers --boards.

    The commands that do so are a player's, and their `default` is the game of today.
    """
    parser.set_defaults(default_list=PLAYERS_LIST if boards else default)
    usual = f"{PLAYERS_LIST}, or {BOARDS_LIST} with --boards" if boards else default
    add = parser.add_argument_group("game", argument_default=SUPPRESS).add_argument
    action = "append" if several else "store"
    about = f"from 'wordsieve lists' ({'repeatable' if several else f'default: {usual}'})"
    add("--list", metavar="NAME", action=action, type=str.lower, help=about)
    own = _InOrder if several else "store"
    add("--answers", metavar="FILE", action=own, help="your own answers; - reads standard input")
    add("--guesses", metavar="FILE", action=own, help="your own guesses (default: the answers)")
    add("--mode", metavar="NAME", type=one_of(MODES), help="normal (the default), hard or ultra")
    guess_limit = limit(int, 1, "a whole number above 0")
    add("--max-guesses", metavar="N", type=guess_limit, help="the limit, or none (default: 6)")
    if boards:
        about = f"up to {MOST} boards that share each guess; the limit is then N + 5"
        add("--boards", metavar="N", type=whole_number(1, MOST), help=about)
    add("--first-letter", metavar="L", help="every word starts with it, as in Sutom and Lingo")
    add("--weights", metavar="FILE", help="a word and how likely it is, on each row")
    add("--past", metavar="FILE", help="past answers, which become a tenth as likely")
    add("--exclude", metavar="FILE", help="words that cannot be the answer")

    add = parser.add_argument_group("reading files", argument_default=SUPPRESS).add_argument
    add("--length", metavar="N", type=whole_number(1), help="keep the words of this length")
    add("--column", metavar="NAME", help="the column of a table that has the words")
    add("--guesses-column", metavar="NAME", help="that of the guesses, if it is another")
    add("--weight-column", metavar="NAME", help="that of the weights, if there are several")
    add("--encoding", metavar="NAME", help="of your files, such as cp1251")
    add("--language", metavar="CODE", help="whose letter rules apply, such as tr")
    add("--fold", action="store_true", help="drop accents, as the language's game does")
    add("--alphabet", metavar="TILES", help="the game's own tiles, as in 'a b c ch'")


def game_files(args: Namespace) -> list[str]:
    """The files to be read. One that holds the answers may hold the guesses and weights too."""
    files = given(args, "answers", "guesses", "exclude", "weights", "past")
    for name in ("weights", "guesses") if "guesses_column" in args else ("weights",):
        if files.get(name) == files.get("answers"):
            files.pop(name, None)
    return list(files.values())


def check_stdin(*files: str | None) -> None:
    if files.count("-") > 1:
        raise BadOption("standard input can be read only once", fix="name a file in place of -")


def load_game(args: Namespace, header: Header | None = None) -> Game:
    """Load the game and print its notes. A tree's `header` fills in what was not given."""
    if not game_files(args):
        for name in given(args, *_READING):
            raise BadOption(
                Option(name), " describes a file of words", fix="give --answers, or leave it out"
            )
    return _load(args, header)


def load_game_beside(args: Namespace, path: str) -> Game:
    """The game, where one more file is to be read."""
    check_stdin(path, *game_files(args))
    return _load(args, None)


def load_game_and_words(args: Namespace, path: str) -> tuple[Game, tuple[str, ...]]:
    """The game, and the words of one more file, which is read like the game's own."""
    game = load_game_beside(args, path)
    with progress_bar("reading words", path):
        words, notes = game.read_words(path, **given(args, *_READING))
    terminal.notes(notes)
    return game, words


def load_game_and_tree(args: Namespace, path: str) -> tuple[Game, Tree]:
    """A tree, and the game to hold it to: the file's own, but for the options given."""
    from wordsieve.trees.tree import TreeFile

    check_stdin(path, *game_files(args))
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


def load_games(args: Namespace, default: Sequence[str], also_read: Sequence[str]) -> list[Game]:
    """The bundled games that are named and then the user's own; with neither, those of `default`.

    `also_read` are the command's other files, any of which may be standard input.
    """
    shared = given(args, *(name for name in GAME_OPTIONS if name not in ("answers", "guesses")))
    own = _own_lists(getattr(args, "own_files", []))
    names = shared.pop("list", () if own else default)
    shared["default_list"] = args.default_list
    # What describes the user's own files does not apply to a bundled game beside them.
    reading = () if given(args, "exclude", "weights", "past") else ("encoding", "column")
    of_own = ("guesses_column", "alphabet", *reading) if own else ()
    bundled = {name: value for name, value in shared.items() if name not in of_own}
    each = [Namespace(**bundled, list=name) for name in names]
    each += (Namespace(**shared, **files) for files in own)
    check_stdin(*also_read, *(file for options in each for file in game_files(options)))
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


def _load(args: Namespace, header: Header | None) -> Game:
    if "list" in args and "answers" in args:
        raise BadOption("--list and --answers each choose the words", fix="give one of them")
    if "answers" not in args:
        for name in given(args, *_OWN_WORDS):
            raise BadOption(Option(name), " goes with --answers", fix="give both, or --list alone")
    check_stdin(*game_files(args))
    bundled = getattr(args, "list", None)
    settings: dict[str, Any] = {}
    if header:
        settings |= {"mode": header.mode, "max_guesses": header.max_guesses}
        if bundled in (None, header.name):
            bundled = header.name
            settings |= {"length": header.length, **header.settings()}
    settings |= given(args, *_KEYWORDS)
    with progress_bar("reading words", *game_files(args)):
        if "answers" in args:
            game = Game.from_files(**given(args, *_OWN_WORDS), **settings)
        else:
            usual = BOARDS_LIST if getattr(args, "boards", 1) > 1 else args.default_list
            game = Game.load(usual if bundled is None else bundled, **settings)
    terminal.notes(game.notes)
    return game
