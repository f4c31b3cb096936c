"""The schedule of the optimal strategy, which has a good answer whenever it is stopped."""

import math
from collections.abc import Callable
from contextlib import suppress

from wordsieve.solver import _core
from wordsieve.solver.job import Job

_FIRST_TURN = 0.5  # Seconds that the exact search gets before a narrow one is tried.
_LAST_SHARE = 0.2  # Of a time limit, kept for raising the lower bound.
_WIDTHS = (1, 2, 3, 5, 8, 12, 20, 30, 50, 80, 120, 200)


class Proof:
    """Looks for the best of `openers` (None for all), and for the proof that it is.

    The exact search runs in turns of doubling length, and keeps what it has proved between them.
    Until it has settled one opener, ever wider adaptive searches fill the gaps. `found` is told of
    each search that has a better total than any before, and of its opener.
    """

    def __init__(
        self,
        job: Job,
        exact: _core.Search,
        opener: int | None,
        found: Callable[[_core.Search, int], None],
    ) -> None:
        self._job = job
        self._exact = exact
        self._opener = opener
        self._found = found
        self._best = _core.NO_TREE

    def lower_bound(self) -> int:
        if self._opener is None:
            return self._exact.lower_bound()
        return max(self._exact.standing(self._opener)[0], self._exact.lower_bound())

    def run(self) -> None:
        """Returns once the exact search is complete. Raises `_core.Stopped` if time runs out."""
        job = self._job
        reserve = job.settings.seconds * _LAST_SHARE if job.settings.seconds < math.inf else 0
        turn = min(_FIRST_TURN, job.settings.seconds / 4)
        self._openers(self._exact, job.control("building the table"))
        for width in _WIDTHS:
            if self._prove(_core.NO_TREE, min(turn, job.time_left - reserve)):
                return
            if self._exact.leaders(1) or job.time_left <= reserve:
                break
            started = job.elapsed
            with suppress(_core.Stopped):
                self._narrow_search(width, job.time_left - reserve)
            turn = max(turn * 1.5, (job.elapsed - started) / 2)
        if self._prove(_core.NO_TREE, job.time_left - reserve):
            return
        # The proof looks out of reach. Rising cutoffs lift the bound, and may yet complete it.
        while self.lower_bound() < self._best < _core.NO_TREE:
            bound = self.lower_bound()
            if not self._prove(bound + 1 + (self._best - bound) // 16, job.time_left):
                break
        if not self._prove(_core.NO_TREE, job.time_left):
            raise _core.Stopped

    def _openers(self, search: _core.Search, control: _core.Control) -> list[int]:
        openers = search.openers(control)
        return openers if self._opener is None else [self._opener]

    def _prove(self, cutoff: int, seconds: float) -> bool:
        control = self._job.control("proving", seconds)
        try:
            openers = self._openers(self._exact, control)
            self._exact.rank(openers, 1, min(cutoff, self._best + 1), control)
        except _core.Stopped:
            self._offer(self._exact)
            return False
        return True

    def _narrow_search(self, width: int, seconds: float) -> None:
        job = self._job
        levels = [(max(500, 20 * width), width, 0)] * (job.limit or 6) + [(500, 1, 0)]
        search = job.search(job.limit, _core.Pruning(levels[-7:], True, True, True, 1000, 0, 0, []))
        control = job.control(f"trying {width} guess{'es' * (width > 1)} a turn", seconds)
        search.rank(self._openers(search, control), 1, self._best, control)
        self._offer(search)

    def _offer(self, search: _core.Search) -> None:
        for opener, total in search.leaders(1):
            if total < self._best:
                self._found(search, opener)
                self._best = total
