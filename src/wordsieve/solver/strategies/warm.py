"""Keeps the engines of recent positions, so that a second question about one starts warm."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from threading import Lock

from wordsieve.solver.engine import Engine
from wordsieve.solver.job import Job

_MOST_KEPT = 16

_kept: dict[Hashable, Engine] = {}
_lock = Lock()


@contextmanager
def warmed(job: Job) -> Iterator[Job]:
    """The job with a kept engine, for this thread alone. Those share an eighth of the memory."""
    key = job.position, job.lexicon.kernel, job.settings.memory
    with _lock:
        engine = _kept.pop(key, job.engine)
    yield replace(job, engine=engine)
    with _lock:
        _kept[key] = engine
        room = job.settings.memory // 8
        while len(_kept) > _MOST_KEPT or sum(map(Engine.held_bytes, _kept.values())) > room:
            del _kept[next(iter(_kept))]
