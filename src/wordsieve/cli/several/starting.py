"""From the options to a position of several boards."""

from argparse import Namespace
from collections.abc import Iterable
from functools import reduce

from wordsieve.boards.position import Boards
from wordsieve.game import Game
from wordsieve.reviews.typed import split_guesses


def boards_of(game: Game, args: Namespace, clues: Iterable[str] = ()) -> Boards:
    start = Boards.start(game, args.boards)
    return reduce(Boards.after, split_guesses(game, clues), start)
