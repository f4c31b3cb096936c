"""Adaptive's search, run in turns so that a stopped proof is not behind that quicker strategy."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from wordsieve.solver.engine import Aim, Rows, Search, Stopped
from wordsieve.solver.job import Job


class Pacer:
    """Has half of the time until it ends. `found` is then given its tree, if it has one."""

    def __init__(self, job: Job, aim: Aim, found: Callable[[Rows], None]) -> None:
        self._job = job
        self._aim = aim
        self._found = found
        self._seconds = 0.0
        self._ended = False

    def advance(self) -> None:
        """Takes a turn among others whose turns are about as long as all that went before."""
        job = self._job
        may_be_last = job.time_left < 4 * job.elapsed
        self.run(job.settings.seconds / 2 - self._seconds if may_be_last else job.elapsed)

    def run(self, seconds: float) -> None:
        job, started = self._job, self._job.elapsed
        if self._ended:
            return
        with suppress(Stopped):
            job.rank(self._search, 1, job.control("improving", seconds))
            for opener, _ in job.leaders(self._search, 1):
                self._found(self._search.tree(opener, job.control("writing out")))
            self._ended = True
        self._seconds += job.elapsed - started

    @cached_property
    def _search(self) -> Search:
        from wordsieve.solver.strategies.adaptive import shortlists_for

        return self._job.engine.search(self._aim, next(shortlists_for(self._job, self._aim.limit)))
