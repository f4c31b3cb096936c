"""What advice, play and reviews need of a search. One board has one, and several another."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from wordsieve.advice.results import AnyAdvice, AnySuggestion
from wordsieve.game import Boards
from wordsieve.solver.question import Question
from wordsieve.solver.settings import Settings

Secret = tuple[str, ...]
"""The answer of each board."""


class Outlook(NamedTuple):
    """What a guess leads to, by the best play found after it.

    `mean` is the guesses still to be made, and `chance` that of winning within the limit. The
    chance is `settled` if it is proved; a search that was cut short is no evidence that a guess
    loses, so it may then be None. One board also has the `total`, the `wins` in words, and under
    that objective the `worst` case.
    """

    guess: str
    mean: float
    chance: float | None
    settled: bool
    proven: bool
    total: int = 0
    wins: int | None = None
    worst: int | None = None

    @property
    def sure(self) -> bool:
        return self.settled and self.chance == 1

    def beats(self, other: "Outlook") -> bool:
        """Wins come first, then the worst case, each where both are known; then the mean."""
        if self.chance is not None and other.chance is not None and self.chance != other.chance:
            return self.chance > other.chance
        if self.worst and other.worst and self.worst != other.worst:
            return self.worst < other.worst
        return self.mean < other.mean


class Choice(NamedTuple):
    """A guess that was `played`, beside the `best` one and the best `familiar` one if that differs.

    The means ignore the limit if `lifted`, since one of the guesses cannot keep to it. A gap in
    the chances of up to `doubt` is within the error of their estimates.
    """

    at: Boards
    played: Outlook
    best: Outlook
    proven: bool
    familiar: Outlook | None = None
    lifted: bool = False
    doubt: float = 0

    @property
    def is_best(self) -> bool:
        return not self.best.beats(self.played)

    @property
    def cost(self) -> float:
        return 0.0 if self.is_best else self.cost_of(self.played)

    @property
    def risk(self) -> float:
        """The chance of winning that was thrown away."""
        if self.played.chance is None or self.best.chance is None:
            return 0.0
        gap = self.best.chance - self.played.chance
        return gap if gap > self.doubt else 0.0

    def regret(self, limit: int | None) -> float:
        """The cost and the risk in one figure, which counts a lost game as the limit again."""
        return self.cost + self.risk * (limit or 0)

    @property
    def stretch(self) -> int:
        """How much longer the worst case became."""
        return self.played.worst - self.best.worst if self.played.worst and self.best.worst else 0

    def cost_of(self, outlook: Outlook) -> float:
        """The extra guesses to expect, against the best."""
        if outlook.total:  # A difference of whole numbers is exact.
            return max(outlook.total - self.best.total, 0) / self.weight
        return max(outlook.mean - self.best.mean, 0.0)

    @property
    def weight(self) -> int:
        return round(self.best.total / self.best.mean)


class Adviser(ABC):
    """It serves one question, and may remember what it has found. No position given to it is won.

    `rival` is what the best guess is the best of, such as "familiar guess".
    """

    def __init__(self, question: Question, settings: Settings) -> None:
        self.question, self._settings = question, settings
        self.rival = "familiar guess" if settings.familiar else "guess"

    @abstractmethod
    def advise(self, at: Boards, top: int) -> AnyAdvice:
        """The best `top` guesses. Here alone, `at` may be won."""

    @abstractmethod
    def assess(self, at: Boards, word: str) -> AnySuggestion:
        """Any word of the game's length, as if it were allowed."""

    @abstractmethod
    def compare(self, at: Boards, word: str) -> Choice:
        """The same word beside the best guess."""

    @abstractmethod
    def next_guess(self, at: Boards) -> tuple[str, Sequence[str]]:
        """The first suggestion, and any notes on it."""

    @abstractmethod
    def has_no_sure_win(self, at: Boards) -> bool:
        """Whether it is proved that every way to play on can lose."""

    def prepare(self, start: Boards, turns: Iterable[tuple[Boards, str]]) -> None:
        """Does together what it can of `compare` for these turns of games from `start`.

        It changes no result. One thread may call it while another asks about earlier turns.
        """
        return

    @abstractmethod
    def plan(
        self, at: Boards, opening: tuple[str, ...], games: Sequence[Secret]
    ) -> dict[Secret, tuple[str, ...]]:
        """The guesses of those games that it can play faster together than move by move."""


def information(weights: Collection[int]) -> float:
    """The bits to expect from a guess that leaves groups of these weights."""
    whole = sum(weights)
    return math.fsum(weight * math.log2(whole / weight) for weight in weights) / whole
