"""The advice as data. One board and several share what they can; their JSON differs in shape."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from wordsieve.game import Boards, Mode, Position
from wordsieve.game.boards import Problem
from wordsieve.results import Json, Listing, Result


@dataclass(frozen=True, kw_only=True)
class GameResult(Result):
    """A result about the position `_at`, whose JSON opens with the list and the rules."""

    _at: Boards

    _hidden = ("position",)

    @property
    def label(self) -> str:
        return self._at.game.label

    @property
    def mode(self) -> Mode:
        return self._at.game.mode

    @property
    def max_guesses(self) -> int | None:
        return self._at.game.max_guesses


@dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)
class _Suggestion(Result):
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
class Suggestion(_Suggestion):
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


@dataclass(frozen=True, kw_only=True)
class BoardsSuggestion(_Suggestion):
    """`mean` and the `chance` of winning are exact if `proven`, and else estimates.

    `hit` is the chance that it solves one of `boards`, numbered from 1, at once. It is `risky` if
    its chance of losing is more than an estimate's own error.
    """

    mean: float
    chance: float
    risky: bool
    hit: float
    boards: tuple[int, ...]

    def _row(self, *names: str) -> Json:
        return super()._row(*names) | {"boards": " ".join(map(str, self.boards))}


_Each = TypeVar("_Each", bound=_Suggestion)


@dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)
class _Advice(GameResult, Listing[_Each], Generic[_Each]):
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
    def clues(self) -> tuple[str, ...]:
        return self._at.clues

    @property
    def _items(self) -> tuple[_Each, ...]:
        return self.suggestions

    def to_rows(self) -> list[Json]:
        return [
            {k: v for k, v in row.items() if k not in ("regret", "problem")}
            for row in super().to_rows()
        ]


@dataclass(frozen=True, kw_only=True)
class Advice(_Advice[Suggestion]):
    """The advice on one board.

    Where no suggestion is familiar, `best_familiar` is the best guess that is.
    """

    strategy: str
    objective: str
    best_familiar: Suggestion | None = None

    @property
    def position(self) -> Position:
        return self._at.positions[0]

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
        return self._at._used(0)

    @property
    def unlisted(self) -> tuple[str, ...]:
        """Legal words that fit the clues but are not candidates, the commonest first."""
        return self._at._unlisted(0)

    @property
    def plausible(self) -> tuple[str, ...]:
        """Those of `unlisted` that an ordinary player would know, and the game might use."""
        return self.position._plausible_among(self.unlisted)

    @property
    def widened(self) -> bool:
        """No listed answer fits, so the candidates come from a wider pool."""
        return self.position.widened


@dataclass(frozen=True, kw_only=True)
class BoardsAdvice(_Advice[BoardsSuggestion]):
    """The advice on several boards. `candidates` to `widened` have an entry for each board.

    `exact` says that the figures are, and are no estimates from games played out.
    """

    exact: bool = True

    @property
    def position(self) -> Boards:
        return self._at

    @property
    def boards(self) -> int:
        return len(self._at.positions)

    @property
    def combinations(self) -> int:
        return self._at._combinations

    @property
    def candidates(self) -> tuple[int, ...]:
        return tuple(map(len, self.remaining))

    @property
    def remaining(self) -> tuple[tuple[str, ...], ...]:
        return self._at.candidates

    @property
    def chances(self) -> tuple[tuple[float, ...], ...]:
        return tuple(map(self._at._chances, range(self.boards)))

    @property
    def used(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(self._at._used, range(self.boards)))

    @property
    def unlisted(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(self._at._unlisted, range(self.boards)))

    @property
    def plausible(self) -> tuple[tuple[str, ...], ...]:
        return tuple(map(self._at.positions[0]._plausible_among, self.unlisted))

    @property
    def solved(self) -> tuple[int | None, ...]:
        """The guess, from 1, that solved each board."""
        return self._at.solved

    @property
    def widened(self) -> tuple[bool, ...]:
        return tuple(map(self._at._is_widened, range(self.boards)))


AnyAdvice = Advice | BoardsAdvice
AnySuggestion = Suggestion | BoardsSuggestion
