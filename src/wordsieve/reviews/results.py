"""A review as data. One board and several share what they can; their JSON differs in shape."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, Generic, TypeVar

from wordsieve.advice.play import BoardsPlaythrough, Playthrough
from wordsieve.game import Clue
from wordsieve.game.boards import Problem
from wordsieve.game.results import GameResult, OnOneBoard, OnSeveralBoards
from wordsieve.results import Json, Result, Table, cell
from wordsieve.reviews.grading import Grade, round_down

Groups = dict[str, tuple[str, ...]]

_FIGURES = (
    *("candidates", "candidates_after", "bits", "best_guess", "grade"),
    *("cost", "risk", "regret", "skill", "luck", "problem", "habits", "proven"),
)
TURN_COLUMNS = ("answer", "turn", "clues", "guess", "pattern", *_FIGURES, "error")


@dataclass(frozen=True, kw_only=True)
class _Turn(Result):
    """One guess, graded. Its figures are exact if `proven`.

    `bits` is the information that it could expect, and `bits_got` what it got: None where an answer
    was not among the candidates. `mean` and `chance` are the guesses still to be made and the
    chance of winning, with this guess and with the best. `cost` and `risk` are what it lost of
    each, and `regret` is the two in one figure.
    """

    guess: str
    grade: Grade
    problem: Problem | None
    bits: float
    bits_got: float | None
    best_guess: str
    mean: float
    best_mean: float
    chance: float | None
    best_chance: float | None
    cost: float
    risk: float
    regret: float
    skill: float
    skill_reason: str
    luck: float
    proven: bool
    remarks: tuple[str, ...]
    habits: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Turn(_Turn):
    """A turn on one board.

    `total` and `best_total` are the two means, summed over the candidates by weight.
    `limit_lifted` says that they ignore the guess limit, because one of the two guesses cannot keep
    to it. `wins` and `best_wins` are the candidates that each can win within it, if that is known.

    Where there were few candidates, `remaining` has them, and `split` and `best_split` group them
    by the two guesses' patterns. `familiar_guess` is the best familiar word, if `best_guess` is
    not one.
    """

    pattern: str
    candidates: int
    candidates_after: int
    widened: bool
    total: int
    best_total: int
    limit_lifted: bool
    luck_reason: str
    wins: int | None
    best_wins: int | None
    remaining: tuple[str, ...] | None
    split: Groups | None = field(hash=False)
    best_split: Groups | None = field(hash=False)
    familiar_guess: str | None
    familiar_cost: float | None

    @property
    def _colours(self) -> str:
        return self.pattern


@dataclass(frozen=True, kw_only=True)
class BoardsTurn(_Turn):
    """A turn on several boards. `patterns` and the counts have an entry for each.

    `solves` is a board's number, from 1. `bits` are summed over the open boards, and `luck` is
    their mean.
    """

    patterns: tuple[str, ...]
    candidates: tuple[int, ...]
    candidates_after: tuple[int, ...]
    solves: int | None

    @property
    def _colours(self) -> str:
        return "/".join(self.patterns) if any(self.patterns) else ""

    def _row(self, *names: str) -> Json:
        return super()._row(*names) | {"patterns": self._colours}


_Each = TypeVar("_Each", Turn, BoardsTurn)


@dataclass(frozen=True, kw_only=True)
class _Review(GameResult, Table, Generic[_Each]):
    """A graded game.

    It is `lost` if the limit passed without a win, even if it was then played out and `won`. The
    `turning_point` is the number of the last guess that had a sure win in hand, and left none.
    """

    _answers: tuple[str | None, ...]
    won: bool
    lost: bool
    verdict: str
    turning_point: int | None
    turns: tuple[_Each, ...]
    notes: tuple[str, ...]

    @property
    def first_letter(self) -> str | None:
        return self._at.game.first_letter

    @property
    def cost(self) -> float:
        """The expected extra guesses of all the turns together."""
        return sum(turn.cost for turn in self.turns)

    @property
    def regret(self) -> float:
        return sum(turn.regret for turn in self.turns)

    @property
    def skill(self) -> float:
        """The mean skill of the turns; 100 only if each is."""
        return round_down(fmean(turn.skill for turn in self.turns))

    @property
    def luck(self) -> float:
        return fmean(turn.luck for turn in self.turns)

    @property
    def proven(self) -> bool:
        return all(turn.proven for turn in self.turns)

    def to_rows(self) -> list[Json]:
        groups = ("remaining", "split", "best_split")
        return [
            turn._row(*(n for n in turn._json_names() if n not in groups)) for turn in self.turns
        ]

    def _caption(self) -> str:
        return self.verdict


@dataclass(frozen=True, kw_only=True)
class Review(_Review[Turn], OnOneBoard):
    """A graded game on one board. `answer` and `solver`, the solver's own game, may be unknown."""

    objective: str
    solver: Playthrough | None

    @property
    def clues(self) -> tuple[Clue, ...]:  # type: ignore[override]
        """The clues before the first graded guess."""
        return self._at.positions[0].clues

    @property
    def answer(self) -> str | None:
        return self._answers[0]


@dataclass(frozen=True, kw_only=True)
class BoardsReview(_Review[BoardsTurn], OnSeveralBoards):
    """A graded game on several boards. `solver` is its own game, if every answer is known."""

    solver: BoardsPlaythrough | None

    @property
    def answers(self) -> tuple[str | None, ...]:
        return self._answers


AnyTurn = Turn | BoardsTurn
AnyReview = Review | BoardsReview


@dataclass(frozen=True)
class Reviewed(Result):
    """The game in this `row`, with the row's other `columns`, and its `review` or an `error`."""

    row: int
    columns: Mapping[str, Any]
    review: AnyReview | None
    error: str | None

    def to_dict(self) -> Json:
        return self._beside_own(self.review.to_dict() if self.review else {"error": self.error})

    def to_rows(self) -> list[Json]:
        return [{name: cell(value) for name, value in row.items()} for row in self._turns()]

    def _turns(self) -> Iterator[Json]:
        if self.review is None:
            yield self._beside_own(dict.fromkeys(TURN_COLUMNS) | {"error": self.error})
            return
        answer, clues = " ".join(filter(None, self.review._answers)), self.review._at.clues
        turns: Sequence[AnyTurn] = self.review.turns
        for number, turn in enumerate(turns, len(clues) + 1):
            played = answer or None, number, clues, turn.guess, turn._colours
            values = (*played, *(getattr(turn, name) for name in _FIGURES), None)
            yield self._beside_own(dict(zip(TURN_COLUMNS, values, strict=True)))
            if turn._colours:
                clues += (f"{turn.guess}:{turn._colours}",)

    def _beside_own(self, ours: Json) -> Json:
        """A user's column that has the name of one of ours gets "own_" before it."""
        taken, own = {"row", "error", *ours}, {}
        for heading, value in self.columns.items():
            name = str(heading)
            while name in taken or (name != str(heading) and name in self.columns):
                name = f"own_{name}"
            own[name] = value
        return {"row": self.row, **own, **ours}
