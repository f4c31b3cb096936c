"""`rank`: choosing the openers, and seeing them through to a table."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import ExitStack
from typing import TYPE_CHECKING

from wordsieve.errors import BadOption
from wordsieve.game import Game, Position
from wordsieve.solver import _core
from wordsieve.solver.job import Job, position_of, refuse_if_won
from wordsieve.solver.ranking.evaluator import Evaluator
from wordsieve.solver.ranking.ledger import Finding, Ledger
from wordsieve.solver.ranking.meter import Meter, favourites
from wordsieve.solver.ranking.result import Ranking
from wordsieve.solver.settings import Interrupted, Options, Settings
from wordsieve.solver.tuning import read_tuning
from wordsieve.wordlists.reading import counted

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from wordsieve.solver.ranking.checkpoint import Checkpoint
    from wordsieve.solver.ranking.cluster import Cluster

# A quick strategy builds a whole tree for each opener. It tries them all if they are this few,
_FEW_OPENERS = 500
_SHORTLIST = 50  # and otherwise this many by gain, or twice as many as the table has rows.


def rank(
    position: Position | Game,
    *,
    top: int | None = 10,
    openers: Iterable[str] | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
    scheduler: str | None = None,
    **options: Unpack[Options],
) -> Ranking:
    """The best `top` next guesses by total, among `openers` if given. None ranks them all.

    `checkpoint` is a file that saves work as it ends, and from which a later call resumes.
    `scheduler` is the address of a Dask scheduler, whose workers then do the work.
    There is no time limit by default. On Ctrl-C, raises `Interrupted` with the table so far.
    """
    settings = Settings.of(options, time_limit=None)
    read_tuning(settings.tuning)  # A mistake in it must not wait for a worker to find it.
    if top is not None and (type(top) is not int or top < 1):
        raise BadOption(f"the table cannot have {top!r} rows; ask for 1 or more")
    position = position_of(position)
    refuse_if_won(position)
    job = Job(position, settings)
    run = _Run(job, None if openers is None else _numbers(job, openers), top)
    try:
        run.complete(checkpoint, scheduler)
    except _core.Stopped:
        return run.ranking(f"stopped at the time limit of {settings.seconds:g} s")
    except KeyboardInterrupt:
        raise Interrupted(run.ranking("interrupted")) from None
    return run.ranking(None)


def _numbers(job: Job, openers: Iterable[str]) -> list[int]:
    if isinstance(openers, str | bytes | os.PathLike):
        raise BadOption("give the openers as a list of words; Game.read_words reads a file of them")
    words = dict.fromkeys(map(job.position.check_guess, openers))
    if not words:
        raise BadOption("the list of openers is empty; name at least one")
    return job.lexicon.numbers(words)


class _Run:
    def __init__(self, job: Job, named: list[int] | None, top: int | None) -> None:
        self._job = job
        self._named = named
        everyone = named or job.lexicon.numbers(job.position.allowed)
        self._top = min(top or len(everyone), len(everyone))
        self._ledger = Ledger(job, everyone, self._top)
        self._evaluator = Evaluator(job)
        self._checkpoint: Checkpoint | None = None
        self._cluster: Cluster | None = None
        self._notes: list[str] = []

    def complete(self, path: str | os.PathLike[str] | None, scheduler: str | None) -> None:
        job = self._job
        with ExitStack() as stack:
            if path is not None:
                from wordsieve.solver.ranking.checkpoint import open_checkpoint

                self._checkpoint = stack.enter_context(open_checkpoint(path, job))
                self._notes += self._checkpoint.notes
                if self._named or job.settings.strategy == "optimal":
                    self._ledger.enter(self._checkpoint.findings)  # For a stop within `_choose`.
            self._ledger = ledger = Ledger(job, self._choose(), self._top)
            resumed = self._resume()
            meter = Meter(ledger, job.settings)
            if scheduler is not None:
                from wordsieve.solver.ranking.connection import connect

                client = stack.enter_context(connect(scheduler))  # It says if Dask is missing.
                from wordsieve.solver.ranking.cluster import Cluster

                self._cluster = Cluster(client, scheduler, job)
                self._cluster.settle(ledger, self._record, meter)
                return
            # The search does best with all the openers at once. But it knows nothing of an earlier
            # run's leaders, so after one it takes the favourites first, to have a tight cutoff.
            for wave in (favourites(ledger), ledger.openers) if resumed else (ledger.openers,):
                if openers := ledger.unsettled(wave):
                    self._evaluator.evaluate(
                        openers, ledger.top, ledger.cutoff, self._record, meter.tick
                    )

    def ranking(self, stop: str | None) -> Ranking:
        job, ledger, cluster = self._job, self._ledger, self._cluster
        strategy, table = job.settings.strategy, ledger.table()
        unsettled = len(ledger.unsettled(ledger.openers))
        notes = self._notes + (cluster.notes if cluster else [])
        if unsettled:
            again = f"; run it again to resume from {c.name}" if (c := self._checkpoint) else ""
            notes.append(
                f"{stop} with {counted(unsettled, 'opener')} unsettled: "
                f"this is the table so far, not proven{again}"
            )
        elif table[0].feasible and not table[-1].feasible and len(table) < len(ledger.openers):
            notes.append(
                f"no tree keeps to the limit for {len(ledger.without_tree()):,} of the "
                f"{len(ledger.openers):,} openers; the table has room for only some of them"
            )
        if strategy == "adaptive" and any(row.over_limit for row in table):
            notes.append("where a tree goes over the guess limit, one within it may yet exist")
        return Ranking(
            job.position,
            strategy,
            table,
            strategy == "optimal" and not unsettled,
            len(ledger.openers),
            unsettled,
            job.elapsed,
            tuple(notes),
            cluster.use() if cluster else None,
        )

    def _choose(self) -> list[int]:
        """The openers in the running, the most promising first."""
        job, named = self._job, self._named
        if job.settings.strategy == "optimal":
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
        self._notes.append(
            f"of {allowed:,} openers, the {tried:,} that give the most information were tried; "
            "--openers chooses others"
        )
        return useful[:tried]

    def _resume(self) -> bool:
        ledger, checkpoint = self._ledger, self._checkpoint
        if not checkpoint or not any(map(ledger.is_news, checkpoint.findings)):
            return False
        ledger.enter(checkpoint.findings)
        settled = len(ledger.openers) - len(ledger.unsettled(ledger.openers))
        self._notes.append(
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
        if self._checkpoint and (news := list(filter(self._ledger.is_news, findings))):
            self._checkpoint.save(news)
        self._ledger.enter(findings)
