"""A cluster's tasks: which each worker gets next, what is sent, and how a worker carries it out.

A worker has one search, which uses all its threads. So it gets one task at a time, and each task
leaves with the cutoff of that moment.
"""

import math
import pickle
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any, NamedTuple, Protocol

from wordsieve.game import Clue, Position
from wordsieve.solver.engine import Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.checkpoint import Finding
from wordsieve.solver.ranking.table import OpenerTable
from wordsieve.solver.ranking.work import Batch, Branch, Evaluator, Piece, Split
from wordsieve.solver.strategies import strategy_for
from wordsieve.wordlists.letters import Tiled, tiles

# Long enough to hide a round trip, and short enough that a new cutoff soon reaches every worker.
_BATCH_SECONDS = 2.0
_SHORTEST_SECONDS = 0.25
_GROWTH = 4
_REPORT_SECONDS = 1.0  # Between a worker's reports of its findings, within a batch.


class Order(NamedTuple):
    """A task. `job` is what `pack_job` made, unless the worker has it, and `digest` names that."""

    digest: str
    job: bytes | None
    task: Batch | list[Piece]
    topic: str


class Outcome(NamedTuple):
    findings: list[Finding]
    branches: list[Branch]
    search_seconds: float


class Tasks(Protocol):
    """Work to be shared among workers, each of which is known by its address."""

    def done(self) -> bool: ...

    def next_for(self, worker: str, threads: int, workers: int) -> Any:
        """A task, or a false value if there is none for now."""

    def collect(self, worker: str, task: Any, outcome: Outcome) -> None: ...

    def take_back(self, task: Any) -> None: ...

    def record(self, findings: list[Finding]) -> None:
        """Takes findings that come before their task has ended. Only a batch has any."""
        return


class Pieces(Tasks):
    """The pieces of one opener."""

    def __init__(self, split: Split) -> None:
        self._split = split

    def done(self) -> bool:
        return self._split.done()

    def next_for(self, worker: str, threads: int, workers: int) -> list[Piece]:
        return self._split.next_pieces(workers)

    def collect(self, worker: str, task: list[Piece], outcome: Outcome) -> None:
        self._split.collect(task, outcome.branches)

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

    def collect(self, worker: str, task: Batch, outcome: Outcome) -> None:
        self.record(outcome.findings)
        count = len(task.openers)
        self._paces[worker] = count, count / max(outcome.search_seconds, 1e-6)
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


@dataclass
class _LatestJob:
    """A worker's latest job, whose table and cache stay until another job comes."""

    lock: Lock = field(default_factory=Lock)
    digest: str = ""
    evaluator: Evaluator | None = None


_latest_jobs: dict[str, _LatestJob] = {}  # By address, since workers can share a process.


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


def carry_out(packed: bytes) -> bytes:
    """Turns a pickled `Order` into a pickled `Outcome`, or None if it needs the job sent.

    They are pickled here because Dask would walk through every list in them, in search of tasks.
    """
    from distributed import get_worker

    order: Order = pickle.loads(packed)
    worker = get_worker()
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


def _evaluate(order: Order, evaluator: Evaluator, worker: Any) -> Outcome | None:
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
    return Outcome(findings, branches, time.monotonic() - started)
