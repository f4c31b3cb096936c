"""The options that choose the game. A command takes them all as `game: GameOptions`."""

import math
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from wordsieve.cli import terminal
from wordsieve.cli.progress import progress_bar
from wordsieve.cli.values import Option, limit, one_of, whole_number
from wordsieve.errors import BadOption
from wordsieve.game import Game
from wordsieve.game.modes import MODES

if TYPE_CHECKING:
    from wordsieve.trees import Header, Tree

_option = partial(Option, section="Game")

_LIST = _option(
    "--list", metavar="NAME", parser=str.lower, help="A game from 'wordsieve lists'. Default nyt."
)
_ANSWERS = _option(metavar="FILE", help="Your own answers; - reads standard input.")
_GUESSES = _option(metavar="FILE", help="Your own guesses. Default: the answers.")
_LENGTH = _option(metavar="N", parser=whole_number(1), help="Keep the words of this length.")
_EXCLUDE = _option(metavar="FILE", help="Words that cannot be the answer.")
_MODE = _option(
    "--mode", metavar="NAME", parser=one_of(MODES), help="normal (the default), hard or ultra."
)
_MAX_GUESSES = _option(
    metavar="N|none",
    parser=limit(int, 1, "a whole number above 0"),
    help="The guess limit. Default 6.",
)
_ENCODING = _option(metavar="NAME", help="Of your files, such as cp1251.")
_COLUMN = _option(metavar="NAME", help="The column of a table that has the words.")
_LANGUAGE = _option(metavar="CODE", help="Whose letter rules apply, such as tr.")
_FOLD = _option("--fold", help="Drop accents, as the language's game does.")


@dataclass(frozen=True)
class GameOptions:
    """Each is None where it was not given, so that a tree file can supply it."""

    list_name: Annotated[str | None, _LIST] = None
    answers: Annotated[str | None, _ANSWERS] = None
    guesses: Annotated[str | None, _GUESSES] = None
    length: Annotated[int | None, _LENGTH] = None
    exclude: Annotated[str | None, _EXCLUDE] = None
    mode: Annotated[str | None, _MODE] = None
    max_guesses: Annotated[float | None, _MAX_GUESSES] = None
    encoding: Annotated[str | None, _ENCODING] = None
    column: Annotated[str | None, _COLUMN] = None
    language: Annotated[str | None, _LANGUAGE] = None
    fold: Annotated[bool, _FOLD] = False

    def __post_init__(self) -> None:
        if self.list_name is not None and self.answers is not None:
            raise BadOption("--list and --answers each choose the words; give one of them")
        if self.guesses is not None and self.answers is None:
            raise BadOption("--guesses goes with --answers; give both, or --list alone")
        self.check_stdin()

    @property
    def files(self) -> tuple[str | None, ...]:
        return self.answers, self.guesses, self.exclude

    def check_stdin(self, *other_files: str | None) -> None:
        """Raise if more than one input, the command's own included, is standard input."""
        if [*self.files, *other_files].count("-") > 1:
            raise BadOption("standard input can be read only once; name a file in place of -")

    def load(self, header: "Header | None" = None) -> Game:
        """Load the game and print its notes. A tree's `header` fills in what was not given."""
        if not any(self.files) and (self.encoding is not None or self.column is not None):
            name = "--column" if self.encoding is None else "--encoding"
            raise BadOption(f"{name} describes a file of words; give --answers, or leave it out")
        return self._load(header)

    def load_with_words(self, path: str) -> tuple[Game, tuple[str, ...]]:
        """The game, and the words of one more file, which is read like the game's own."""
        self.check_stdin(path)
        game = self._load(None)
        with progress_bar("reading words", path):
            words, notes = game.read_words(path, encoding=self.encoding, column=self.column)
        terminal.notes(notes)
        return game, words

    def load_tree(self, path: str) -> "tuple[Tree, Game]":
        """A tree, and the game to hold it to: the file's own, but for the options given."""
        from wordsieve.trees.formats import TreeFile

        self.check_stdin(path)
        with progress_bar("reading the tree", path):
            file = TreeFile(path)
            tree = file.parse()
        chosen = self.list_name is not None or self.answers is not None
        if tree.header and tree.header.name is None and not chosen:
            raise BadOption(f"{file.name} was built from word files; name them with --answers")
        game = self.load(tree.header)
        if tree.header is None:
            if not chosen:
                assumed = f"{file.name} names no game, so {game.label} is assumed; see --list"
                terminal.notes([assumed])
            with progress_bar("reading the tree"):
                tree = file.parse(game)  # Again, in the game's spelling.
        return tree, game

    def _load(self, header: "Header | None") -> Game:
        settings: dict[str, Any] = {}
        name = self.list_name
        if header:
            settings |= {"mode": header.mode, "max_guesses": header.max_guesses}
            if name in (None, header.name):
                name = header.name
                settings |= {"length": header.length, "exclude": header.excluded or None}
                settings |= {"language": header.language, "fold": header.fold}
        for key in ("length", "exclude", "mode", "language", "encoding", "column", "max_guesses"):
            if (value := getattr(self, key)) is not None:
                settings[key] = None if value == math.inf else value
        if self.fold:
            settings["fold"] = True
        with progress_bar("reading words", *self.files):
            if self.answers is not None:
                game = Game.from_files(self.answers, self.guesses, **settings)
            else:
                game = Game.load("nyt" if name is None else name, **settings)
        terminal.notes(game.notes)
        return game
