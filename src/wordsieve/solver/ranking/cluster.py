"""A ranking on a Dask cluster: reaching it, sharing out the work, and each worker's own part.

A worker has one search, which uses all its threads. So it gets one task at a time, and each task
leaves with the cutoff of that moment.
"""

import asyncio
import hashlib
import logging
import math
import os
import pickle
import time
import warnings
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pkgutil import resolve_name
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, NamedTuple, Protocol

from wordsieve.errors import BadOption, WordsieveError
from wordsieve.game import Clue, Position
from wordsieve.messages import Message, Option, printable, quoted
from wordsieve.solver.engine import Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.checkpoint import Finding
from wordsieve.solver.ranking.table import OpenerTable
from wordsieve.solver.ranking.work import Batch, Branch, Evaluator, OpenerInPieces, Piece
from wordsieve.solver.strategies import strategy_for
from wordsieve.wordlists.letters import Tiled, tiles

try:
    import distributed
except ImportError:
    raise BadOption("a scheduler needs Dask", fix="run pip install distributed") from None

_dask: Any = distributed
_CONNECT_SECONDS = 10
_WORKERLESS_SECONDS = 30
_FETCH_SECONDS = 3
_UPDATE_SECONDS = 0.5
_TICK_SECONDS = 0.05
_MOST_LOSSES = 5  # Work that has been on this many workers as they died is what kills them.
_PATIENCE_AT_LEAST = 2  # Seconds that the scheduler has to reply in, however little time is left.
# Long enough to hide a round trip, and short enough that a new cutoff soon reaches every worker.
_BATCH_SECONDS = 2.0
_SHORTEST_SECONDS = 0.25
_GROWTH = 4
_REPORT_SECONDS = 1.0  # Between a worker's reports of its findings, within a batch.
# A machine is asked for each through `resolve_name`, which it has even if it has no wordsieve.
_VERSIONS = {name: resolve_name(f"{name}:__version__") for name in ("distributed", "wordsieve")}


class Order(NamedTuple):
    """A task. `job` is what `pack_job` made, unless the worker has it, and `digest` names that."""

    digest: str
    job: bytes | None
    task: Batch | list[Piece]
    topic: str


class TaskResult(NamedTuple):
    findings: list[Finding]
    branches: list[Branch]
    search_seconds: float


class Tasks(Protocol):
    """Work to be shared among workers, each of which is known by its address."""

    def done(self) -> bool: ...

    def next_for(self, worker: str, threads: int, workers: int) -> Any:
        """A task, or a false value if there is none for now."""

    def collect(self, worker: str, task: Any, result: TaskResult) -> None: ...

    def take_back(self, task: Any) -> None: ...

    def record(self, findings: list[Finding]) -> None:
        """Takes findings that come before their task has ended. Only a batch has any."""
        return


class Pieces(Tasks):
    """The pieces of one opener."""

    def __init__(self, split: OpenerInPieces) -> None:
        self._split = split

    def done(self) -> bool:
        return self._split.done()

    def next_for(self, worker: str, threads: int, workers: int) -> list[Piece]:
        return self._split.next_pieces(workers)

    def collect(self, worker: str, task: list[Piece], result: TaskResult) -> None:
        self._split.collect(task, result.branches)

    def take_back(self, task: list[Piece]) -> None:
        self._split.take_back(task)


