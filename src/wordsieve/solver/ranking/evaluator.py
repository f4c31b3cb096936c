"""Evaluating openers on one machine, whether it works alone or as one worker of a cluster."""

import time
from collections.abc import Callable
from dataclasses import replace

from wordsieve.solver.engine import NO_TREE, Control
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.ledger import Finding
from wordsieve.solver.strategies.protocol import Draft, Strategy

Report = Callable[[list[Finding]], None]
Tick = Callable[[], None]

_REST = 100  # Times as long as a look at the search took, before the next: it costs 1% of a core.


class Evaluator:
    """Keeps its table and its cache from one call to the next, and runs one call at a time."""

    def __init__(self, strategy: Strategy, job: Job) -> None:
        self._strategy = strategy
        self._job = job

    def by_promise(self) -> list[int]:
        """Every guess that splits the candidates or may win, the most promising first."""
        job = self._job
        return job.engine.exact_search(job.aim).openers(job.control("building the table"))

    def evaluate(
        self, openers: list[int], top: int, cutoff: int, report: Report, tick: Tick
    ) -> None:
        """Reports exact totals for the best `top` below `cutoff`, and at least bounds for the rest.

        Findings are reported as they appear, and also when the time limit or `tick` stops the work
        by raising. `tick` is called about 20 times a second.
        """
        if not self._strategy.proves:
            for opener in openers:
                report([self._play_out(opener, tick)])
                tick()
        elif self._job.out_of_guesses:
            report([Finding(opener, NO_TREE, True) for opener in openers])
        else:
            self._prove(openers, top, cutoff, report, tick)

    def _play_out(self, opener: int, tick: Tick) -> Finding:
        job = replace(self._job, opener=opener).reporting_to(lambda _: tick())
        draft = Draft(job)
        self._strategy.build(job, draft)
        return Finding(opener, draft.tally.total, True, draft.tally.over_limit)

    def _prove(self, openers: list[int], top: int, cutoff: int, report: Report, tick: Tick) -> None:
        job = self._job
        search = job.engine.exact_search(job.aim)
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
            control = Control(job.settings.threads, job.time_left, look_and_tick)
            search.rank(openers, top, cutoff, control)
        finally:
            look()
