"""The part of a ranking that runs on a Dask worker."""

import math
import pickle
import time
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any, NamedTuple

import distributed

from wordsieve.game import Clue, Position
from wordsieve.solver.engine import Stopped
from wordsieve.solver.job import Job
from wordsieve.solver.ranking.dealer import Task
from wordsieve.solver.ranking.evaluator import Batch, Evaluator
from wordsieve.solver.ranking.ledger import Finding
from wordsieve.solver.ranking.split import Branch
from wordsieve.solver.strategies import strategy_for
from wordsieve.wordlists.letters import Tiled, tiles

_BULLETIN_SECONDS = 1.0


class Order(NamedTuple):
    """A task. `brief` is what `pack_brief` made of its job, and `job` is the digest of that."""

    job: str
    brief: bytes | None
    task: Task
    topic: str


class Outcome(NamedTuple):
    findings: list[Finding]
    branches: list[Branch]
    search_seconds: float


@dataclass
class _Desk:
    """A worker's latest job, whose table and cache stay until another job comes."""

    lock: Lock = field(default_factory=Lock)
    job: str = ""
    evaluator: Evaluator | None = None


_desks: dict[str, _Desk] = {}  # By address, since workers can share a process.


def pack_brief(job: Job) -> bytes:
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
    position, settings, opening = pickle.loads(brief)
    # Dask pauses or kills a worker that nears its own memory limit.
    limit = worker.memory_manager.memory_limit
    memory = min(settings.memory, limit // 2) if limit else settings.memory
    settings = replace(settings, threads=worker.state.nthreads, memory=memory)
    return Evaluator(strategy_for(settings), Job.of(position, settings, opening))


def _evaluate(order: Order, evaluator: Evaluator, worker: Any) -> Outcome | None:
    running = worker.state.tasks.get(worker.get_current_task())
    findings: list[Finding] = []
    started = time.monotonic()
    sent, next_bulletin = 0, started + _BULLETIN_SECONDS

    def tick() -> None:
        nonlocal sent, next_bulletin
        # Dask cannot stop a running task. It only marks one whose client has given up or died.
        if running is None or running.state == "cancelled":
            raise Stopped
        if findings[sent:] and time.monotonic() >= next_bulletin:
            worker.log_event(order.topic, list(map(tuple, findings[sent:])))
            sent, next_bulletin = len(findings), time.monotonic() + _BULLETIN_SECONDS

    branches: list[Branch] = []
    try:
        if isinstance(order.task, Batch):
            evaluator.evaluate(order.task, findings.extend, tick)
        else:
            branches = evaluator.solve(order.task, tick)
    except Stopped:
        return None
    return Outcome(findings, branches, time.monotonic() - started)