class Batches(Tasks):
    """The unsettled openers in order of promise, with anagrams kept on one worker.

    Anagrams leave the same words when all their tiles are grey. That is the largest group and the
    dearest, and a worker that has met one of them has it in its cache.
    """

    def __init__(self, table: OpenerTable, words: Sequence[str]) -> None:
        self._table = table
        self._words = words
        self._remaining = table.unsettled(table.openers)
        self._waiting = deque(self._remaining)
        self._queues: dict[str, deque[int]] = {}
        self._owners: dict[frozenset[str], str] = {}
        self._paces: dict[str, tuple[int, float]] = {}

    def done(self) -> bool:
        while self._remaining and not self._table.unsettled(self._remaining[-1:]):
            self._remaining.pop()
        return not self._remaining

    def next_for(self, worker: str, threads: int, workers: int) -> Batch | None:
        table = self._table
        self._queues.setdefault(worker, deque())
        wanted = max(self._batch_size(worker, workers), threads)
        openers: list[int] = []
        while len(openers) < wanted and (taken := self._take(worker, wanted - len(openers))):
            openers += table.unsettled(taken)
        return Batch(table.aim, openers, table.top, table.cutoff) if openers else None

    def collect(self, worker: str, task: Batch, result: TaskResult) -> None:
        self.record(result.findings)
        count = len(task.openers)
        self._paces[worker] = count, count / max(result.search_seconds, 1e-6)
        self.take_back(task)

    def take_back(self, task: Batch) -> None:
        self._waiting.extendleft(reversed(self._table.unsettled(task.openers)))

    def record(self, findings: list[Finding]) -> None:
        self._table.record(findings)

    def _batch_size(self, worker: str, workers: int) -> int:
        """Batches shrink toward the end, so that the workers finish together."""
        last, per_second = self._paces.get(worker, (0, 0))
        left = len(self._waiting) + sum(map(len, self._queues.values()))
        share = max(left / workers / 2, per_second * _SHORTEST_SECONDS)
        return int(min(_GROWTH * last, per_second * _BATCH_SECONDS, share))

    def _take(self, worker: str, count: int) -> list[int]:
        """From the worker's own queue; and when nothing else waits, from the longest."""
        queue = self._queues[worker]
        while len(queue) < count and self._waiting:
            opener = self._waiting.popleft()
            owner = self._owners.setdefault(frozenset(self._words[opener]), worker)
            self._queues[owner].append(opener)
        queue = queue or max(self._queues.values(), key=len)
        return [queue.popleft() for _ in range(min(count, len(queue)))]


@contextmanager
def connect(address: str, job: Job) -> Iterator["Cluster"]:
    """The scheduler's cluster. Leaving the block cancels whatever is left on its workers."""
    try:
        host, port = _dask.comm.addressing.get_address_host_port(address)
    except (ValueError, TypeError, NotImplementedError):
        host, port = "", 0
    if not host or not 0 < port < 1 << 16:
        raise BadOption(
            f"{quoted(str(address), 80)} is not a scheduler's address",
            fix="write it as tcp://HOST:PORT",
        )
    if address.startswith("tls://") and not _dask.Security().tls_ca_file:
        raise BadOption(
            f"{printable(address)} needs TLS settings, and Dask has none",
            fix="set distributed.comm.tls in its configuration, or use tcp://",
        )
    with _quiet():
        client = _client(address)
        try:
            yield Cluster(client, address, job)
        finally:
            with suppress(Exception):
                client.close(timeout=2)


