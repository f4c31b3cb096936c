"""The schedule of the optimal strategy, which has a good answer whenever it is stopped."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from wordsieve.solver.engine import NO_TREE, Aim, Rows, Search, Shortlist, Stopped
from wordsieve.solver.job import Job

_FIRST_TURN = 0.5  # Seconds that the exact search gets before a narrow one is tried.
_NARROW_ATTEMPTS = 2  # That may find no tree, before the question becomes whether there is one.
_ROOMY_LIMIT = 5  # Below this, the exact search is the quicker way to answer that.
_LAST_SHARE = 0.2  # Of a time limit, kept for raising the lower bound.


class Find(NamedTuple):
    """A tree within the limit. If `exact`, no tree with its opener has a lower total."""

    opener: int
    total: int
    exact: bool
    rows: Callable[[], Rows]


class Schedule:
    """Looks for the best opener, or the total of the job's own, and for the proof.

    The exact search runs in ever longer turns, and keeps what it has proved between them. Until it
    has settled one opener, ever wider adaptive searches fill the gaps. `found` is told of each tree
    that is better than any before.
    """

    def __init__(self, job: Job, aim: Aim, found: Callable[[Find], None]) -> None:
        self._job = job
        self._aim = aim
        self._exact = job.engine.exact_search(aim)
        self._found = found
        self._best = NO_TREE

    def lower_bound(self) -> int:
        opener = self._job.opener
        own = 0 if opener is None else self._exact.standing(opener)[0]
        return max(own, self._exact.lower_bound())

    def run(self) -> None:
        """Returns once the engine's exact search leads with the best opener, or shows no tree.

        Raises `Stopped` if time runs out first.
        """
        job = self._job
        reserve = job.settings.seconds * _LAST_SHARE if job.settings.seconds < math.inf else 0
        turn = min(_FIRST_TURN, job.settings.seconds / 4)
        self._exact.openers(job.control("building the table"))
        if self._prove(min(turn, job.time_left - reserve)):
            return
        for attempt, shortlist in enumerate(self._shortlists()):
            if job.leaders(self._exact, 1) or job.time_left <= reserve:
                break
            roomy = (self._aim.limit or 0) >= _ROOMY_LIMIT
            if attempt == _NARROW_ATTEMPTS and self._best == NO_TREE and roomy:
                with suppress(Stopped):
                    if not self._find_any_tree(job.time_left - reserve):
                        return
            started = job.elapsed
            self._narrow_search(shortlist, job.time_left - reserve)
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
            raise Stopped

    def _shortlists(self) -> Iterator[Shortlist]:
        # Imported late, since a short proof is over before it needs one.
        from wordsieve.solver.pruning.shortlists import even_shortlist, shortlists_for

        yield even_shortlist(2)
        yield from shortlists_for(self._job, self._aim.limit)
        yield from map(even_shortlist, (30, 60, 120, 250))

    def _narrow_search(self, shortlist: Shortlist, seconds: float) -> None:
        job = self._job
        search = job.engine.search(self._aim, shortlist)
        with suppress(Stopped):
            job.rank(search, 1, job.control("improving", seconds), self._best)
        self._offer(search)

    def _find_any_tree(self, seconds: float) -> bool:
        """Whether some tree loses no game: a complete search, which can stop at the first."""
        job = self._job
        search = job.engine.search(self._aim._replace(losses=True))
        control = job.control("looking for any tree", seconds)
        openers = job.openers(search, control)
        step = 4 * job.settings.threads
        for first in range(0, len(openers), step):
            some = openers[first : first + step]
            search.rank(some, 1, 1, control)
            for opener in some:
                if search.standing(opener) == (0, True):
                    rows = search.tree(opener, job.control("writing out"))
                    self._accept(Find(opener, job.tally(rows).total, False, rows.copy))
                    return True
        return False

    def _prove(self, seconds: float, cutoff: int | None = None) -> bool:
        job = self._job
        if cutoff is None:  # The threads can share a lone opener's groups only if it has no cutoff.
            cutoff = min(self._best + 1, NO_TREE) if job.opener is None else NO_TREE
        try:
            job.rank(self._exact, 1, job.control("proving", seconds), cutoff)
        except Stopped:
            self._offer(self._exact)
            return False
        return True

    def _offer(self, search: Search) -> None:
        job = self._job
        for opener, total in job.leaders(search, 1):
            rows = partial(search.tree, opener, job.control("writing out"))
            self._accept(Find(opener, total, search is self._exact, rows))

    def _accept(self, find: Find) -> None:
        if find.total < self._best:
            self._found(find)
            self._best = find.total
