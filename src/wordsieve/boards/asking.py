"""What every call on several boards does first: checks its options, and lays on any weights."""

from math import inf
from typing import NamedTuple

from wordsieve.boards.position import Boards, for_one_board, rewound
from wordsieve.messages import Option
from wordsieve.solver.settings import Options, Settings
from wordsieve.solver.weighing import take_weights


class Question(NamedTuple):
    """`notes` are from reading the weights."""

    at: Boards
    settings: Settings
    notes: tuple[str, ...]

    @classmethod
    def of(cls, at: Boards, options: Options) -> "Question":
        """The weights are removed from `options`, since the position now has them."""
        settings = Settings.of(options, time_limit=None)
        unusable = {
            "strategy": settings.strategy != "optimal",
            "seed": "seed" in options,
            "tuning": bool(settings.tuning),
            "time_limit": settings.seconds
            < inf,  # The work is fixed, so no clock changes a result.
        }
        for name in filter(unusable.get, unusable):
            raise for_one_board(Option(name))
        if settings.objective.by_worst:
            raise for_one_board(Option("objective", settings.objective.name))
        game, notes = take_weights(at.game, options)
        if game is not at.game:
            at = rewound(at, len(at.guesses), game)
        at.require_candidates()
        return cls(at, settings, notes)
