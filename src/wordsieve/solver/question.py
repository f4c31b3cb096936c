"""What every call does first: lays any weights on its position, and checks its options."""

from dataclasses import replace
from typing import NamedTuple

from wordsieve.errors import BadClue
from wordsieve.game import Boards
from wordsieve.game.boards import Start, boards_of
from wordsieve.messages import Message, Option
from wordsieve.solver.settings import Options, Settings
from wordsieve.solver.strategies import strategy_for
from wordsieve.solver.strategies.protocol import Strategy

TRY_WINS = Message(Option("objective", "wins"), " finds the tree that wins most within the limit")


class Question(NamedTuple):
    """A position under the weights that were asked for, notes on those, and the other options."""

    at: Boards
    notes: tuple[str, ...]
    options: Options

    @classmethod
    def of(cls, start: Start, options: Options, boards: int | None = 1) -> "Question":
        """Raises NoWordFits if there is no candidate."""
        at, rest = boards_of(start, boards), options.copy()
        weights, column = rest.pop("weights", None), rest.pop("weight_column", None)
        game = at.game.with_weights(weights, weight_column=column, past=rest.pop("past", None))
        weighed = at._in(game)
        weighed.require_candidates()
        return cls(weighed, tuple(note for note in game.notes if note not in at.game.notes), rest)

    def solver(self, time_limit: float | None) -> tuple[Strategy, Settings]:
        """For one board. `time_limit` is the call's default."""
        settings = Settings.of(self.options, time_limit=time_limit)
        strategy = strategy_for(settings)
        return strategy, replace(settings, seconds=strategy.time_limit(settings.seconds))

    def refuse_if_won(self) -> None:
        if self.at.won:
            raise BadClue("the game is already won", fix="leave out the last clue")
