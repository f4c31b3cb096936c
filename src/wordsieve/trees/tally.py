"""The figures that follow from how many answers are won on each guess."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordsieve.results import Result


@dataclass(frozen=True)
class Tally(Result):
    """`distribution[i]` answers are won with `i + 1` more guesses; `guesses_left` is the limit.

    In a game with weights, `weighted[i]` is what those answers weigh together. `total`, `mean`,
    `weight` and `weight_won` then go by weight, while the other figures still count words.
    """

    distribution: tuple[int, ...]
    guesses_left: int | None = None
    weighted: tuple[int, ...] | None = None

    _hidden = ("guesses_left", "weighted", "weight", "weight_won")

    def __post_init__(self) -> None:
        worst = max((turn for turn, wins in enumerate(self.distribution, 1) if wins), default=0)
        object.__setattr__(self, "distribution", tuple(self.distribution[:worst]))
        if self.weighted is not None:
            object.__setattr__(self, "weighted", tuple(self.weighted[:worst]))

    @classmethod
    def of(
        cls,
        turns: Iterable[int],
        guesses_left: int | None = None,
        weights: Iterable[int] | None = None,
    ) -> "Tally":
        """The tally of games that took `turns` guesses each, and whose answers have `weights`."""
        taken = list(turns)

        def by_turn(amounts: Iterable[int]) -> tuple[int, ...]:
            sums = [0] * max(taken, default=0)
            for turn, amount in zip(taken, amounts, strict=True):
                sums[turn - 1] += amount
            return tuple(sums)

        weighted = None if weights is None else by_turn(weights)
        return cls(by_turn([1] * len(taken)), guesses_left, weighted)

    @property
    def answers(self) -> int:
        return sum(self.distribution)

    @property
    def weight(self) -> int:
        return sum(self.weighted or self.distribution)

    @property
    def total(self) -> int:
        return sum(turn * won for turn, won in enumerate(self.weighted or self.distribution, 1))

    @property
    def mean(self) -> float:
        return self.total / self.weight if self.distribution else 0.0

    @property
    def worst(self) -> int:
        return len(self.distribution)

    @property
    def wins(self) -> int:
        return self._within_limit(self.distribution)

    @property
    def weight_won(self) -> int:
        return self._within_limit(self.weighted or self.distribution)

    @property
    def over_limit(self) -> int:
        return self.answers - self.wins

    def _within_limit(self, by_turn: tuple[int, ...]) -> int:
        return sum(by_turn if self.guesses_left is None else by_turn[: max(self.guesses_left, 0)])
