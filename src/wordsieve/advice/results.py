"""The advice as data: what any number of boards have, and what one board adds to that."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from wordsieve.game import Position
from wordsieve.game.boards import Problem
from wordsieve.game.results import GameResult, OnOneBoard
from wordsieve.results import Json, Listing, Result


@dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)
class AnySuggestion(Result):
    """A guess. `assess` adds its `regret`, and any `problem` that the game would have with it."""

    guess: str
    bits: float
    is_candidate: bool
    familiar: bool
    proven: bool
    regret: float | None = None
    problem: Problem | None = None

    _optional = ("total", "mean", "wins", "chance", "worst", "regret", "problem")


@dataclass(frozen=True, kw_only=True)
class Suggestion(AnySuggestion):
    """A guess, how it splits the candidates, and what it leads to where that is known.

    `total` is exact if `proven`, and otherwise that of the best tree found. Where the guess
    cannot assure a win, `wins` is given instead: how many candidates can still be won within the
    limit, and their `chance`. `worst` is given under the objective of that name.
    """

    groups: int
    largest_group: int
    total: int | None = None
    mean: float | None = None
    wins: int | None = None
    chance: float | None = None
    worst: int | None = None


_Each = TypeVar("_Each", bound=AnySuggestion, covariant=True)


@dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)
class AdviceOf(GameResult, Listing[_Each], Generic[_Each]):
    """The best guesses, best first. `proven` says that no guess is better than the first.

    `assured` says whether that one always wins within the limit, and is None if that is not known.
    `claim` says in a sentence what is proven and what it rests on. It opens the `remarks`.
    """

    _rival: str
    suggestions: tuple[_Each, ...] = ()
    proven: bool = False
    assured: bool | None = None
    claim: str | None = None
    remarks: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def _items(self) -> tuple[_Each, ...]:
        return self.suggestions

    def to_rows(self) -> list[Json]:
        return [
            {k: v for k, v in row.items() if k not in ("regret", "problem")}
            for row in super().to_rows()
        ]


AnyAdvice = AdviceOf[AnySuggestion]


@dataclass(frozen=True, kw_only=True)
class Advice(AdviceOf[Suggestion], OnOneBoard):
    """The advice on one board.

    If none of the suggestions is a familiar word, `best_familiar` is the best familiar guess.
    """

    strategy: str
    objective: str
    best_familiar: Suggestion | None = None

    @property
    def candidates(self) -> int:
        return len(self.remaining)

    @property
    def remaining(self) -> tuple[str, ...]:
        return self.position.candidates

    @property
    def chances(self) -> tuple[float, ...]:
        """Beside `remaining`: each candidate's share of the weight."""
        return self.position.chances

    @property
    def used(self) -> tuple[str, ...]:
        """The candidates that are past answers."""
        return self.position._used

    @property
    def unlisted(self) -> tuple[str, ...]:
        """Legal words that fit the clues but are not candidates, the commonest first."""
        return other_words(self.position)

    @property
    def plausible(self) -> tuple[str, ...]:
        """Those of `unlisted` that an ordinary player would know, and the game might use."""
        return self.position._plausible_among(self.unlisted)

    @property
    def widened(self) -> bool:
        """No listed answer fits, so the candidates come from a wider pool."""
        return self.position.widened


def other_words(position: Position) -> tuple[str, ...]:
    """The unlisted words that fit. They are of no interest before any guess, or after the win."""
    return position.unlisted if position.clues and not position.won else ()
