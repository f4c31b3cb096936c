"""What every call does first: checks its options, and lays any weights on its position."""

from dataclasses import replace
from typing import NamedTuple

from wordsieve.errors import BadClue
from wordsieve.game import Boards, Game, Position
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
        settings = replace(settings, seconds=strategy.time_limit(settings.seconds))
        position = position_of(given)
        game, notes = take_weights(position.game, options.copy())
        if game is not position.game:
            position = Position(game, position.clues)
        return cls(position, strategy, settings, notes)


def take_weights(game: Game, options: Options) -> tuple[Game, tuple[str, ...]]:
    """The game with the weights that are removed from `options`, and notes from reading them."""
    weighed = game.with_weights(
        options.pop("weights", None),
        weight_column=options.pop("weight_column", None),
        past=options.pop("past", None),
    )
    return weighed, tuple(note for note in weighed.notes if note not in game.notes)


def position_of(given: Position | Game) -> Position:
    """A game stands for its start. Raises NoWordFits if there is no candidate."""
    position = given.start() if isinstance(given, Game) else given
    position.require_candidates()
    return position


def refuse_if_won(position: Position | Boards) -> None:
    if position.won:
        raise BadClue("the game is already won", fix="leave out the last clue")
