"""Finding a very good tree long before any proof: many openers roughly, and the best with care."""

from collections.abc import Callable
from contextlib import suppress

from wordsieve.solver.engine import NO_TREE, Aim, Rows, Stopped
from wordsieve.solver.job import Job

_WIDTHS = (1, 4, 16)  # Of the beams: how many guesses each tries in a position.
_PROMOTED = 16  # One in so many openers goes on to the next beam.
_MANY = 400  # Openers, after which a better one is unlikely.
_LEAST_SECONDS = 2.0  # That a beam gets. After that it may take as long as the rounds before it.


class Scout:
    """Works in rounds, each half as long again as the last. `found` is given every best tree."""

    def __init__(self, job: Job, aim: Aim, found: Callable[[Rows], None]) -> None:
        self.seconds = 0.0
        self.busy = True  # Whether its last round had anything to try.
        self._job = job
        self._aim = aim
        self._found = found
        self._rounds = 0
        self._waiting: list[int] = []
        self._admitted = 0
        self._costs: list[dict[int, int]] = [{} for _ in _WIDTHS]  # By beam, then by opener.

    def advance(self) -> bool:
        """Runs a round. Returns whether the best tree is now outcome an exact search."""
        job, started = self._job, self._job.elapsed
        if not self._rounds:
            self._waiting = job.openers(job.engine.beam(self._aim, 1), job.control("improving"))
        count = job.settings.threads + self._admitted // 2
        newcomers, self._waiting = self._waiting[:count], self._waiting[count:]
        self._admitted += len(newcomers)
        self._rounds += 1
        self.busy = False
        self._try(0, newcomers)
        self._waiting += [opener for opener in newcomers if opener not in self._costs[0]]
        for beam in range(1, min(self._rounds, len(_WIDTHS))):
            rougher = self._costs[beam - 1]
            ranked = sorted((o for o in rougher if rougher[o] < NO_TREE), key=rougher.__getitem__)
            promoted = ranked[: 1 + self._admitted // _PROMOTED**beam]
            self._try(beam, [opener for opener in promoted if opener not in self._costs[beam]])
        self.seconds += job.elapsed - started
        return not self._waiting or self._admitted > _MANY

    def _try(self, beam: int, openers: list[int]) -> None:
        if not openers:
            return
        self.busy = True
        job, costs = self._job, self._costs[beam]
        best = min((cost for each in self._costs for cost in each.values()), default=NO_TREE)
        search = job.engine.beam(self._aim, _WIDTHS[beam])
        seconds = min(max(self.seconds, _LEAST_SECONDS), job.time_left * 0.9)
        with suppress(Stopped):
            search.rank(openers, len(openers), NO_TREE, job.control("improving", seconds))
        standings = {opener: search.standing(opener) for opener in openers}
        costs |= {opener: cost for opener, (cost, exact) in standings.items() if exact}
        for opener, cost in job.leaders(search, 1):
            if cost < best:
                self._found(search.tree(opener, job.control("writing out")))
