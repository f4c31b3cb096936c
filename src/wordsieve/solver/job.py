"""One call's question about one position, with its clock and its progress."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from wordsieve.game import Position
from wordsieve.solver.engine import (
    NO_TREE,
    Aim,
    Control,
    Engine,
    Lexicon,
    Rows,
    Search,
    Stopped,
    turns_in,
)
from wordsieve.solver.objectives import Objective
from wordsieve.solver.settings import Progress, Settings
from wordsieve.trees.tally import Tally

Standing = Callable[[], tuple[int | None, int | None]]
"""Gives the best total and the lower bound so far, for progress."""


class Clock:
    """The time by which a job is run. A test can put its own in this one's place."""

    def now(self) -> float:
        return time.perf_counter()

    def allow(self, stage: str, seconds: float) -> float:
        """The real seconds that the core may work, for a stage that was given so many."""
        return seconds


@dataclass(frozen=True)
class Job:
    """With an `opener`, the work is about that first guess alone; with `among`, about those.

    Calls that take a control raise `Stopped` when their time is up.
    """

    engine: Engine
    settings: Settings
    clock: Clock
    started: float
    opener: int | None = None
    among: frozenset[int] | None = None
    standing: Standing = lambda: (None, None)

    @classmethod
    def of(cls, position: Position, settings: Settings, opening: tuple[str, ...] = ()) -> "Job":
        """The job of finding the guess that follows `opening`."""
        clock = Clock()
        started = clock.now()
        # Candidates from a wider pool are guesses like any other, or no game could end on them.
        pool = (
            frozenset(position.game.familiar + position.candidates) if settings.familiar else None
        )
        return cls(Engine(position, settings.memory, pool, opening), settings, clock, started)

    @classmethod
    def playing(cls, position: Position, settings: Settings, words: tuple[str, ...]) -> "Job":
        """The job of playing on after `words`, the last of which is its opener."""
        job = cls.of(position, settings, words[:-1])
        return replace(job, opener=job.lexicon.number[words[-1]]) if words else job

    def reporting_to(self, progress: Callable[[Progress], None] | None) -> "Job":
        return replace(self, settings=replace(self.settings, progress=progress))

    def within(self, share: float) -> "Job":
        """The same job with a time limit of its own: that share of the time left."""
        settings = replace(self.settings, seconds=share * max(self.time_left, 0))
        return replace(self, settings=settings, started=self.clock.now())

    @property
    def objective(self) -> Objective:
        return self.settings.objective

    @property
    def fixed(self) -> tuple[str, ...]:
        """The guesses that are not the solver's to choose."""
        last = () if self.opener is None else (self.lexicon.guesses[self.opener],)
        return self.engine.opening + last

    @property
    def position(self) -> Position:
        return self.engine.position

    @property
    def lexicon(self) -> Lexicon:
        return self.engine.lexicon

    @property
    def elapsed(self) -> float:
        return self.clock.now() - self.started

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

    def control(
        self,
        stage: str,
        seconds: float = math.inf,
        *,
        overtime: bool = False,
        give_up: Callable[[int], bool] | None = None,
    ) -> Control:
        """Allows `seconds`, but none past the time limit unless `overtime` is set.

        The work also stops as soon as `give_up`, which is told how much is done, says so.
        """
        progress = self.settings.progress

        # Python runs its signal handlers in here too, which is how Ctrl-C reaches the core.
        def tick(done: int, total: int) -> None:
            if progress:
                progress(Progress(stage, done, total, *self.standing()))
            if give_up and give_up(done):
                raise Stopped

        allowed = seconds if overtime else min(seconds, self.time_left)
        return Control(self.settings.threads, self.clock.allow(stage, allowed), tick)

    def rank(self, search: Search, top: int, control: Control, cutoff: int = NO_TREE) -> None:
        search.rank(self.openers(search, control), top, cutoff, control)

    def openers(self, search: Search, control: Control) -> list[int]:
        return self.in_running(search.openers(control)) if self.opener is None else [self.opener]

    def leaders(self, search: Search, top: int) -> list[tuple[int, int]]:
        """The best first guesses whose costs the search knows exactly, with those costs."""
        if self.opener is not None:
            cost, exact = search.standing(self.opener)
            return [(self.opener, cost)] if exact and cost < NO_TREE else []
        if self.among is None:
            return search.leaders(top)
        everyone = search.leaders(len(self.engine.guesses))
        return [row for row in everyone if row[0] in self.among][:top]

    def one_step_ranking(self, rule: str, control: Control) -> list[int]:
        if self.opener is not None:
            return [self.opener]
        return self.in_running(self.engine.one_step_ranking(rule, self.settings.seed, control))

    def one_step_tree(self, rule: str, control: Control) -> Rows:
        return self.engine.one_step_tree(rule, self.settings.seed, self.opener, control)

    def tally(self, rows: Rows) -> Tally:
        turns = turns_in(rows)
        weights = self.position.weights and [self.engine.weights[word] for word in turns]
        return Tally.of(turns.values(), self.position.guesses_left, weights)

    def in_running(self, guesses: list[int]) -> list[int]:
        return guesses if self.among is None else [g for g in guesses if g in self.among]