@dataclass
class _Worker:
    address: str
    threads: int
    late: bool
    future: Any = None
    task: Any = None
    approved: bool = False
    has_job: bool = False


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
        self._joined = self._batches = self._jobs_sent = 0
        self._search_seconds = 0.0
        self._packed_job = pack_job(job)
        self._digest = hashlib.sha256(self._packed_job).hexdigest()
        # The scheduler unpickles each task, so it too must have the same packages.
        for package in _VERSIONS:
            ask = partial(
                self._ask, client.run_on_scheduler, resolve_name, f"{package}:__version__"
            )
            if mismatch := _mismatch(package, ask):
                raise BadOption(f"the scheduler at {self._address} ", mismatch)

    def use(self) -> dict[str, float]:
        """What the cluster did. `search_seconds` is summed over its workers."""
        return {
            "workers": self._joined,
            "batches": self._batches,
            "lists_sent": self._jobs_sent,
            "search_seconds": round(self._search_seconds, 3),
        }

    def size(self) -> int:
        """How many workers the scheduler has now."""
        return len(self._ask(self._client.nthreads))

    def settle(self, job: Job, table: OpenerTable) -> None:
        """Has the workers settle every opener. Raises `Stopped` at the job's time limit."""
        self._finish(job, Batches(table, job.lexicon.guesses), table.tick)

    def solve(self, job: Job, split: OpenerInPieces, tick: Callable[[str | None], None]) -> None:
        """The same for the pieces of one opener."""
        self._finish(job, Pieces(split), tick)

    def _finish(self, job: Job, tasks: Tasks, tick: Callable[[str | None], None]) -> None:
        # A topic and an inbox of its own, so that no late finding of earlier work is believed.
        self._topic, self._inbox = f"wordsieve-{os.urandom(8).hex()}", SimpleQueue()
        inbox = self._inbox
        with self._in_touch():
            self._client.subscribe_topic(
                self._topic, lambda event: inbox.put([Finding(*row) for row in event[1]])
            )
        next_update, had_worker_at = 0.0, time.monotonic()
        try:
            while not tasks.done():
                if time.monotonic() >= next_update:
                    self._update_workers(tasks)
                    next_update = time.monotonic() + _UPDATE_SECONDS
                for worker in list(self._workers.values()):
                    self._attend(worker, tasks)
                has_worker = any(
                    worker.approved or worker.future for worker in self._workers.values()
                )
                if has_worker:
                    had_worker_at = time.monotonic()
                elif time.monotonic() - had_worker_at > _WORKERLESS_SECONDS:
                    raise BadOption(
                        f"the scheduler at {self._address} has had no worker with wordsieve "
                        f"{_VERSIONS['wordsieve']} for {_WORKERLESS_SECONDS} s",
                        fix=f"start some with `dask worker {self._address}`",
                    )
                tick(None if has_worker else "waiting for a worker")
                if job.time_left <= 0:
                    raise Stopped
                with suppress(Empty):
                    tasks.record(inbox.get(timeout=_TICK_SECONDS))
        finally:
            for worker in self._workers.values():
                if worker.task:
                    self._cancel(worker, tasks)

    def _attend(self, worker: _Worker, tasks: Tasks) -> None:
        if worker.future and worker.future.done():
            self._receive(worker, tasks)
        if worker.approved and not worker.future:
            self._assign(worker, tasks)

    def _update_workers(self, tasks: Tasks) -> None:
        present: dict[str, int] = self._ask(self._client.nthreads)
        for address in self._workers.keys() - present.keys():
            self._forget(self._workers[address], tasks)
        for address in present.keys() - self._workers.keys():
            worker = self._workers[address] = _Worker(address, present[address], self._joined > 0)
            self._submit(worker, resolve_name, "wordsieve:__version__")

    def _forget(self, worker: _Worker, tasks: Tasks) -> None:
        del self._workers[worker.address]
        worker.approved = False
        parts: Sequence[object] = [worker.address]  # If it fails even to give its version.
        if task := worker.task:
            self.notes.append(f"lost the worker at {worker.address}; its work went to others")
            self._cancel(worker, tasks)
            parts = task.openers if isinstance(task, Batch) else [piece.path for piece in task]
        self._losses.update(parts)
        if any(self._losses[part] >= _MOST_LOSSES for part in parts):
            raise BadOption(
                f"workers failed {_MOST_LOSSES} times in turn on the same work",
                fix=("see their logs, and try a lower ", Option("memory")),
            )

    def _cancel(self, worker: _Worker, tasks: Tasks) -> None:
        tasks.take_back(worker.task)
        worker.future.release()  # Dask cancels a task that nobody wants.
        worker.future = worker.task = None

    def _receive(self, worker: _Worker, tasks: Tasks) -> None:
        def fetch() -> Any:
            return worker.future.result(timeout=_FETCH_SECONDS)

        try:
            reply: Any = pickle.loads(fetch()) if worker.approved else _mismatch("wordsieve", fetch)
        except (TimeoutError, asyncio.TimeoutError):
            return  # A result stays on its worker, which may have just died. An update will tell.
        except (CancelledError, _dask.KilledWorker):
            self._forget(worker, tasks)
            return
        except WordsieveError:
            raise
        except Exception as error:
            self._update_workers(tasks)
            raise BadOption(
                f"the worker at {worker.address} failed ({_cause_of(error)})", fix="see its log"
            ) from error
        worker.future = None
        if worker.approved:
            self._collect(worker, reply, tasks)
        else:
            self._approve(worker, reply)

    def _approve(self, worker: _Worker, mismatch: Message | None) -> None:
        if not mismatch:
            worker.approved = True
            self._joined += 1
        elif worker.late:  # That is no reason to end a run that is under way.
            self.notes.append(Message(f"left out the worker at {worker.address}, which ", mismatch))
        else:
            raise BadOption(f"the worker at {worker.address} ", mismatch)

    def _assign(self, worker: _Worker, tasks: Tasks) -> None:
        workers = sum(bool(each.approved or each.future) for each in self._workers.values())
        if task := tasks.next_for(worker.address, worker.threads, workers):
            packed = None if worker.has_job else self._packed_job
            order = Order(self._digest, packed, task, self._topic)
            self._submit(worker, carry_out, pickle.dumps(order))
            worker.task = task
            self._batches += 1
            self._jobs_sent += packed is not None

    def _collect(self, worker: _Worker, result: TaskResult | None, tasks: Tasks) -> None:
        task, worker.task, worker.has_job = worker.task, None, result is not None
        if result:
            tasks.collect(worker.address, task, result)
            self._search_seconds += result.search_seconds
        else:
            tasks.take_back(task)

    def _submit(self, worker: _Worker, function: Callable[..., Any], *arguments: object) -> None:
        with self._in_touch():
            worker.future = self._client.submit(
                function, *arguments, workers=[worker.address], pure=False
            )
        worker.future.add_done_callback(lambda _: self._inbox.put([]))

    def _ask(self, question: Callable[..., Any], *arguments: object) -> Any:
        """The scheduler's reply. A frozen one keeps its connections open, and says nothing."""
        seconds = min(max(self._job.time_left, _PATIENCE_AT_LEAST), _CONNECT_SECONDS)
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


