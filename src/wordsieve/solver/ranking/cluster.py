"""The client's side of a ranking on a Dask cluster.

A worker has one search, which uses all its threads. So it gets one batch at a time, addressed to
it, and each batch leaves with the cutoff of that moment.
"""

import asyncio
import hashlib
import os
import pickle
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pkgutil import resolve_name
from queue import Empty, SimpleQueue
from typing import Any

import distributed

from wordsieve.errors import BadOption, WordsieveError
from wordsieve.messages import Option, printable
from wordsieve.solver.engine import Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.connection import CONNECT_SECONDS, cause_of
from wordsieve.solver.ranking.dealer import Dealer
from wordsieve.solver.ranking.evaluator import Batch
from wordsieve.solver.ranking.ledger import Finding
from wordsieve.solver.ranking.worker import Order, Outcome, carry_out, pack_brief

_WORKERLESS_SECONDS = 30
_FETCH_SECONDS = 3
_ROLL_CALL_SECONDS = 0.5
_TICK_SECONDS = 0.05
_MOST_LOSSES = 5  # Work that has been on this many workers as they died is what kills them.
_PATIENCE_AT_LEAST = 2  # Seconds that the scheduler has to reply in, however little time is left.
# A machine is asked for each through `resolve_name`, which it has even if it has no wordsieve.
_VERSIONS = {name: resolve_name(f"{name}:__version__") for name in ("distributed", "wordsieve")}


