"""A long run: who does its work, this machine or a cluster, and the checkpoint that keeps it."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from typing import TYPE_CHECKING

from wordsieve.messages import Message, counted
from wordsieve.solver.engine import NO_TREE, Aim, Rows, Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.checkpoint import Checkpoint, open_checkpoint
from wordsieve.solver.ranking.table import OpenerTable
from wordsieve.solver.ranking.work import Batch, Evaluator, OpenerInPieces, by_promise
from wordsieve.solver.settings import Progress
from wordsieve.solver.strategies.optimal import Optimal, prove_here, salvage
from wordsieve.solver.strategies.protocol import Draft, Strategy

if TYPE_CHECKING:
    from wordsieve.solver.ranking.cluster import Cluster

_OWN_SHARE = 0.25  # Of `solve`'s time limit, kept for finding a good tree if the proof is not done.


class LongRun(ExitStack):
    """The checkpoint stays locked, and the cluster connected, from `open` to the block's end."""

    def __init__(self, strategy: Strategy) -> None:
        super().__init__()
        self._strategy = strategy
        self._checkpoint: Checkpoint | None = None
        self._cluster: Cluster | None = None
        self._resumed_with = ""

    def open(self, job: Job, path: str | os.PathLike[str] | None, scheduler: str | None) -> None:
        if path is not None or scheduler is not None:
            self._strategy.recipe()  # It refuses a strategy that can be neither saved nor sent.
        if path is not None:
            self._checkpoint = self.enter_context(open_checkpoint(path, self._strategy, job))
        if scheduler is not None:
            from wordsieve.solver.ranking.cluster import connect  # It says if Dask is missing.

            self._cluster = self.enter_context(connect(scheduler, job))

    def notes(self) -> list[str]:
        notes = []
        if checkpoint := self._checkpoint:
            resumed = f"resumed from {checkpoint.name}, with {self._resumed_with} settled"
            notes = checkpoint.notes + [resumed] * bool(self._resumed_with)
        return notes + (self._cluster.notes if self._cluster else [])

    def with_how_to_resume(self, note: str) -> str:
        if not self._checkpoint:
            return note
        return Message(note, fix=f"run it again to resume from {self._checkpoint.name}")

    def cluster_use(self) -> dict[str, float] | None:
        return self._cluster.use() if self._cluster else None

    def table(self, job: Job, aim: Aim, openers: list[int], top: int) -> OpenerTable:
        table = OpenerTable(self._strategy, job, aim, openers, top, self._checkpoint)
        if table.is_resumed:
            settled = len(openers) - len(table.unsettled(openers))
            self._resumed_with = f"{settled:,} of {counted(len(openers), 'opener')}"
        return table

    def settle(self, job: Job, table: OpenerTable) -> None:
        """Evaluates or rules out each opener. Raises `Stopped` at the time limit."""
        if self._cluster:
            self._settle_on(self._cluster, job, table)
            return
        # The search does best with all the openers at once. But it knows nothing of an earlier
        # run's leaders, so after one it takes the favourites first, to have a tight cutoff.
        for wave in (table.favourites, table.openers) if table.is_resumed else (table.openers,):
            if openers := table.unsettled(wave):
                batch = Batch(table.aim, openers, table.top, table.cutoff)
                Evaluator(self._strategy, job).evaluate(batch, table.record, table.tick)

    def prove(self, job: Job, aim: Aim, draft: Draft) -> Rows:
        """A `Prover` that ranks the openers, and then shares out the groups of the best."""
        shared, table = job.within(1 - _OWN_SHARE), None
        try:
            if job.opener is not None:
                return self._tree(shared, aim, job.opener)
            table = self.table(job, aim, by_promise(shared), 1)
            self.settle(shared, table)
            return self._tree(shared, aim, table.rows()[0].opener) if table.rows() else []
        except KeyboardInterrupt:
            salvage(job, aim, draft)
            raise
        except Stopped:
            pass
        if not (table and table.rows()):
            return prove_here(job, aim, draft)
        bound = draft.lower_bound
        try:
            rows = prove_here(replace(job, opener=table.rows()[0].opener), aim, draft)
        finally:
            draft.lower_bound = bound  # What was proved of one opener says nothing of the others.
            draft.raise_bound(aim, table.lower_bound())
        if table.unsettled(table.openers):
            draft.offer(rows)
            raise Stopped
        return rows

    def _settle_on(self, cluster: Cluster, job: Job, table: OpenerTable) -> None:
        # With too few openers to go round, and no cutoff to save any work, pieces are the quicker.
        # But only an exact search solves a group alone as it would within the whole tree.
        openers = table.unsettled(table.openers)
        are_few = len(openers) < max(cluster.size(), 2) and table.cutoff == NO_TREE
        if not (are_few and isinstance(self._strategy, Optimal)):
            cluster.settle(job, table)
            return
        for opener in openers:
            split = OpenerInPieces(job, table.aim, opener, self._checkpoint)
            self._solve(job, split, table.tick)
            table.record([split.finding()])

    def _tree(self, job: Job, aim: Aim, opener: int) -> Rows:
        def tick(waiting: str | None = None) -> None:
            if job.settings.progress:
                job.settings.progress(Progress(waiting or "proving", *split.progress()))

        split = OpenerInPieces(job, aim, opener, self._checkpoint)
        if split.saved and job.opener is not None:
            self._resumed_with = counted(split.saved, "group")
        self._solve(job, split, tick)
        return split.tree()

    def _solve(self, job: Job, split: OpenerInPieces, tick: Callable[..., None]) -> None:
        if self._cluster:
            self._cluster.solve(job, split, tick)
        while not split.done():
            pieces = split.next_pieces(1)
            split.collect(pieces, Evaluator(self._strategy, job).solve(pieces, tick))