def _mismatch(package: str, ask_version: Callable[[], object]) -> Message | None:
    ours = _VERSIONS[package]
    try:
        theirs = ask_version()
    except (ImportError, AttributeError):
        return Message(f"cannot import {package}", fix=f"install {ours} there")
    if theirs == ours:
        return None
    cause = f"has {package} {printable(str(theirs))}, not {ours}"
    return Message(cause, fix="install the same on every machine")


def _client(address: str) -> Any:
    replies: SimpleQueue[Any] = SimpleQueue()

    def dial() -> None:
        try:
            replies.put(_dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False))
        except Exception as error:  # What answers at a wrong port can make Dask raise anything.
            replies.put(error)

    # Dask's timeout misses a port that accepts and then says nothing, as a web server's does.
    Thread(target=dial, daemon=True).start()
    try:
        reply = replies.get(timeout=_CONNECT_SECONDS + 1)
    except Empty:
        reply = TimeoutError("no reply")
    if isinstance(reply, Exception):
        raise BadOption(
            f"cannot reach a Dask scheduler at {printable(address)} "
            f"({_cause_of(reply.__cause__ or reply)})",
            fix="start one with `dask scheduler`, or check the address",
        ) from reply
    return reply


def _cause_of(error: BaseException) -> str:
    """The end of an error's message, where Dask puts the root cause."""
    text = str(error).rpartition(": ")[2].partition("\n")[0]
    return printable(text[:200]) or type(error).__name__


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs a traceback, or warns, for each failure that is also explained here."""
    levels = {
        log: log.level for log in map(logging.getLogger, ("distributed", "distributed.client"))
    }
    for log in levels:
        log.setLevel(logging.CRITICAL + 1)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", _dask.versions.VersionMismatchWarning)
            yield
    finally:
        for log, level in levels.items():
            log.setLevel(level)


def pack_job(job: Job) -> bytes:
    """All that a worker needs to know of a job.

    Words carry their tiles, since another release of Python or Unicode may cut text differently.
    """
    game = job.position.game
    plain = "".join(game.guesses).isascii()
    tiled = {} if plain else {word: _with_tiles(word) for word in game.guesses}
    lists: dict[str, Any] = {
        name: tuple(tiled.get(word, word) for word in getattr(game, name))
        for name in ("answers", "guesses", "excluded")
    }
    clues = tuple(Clue(_with_tiles(clue.word), clue.pattern) for clue in job.position.clues)
    settings = replace(job.settings, seconds=math.inf, threads=1, progress=None)
    settings = replace(settings, tuning=dict(settings.tuning))
    # Built afresh, so that no cached property travels, or changes the digest.
    return pickle.dumps((Position(replace(game, **lists), clues), settings, job.engine.opening))


def _with_tiles(word: str) -> Tiled:
    tiled = Tiled(word)
    tiled.tiles = tuple(map(str, tiles(word)))
    return tiled


# The part that runs on a worker.


@dataclass
class _LatestJob:
    """A worker's latest job, whose table and cache stay until another job comes."""

    lock: Lock = field(default_factory=Lock)
    digest: str = ""
    evaluator: Evaluator | None = None


