"""`solve`: a whole decision tree, by any strategy."""

from __future__ import annotations

import math
from contextlib import suppress
from typing import TYPE_CHECKING

from wordsieve.game import Game, Position
from wordsieve.solver import _core
from wordsieve.solver.job import Job, position_of, refuse_if_won
from wordsieve.solver.lexicon import Rows
from wordsieve.solver.proof import Proof
from wordsieve.solver.settings import Interrupted, Options, Settings
from wordsieve.solver.solution import Effort, Solution
from wordsieve.trees import Tally

if TYPE_CHECKING:
    from typing_extensions import Unpack

_GRACE = 0.4  # Seconds, after a stop, for writing out a tree whose total is already known.


def solve(
    position: Position | Game, *, opener: str | None = None, **options: Unpack[Options]
) -> Solution:
    """A decision tree for every candidate, starting with `opener` if one is given.

    `optimal` stops after `time_limit` seconds, 60 by default, with the best tree that it has.
    On Ctrl-C, raises `Interrupted` with that result.
    """
    settings = Settings.of(options, time_limit=60)
    position = position_of(position)
    refuse_if_won(position)
    job = Job(position, settings, opener)
    builder = _Builder(job)
    try:
        if settings.strategy == "optimal":
            builder.prove()
        elif settings.strategy == "adaptive":
            builder.adapt()
        else:
            builder.offer(job.one_step_tree(settings.strategy, job.opener, job.control("building")))
    except KeyboardInterrupt:
        if settings.strategy == "optimal":
            builder.salvage("interrupted")
        raise Interrupted(builder.solution() if builder.rows else None) from None
    return builder.solution()


class _Builder:
    """Holds the best tree so far, while the strategies improve on it."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.rows: Rows = []
        self._tally = Tally(())
        self._proven = False
        self._notes: list[str] = []
        self._exact: _core.Search | None = None
        self._proof: Proof | None = None
        self._effort = Effort()

    def offer(self, rows: Rows) -> None:
        """Keeps a tree that holds to the limit over one that does not, then the lower total."""
        tally = self.job.tally(rows)
        if not self.rows or _demerits(tally) <= _demerits(self._tally):
            self.rows, self._tally = rows, tally

    def adapt(self) -> None:
        from wordsieve.solver.adaptive import prunings_for

        job = self.job
        prunings = list(prunings_for(job))
        self.offer(job.one_step_tree("entropy", job.opener, job.control("building")))
        for limit, pruning in [
            *((job.limit, pruning) for pruning in prunings),
            (None, prunings[0]),
        ]:
            search = job.search(limit, pruning)
            job.rank(search, 1, job.control("searching"))
            for best, _ in search.leaders(1):
                self.offer(search.tree(best, job.control("writing out")))
            self._effort = Effort(*map(sum, zip(self._effort, search.counters(), strict=True)))
            if not self._tally.over_limit:
                break

    def prove(self) -> None:
        job = self.job
        if job.position.guesses_left is not None and job.position.guesses_left <= 0:
            self._proven = True
            return
        exact = self._exact = job.search(job.limit)
        self._proof = Proof(job, exact, lambda find: self.offer(find.rows()))
        job.standing = lambda: (self._best_total(), self._lower_bound())
        try:
            control = job.control("building a first tree", job.time_left + _GRACE, overtime=True)
            self.offer(job.one_step_tree("entropy", job.opener, control))
            self._proof.run()
            best = [
                exact.tree(
                    opener, job.control("writing out", job.time_left + _GRACE, overtime=True)
                )
                for opener, _ in exact.leaders(1)
            ]
        except _core.Stopped:
            self.salvage(f"stopped at the time limit of {job.settings.seconds:g} s")
        else:
            self.rows, self._proven = [], True
            if best:
                self.offer(best[0])

    def salvage(self, why: str) -> None:
        """After a stop, makes sure of a tree, and takes a better one if that is quick."""
        job = self.job
        if not self.rows:
            control = job.control("building a first tree", math.inf, overtime=True)
            self.offer(job.one_step_tree("frequency", job.opener, control))
        if self._exact:
            with suppress(_core.Stopped):
                for opener, total in self._exact.leaders(1):
                    if (False, total) < _demerits(self._tally):
                        control = job.control("writing out", _GRACE, overtime=True)
                        self.offer(self._exact.tree(opener, control))
        self._notes.append(
            f"{why}: this is the best tree so far, not proven, and another run may differ"
        )

    def solution(self) -> Solution:
        job, position = self.job, self.job.position
        strategy = job.settings.strategy
        if not self.rows:
            tree, tally, bound = None, Tally(()), None
        else:
            tree, tally = job.lexicon.tree(position, strategy, self.rows), self._tally
            bound = tally.total if self._proven else min(self._lower_bound(), tally.total)
        if tally.over_limit and strategy in ("optimal", "adaptive"):
            self._notes.append("no tree within the guess limit was found, though one may exist")
        return Solution(
            position,
            strategy,
            tree,
            self._proven,
            bound,
            job.lexicon.kernel,
            job.elapsed,
            tuple(self._notes),
            tally,
            Effort(*self._exact.counters()) if self._exact else self._effort,
        )

    def _best_total(self) -> int | None:
        totals = [total for _, total in self._exact.leaders(1)] if self._exact else []
        if self.rows and not self._tally.over_limit:
            totals.append(self._tally.total)
        return min(totals, default=None)

    def _lower_bound(self) -> int:
        position = self.job.position
        counted = _core.least_total(len(position.candidates), 3**position.game.length - 1)
        searched = self._proof.lower_bound() if self._proof else 0
        return max(counted, searched) if searched < _core.NO_TREE else counted


def _demerits(tally: Tally) -> tuple[int, int]:
    return tally.over_limit, tally.total
