"""`inspect`: a game's fingerprint, and the adaptive parameters that follow from it."""

from collections.abc import Mapping
from dataclasses import dataclass

from wordsieve.game import Game
from wordsieve.method.templates import Fingerprint, Parameters
from wordsieve.results import Result
from wordsieve.solver.strategies.tuning import fingerprint_of, tuned


@dataclass(frozen=True)
class Inspection(Fingerprint, Result):
    """A fingerprint, with the template that it leads to, the reason, and the parameters."""

    game: Game
    template: str
    reason: str
    parameters: Parameters

    _hidden = ("game",)

    @property
    def label(self) -> str:
        return self.game.label


def inspect(game: Game, *, tuning: Mapping[str, object] | None = None) -> Inspection:
    """What kind of list `game` has, and how `adaptive` will search it under `tuning`."""
    template, reason, parameters = tuned(game, tuning or {})
    figures = vars(fingerprint_of(game))
    return Inspection(**figures, game=game, template=template, reason=reason, parameters=parameters)
