"""The part of a ranking that runs on a Dask worker."""

import pickle
import time
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any, NamedTuple

import distributed

from wordsieve.solver.engine import Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.evaluator import Evaluator
from wordsieve.solver.ranking.ledger import Finding
from wordsieve.solver.strategies import strategy_for

_BULLETIN_SECONDS = 1.0


class Order(NamedTuple):
    """A batch to evaluate. `brief` is the pickled position and settings, and `job` their digest."""

    job: str
    brief: bytes | None
    openers: list[int]
    top: int
    cutoff: int
    topic: str


class Outcome(NamedTuple):
    findings: list[Finding]
    search_seconds: float


@dataclass
class _Desk:
    """A worker's latest job, whose table and cache stay until another job comes."""

    lock: Lock = field(default_factory=Lock)
    job: str = ""
    evaluator: Evaluator | None = None


_desks: dict[str, _Desk] = {}  # By address, since workers can share a process.


def carry_out(packed: bytes) -> bytes:
    """Turns a pickled `Order` into a pickled `Outcome`, or None if it needs the job's brief.

    They are pickled here because Dask would walk through every list in them, in search of tasks.
    """
    order: Order = pickle.loads(packed)
    worker = distributed.get_worker()
    desk = _desks.setdefault(worker.address, _Desk())
    with desk.lock:
        if desk.job != order.job and order.brief:
            desk.job, desk.evaluator = order.job, _evaluator(order.brief, worker)
        if desk.job != order.job or not desk.evaluator:
            return pickle.dumps(None)
        return pickle.dumps(_evaluate(order, desk.evaluator, worker))


def _evaluator(brief: bytes, worker: Any) -> Evaluator:
    position, settings = pickle.loads(brief)
    # Dask pauses or kills a worker that nears its own memory limit.
    limit = worker.memory_manager.memory_limit
    memory = min(settings.memory, limit // 2) if limit else settings.memory
    settings = replace(settings, threads=worker.state.nthreads, memory=memory)
    return Evaluator(strategy_for(settings), Job.of(position, settings))


def _evaluate(order: Order, evaluator: Evaluator, worker: Any) -> Outcome | None:
    task = worker.state.tasks.get(worker.get_current_task())
    findings: list[Finding] = []
    started = time.monotonic()
    sent, next_bulletin = 0, started + _BULLETIN_SECONDS

    def tick() -> None:
        nonlocal sent, next_bulletin
        # Dask cannot stop a running task. It only marks one whose client has given up or died.
        if task is None or task.state == "cancelled":
            raise Stopped
        if findings[sent:] and time.monotonic() >= next_bulletin:
            worker.log_event(order.topic, list(map(tuple, findings[sent:])))
            sent, next_bulletin = len(findings), time.monotonic() + _BULLETIN_SECONDS

    try:
        evaluator.evaluate(order.openers, order.top, order.cutoff, findings.extend, tick)
    except Stopped:
        return None
    return Outcome(findings, time.monotonic() - started)
