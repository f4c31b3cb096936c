"""Who does a long run's work, this machine or a cluster, and the checkpoint that keeps it."""

from __future__ import annotations

import os
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from wordsieve.messages import counted
from wordsieve.solver.engine import Aim, Rows, Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.dealer import Dealer
from wordsieve.solver.ranking.evaluator import Batch, Evaluator
from wordsieve.solver.ranking.ledger import Finding, Ledger, Notebook, scope_of
from wordsieve.solver.ranking.meter import Meter, favourites
from wordsieve.solver.ranking.split import Split
from wordsieve.solver.settings import Progress
from wordsieve.solver.strategies.optimal import prove_here, salvage
from wordsieve.solver.strategies.protocol import Draft, Strategy

if TYPE_CHECKING:
    from wordsieve.solver.ranking.cluster import Cluster

_OWN_SHARE = 0.25  # Of `solve`'s time limit, kept for finding a good tree if the proof is not done.


class Crew(ExitStack):
    """The checkpoint stays locked, and the cluster connected, from `hire` to the block's end."""

    def __init__(self, strategy: Strategy) -> None:
        super().__init__()
        self._strategy = strategy
        self._notebook = Notebook()
        self._cluster: Cluster | None = None
        self._resumed: list[str] = []

    def hire(self, job: Job, path: str | os.PathLike[str] | None, scheduler: str | None) -> None:
        if path is not None or scheduler is not None:
            self._strategy.recipe()  # It refuses a strategy that can be neither saved nor sent.
        if path is not None:
            from wordsieve.solver.ranking.checkpoint import open_checkpoint

            self._notebook = self.enter_context(open_checkpoint(path, self._strategy, job))
        if scheduler is not None:
            from wordsieve.solver.ranking.connection import connect

            client = self.enter_context(connect(scheduler))  # It says if Dask is missing.
            from wordsieve.solver.ranking.cluster import Cluster

            self._cluster = Cluster(client, scheduler, job)

    def notes(self) -> list[str]:
        of_cluster = self._cluster.notes if self._cluster else []
        return self._notebook.notes + self._resumed[-1:] + of_cluster

    def how_to_resume(self) -> str:
        return f"; run it again to resume from {name}" if (name := self._notebook.name) else ""

    def use(self) -> dict[str, float] | None:
        return self._cluster.use() if self._cluster else None

    def ledger(self, job: Job, aim: Aim, openers: list[int], top: int) -> Ledger:
        """A ledger that starts with all that the checkpoint knows."""
        ledger = Ledger(self._strategy, job, aim, openers, top)
        saved = self._notebook.findings(scope_of(job, aim))
        if any(map(ledger.is_news, saved)):
            ledger.enter(saved)
            settled = len(openers) - len(ledger.unsettled(openers))
            self._note_resumed(f"{settled:,} of {counted(len(openers), 'opener')}")
        return ledger

    def settle(self, job: Job, ledger: Ledger) -> None:
        """Evaluates or rules out each opener. Raises `Stopped` at the time limit."""
        record = partial(self._record, job, ledger)
        meter = Meter(ledger, self._strategy, job.settings)
        if self._cluster:
            # Only an exact search solves a group alone as it would within the whole tree.
            split, exact = partial(Split, job, ledger.aim, self._notebook), self._strategy.proves
            dealer = Dealer(ledger, job.lexicon.guesses, record, split if exact else None)
            self._cluster.settle(job, dealer, meter.tick)
            return
        # The search does best with all the openers at once. But it knows nothing of an earlier
        # run's leaders, so after one it takes the favourites first, to have a tight cutoff.
        for wave in (favourites(ledger), ledger.openers) if self._resumed else (ledger.openers,):
            if openers := ledger.unsettled(wave):
                batch = Batch(ledger.aim, openers, ledger.top, ledger.cutoff)
                Evaluator(self._strategy, job).evaluate(batch, record, meter.tick)

    def prove(self, job: Job, aim: Aim, draft: Draft) -> Rows:
        """A `Prover` that ranks the openers, and then shares out the groups of the best."""
        shared, ledger = job.within(1 - _OWN_SHARE), None
        try:
            if job.opener is not None:
                return self._tree(shared, aim, job.opener)
            ledger = self.ledger(job, aim, Evaluator(self._strategy, shared).by_promise(), 1)
            self.settle(shared, ledger)
            return self._tree(shared, aim, ledger.table()[0].opener) if ledger.table() else []
        except KeyboardInterrupt:
            salvage(job, aim, draft)
            raise
        except Stopped:
            pass
        if not (ledger and ledger.table()):
            return prove_here(job, aim, draft)
        bound = draft.lower_bound
        try:
            rows = prove_here(replace(job, opener=ledger.table()[0].opener), aim, draft)
        finally:
            draft.lower_bound = bound  # What was proved of one opener says nothing of the others.
            draft.raise_bound(aim, ledger.lower_bound())
        if ledger.unsettled(ledger.openers):
            draft.offer(rows)
            raise Stopped
        return rows

    def _tree(self, job: Job, aim: Aim, opener: int) -> Rows:
        def tick(waiting: str | None = None) -> None:
            if job.settings.progress:
                job.settings.progress(Progress(waiting or "proving", *split.progress()))

        split = Split(job, aim, self._notebook, opener)
        if split.saved and job.opener is not None:
            self._note_resumed(counted(split.saved, "group"))
        if self._cluster:
            alone = Ledger(self._strategy, job, aim, [opener], 1)
            dealer = Dealer(alone, job.lexicon.guesses, alone.enter, lambda _: split)
            self._cluster.settle(job, dealer, tick)
        while not split.done():
            pieces = split.deal(1)
            split.collect(pieces, Evaluator(self._strategy, job).solve(pieces, tick))
        return split.tree()

    def _note_resumed(self, what: str) -> None:
        self._resumed.append(f"resumed from {self._notebook.name}, with {what} settled")

    def _record(self, job: Job, ledger: Ledger, findings: list[Finding]) -> None:
        def keep() -> None:
            """Saves first, so that nothing is ever shown that a resumed run would lack."""
            self._notebook.save(scope_of(job, ledger.aim), [*filter(ledger.is_news, findings)])
            ledger.enter(findings)

        try:
            keep()
        except KeyboardInterrupt:
            keep()  # Ctrl-C must not part what is saved from what is shown.
            raise
