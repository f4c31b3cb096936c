"""The strategies, a file for each kind. Nothing else asks for one by its name."""

import math
from dataclasses import replace

from wordsieve.errors import BadOption, Option
from wordsieve.solver.settings import Options, Settings
from wordsieve.solver.strategies.adaptive import Adaptive
from wordsieve.solver.strategies.one_step import OneStep
from wordsieve.solver.strategies.optimal import Optimal
from wordsieve.solver.strategies.own import Own, strategy_name
from wordsieve.solver.strategies.protocol import Strategy


def choose(options: Options, *, time_limit: float | None) -> tuple[Strategy, Settings]:
    """A call's strategy and its checked options. `time_limit` is the call's default."""
    settings = Settings.of(options, time_limit=time_limit)
    strategy = strategy_for(settings)
    return strategy, settings if strategy.proves else replace(settings, seconds=math.inf)


def strategy_for(settings: Settings) -> Strategy:
    match settings.strategy:
        case "adaptive":
            return Adaptive(settings.tuning)
        case other if settings.tuning:
            raise BadOption(
                f"the {strategy_name(other)} strategy has nothing to tune; use ",
                Option("strategy", "adaptive"),
            )
        case "optimal":
            return Optimal()
        case "random":
            return OneStep("random", settings.seed)
        case str(rule):
            return OneStep(rule)
        case function:
            return Own(function)
