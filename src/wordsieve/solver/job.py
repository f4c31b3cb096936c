"""One call's question about one position, with its clock and its progress."""

import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from wordsieve.errors import BadClue
from wordsieve.game import Game, Position
from wordsieve.solver.engine import NO_TREE, Aim, Control, Engine, Lexicon, Rows, Search
from wordsieve.solver.settings import Progress, Settings
from wordsieve.trees import Tally

Standing = Callable[[], tuple[int | None, int | None]]
"""Gives the best total and the lower bound so far, for progress."""


def position_of(given: Position | Game) -> Position:
    """A game stands for its start. Raises NoWordFits if there is no candidate."""
    position = given.start() if isinstance(given, Game) else given
    position.require_candidates()
    return position


def refuse_if_won(position: Position) -> None:
    if position.won:
        raise BadClue("the game is already won; leave out the last clue")


@dataclass(frozen=True)
class Job:
    """With an `opener`, the work is about that first guess alone.

    Calls that take a control raise `Stopped` when their time is up.
    """

    engine: Engine
    settings: Settings
    opener: int | None
    started: float
    standing: Standing = lambda: (None, None)

    @classmethod
    def of(cls, position: Position, settings: Settings, opener: str | None = None) -> "Job":
        started = time.monotonic()
        engine = Engine(position, settings.memory)
        number = None if opener is None else engine.lexicon.number[position.check_guess(opener)]
        return cls(engine, settings, number, started)

    def reporting_to(self, progress: Callable[[Progress], None] | None) -> "Job":
        return replace(self, settings=replace(self.settings, progress=progress))

    @property
    def position(self) -> Position:
        return self.engine.position

    @property
    def lexicon(self) -> Lexicon:
        return self.engine.lexicon

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self.started

    @property
    def time_left(self) -> float:
        return self.settings.seconds - self.elapsed

    @property
    def out_of_guesses(self) -> bool:
        left = self.position.guesses_left
        return left is not None and left <= 0

    @property
    def aim(self) -> Aim:
        """The lowest total within the guesses left. A game that has none left has no limit."""
        left = self.position.guesses_left
        return Aim(None if left is None or left <= 0 else min(left, 1 << 20))

    def control(self, stage: str, seconds: float = math.inf, *, overtime: bool = False) -> Control:
        """Allows `seconds`, but none past the time limit unless `overtime` is set."""
        progress = self.settings.progress

        # Python runs its signal handlers in here too, which is how Ctrl-C reaches the core.
        def tick(done: int, total: int) -> None:
            if progress:
                progress(Progress(stage, done, total, *self.standing()))

        allowed = seconds if overtime else min(seconds, self.time_left)
        return Control(self.settings.threads, allowed, tick)

    def rank(self, search: Search, top: int, control: Control, cutoff: int = NO_TREE) -> None:
        search.rank(self.openers(search, control), top, cutoff, control)

    def openers(self, search: Search, control: Control) -> list[int]:
        return search.openers(control) if self.opener is None else [self.opener]

    def leaders(self, search: Search, top: int) -> list[tuple[int, int]]:
        """The best first guesses whose costs the search knows exactly, with those costs."""
        if self.opener is None:
            return search.leaders(top)
        cost, exact = search.standing(self.opener)
        return [(self.opener, cost)] if exact and cost < NO_TREE else []

    def one_step_ranking(self, rule: str, top: int, control: Control) -> list[int]:
        if self.opener is not None:
            return [self.opener]
        return self.engine.one_step_ranking(rule, self.settings.seed, top, control)

    def one_step_tree(self, rule: str, control: Control) -> Rows:
        return self.engine.one_step_tree(rule, self.settings.seed, self.opener, control)

    def tally(self, rows: Rows) -> Tally:
        depths: list[int] = []
        for parent, *_ in rows:
            depths.append(depths[parent] + 1 if parent >= 0 else 1)
        wins = Counter(depth for depth, row in zip(depths, rows, strict=True) if row[3])
        turns = range(1, max(wins) + 1)
        return Tally(tuple(wins[turn] for turn in turns), self.position.guesses_left)