@dataclass
class _Worker:
    address: str
    threads: int
    late: bool
    future: Any = None
    task: Any = None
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
        self._topic = ""
        self._losses: Counter[object] = Counter()
        self._joined = self._batches = self._briefs = 0
        self._search_seconds = 0.0
        self._brief = pack_brief(job)
        self._digest = hashlib.sha256(self._brief).hexdigest()
        # The scheduler unpickles each task, so it too must have the same packages.
        for package in _VERSIONS:
            ask = partial(
                self._ask, client.run_on_scheduler, resolve_name, f"{package}:__version__"
            )
            if mismatch := _mismatch(package, ask):
                raise BadOption(f"the scheduler at {self._address} {mismatch}")

    def use(self) -> dict[str, float]:
        """What the cluster did. `search_seconds` is summed over its workers."""
        return {
            "workers": self._joined,
            "batches": self._batches,
            "lists_sent": self._briefs,
            "search_seconds": round(self._search_seconds, 3),
        }

    def settle(self, job: Job, dealer: Dealer, tick: Callable[[str | None], None]) -> None:
        """Has the workers settle every opener. Raises `Stopped` at the job's time limit."""
        # A topic and an inbox of its own, so that no late finding of earlier work is believed.
        self._topic, self._inbox = f"wordsieve-{os.urandom(8).hex()}", SimpleQueue()
        inbox = self._inbox
        with self._in_touch():
            self._client.subscribe_topic(
                self._topic, lambda event: inbox.put([Finding(*row) for row in event[1]])
            )
        next_roll_call, staffed_at = 0.0, time.monotonic()
        try:
            while not dealer.done():
                if time.monotonic() >= next_roll_call:
                    self._call_roll(dealer)
                    next_roll_call = time.monotonic() + _ROLL_CALL_SECONDS
                for worker in list(self._workers.values()):
                    self._attend(worker, dealer)
                staffed = any(worker.approved or worker.future for worker in self._workers.values())
                if staffed:
                    staffed_at = time.monotonic()
                elif time.monotonic() - staffed_at > _WORKERLESS_SECONDS:
                    raise BadOption(
                        f"the scheduler at {self._address} has had no worker with wordsieve "
                        f"{_VERSIONS['wordsieve']} for {_WORKERLESS_SECONDS} s",
                        fix=f"start some with `dask worker {self._address}`",
                    )
                tick(None if staffed else "waiting for a worker")
                if job.time_left <= 0:
                    raise Stopped
                with suppress(Empty):
                    dealer.report(inbox.get(timeout=_TICK_SECONDS))
        finally:
            for worker in self._workers.values():
                if worker.task:
                    self._call_off(worker, dealer)

    def _attend(self, worker: _Worker, dealer: Dealer) -> None:
        if worker.future and worker.future.done():
            self._receive(worker, dealer)
        if worker.task and dealer.is_stale(worker.task):
            self._call_off(worker, dealer)
        if worker.approved and not worker.future:
            self._assign(worker, dealer)

    def _call_roll(self, dealer: Dealer) -> None:
        present: dict[str, int] = self._ask(self._client.nthreads)
        for address in self._workers.keys() - present.keys():
            self._forget(self._workers[address], dealer)
        for address in present.keys() - self._workers.keys():
            worker = self._workers[address] = _Worker(address, present[address], self._joined > 0)
            self._submit(worker, resolve_name, "wordsieve:__version__")

    def _forget(self, worker: _Worker, dealer: Dealer) -> None:
        del self._workers[worker.address]
        worker.approved = False
        dealer.dismiss(worker.address)
        parts: Sequence[object] = [worker.address]  # If it fails even to give its version.
        if task := worker.task:
            self.notes.append(f"lost the worker at {worker.address}; its work was dealt again")
            self._call_off(worker, dealer)
            parts = task.openers if isinstance(task, Batch) else [piece.path for piece in task]
        self._losses.update(parts)
        if any(self._losses[part] >= _MOST_LOSSES for part in parts):
            raise BadOption(
                f"workers failed {_MOST_LOSSES} times in turn on the same work",
                fix=("see their logs, and try a lower ", Option("memory")),
            )

    def _call_off(self, worker: _Worker, dealer: Dealer) -> None:
        dealer.take_back(worker.address, worker.task)
        worker.future.release()  # Dask cancels a task that nobody wants.
        worker.future = worker.task = None

    def _receive(self, worker: _Worker, dealer: Dealer) -> None:
        def fetch() -> Any:
            return worker.future.result(timeout=_FETCH_SECONDS)

        try:
            reply: Any = pickle.loads(fetch()) if worker.approved else _mismatch("wordsieve", fetch)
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
                f"the worker at {worker.address} failed ({cause_of(error)})", fix="see its log"
            ) from error
        worker.future = None
        if worker.approved:
            self._collect(worker, reply, dealer)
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

    def _assign(self, worker: _Worker, dealer: Dealer) -> None:
        workers = sum(bool(each.approved or each.future) for each in self._workers.values())
        if task := dealer.deal(worker.address, worker.threads, workers):
            brief = None if worker.briefed else self._brief
            order = Order(self._digest, brief, task, self._topic)
            self._submit(worker, carry_out, pickle.dumps(order))
            worker.task = task
            self._batches += 1
            self._briefs += brief is not None

    def _collect(self, worker: _Worker, outcome: Outcome | None, dealer: Dealer) -> None:
        task, worker.task, worker.briefed = worker.task, None, outcome is not None
        if outcome:
            dealer.report(outcome.findings)
            dealer.collect(worker.address, task, outcome.branches, outcome.search_seconds)
            self._search_seconds += outcome.search_seconds
        else:
            dealer.take_back(worker.address, task)

    def _submit(self, worker: _Worker, function: Callable[..., Any], *arguments: object) -> None:
        with self._in_touch():
            worker.future = self._client.submit(
                function, *arguments, workers=[worker.address], pure=False
            )
        worker.future.add_done_callback(lambda _: self._inbox.put([]))

    def _ask(self, question: Callable[..., Any], *arguments: object) -> Any:
        """The scheduler's reply. A frozen one keeps its connections open, and says nothing."""
        seconds = min(max(self._job.time_left, _PATIENCE_AT_LEAST), CONNECT_SECONDS)
        with self._in_touch():
            return question(*arguments, callback_timeout=seconds)

    @contextmanager
    def _in_touch(self) -> Iterator[None]:
        try:
            if self._client.status != "running":
                raise ConnectionError
            yield
        except (OSError, CancelledError, asyncio.TimeoutError) as error:
            raise BadOption(
                f"lost the scheduler at {self._address}",
                fix=("start it again, and use ", Option("checkpoint"), " to carry work over"),
            ) from error


def _mismatch(package: str, ask_version: Callable[[], object]) -> str | None:
    ours = _VERSIONS[package]
    try:
        theirs = ask_version()
    except (ImportError, AttributeError):
        return f"cannot import {package}; install {ours} there"
    if theirs == ours:
        return None
    return f"has {package} {printable(str(theirs))}, not {ours}; install the same on every machine"
