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
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pkgutil import resolve_name
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, Protocol

from wordsieve.errors import BadOption, WordsieveError
from wordsieve.game import Clue, Position
from wordsieve.messages import Message, Option, printable, quoted
from wordsieve.solver.engine import Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.checkpoint import Finding
from wordsieve.solver.ranking.pieces import Piece
from wordsieve.solver.ranking.table import Batch, OpenerTable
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


@dataclass
class Worker:
    """What the client knows of a worker. A `future` with no `task` asks it for its release."""

    address: str
    threads: int
    late: bool = False  # Whether it joined a run that was under way.
    future: Any = None
    task: Any = None
    has_job: bool = False
    last_size: int = 0  # Of the last task that it finished, which took `last_seconds`.
    last_seconds: float = 0.0


class Tasks(Protocol):
    """Work to be shared among workers: `Batches` of openers, or an `OpenerInPieces`."""

    def done(self) -> bool: ...

    def next_task(self, workers: int, worker: Worker) -> Any:
        """A task for one of so many workers, or a false value if there is none for now."""

    def record(self, found: list[Any], /) -> None: ...

    def take_back(self, task: Any, /) -> None:
        """Whatever is left of a task that has ended, or been lost, is to go out again."""


class Batches:
    """The unsettled openers in order of promise, with anagrams kept on one worker.

    Anagrams leave the same words when all their tiles are grey. That is the largest group and the
    dearest, and a worker that has met one of them has it in its cache.
    """

    def __init__(self, table: OpenerTable, words: Sequence[str]) -> None:
        self._table = table
        self._words = words
        self._remaining = table.unsettled()
        self._waiting = deque(self._remaining)
        self._queues: dict[str, deque[int]] = defaultdict(deque)
        self._owners: dict[frozenset[str], str] = {}

    def done(self) -> bool:
        """It is asked many times a second, so it looks at no settled opener twice."""
        while self._remaining and not self._table.unsettled(self._remaining[-1:]):
            self._remaining.pop()
        return not self._remaining

    def next_task(self, workers: int, worker: Worker) -> Batch | None:
        table, wanted = self._table, max(self._batch_size(workers, worker), worker.threads)
        openers: list[int] = []
        while len(openers) < wanted and (taken := self._take(worker, wanted - len(openers))):
            openers += table.unsettled(taken)
        return Batch(table.aim, openers, table.top, table.cutoff) if openers else None

    def take_back(self, task: Batch) -> None:
        self._waiting.extendleft(reversed(self._table.unsettled(task.openers)))

    def record(self, findings: list[Finding]) -> None:
        self._table.record(findings)

    def _batch_size(self, workers: int, worker: Worker) -> int:
        """Batches shrink toward the end, so that the workers finish together."""
        per_second = worker.last_size / max(worker.last_seconds, 1e-6)
        left = len(self._waiting) + sum(map(len, self._queues.values()))
        share = max(left / workers / 2, per_second * _SHORTEST_SECONDS)
        return int(min(_GROWTH * worker.last_size, per_second * _BATCH_SECONDS, share))

    def _take(self, worker: Worker, count: int) -> list[int]:
        """From the worker's own queue; and when nothing else waits, from the longest."""
        queue = self._queues[worker.address]
        while len(queue) < count and self._waiting:
            opener = self._waiting.popleft()
            owner = self._owners.setdefault(frozenset(self._words[opener]), worker.address)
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
    with ExitStack() as stack:
        # Dask logs a traceback, or warns, for each failure that is also explained here.
        for log in map(logging.getLogger, ("distributed", "distributed.client")):
            stack.callback(log.setLevel, log.level)
            log.setLevel(logging.CRITICAL + 1)
        stack.enter_context(warnings.catch_warnings())
        warnings.simplefilter("ignore", _dask.versions.VersionMismatchWarning)
        client = _client(address)
        try:
            yield Cluster(client, address, job)
        finally:
            with suppress(Exception):
                client.close(timeout=2)


