"""What every call does first: checks its options, and lays any weights on its position."""

import math
from dataclasses import replace
from typing import NamedTuple

from wordsieve.errors import BadClue
from wordsieve.game import Game, Position
from wordsieve.messages import Message, Option
from wordsieve.solver.settings import Options, Settings
from wordsieve.solver.strategies import strategy_for
from wordsieve.solver.strategies.protocol import Strategy

TRY_WINS = Message(Option("objective", "wins"), " finds the tree that wins most within the limit")


class Question(NamedTuple):
    """`notes` are from reading the weights."""

    position: Position
    strategy: Strategy
    settings: Settings
    notes: tuple[str, ...]

    @classmethod
    def of(cls, given: Position | Game, options: Options, time_limit: float | None) -> "Question":
        """`time_limit` is the call's default."""
        settings = Settings.of(options, time_limit=time_limit)
        strategy = strategy_for(settings)
        if not strategy.proves:
            settings = replace(settings, seconds=math.inf)
        position = position_of(given)
        game = position.game.with_weights(
            weights=options.get("weights"),
            weight_column=options.get("weight_column"),
            past=options.get("past"),
        )
        notes = tuple(note for note in game.notes if note not in position.game.notes)
        if game is not position.game:
            position = Position(game, position.clues)
        return cls(position, strategy, settings, notes)


def position_of(given: Position | Game) -> Position:
    """A game stands for its start. Raises NoWordFits if there is no candidate."""
    position = given.start() if isinstance(given, Game) else given
    position.require_candidates()
    return position


def refuse_if_won(position: Position) -> None:
    if position.won:
        raise BadClue("the game is already won", fix="leave out the last clue")
