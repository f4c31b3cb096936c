"""What `rank` returns."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from wordsieve.game import Position


@dataclass(frozen=True)
class RankedOpener:
    """An opener and its tree's figures, which are None if no tree keeps to the guess limit."""

    guess: str
    total: int | None
    mean: float | None
    over_limit: int = 0

    @property
    def feasible(self) -> bool:
        return self.total is not None

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "feasible": self.feasible}


class ClusterUse(NamedTuple):
    """What a cluster did. `search_seconds` is summed over its workers."""

    workers: int
    batches: int
    lists_sent: int
    search_seconds: float


@dataclass(frozen=True)
class Ranking:
    """Openers, best first. It can be indexed and iterated like its `openers`.

    `considered` counts the openers in the running, and `unsettled` those that a stop left neither
    evaluated nor ruled out. `proven` says that every total is optimal, and that no other opener in
    the running belongs in the table.
    """

    position: Position
    strategy: str
    openers: tuple[RankedOpener, ...]
    proven: bool
    considered: int
    unsettled: int
    seconds: float = field(compare=False)
    notes: tuple[str, ...] = field(compare=False)
    _cluster: ClusterUse | None = field(repr=False, compare=False)

    @property
    def feasible(self) -> bool | None:
        """Whether any opener has a tree; None if the work was stopped before that was known."""
        if any(opener.feasible for opener in self):
            return True
        return False if self.proven else None

    def __getitem__(self, index: int) -> RankedOpener:
        return self.openers[index]

    def __iter__(self) -> Iterator[RankedOpener]:
        return iter(self.openers)

    def __len__(self) -> int:
        return len(self.openers)

    def to_dict(self) -> dict[str, Any]:
        game = self.position.game
        return {
            "list": game.label,
            "mode": game.mode,
            "max_guesses": game.max_guesses,
            "strategy": self.strategy,
            "clues": [str(clue) for clue in self.position.clues],
            "answers": len(self.position.candidates),
            "widened": self.position.widened,
            "feasible": self.feasible,
            "proven": self.proven,
            "considered": self.considered,
            "unsettled": self.unsettled,
            "openers": [opener.to_dict() for opener in self],
            "seconds": round(self.seconds, 3),
            **({"cluster": self._cluster._asdict()} if self._cluster else {}),
            "notes": list(self.notes),
        }
