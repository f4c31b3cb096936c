"""Weights given to a call, laid on its game once, so that every figure goes by the same ones."""

from wordsieve.game import Game
from wordsieve.solver.settings import Options


def take_weights(game: Game, options: Options) -> tuple[Game, tuple[str, ...]]:
    """The game with the weights that are removed from `options`, and notes from reading them."""
    weighed = game.with_weights(
        options.pop("weights", None),
        weight_column=options.pop("weight_column", None),
        past=options.pop("past", None),
    )
    return weighed, tuple(note for note in weighed.notes if note not in game.notes)
