"""A turn's marks: its grade in a word, its skill and its luck."""

import math
from typing import Literal, get_args

from wordsieve.reviews.worth import Choice

Grade = Literal["best", "excellent", "good", "inaccuracy", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)

# The most that each grade allows: extra guesses to expect, and chance of winning thrown away.
_THRESHOLDS: dict[Grade, tuple[float, float]] = {
    "excellent": (0.05, 0),
    "good": (0.15, 0.005),
    "inaccuracy": (0.35, 0.02),
    "mistake": (0.7, 0.1),
}
# Many a fine opener loses a game in a thousand in hard mode. Below this risk, a sure win counts as
# given up only if the colours then left none.
SMALL_RISK = 0.005
_ROUNDING = 1e-9


def gambles(choice: Choice) -> bool:
    """Whether the guess is proved to put a sure win at more than a small risk."""
    return choice.best.sure and choice.played.settled and choice.risk > SMALL_RISK + _ROUNDING


def grade(choice: Choice, left_no_sure_win: bool) -> Grade:
    if left_no_sure_win or gambles(choice):
        return "blunder"
    if not choice.best.beats(choice.played):
        return "best"
    name = grade_by_cost(choice.cost(choice.played), choice.risk)
    return "mistake" if choice.stretch and name != "blunder" else name


def grade_by_cost(cost: float, risk: float) -> Grade:
    """Of a guess that is not the best."""
    for name, (most_cost, most_risk) in _THRESHOLDS.items():
        if cost <= most_cost + _ROUNDING and risk <= most_risk + _ROUNDING:
            return name
    return "blunder"


def skill(choice: Choice) -> float:
    """The best total over the guess's, scaled down for fewer wins or a longer worst case."""
    played, best = choice.played, choice.best
    if not best.beats(played):
        return 100.0
    kept = 1 - choice.risk / best.chance if best.chance else 1
    if played.worst:
        kept *= 1 - choice.stretch / played.worst
    return min(round_down(100 * min(best.total / played.total, 1) * kept), 99.9)


def round_down(percentage: float) -> float:
    return math.floor(percentage * 10 + _ROUNDING) / 10
