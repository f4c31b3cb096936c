"""A turn's marks: its grade in a word, its skill and its luck."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from wordsieve.advice.adviser import Choice, information
from wordsieve.game import Boards, Clue, Position
from wordsieve.messages import counted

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
_SMALL_RISK = 0.005
_ROUNDING = 1e-9


class Judged(NamedTuple):
    """A turn, by its `number` on the board, and the position that it led to.

    It is `foreseen` if every answer was among its candidates. If not, no win was ever sure.
    """

    number: int
    choice: Choice
    after: Boards
    foreseen: bool
    had_sure_win: bool
    left_no_sure_win: bool

    @property
    def gambles(self) -> bool:
        """Whether the guess is proved to put a sure win at more than a small risk."""
        choice = self.choice
        return self.had_sure_win and choice.played.settled and choice.risk > _SMALL_RISK + _ROUNDING

    @property
    def grade(self) -> Grade:
        choice = self.choice
        if self.left_no_sure_win or self.gambles:
            return "blunder"
        if choice.is_best:
            return "best"
        for name, (most_cost, most_risk) in _THRESHOLDS.items():
            if choice.cost <= most_cost + _ROUNDING and choice.risk <= most_risk + _ROUNDING:
                return "mistake" if choice.stretch else name
        return "blunder"


def skill(choice: Choice) -> float:
    """The best mean over the guess's, scaled down for fewer wins or a longer worst case."""
    played, best = choice.played, choice.best
    if choice.is_best:
        return 100.0
    kept = 1 - choice.risk / best.chance if best.chance else 1
    if played.worst:
        kept *= 1 - choice.stretch / played.worst
    return min(round_down(100 * min(best.mean / played.mean, 1) * kept), 99.9)


def round_down(percentage: float) -> float:
    return math.floor(percentage * 10 + _ROUNDING) / 10


class Luck(NamedTuple):
    """The bits expected and got, and the percentage of answers that would have left more."""

    bits: float = 0.0
    bits_got: float | None = 0.0
    luck: float = 50.0
    reason: str = "No luck was involved: it got no colours."


def luck_of(before: Position, clue: Clue, left: int) -> Luck:
    """Of a guess after which `left` candidates were counted, or none if it won."""
    count, noun = len(before.candidates), before._noun
    groups = (_groups if before.clues else _first_groups)(before, clue.word)
    whole = sum(weight for _, weight in groups.values())
    bits = {pattern: math.log2(whole / weight) for pattern, (_, weight) in groups.items()}
    leaves = {key: size if key.strip("G") else 0 for key, (size, _) in groups.items()}
    worse = [groups[pattern] for pattern in groups if leaves[pattern] > left]
    better = [groups[pattern] for pattern in groups if leaves[pattern] < left]
    balance = sum(weight for _, weight in worse) - sum(weight for _, weight in better)

    share = f"It left {left:,} of {counted(count, noun)}"
    if clue.pattern not in groups and not left:
        reason = f"It won, though it is no {noun}."
    elif clue.pattern not in groups:
        reason = f"No {noun} gives these colours; a wider pool left {counted(left, 'candidate')}."
    elif left > leaves[clue.pattern]:
        kept = counted(leaves[clue.pattern], noun)
        reason = f"It left {kept} of {count:,}, and the answer, which is not one of them."
    elif not worse and not better:
        cause = f"any {noun} would have left {left:,}" if left else f"only one {noun} fitted"
        reason = f"No luck was involved: {cause}."
    elif not left:
        reason = f"It won, at 1 chance in {round(whole / groups[clue.pattern][1], 1):,g}."
    elif not worse or not better:
        reason = f"{share}, the {'fewest' if worse else 'most'} that it could."
    else:
        more, fewer = (sum(size for size, _ in some) for some in (worse, better))
        reason = (
            f"{share}. With {more:,} of them as the answer it would have left more; "
            f"with {fewer:,}, fewer."
        )
    expected = information([weight for _, weight in groups.values()])
    return Luck(expected, bits.get(clue.pattern), 50 + 50 * balance / whole, reason)


def _groups(position: Position, word: str) -> dict[str, tuple[int, int]]:
    """The size and the weight of each pattern's group."""
    weight = position._likelihoods.__getitem__
    return {p: (len(words), sum(map(weight, words))) for p, words in position._split(word).items()}


_first_groups = lru_cache(maxsize=512)(_groups)  # The largest, and shared by many games.
