"""A long run: who does its work, this machine or a cluster, and the checkpoint that keeps it."""

from __future__ import annotations

import os
from contextlib import ExitStack
from dataclasses import replace
from typing import TYPE_CHECKING

from wordsieve.errors import BadOption
from wordsieve.messages import Message, Option, counted
from wordsieve.solver.engine import NO_TREE, Aim, Rows, Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.checkpoint import Checkpoint, open_checkpoint
from wordsieve.solver.ranking.pieces import OpenerInPieces
from wordsieve.solver.ranking.table import Batch, OpenerTable, by_promise
from wordsieve.solver.strategies import strategy_for
from wordsieve.solver.strategies.optimal import Optimal, prove_here, salvage
from wordsieve.solver.strategies.protocol import Draft

if TYPE_CHECKING:
    from wordsieve.solver.ranking.cluster import Cluster

_Path = str | os.PathLike[str]

_OWN_SHARE = 0.25  # Of `solve`'s time limit, kept for finding a good tree if the proof is not done.


class LongRun(ExitStack):
    """The checkpoint stays locked, and the cluster connected, from `open` to the block's end."""

    def __init__(self) -> None:
        super().__init__()
        self.cluster: Cluster | None = None
        self._checkpoint: Checkpoint | None = None
        self._resumed_with = ""

    def open(self, job: Job, path: _Path | None, scheduler: str | None) -> None:
        if path is not None or scheduler is not None:
            strategy_for(job.settings).recipe()  # It refuses what can be neither saved nor sent.
        if path is not None:
            self._checkpoint = self.enter_context(open_checkpoint(path, job))
        if scheduler is not None:
            from wordsieve.solver.ranking.cluster import connect  # It says if Dask is missing.

            self.cluster = self.enter_context(connect(scheduler, job))

    def notes(self) -> list[str]:
        notes = []
        if checkpoint := self._checkpoint:
            notes += checkpoint.notes
            if self._resumed_with:
                notes.append(f"resumed from {checkpoint.name}, with {self._resumed_with} settled")
        return notes + (self.cluster.notes if self.cluster else [])

    def with_how_to_resume(self, note: str) -> str:
        if not self._checkpoint:
            return note
        return Message(note, fix=f"run it again to resume from {self._checkpoint.name}")

    def table(self, job: Job, aim: Aim, openers: list[int], top: int) -> OpenerTable:
        table = OpenerTable(job, aim, openers, top, self._checkpoint)
        if table.is_resumed:
            settled = len(openers) - len(table.unsettled())
            self._resumed_with = f"{settled:,} of {counted(len(openers), 'opener')}"
        return table

    def settle(self, job: Job, table: OpenerTable) -> None:
        """Evaluates or rules out each opener. Raises `Stopped` at the time limit."""
        if self.cluster:
            self._settle_on(self.cluster, job, table)
            return
        # The search does best with all the openers at once. But it knows nothing of an earlier
        # run's leaders, so after one it takes the favourites first, to have a tight cutoff.
        for wave in (table.favourites, table.openers) if table.is_resumed else (table.openers,):
            if openers := table.unsettled(wave):
                batch = Batch(table.aim, openers, table.top, table.cutoff)
                batch.evaluate(job, table.record, table.tick)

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
            pass  # The time that is left goes to a search here, of the best opener so far if any.
        if not (table and table.rows()):
            return prove_here(job, aim, draft)
        bound = draft.lower_bound
        try:
            rows = prove_here(replace(job, opener=table.rows()[0].opener), aim, draft)
        finally:
            draft.lower_bound = bound  # What was proved of one opener says nothing of the others.
            draft.raise_bound(aim, table.lower_bound())
        if table.unsettled():
            draft.offer(rows)
            raise Stopped
        return rows

    def _settle_on(self, cluster: Cluster, job: Job, table: OpenerTable) -> None:
        # With too few openers to go round, and no cutoff to save any work, pieces are the quicker.
        # But only an exact search solves a group alone as it would within the whole tree.
        openers = table.unsettled()
        are_few = len(openers) < max(cluster.size(), 2) and table.cutoff == NO_TREE
        if are_few and strategy_for(job.settings).is_exact:
            for opener in openers:
                split = OpenerInPieces(job, table.aim, opener, self._checkpoint)
                cluster.finish(job, split, table.tick)
                table.record([split.finding()])
        else:
            cluster.settle(job, table)

    def _tree(self, job: Job, aim: Aim, opener: int) -> Rows:
        split = OpenerInPieces(job, aim, opener, self._checkpoint)
        if split.saved and job.opener is not None:
            self._resumed_with = counted(split.saved, "group")
        if self.cluster:
            self.cluster.finish(job, split, split.tick)
        else:
            while not split.done():
                pieces = split.next_task(workers=1)
                split.record([(piece, piece.solve(job, split.tick)) for piece in pieces])
        return split.tree()


def build_in_long_run(job: Job, draft: Draft, path: _Path | None, scheduler: str | None) -> None:
    """As a strategy's `build`, but with the checkpoint at `path`, or on a cluster."""
    strategy = strategy_for(job.settings)
    strategy.recipe()  # A user's own function has a refusal of its own.
    if not strategy.is_exact:
        raise BadOption(
            f"the {strategy.name} strategy builds its tree in one piece",
            fix=("leave out ", Option("checkpoint"), " and ", Option("scheduler")),
        )
    with LongRun() as run:
        run.open(job, path, scheduler)
        try:
            Optimal(run.prove).build(job, draft)
        finally:
            if draft.notes and not draft.proven:
                draft.notes[-1] = run.with_how_to_resume(draft.notes[-1])
            draft.notes += run.notes()
            draft.cluster = run.cluster.use if run.cluster else None
