"""The bases of the results that speak of a position."""

from dataclasses import dataclass

from wordsieve.game.boards import Boards
from wordsieve.game.position import Position
from wordsieve.game.rules import Mode
from wordsieve.results import Result


@dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)
class GameResult(Result):
    """A result about the position `_at`, whose JSON opens with the list and the rules."""

    _at: Boards

    @property
    def label(self) -> str:
        return self._at.game.label

    @property
    def mode(self) -> Mode:
        return self._at.game.mode

    @property
    def max_guesses(self) -> int | None:
        return self._at.game.max_guesses

    @property
    def clues(self) -> tuple[str, ...]:
        return self._at.clues


class OnOneBoard(GameResult):
    @property
    def position(self) -> Position:
        return self._at.positions[0]


class OnSeveralBoards(GameResult):
    @property
    def position(self) -> Boards:
        return self._at

    @property
    def boards(self) -> int:
        return len(self._at.positions)
