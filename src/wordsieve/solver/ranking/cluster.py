"""The client's side of a ranking on a Dask cluster.

A worker has one search, which uses all its threads. So it gets one batch at a time, addressed to
it, and each batch leaves with the cutoff of that moment.
"""

import asyncio
import hashlib
import math
import os
import pickle
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pkgutil import resolve_name
from queue import Empty, SimpleQueue
from typing import Any

import distributed

import wordsieve
from wordsieve.errors import BadOption, Option, WordsieveError
from wordsieve.game import Position
from wordsieve.messages import printable
from wordsieve.solver.engine import Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.connection import cause_of
from wordsieve.solver.ranking.dealer import Dealer
from wordsieve.solver.ranking.evaluator import Report
from wordsieve.solver.ranking.ledger import Finding, Ledger
from wordsieve.solver.ranking.meter import Meter
from wordsieve.solver.ranking.worker import Order, Outcome, carry_out

_WORKERLESS_SECONDS = 30
_FETCH_SECONDS = 3
_ROLL_CALL_SECONDS = 0.5
_TICK_SECONDS = 0.05
_MOST_LOSSES = 5  # An opener that has been on this many workers as they died is what kills them.
_VERSION = "wordsieve:__version__"  # For `resolve_name`, which a machine without wordsieve has too.


@dataclass
class _Worker:
    address: str
    threads: int
    late: bool
    task: Any = None
    batch: list[int] = field(default_factory=list)
    approved: bool = False
    briefed: bool = False


