"""Keeps the work on recent positions, so that a second question about one starts warm."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from threading import Lock

from wordsieve.solver.engine import Engine
from wordsieve.solver.job import Job

_MOST_KEPT = 16

_kept: dict[Hashable, Engine] = {}
_lock = Lock()


@contextmanager
def warmed(job: Job) -> Iterator[Job]:
    """The job with a kept engine, for this thread alone. Those share an eighth of the memory."""
    # The limit and the objective are an aim's, and an engine keeps each search under its aim.
    key = job.engine.key, job.position, job.engine.pool, job.settings.memory
    with _lock:
        engine = _kept.pop(key, job.engine)
    yield replace(job, engine=engine)
    with _lock:
        _kept[key] = engine
        room = job.settings.memory // 8
        while len(_kept) > _MOST_KEPT or sum(map(Engine.held_bytes, _kept.values())) > room:
            del _kept[next(iter(_kept))]


def shared_ranking(job: Job, rule: str) -> list[int]:
    """A one-step ranking, made once for all the callers and limits that share it."""
    with _lock:
        lock, ranking = _ranking_under((job.engine.key, rule))
    with lock:
        if not ranking:
            ranking += job.engine.one_step_ranking(rule, 0, job.control("ranking", overtime=True))
    return job.in_running(ranking)


@lru_cache(maxsize=24)
def _ranking_under(_key: Hashable) -> tuple[Lock, list[int]]:
    return Lock(), []
