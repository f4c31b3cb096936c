"""The figures that follow from how many answers are won on each guess."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Tally:
    """`distribution[i]` answers are won with `i + 1` more guesses; `guesses_left` is the limit."""

    distribution: tuple[int, ...]
    guesses_left: int | None = None

    def __post_init__(self) -> None:
        counts = list(self.distribution)
        while counts and not counts[-1]:
            counts.pop()
        object.__setattr__(self, "distribution", tuple(counts))

    @property
    def answers(self) -> int:
        return sum(self.distribution)

    @property
    def total(self) -> int:
        return sum(turn * wins for turn, wins in enumerate(self.distribution, 1))

    @property
    def mean(self) -> float:
        return self.total / self.answers if self.distribution else 0.0

    @property
    def worst(self) -> int:
        return len(self.distribution)

    @property
    def over_limit(self) -> int:
        if self.guesses_left is None:
            return 0
        return sum(self.distribution[max(self.guesses_left, 0) :])

    def to_dict(self) -> dict[str, Any]:
        return {
            "answers": self.answers,
            "total": self.total,
            "mean": self.mean,
            "worst": self.worst,
            "distribution": list(self.distribution),
            "over_limit": self.over_limit,
        }