class Cluster:
    def __init__(self, client: Any, address: str, job: Job) -> None:
        self.notes: list[str] = []
        self._client = client
        self._address = printable(address)
        self._job = job
        self._workers: dict[str, _Worker] = {}
        self._inbox: SimpleQueue[list[Finding]] = SimpleQueue()
        self._topic = f"wordsieve-{os.urandom(8).hex()}"
        self._losses: Counter[int] = Counter()
        self._joined = self._batches = self._briefs = 0
        self._search_seconds = 0.0
        # Built afresh, so that no cached property travels, or changes the digest.
        position = Position(replace(job.position.game), job.position.clues)
        settings = replace(job.settings, seconds=math.inf, threads=1, progress=None)
        self._brief = pickle.dumps((position, replace(settings, tuning=dict(settings.tuning))))
        self._digest = hashlib.sha256(self._brief).hexdigest()

    def use(self) -> dict[str, float]:
        """What the cluster did. `search_seconds` is summed over its workers."""
        return {
            "workers": self._joined,
            "batches": self._batches,
            "lists_sent": self._briefs,
            "search_seconds": round(self._search_seconds, 3),
        }

    def settle(self, ledger: Ledger, report: Report, meter: Meter) -> None:
        """Has the workers settle every opener. Raises `Stopped` at the time limit."""
        self._check_scheduler()
        with self._in_touch():
            self._client.subscribe_topic(
                self._topic, lambda event: self._inbox.put([Finding(*row) for row in event[1]])
            )
        dealer = Dealer(ledger, self._job.lexicon.guesses)
        next_roll_call, staffed_at = 0.0, time.monotonic()
        remaining = ledger.unsettled(ledger.openers)
        while remaining:
            if time.monotonic() >= next_roll_call:
                self._call_roll(dealer)
                next_roll_call = time.monotonic() + _ROLL_CALL_SECONDS
            for worker in list(self._workers.values()):
                if worker.task and worker.task.done():
                    self._receive(worker, dealer, report)
                if worker.approved and not worker.task:
                    self._assign(worker, dealer, ledger)
            while remaining and not ledger.unsettled(remaining[-1:]):
                remaining.pop()
            staffed = any(worker.approved or worker.task for worker in self._workers.values())
            if staffed:
                staffed_at = time.monotonic()
            elif time.monotonic() - staffed_at > _WORKERLESS_SECONDS:
                raise BadOption(
                    f"the scheduler at {self._address} has had no worker with wordsieve "
                    f"{wordsieve.__version__} for {_WORKERLESS_SECONDS} s; "
                    f"start some with `dask worker {self._address}`"
                )
            meter.tick(None if staffed else "waiting for a worker")
            if self._job.time_left <= 0:
                raise Stopped
            with suppress(Empty):
                report(self._inbox.get(timeout=_TICK_SECONDS))

    def _check_scheduler(self) -> None:
        """It unpickles each task, so it too must be able to import wordsieve."""
        with self._in_touch():
            mismatch = _mismatch(lambda: self._client.run_on_scheduler(resolve_name, _VERSION))
        if mismatch:
            raise BadOption(f"the scheduler at {self._address} {mismatch}")

    def _call_roll(self, dealer: Dealer) -> None:
        with self._in_touch():
            present: dict[str, int] = self._client.nthreads()
        for address in self._workers.keys() - present.keys():
            self._forget(self._workers[address], dealer)
        for address in present.keys() - self._workers.keys():
            worker = self._workers[address] = _Worker(address, present[address], self._joined > 0)
            self._submit(worker, resolve_name, _VERSION)

    def _forget(self, worker: _Worker, dealer: Dealer) -> None:
        del self._workers[worker.address]
        dealer.dismiss(worker.address)
        if worker.batch:
            self.notes.append(f"lost the worker at {worker.address}; its work was dealt again")
        dealer.take_back(worker.batch)
        self._losses.update(worker.batch)
        if any(self._losses[opener] >= _MOST_LOSSES for opener in worker.batch):
            raise BadOption(
                f"{_MOST_LOSSES} workers in turn died on the same work; "
                "see their logs, and try a lower ",
                Option("memory"),
            )
        worker.task, worker.approved = None, False  # Dask cancels a task that nothing refers to.

    def _receive(self, worker: _Worker, dealer: Dealer, report: Report) -> None:
        def fetch() -> Any:
            return worker.task.result(timeout=_FETCH_SECONDS)

        try:
            reply: Any = pickle.loads(fetch()) if worker.approved else _mismatch(fetch)
        except (TimeoutError, asyncio.TimeoutError):
            return  # A result stays on its worker, which may have just died. The roll will tell.
        except (CancelledError, distributed.KilledWorker):
            self._forget(worker, dealer)
            return
        except WordsieveError:
            raise
        except Exception as error:
            self._call_roll(dealer)
            raise BadOption(
                f"the worker at {worker.address} failed ({cause_of(error)}); see its log"
            ) from error
        worker.task = None
        if worker.approved:
            self._collect(worker, reply, dealer, report)
        else:
            self._vet(worker, reply)

    def _vet(self, worker: _Worker, mismatch: str | None) -> None:
        if not mismatch:
            worker.approved = True
            self._joined += 1
        elif worker.late:  # That is no reason to end a run that is under way.
            self.notes.append(f"left out the worker at {worker.address}, which {mismatch}")
        else:
            raise BadOption(f"the worker at {worker.address} {mismatch}")

    def _assign(self, worker: _Worker, dealer: Dealer, ledger: Ledger) -> None:
        worker.batch = dealer.deal(worker.address, worker.threads)
        if not worker.batch:
            return
        brief = None if worker.briefed else self._brief
        order = Order(self._digest, brief, worker.batch, ledger.top, ledger.cutoff, self._topic)
        self._submit(worker, carry_out, pickle.dumps(order))
        self._batches += 1
        self._briefs += brief is not None

    def _collect(
        self, worker: _Worker, outcome: Outcome | None, dealer: Dealer, report: Report
    ) -> None:
        worker.briefed = outcome is not None
        if outcome:
            report(outcome.findings)
            dealer.finished(worker.address, len(worker.batch), outcome.search_seconds)
            self._search_seconds += outcome.search_seconds
        dealer.take_back(worker.batch)
        worker.batch = []

    def _submit(self, worker: _Worker, function: Callable[[Any], Any], argument: object) -> None:
        with self._in_touch():
            worker.task = self._client.submit(
                function, argument, workers=[worker.address], pure=False
            )
        worker.task.add_done_callback(lambda _: self._inbox.put([]))

    @contextmanager
    def _in_touch(self) -> Iterator[None]:
        try:
            if self._client.status != "running":
                raise ConnectionError
            yield
        except (OSError, CancelledError) as error:
            raise BadOption(
                f"lost the scheduler at {self._address}; start it again, and use ",
                Option("checkpoint"),
                " to carry work over",
            ) from error


def _mismatch(ask_version: Callable[[], object]) -> str | None:
    ours = wordsieve.__version__
    try:
        theirs = ask_version()
    except (ImportError, AttributeError):
        return f"cannot import wordsieve; install {ours} there"
    if theirs == ours:
        return None
    return f"has wordsieve {printable(str(theirs))}, not {ours}; install the same on every machine"
