"""Choosing the openers of a ranking, and seeing them all settled."""

from __future__ import annotations

import os
from contextlib import ExitStack
from typing import TYPE_CHECKING

from wordsieve.errors import Message, Option
from wordsieve.messages import counted
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.evaluator import Evaluator
from wordsieve.solver.ranking.ledger import Finding, Ledger
from wordsieve.solver.ranking.meter import Meter, favourites
from wordsieve.solver.strategies.protocol import Strategy

if TYPE_CHECKING:
    from wordsieve.solver.ranking.checkpoint import Checkpoint
    from wordsieve.solver.ranking.cluster import Cluster

# A quick strategy builds a whole tree for each opener. It tries them all if they are this few,
_FEW_OPENERS = 500
_SHORTLIST = 50  # and otherwise this many by gain, or twice as many as the table has rows.


class Run:
    def __init__(
        self, strategy: Strategy, job: Job, named: list[int] | None, top: int | None
    ) -> None:
        self.strategy = strategy
        self.job = job
        self._named = named
        everyone = named or job.lexicon.numbers(job.position.allowed)
        self._top = min(top or len(everyone), len(everyone))
        self.ledger = Ledger(self.strategy, job, everyone, self._top)
        self._evaluator = Evaluator(strategy, job)
        self.checkpoint: Checkpoint | None = None
        self.cluster: Cluster | None = None
        self.notes: list[str] = []

    def complete(self, path: str | os.PathLike[str] | None, scheduler: str | None) -> None:
        job = self.job
        if path is not None or scheduler is not None:
            self.strategy.recipe()
        with ExitStack() as stack:
            if path is not None:
                from wordsieve.solver.ranking.checkpoint import open_checkpoint

                self.checkpoint = stack.enter_context(open_checkpoint(path, self.strategy, job))
                self.notes += self.checkpoint.notes
                if self._named or self.strategy.proves:
                    self.ledger.enter(self.checkpoint.findings)  # For a stop within `_choose`.
            self.ledger = ledger = Ledger(self.strategy, job, self._choose(), self._top)
            resumed = self._resume()
            meter = Meter(ledger, self.strategy, job.settings)
            if scheduler is not None:
                from wordsieve.solver.ranking.connection import connect

                client = stack.enter_context(connect(scheduler))  # It says if Dask is missing.
                from wordsieve.solver.ranking.cluster import Cluster

                self.cluster = Cluster(client, scheduler, job)
                self.cluster.settle(ledger, self._record, meter)
                return
            # The search does best with all the openers at once. But it knows nothing of an earlier
            # run's leaders, so after one it takes the favourites first, to have a tight cutoff.
            for wave in (favourites(ledger), ledger.openers) if resumed else (ledger.openers,):
                if openers := ledger.unsettled(wave):
                    self._evaluator.evaluate(
                        openers, ledger.top, ledger.cutoff, self._record, meter.tick
                    )

    def _choose(self) -> list[int]:
        """The openers in the running, the most promising first."""
        job, named = self.job, self._named
        if self.strategy.proves:
            useful = self._evaluator.by_promise()
            if not named:
                return useful
            places = {opener: place for place, opener in enumerate(useful)}
            return sorted(named, key=lambda opener: places.get(opener, len(places)))
        if named:
            return named
        allowed = len(job.position.allowed)
        useful = job.one_step_ranking("entropy", allowed, job.control("choosing openers"))
        tried = max(_SHORTLIST, 2 * self._top)
        if len(useful) <= max(tried, _FEW_OPENERS):
            return useful
        note = f"of {allowed:,} openers, the {tried:,} that give the most information were tried; "
        self.notes.append(Message(note, Option("openers"), " chooses others"))
        return useful[:tried]

    def _resume(self) -> bool:
        ledger, checkpoint = self.ledger, self.checkpoint
        if not checkpoint or not any(map(ledger.is_news, checkpoint.findings)):
            return False
        ledger.enter(checkpoint.findings)
        settled = len(ledger.openers) - len(ledger.unsettled(ledger.openers))
        self.notes.append(
            f"resumed from {checkpoint.name}, "
            f"with {settled:,} of {counted(len(ledger.openers), 'opener')} settled"
        )
        return True

    def _record(self, findings: list[Finding]) -> None:
        try:
            self._keep(findings)
        except KeyboardInterrupt:
            self._keep(findings)  # Ctrl-C must not part what is saved from what is shown.
            raise

    def _keep(self, findings: list[Finding]) -> None:
        """Saves first, so that nothing is ever shown that a resumed run would lack."""
        if self.checkpoint and (news := list(filter(self.ledger.is_news, findings))):
            self.checkpoint.save(news)
        self.ledger.enter(findings)