_latest_jobs: dict[str, _LatestJob] = {}  # By address, since workers can share a process.


def carry_out(packed: bytes) -> bytes:
    """Turns a pickled `Order` into a pickled `TaskResult`, or None if it needs the job sent.

    They are pickled here because Dask would walk through every list in them, in search of tasks.
    """
    order: Order = pickle.loads(packed)
    worker = _dask.get_worker()
    latest = _latest_jobs.setdefault(worker.address, _LatestJob())
    with latest.lock:
        if latest.digest != order.digest and order.job:
            latest.digest, latest.evaluator = order.digest, _evaluator(order.job, worker)
        if latest.digest != order.digest or not latest.evaluator:
            return pickle.dumps(None)
        return pickle.dumps(_evaluate(order, latest.evaluator, worker))


def _evaluator(packed: bytes, worker: Any) -> Evaluator:
    position, settings, opening = pickle.loads(packed)
    # Dask pauses or kills a worker that nears its own memory limit.
    limit = worker.memory_manager.memory_limit
    memory = min(settings.memory, limit // 2) if limit else settings.memory
    settings = replace(settings, threads=worker.state.nthreads, memory=memory)
    return Evaluator(strategy_for(settings), Job.of(position, settings, opening))


def _evaluate(order: Order, evaluator: Evaluator, worker: Any) -> TaskResult | None:
    running = worker.state.tasks.get(worker.get_current_task())
    findings: list[Finding] = []
    started = time.monotonic()
    sent, next_report = 0, started + _REPORT_SECONDS

    def tick() -> None:
        nonlocal sent, next_report
        # Dask cannot stop a running task. It only marks one whose client has given up or died.
        if running is None or running.state == "cancelled":
            raise Stopped
        if findings[sent:] and time.monotonic() >= next_report:
            worker.log_event(order.topic, list(map(tuple, findings[sent:])))
            sent, next_report = len(findings), time.monotonic() + _REPORT_SECONDS

    branches: list[Branch] = []
    try:
        if isinstance(order.task, Batch):
            evaluator.evaluate(order.task, findings.extend, tick)
        else:
            branches = evaluator.solve(order.task, tick)
    except Stopped:
        return None
    return TaskResult(findings, branches, time.monotonic() - started)
