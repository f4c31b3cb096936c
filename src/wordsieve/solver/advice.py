"""What `suggest` and `assess` return."""

import math
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from typing import Any, overload

from wordsieve.game import Position


@dataclass(frozen=True)
class Suggestion:
    """A guess, how it splits the candidates, and what it leads to where that is known.

    `total` is exact if `proven`, and otherwise that of the best tree found. `wins` is given instead
    where a win cannot be assured: how many candidates can still be won within the limit.
    """

    guess: str
    bits: float
    groups: int
    largest_group: int
    is_candidate: bool
    total: int | None = None
    mean: float | None = None
    wins: int | None = None
    proven: bool = False

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value is not None}


def suggestion_of(
    guess: str, sizes: Collection[int], is_candidate: bool, total: int | None
) -> Suggestion:
    """A suggestion whose groups have these sizes."""
    count = sum(sizes)
    bits = math.fsum(size * math.log2(count / size) for size in sizes) / count
    mean = None if total is None else total / count
    return Suggestion(guess, bits, len(sizes), max(sizes), is_candidate, total, mean)


@dataclass(frozen=True)
class Advice(Sequence[Suggestion]):
    """The best guesses, best first. `proven` says that no guess is better than the first.

    `assured` says whether the first guess can win every game within the limit; it is None where
    the strategy does not look that far.
    """

    position: Position
    strategy: str
    suggestions: tuple[Suggestion, ...]
    proven: bool = False
    assured: bool | None = None
    notes: tuple[str, ...] = ()

    @property
    def remaining(self) -> tuple[str, ...]:
        return self.position.candidates

    @property
    def candidates(self) -> int:
        return len(self.remaining)

    @property
    def unlisted(self) -> tuple[str, ...]:
        """Legal words that fit the clues but are not among the candidates."""
        return self.position.unlisted if self.position.clues else ()

    @property
    def widened(self) -> bool:
        return self.position.widened

    @overload
    def __getitem__(self, index: int) -> Suggestion: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Suggestion, ...]: ...
    def __getitem__(self, index: int | slice) -> Suggestion | tuple[Suggestion, ...]:
        return self.suggestions[index]

    def __len__(self) -> int:
        return len(self.suggestions)

    def to_dict(self) -> dict[str, Any]:
        game = self.position.game
        return {
            "list": game.label,
            "mode": game.mode,
            "strategy": self.strategy,
            "clues": [str(clue) for clue in self.position.clues],
            "candidates": self.candidates,
            "remaining": list(self.remaining),
            "unlisted": list(self.unlisted),
            "widened": self.widened,
            "proven": self.proven,
            "assured": self.assured,
            "suggestions": [suggestion.to_dict() for suggestion in self],
            "notes": list(self.notes),
        }