class Cluster:
    """`use` says what it has done, with `search_seconds` summed over its workers."""

    def __init__(self, client: Any, address: str, job: Job) -> None:
        self.notes: list[str] = []
        self.use = {"workers": 0, "batches": 0, "lists_sent": 0, "search_seconds": 0.0}
        self._client = client
        self._address = printable(address)
        self._job = job
        self._workers: dict[str, Worker] = {}
        self._left_out: set[str] = set()
        self._inbox: SimpleQueue[list[Finding]] = SimpleQueue()
        self._losses: Counter[object] = Counter()
        self._packed_job = pack_job(job)
        self._digest = hashlib.sha256(self._packed_job).hexdigest()
        # The scheduler unpickles each task, so it too must have the same packages.
        ask = partial(self._ask, client.run_on_scheduler, resolve_name)
        for package in _VERSIONS:
            if mismatch := _mismatch(package, partial(ask, f"{package}:__version__")):
                raise BadOption(f"the scheduler at {self._address} ", mismatch)

    def size(self) -> int:
        """How many workers the scheduler has now."""
        return len(self._ask(self._client.nthreads))

    def settle(self, job: Job, table: OpenerTable) -> None:
        self.finish(job, Batches(table, job.lexicon.guesses), table.tick)

    def finish(self, job: Job, tasks: Tasks, tick: Callable[[str | None], None]) -> None:
        """Has the workers do all the tasks. Raises `Stopped` at the job's time limit."""
        # A topic and an inbox of its own, so that no late finding of earlier work is believed.
        topic = f"wordsieve-{os.urandom(8).hex()}"
        inbox = self._inbox = SimpleQueue()
        with self._in_touch():
            self._client.subscribe_topic(
                topic, lambda event: inbox.put([Finding(*row) for row in event[1]])
            )
        next_update, had_worker_at = 0.0, time.monotonic()
        try:
            while not tasks.done():
                if time.monotonic() >= next_update:
                    self._update_workers(tasks)
                    next_update = time.monotonic() + _UPDATE_SECONDS
                for worker in list(self._workers.values()):
                    if worker.future and worker.future.done():
                        self._receive(worker, tasks)
                    if worker.address in self._workers and not worker.future:
                        self._assign(worker, tasks, topic)
                if self._workers:
                    had_worker_at = time.monotonic()
                elif time.monotonic() - had_worker_at > _WORKERLESS_SECONDS:
                    raise BadOption(
                        f"the scheduler at {self._address} has had no worker with wordsieve "
                        f"{_VERSIONS['wordsieve']} for {_WORKERLESS_SECONDS} s",
                        fix=f"start some with `dask worker {self._address}`",
                    )
                tick(None if self._workers else "waiting for a worker")
                if job.time_left <= 0:
                    raise Stopped
                with suppress(Empty):
                    tasks.record(inbox.get(timeout=_TICK_SECONDS))
        finally:
            for worker in self._workers.values():
                worker.last_size = 0  # Its pace on this work says nothing of the next.
                if worker.task:
                    self._end_task(worker, tasks)

    def _update_workers(self, tasks: Tasks) -> None:
        threads: dict[str, int] = self._ask(self._client.nthreads)
        for address in self._workers.keys() - threads.keys():
            self._forget(self._workers[address], tasks)
        self._left_out &= threads.keys()
        for address in threads.keys() - self._workers.keys() - self._left_out:
            self._workers[address] = Worker(address, threads[address], self.use["workers"] > 0)
            self._submit(self._workers[address], resolve_name, "wordsieve:__version__")

    def _forget(self, worker: Worker, tasks: Tasks) -> None:
        del self._workers[worker.address]
        parts: Sequence[object] = [worker.address]  # If it fails even to give its release.
        if worker.task:
            self.notes.append(f"lost the worker at {worker.address}; its work went to others")
            parts = _parts_of(worker.task)
            self._end_task(worker, tasks)
        self._losses.update(parts)
        if any(self._losses[part] >= _MOST_LOSSES for part in parts):
            raise BadOption(
                f"workers failed {_MOST_LOSSES} times in turn on the same work",
                fix=("see their logs, and try a lower ", Option("memory")),
            )

    def _assign(self, worker: Worker, tasks: Tasks, topic: str) -> None:
        if task := tasks.next_task(len(self._workers), worker):
            packed_job = None if worker.has_job else self._packed_job
            self._submit(worker, carry_out, self._digest, packed_job, pickle.dumps(task), topic)
            worker.task = task
            self.use["batches"] += 1
            self.use["lists_sent"] += packed_job is not None

    def _receive(self, worker: Worker, tasks: Tasks) -> None:
        fetch = partial(worker.future.result, timeout=_FETCH_SECONDS)
        try:
            reply: Any = fetch() if worker.task else _mismatch("wordsieve", fetch)
        except (TimeoutError, asyncio.TimeoutError):
            pass  # A result stays on its worker, which may have just died. An update will tell.
        except (CancelledError, _dask.KilledWorker):
            self._forget(worker, tasks)
        except WordsieveError:
            raise
        except Exception as error:
            self._update_workers(tasks)
            raise BadOption(
                f"the worker at {worker.address} failed ({_cause_of(error)})", fix="see its log"
            ) from error
        else:
            if worker.task:
                self._collect(worker, reply, tasks)
            else:
                self._admit(worker, reply)

    def _admit(self, worker: Worker, mismatch: Message | None) -> None:
        if not mismatch:
            worker.future = None
            self.use["workers"] += 1
        elif worker.late:  # That is no reason to end a run that is under way.
            self.notes.append(Message(f"left out the worker at {worker.address}, which ", mismatch))
            del self._workers[worker.address]
            self._left_out.add(worker.address)
        else:
            raise BadOption(f"the worker at {worker.address} ", mismatch)

    def _collect(self, worker: Worker, reply: bytes | None, tasks: Tasks) -> None:
        worker.has_job = reply is not None
        if reply:
            found, seconds = pickle.loads(reply)
            tasks.record(found)
            worker.last_size, worker.last_seconds = len(_parts_of(worker.task)), seconds
            self.use["search_seconds"] = round(self.use["search_seconds"] + seconds, 3)
        self._end_task(worker, tasks)

    def _end_task(self, worker: Worker, tasks: Tasks) -> None:
        tasks.take_back(worker.task)
        worker.future.release()  # If it still runs, Dask cancels a task that nobody wants.
        worker.future = worker.task = None

    def _submit(self, worker: Worker, function: Callable[..., Any], *arguments: object) -> None:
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


