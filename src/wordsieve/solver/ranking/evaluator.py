"""Evaluating openers on one machine, whether it works alone or as one worker of a cluster."""

import time
from collections.abc import Callable
from functools import cached_property

from wordsieve.solver import _core
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.ledger import Finding
from wordsieve.solver.solving import solve

Report = Callable[[list[Finding]], None]
Tick = Callable[[], None]

_REST = 100  # Times as long as a look at the search took, before the next: it costs 1% of a core.


class Evaluator:
    """Keeps its table and its cache from one call to the next, and runs one call at a time."""

    def __init__(self, job: Job) -> None:
        self._job = job

    def by_promise(self) -> list[int]:
        """Every guess that splits the candidates or may win, the most promising first."""
        return self._search.openers(self._job.control("building the table"))

    def evaluate(
        self, openers: list[int], top: int, cutoff: int, report: Report, tick: Tick
    ) -> None:
        """Reports exact totals for the best `top` below `cutoff`, and at least bounds for the rest.

        Findings are reported as they appear, and also when the time limit or `tick` stops the work
        by raising. `tick` is called about 20 times a second.
        """
        left = self._job.position.guesses_left
        if self._job.settings.strategy != "optimal":
            for opener in openers:
                report([self._play_out(opener, tick)])
                tick()
        elif left is not None and left <= 0:
            report([Finding(opener, _core.NO_TREE, True) for opener in openers])
        else:
            self._prove(openers, top, cutoff, report, tick)

    @cached_property
    def _search(self) -> _core.Search:
        return self._job.search(self._job.limit)

    def _play_out(self, opener: int, tick: Tick) -> Finding:
        job, settings = self._job, self._job.settings
        solution = solve(
            job.position,
            opener=job.lexicon.guesses[opener],
            strategy=settings.strategy,
            seed=settings.seed,
            threads=settings.threads,
            memory=settings.memory,
            tuning=settings.tuning,
            progress=lambda _: tick(),
        )
        total = solution.total if solution.feasible else _core.NO_TREE
        return Finding(opener, total, True, solution.over_limit)

    def _prove(self, openers: list[int], top: int, cutoff: int, report: Report, tick: Tick) -> None:
        job, search = self._job, self._search
        reported = dict.fromkeys(openers, (0, False))
        next_look = 0.0

        def look() -> None:
            standings = zip(openers, map(search.standing, openers), strict=True)
            changed = {opener: now for opener, now in standings if now != reported[opener]}
            if changed:
                report([Finding(opener, *now) for opener, now in changed.items()])
                reported.update(changed)

        def look_and_tick(_done: int, _total: int) -> None:
            nonlocal next_look
            if time.monotonic() >= next_look:
                started = time.thread_time()
                look()
                next_look = time.monotonic() + min(_REST * (time.thread_time() - started), 1)
            tick()

        try:
            control = _core.Control(job.settings.threads, job.time_left, look_and_tick)
            search.rank(openers, top, cutoff, control)
        finally:
            look()
