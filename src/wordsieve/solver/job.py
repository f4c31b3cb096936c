"""One call's work on one position: its clock, its progress and its calls into the core."""

import math
import time
from collections import Counter
from collections.abc import Callable
from functools import cached_property

from wordsieve.errors import BadClue
from wordsieve.game import Game, Position
from wordsieve.solver import _core
from wordsieve.solver.lexicon import Rows, lexicon_of
from wordsieve.solver.settings import Progress, Settings
from wordsieve.trees import Tally

Standing = Callable[[], tuple[int | None, int | None]]
"""Gives the best total and the lower bound so far."""


def position_of(given: Position | Game) -> Position:
    """A game stands for its start. Raises NoWordFits if there is no candidate."""
    position = given.start() if isinstance(given, Game) else given
    position.require_candidates()
    return position


def refuse_if_won(position: Position) -> None:
    if position.won:
        raise BadClue("the game is already won; leave out the last clue")


class Job:
    """With an `opener`, the work is about that first guess alone.

    Calls that take a control raise `_core.Stopped` when their time is up.
    """

    def __init__(self, position: Position, settings: Settings, opener: str | None = None) -> None:
        self.position = position
        self.settings = settings
        self._started = time.monotonic()
        self.lexicon = lexicon_of(position.game)
        self.opener = None if opener is None else self.lexicon.number[position.check_guess(opener)]
        self.standing: Standing = lambda: (None, None)

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    @property
    def time_left(self) -> float:
        return self.settings.seconds - self.elapsed

    @property
    def limit(self) -> int | None:
        """The guesses left. A game that has run out of them goes on with no limit."""
        left = self.position.guesses_left
        return min(left, 1 << 20) if left is not None and left > 0 else None

    @cached_property
    def core_position(self) -> _core.Position:
        return self.lexicon.position(self.position)

    @cached_property
    def ground(self) -> _core.Ground:
        return _core.Ground(self.core_position, self.settings.memory // 8 * 7)

    def control(
        self, stage: str, seconds: float = math.inf, *, overtime: bool = False
    ) -> _core.Control:
        """Allows `seconds`, but none past the time limit unless `overtime` is set."""
        progress = self.settings.progress

        # Python runs its signal handlers in here too, which is how Ctrl-C reaches the core.
        def tick(done: int, total: int) -> None:
            if progress:
                progress(Progress(stage, done, total, *self.standing()))

        allowed = seconds if overtime else min(seconds, self.time_left)
        return _core.Control(self.settings.threads, allowed, tick)

    def search(
        self, limit: int | None, pruning: _core.Pruning | None = None, *, count_losses: bool = False
    ) -> _core.Search:
        """A new search. Two at a time keep within the memory, with an eighth to spare."""
        spare = self.settings.memory // 8 * 7 - self.ground.reserved_bytes()
        return _core.Search(self.ground, limit, count_losses, pruning, max(spare, 0) // 2)

    def rank(
        self, search: _core.Search, top: int, control: _core.Control, cutoff: int = _core.NO_TREE
    ) -> None:
        search.rank(self.openers(search, control), top, cutoff, control)

    def openers(self, search: _core.Search, control: _core.Control) -> list[int]:
        return search.openers(control) if self.opener is None else [self.opener]

    def leaders(self, search: _core.Search, top: int) -> list[tuple[int, int]]:
        """The best first guesses whose costs the search knows exactly, with those costs."""
        if self.opener is None:
            return search.leaders(top)
        cost, exact = search.standing(self.opener)
        return [(self.opener, cost)] if exact and cost < _core.NO_TREE else []

    def one_step_ranking(self, rule: str, top: int, control: _core.Control) -> list[int]:
        seed = self.settings.seed
        return _core.one_step_ranking(self.core_position, _core.Rule[rule], seed, top, control)

    def one_step_tree(self, rule: str, opener: int | None, control: _core.Control) -> Rows:
        seed = self.settings.seed
        return _core.one_step_tree(self.core_position, _core.Rule[rule], seed, opener, control)

    def tally(self, rows: Rows) -> Tally:
        depths: list[int] = []
        for parent, *_ in rows:
            depths.append(depths[parent] + 1 if parent >= 0 else 1)
        wins = Counter(depth for depth, row in zip(depths, rows, strict=True) if row[3])
        turns = range(1, max(wins) + 1)
        return Tally(tuple(wins[turn] for turn in turns), self.position.guesses_left)
