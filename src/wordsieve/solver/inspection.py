"""`inspect`: a game's fingerprint, and the adaptive parameters that follow from it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from wordsieve.game import Game
from wordsieve.solver.fingerprint import Fingerprint, fingerprint_of
from wordsieve.solver.templates import TEMPLATES, Parameters, choose


@dataclass(frozen=True)
class Inspection(Fingerprint):
    """A fingerprint, with the template that it leads to, the reason, and the parameters."""

    game: Game
    template: str
    reason: str
    parameters: Parameters

    def to_dict(self) -> dict[str, Any]:
        figures = {name: value for name, value in vars(self).items() if name != "game"}
        parameters = {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in asdict(self.parameters).items()
        }
        return {"list": self.game.label, **figures, "parameters": parameters}


def inspect(game: Game, *, tuning: Mapping[str, object] | None = None) -> Inspection:
    """What kind of list `game` has, and how `adaptive` will search it under `tuning`."""
    fingerprint = fingerprint_of(game)
    template, reason = choose(fingerprint)
    overrides: dict[str, Any] = {}
    if tuning:
        from wordsieve.solver.tuning import read_tuning

        overrides = read_tuning(tuning)
    if (forced := overrides.pop("template", template)) != template:
        template, reason = forced, f"it was asked for, in place of {template}"
    parameters = replace(TEMPLATES[template].parameters(fingerprint.answers), **overrides)
    return Inspection(
        **vars(fingerprint), game=game, template=template, reason=reason, parameters=parameters
    )
