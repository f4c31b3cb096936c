"""Keeps the exact searches of recent positions, so that a second question about one starts warm."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import NamedTuple

from wordsieve.game import Position
from wordsieve.solver import _core
from wordsieve.solver.job import Job

_MOST_KEPT = 16
_OVERHEAD_PER_GUESS = 100  # Bytes that a search holds beside its table and cache.


class _Kept(NamedTuple):
    ground: _core.Ground
    search: _core.Search
    size: int


_kept: dict[tuple[Position, str, int], _Kept] = {}
_lock = Lock()


@contextmanager
def exact_search(job: Job) -> Iterator[_core.Search]:
    """The position's search, for this thread alone. Those kept share an eighth of the memory."""
    key = job.position, job.lexicon.kernel, job.settings.memory
    with _lock:
        kept = _kept.pop(key, None)
    if kept:
        job.ground = kept.ground
    search = kept.search if kept else job.search(job.limit)
    yield search
    overhead = _OVERHEAD_PER_GUESS * len(job.lexicon.guesses)
    with _lock:
        _kept[key] = _Kept(
            job.ground, search, job.ground.used_bytes() + search.cached_bytes() + overhead
        )
        while (
            len(_kept) > _MOST_KEPT
            or sum(k.size for k in _kept.values()) > job.settings.memory // 8
        ):
            del _kept[next(iter(_kept))]