def _parts_of(task: Batch | list[Piece]) -> Sequence[object]:
    return task.openers if isinstance(task, Batch) else [piece.path for piece in task]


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
        reply = replies.get(timeout=1.1 * _CONNECT_SECONDS)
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
    tuning = dict(job.settings.tuning)  # Not every mapping can be pickled.
    settings = replace(job.settings, seconds=math.inf, threads=1, progress=None, tuning=tuning)
    # Built afresh, so that no cached property travels, or changes the digest.
    return pickle.dumps((Position(replace(game, **lists), clues), settings, job.engine.opening))


def _with_tiles(word: str) -> Tiled:
    tiled = Tiled(word)
    tiled.tiles = tuple(map(str, tiles(word)))
    return tiled


# The part that runs on a worker.


# The latest job of each worker, under its digest. Its table and cache stay until another job comes.
# Both go by address, since workers can share a process.
_latest_job: dict[str, dict[str, Job]] = defaultdict(dict)
_locks: dict[str, Lock] = defaultdict(Lock)


def carry_out(digest: str, packed_job: bytes | None, task: bytes, topic: str) -> bytes | None:
    """What a task finds, and the seconds that it takes; or None if the job must be sent with it.

    Both are pickled here, because Dask would walk through every list in them in search of tasks.
    """
    worker = _dask.get_worker()
    with _locks[worker.address]:
        if digest not in _latest_job[worker.address]:
            if not packed_job:
                return None
            _latest_job[worker.address] = {digest: _unpack_job(packed_job, worker)}
        job = _latest_job[worker.address][digest]
        try:
            return pickle.dumps(_work_on(pickle.loads(task), job, worker, topic))
        except Stopped:
            return None


def _unpack_job(packed: bytes, worker: Any) -> Job:
    position, settings, opening = pickle.loads(packed)
    # Dask pauses or kills a worker that nears its own memory limit.
    limit = worker.memory_manager.memory_limit
    memory = min(settings.memory, limit // 2) if limit else settings.memory
    settings = replace(settings, threads=worker.state.nthreads, memory=memory)
    return Job.of(position, settings, opening)


def _work_on(task: Batch | list[Piece], job: Job, worker: Any, topic: str) -> tuple[object, float]:
    """A batch's findings are also sent to `topic` as they appear, since it may take hours."""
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
            worker.log_event(topic, list(map(tuple, findings[sent:])))
            sent, next_report = len(findings), time.monotonic() + _REPORT_SECONDS

    if isinstance(task, Batch):
        task.evaluate(job, findings.extend, tick)
        return findings, time.monotonic() - started
    return [(piece, piece.solve(job, tick)) for piece in task], time.monotonic() - started
