"""The strategies, a file for each kind. Nothing else asks for one by its name."""

from wordsieve.errors import BadOption
from wordsieve.messages import Option
from wordsieve.solver.settings import Settings
from wordsieve.solver.strategies.one_step import OneStep
from wordsieve.solver.strategies.optimal import Optimal
from wordsieve.solver.strategies.own import Own, strategy_name
from wordsieve.solver.strategies.protocol import Strategy


def strategy_for(settings: Settings) -> Strategy:
    match settings.strategy:
        case "adaptive":
            from wordsieve.solver.strategies.adaptive import Adaptive  # It is slow to import.

            return Adaptive(settings.tuning)
        case other if settings.tuning:
            raise BadOption(
                f"the {strategy_name(other)} strategy has nothing to tune",
                fix=("use ", Option("strategy", "adaptive")),
            )
        case "optimal":
            return Optimal()
        case "random":
            return OneStep("random", settings.seed)
        case str(rule):
            return OneStep(rule)
        case function if settings.familiar:
            raise BadOption(
                f"{strategy_name(function)} chooses its own words",
                fix=(
                    "leave out ",
                    Option("familiar"),
                    ", and have it keep to position.game.familiar",
                ),
            )
        case function:
            return Own(function)
