"""What `solve` returns."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordsieve.game import Position
from wordsieve.trees import Tally, Tree


class Effort(NamedTuple):
    """What a search did. On one thread, with no time limit, it is the same on every run."""

    nodes: int = 0
    trials: int = 0
    scans: int = 0
    lookups: int = 0
    hits: int = 0


@dataclass(frozen=True, repr=False)
class Solution:
    """A tree and its figures. If no tree keeps to the limit, `feasible` is false and `tree` None.

    `proven` says that a complete search found nothing better, and `lower_bound` that no tree within
    the limit has a lower total. Both speak of the opener alone, if one was given.
    """

    position: Position
    strategy: str
    tree: Tree | None
    proven: bool
    lower_bound: int | None
    kernel: str
    seconds: float = field(compare=False)
    notes: tuple[str, ...]
    _tally: Tally
    _effort: Effort = field(compare=False)

    @property
    def feasible(self) -> bool:
        return self.tree is not None

    @property
    def opener(self) -> str | None:
        return self.tree.opener if self.tree else None

    @property
    def answers(self) -> int:
        return len(self.position.candidates)

    @property
    def total(self) -> int:
        return self._tally.total

    @property
    def mean(self) -> float:
        return self._tally.mean

    @property
    def worst(self) -> int:
        return self._tally.worst

    @property
    def distribution(self) -> tuple[int, ...]:
        """Wins on guess 1, 2, …, counted from the position."""
        return self._tally.distribution

    @property
    def over_limit(self) -> int:
        return self._tally.over_limit

    @property
    def nodes(self) -> int:
        """How many positions were searched."""
        return self._effort.nodes

    def __repr__(self) -> str:
        found = (
            f"{self.opener}, total {self.total}, mean {self.mean:.4f}" if self.tree else "no tree"
        )
        return (
            f"<Solution by {self.strategy}: {found}, {'proven' if self.proven else 'not proven'}>"
        )

    def to_dict(self) -> dict[str, Any]:
        game = self.position.game
        figures = {"opener": self.opener, **self._tally.to_dict(), "lower_bound": self.lower_bound}
        return {
            "list": game.label,
            "mode": game.mode,
            "max_guesses": game.max_guesses,
            "clues": [str(clue) for clue in self.position.clues],
            "strategy": self.strategy,
            "feasible": self.feasible,
            **(figures if self.tree else {"answers": self.answers}),
            "proven": self.proven,
            "widened": self.position.widened,
            "kernel": self.kernel,
            "nodes": self.nodes,
            "seconds": round(self.seconds, 3),
            "notes": list(self.notes),
        }
