"""The schedule of the optimal strategy, which has a good answer whenever it is stopped."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress

from wordsieve.solver import _core
from wordsieve.solver.job import Job

_FIRST_TURN = 0.5  # Seconds that the exact search gets before a narrow one is tried.
_LAST_SHARE = 0.2  # Of a time limit, kept for raising the lower bound.


class Proof:
    """Looks for the best opener, or the total of the job's own, and for the proof.

    The exact search runs in ever longer turns, and keeps what it has proved between them. Until it
    has settled one opener, ever wider adaptive searches fill the gaps. `found` is told of each
    search that has a better total than any before, and of its opener.
    """

    def __init__(
        self, job: Job, exact: _core.Search, found: Callable[[_core.Search, int], None]
    ) -> None:
        self._job = job
        self._exact = exact
        self._found = found
        self._best = _core.NO_TREE

    def lower_bound(self) -> int:
        opener = self._job.opener
        own = 0 if opener is None else self._exact.standing(opener)[0]
        return max(own, self._exact.lower_bound())

    def run(self) -> None:
        """Returns once the exact search is complete. Raises `_core.Stopped` if time runs out."""
        job = self._job
        reserve = job.settings.seconds * _LAST_SHARE if job.settings.seconds < math.inf else 0
        turn = min(_FIRST_TURN, job.settings.seconds / 4)
        self._exact.openers(job.control("building the table"))
        if self._prove(min(turn, job.time_left - reserve)):
            return
        for pruning in self._prunings():
            if job.leaders(self._exact, 1) or job.time_left <= reserve:
                break
            started = job.elapsed
            narrow = job.search(job.limit, pruning)
            with suppress(_core.Stopped):
                job.rank(narrow, 1, job.control("improving", job.time_left - reserve), self._best)
            self._offer(narrow)
            del narrow
            turn = max(turn * 1.5, (job.elapsed - started) / 2)
            if self._prove(min(turn, job.time_left - reserve)):
                return
        if self._prove(job.time_left - reserve):
            return
        # The proof looks out of reach. Rising cutoffs lift the bound, and may yet complete it.
        while (bound := self.lower_bound()) < self._best and job.time_left > 0:
            gap = min(self._best - bound, bound // 4)
            self._prove(job.time_left, bound + 1 + gap // 16)
            self._offer(self._exact)
        if not self._prove(job.time_left):
            raise _core.Stopped

    def _prunings(self) -> Iterator[_core.Pruning]:
        from wordsieve.solver.adaptive import even_pruning, prunings_for

        yield even_pruning(2)
        yield from prunings_for(self._job)
        yield from map(even_pruning, (30, 60, 120, 250))

    def _prove(self, seconds: float, cutoff: int | None = None) -> bool:
        job = self._job
        if cutoff is None:  # The threads can share a lone opener's groups only if it has no cutoff.
            cutoff = min(self._best + 1, _core.NO_TREE) if job.opener is None else _core.NO_TREE
        try:
            job.rank(self._exact, 1, job.control("proving", seconds), cutoff)
        except _core.Stopped:
            self._offer(self._exact)
            return False
        return True

    def _offer(self, search: _core.Search) -> None:
        for opener, total in self._job.leaders(search, 1):
            if total < self._best:
                self._found(search, opener)
                self._best = total
